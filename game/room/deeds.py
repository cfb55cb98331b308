"""Who did what to the set-up. Everybody sees the host's own hand, so only what comes from other screens is told."""

from game.room import commands as c
from game.room.room import Deed, Room


def told(before: Room, after: Room, device: str, command: c.Command) -> Room:
    """With a post about the command. Several alike in a row leave one, so that they do not crowd out the chat."""
    topic, text = _deed(before, command)
    doer = next(iter(before.people_at(device)), None)
    if topic is None or doer is None or device == before.host or after == before:
        return after
    after = after.with_post(topic, doer, text)
    *earlier, post = after.posts
    if earlier and (earlier[-1].topic, earlier[-1].person) == (topic, doer.id):
        return after.but(posts=(*earlier[:-1], post))
    return after


def _deed(room: Room, command: c.Command) -> tuple[Deed | None, str]:
    match command:
        case c.ChooseGame(game):
            return "chose game", game
        case c.ChooseOption() | c.SetSwitch():
            return "chose options", ""
        case c.SetHeadStarts():
            return "set head starts", ""
        case c.ChooseFirst():
            return "chose first", ""
        case c.SetAids():
            return "set aids", ""
        case c.SetTimer() if room.stage == "lobby":
            return "set timer", ""
        case c.SetBot(seat, level) if room.stage == "lobby":
            return "set level" if room.bot_in(seat) else "added bot", level
        case c.AddSeat(str(level)):
            return "added bot", level
        case c.DropSeat():
            return "dropped seat", ""
        case c.Start():
            return "started", ""
        case c.Vote(yes=True) if room.stage == "results":
            return "rematch", ""
        case c.NextGame():
            return "next game", ""
    return None, ""
