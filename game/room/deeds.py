"""Who did what to the set-up. Everybody sees the host's own hand, so only what comes from other screens is told."""

from game.room import commands as c
from game.room.room import Deed, Room

_ALWAYS: dict[type[c.Command], Deed] = {
    c.ChooseOption: "chose options",
    c.SetSwitch: "chose options",
    c.SetHeadStarts: "set head starts",
    c.ChooseFirst: "chose first",
    c.SetAids: "set aids",
    c.DropSeat: "dropped seat",
    c.Start: "started",
    c.NextGame: "next game",
}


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
        case c.SetTimer() if room.stage == "lobby":
            return "set timer", ""
        case c.SetBot(seat, level) if room.stage == "lobby":
            return "set level" if room.bot_in(seat) else "added bot", level
        case c.AddSeat(str(level)):
            return "added bot", level
        case c.Vote(yes=True) if room.stage == "results":
            return "rematch", ""
    return _ALWAYS.get(type(command)), ""
