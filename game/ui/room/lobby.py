"""The lobby as one device has it: the game and its options, what can be added, and how the game gets started."""

from typing import NamedTuple

from game.bots.levels import face_of
from game.core.header import RUNG_NAMES, name_in_words
from game.core.options import Pick, Switch
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.room import commands as c
from game.room import stages
from game.room.room import Room
from game.ui import palette
from game.ui.life.faces import face_in
from game.ui.room import words
from game.ui.room.house_rules import Switching, switching
from game.ui.room.offers import SOMEBODY, Offer, Viewpoint
from game.ui.room.seats import Row, Status, seat_rows, watcher_rows

FIRST_LEVEL = "2"  # of a new bot, where the ratings are not known


class Picking(NamedTuple):
    """One of the game's options. Each offer's icon is the picture of a thing to pick."""

    caption: Text
    things: list[Offer]
    complete: bool  # Nothing is left to chance.


class Standing(NamedTuple):
    name: Text | str
    picture: str
    games: int
    wins: int
    points: int


class Lobby(NamedTuple):
    title: Text
    games: list[Offer]
    options: list[Picking]
    switches: list[Switching]
    first: list[Offer]  # who starts
    seats: list[Row]
    watchers: list[Row]
    additions: list[Offer]
    note: Status | None  # what holds the game up, or is worth knowing before it
    starts: list[Offer]  # the main one last


def lobby_of(view: Viewpoint, level: str) -> Lobby:
    """`level` is that of a bot that would be added."""
    room, rules = view.room, rules_for(view.room.game)
    games = [
        Offer(("game", id), rules_for(id).title, f"scenery/cover-{id}", c.ChooseGame(id), chosen=id == room.game)
        for id in GAMES
    ]
    first = [Offer(("first", None), tr("At random"), "icons/dice", c.ChooseFirst(None), chosen=not room.first)]
    for number, seat in enumerate(room.players()):
        name = words.name_of(seat) or tr("Open seat")
        picture = palette.emblem(seat.colour) if room.is_open(number) else face_in(room, seat).picture
        first.append(Offer(("first", number), name, picture, c.ChooseFirst(number), chosen=room.first == seat.colour))
    return Lobby(
        tr("A saved game") if room.stage == "saved" else tr("Next game") if room.tally.games else tr("New game"),
        list(map(view.judged, games)),
        [_picking(view, pick) for pick in rules.options if isinstance(pick, Pick)],
        [switching(view, switch) for switch in rules.options if isinstance(switch, Switch)],
        list(map(view.judged, first)),
        seat_rows(view, level),
        watcher_rows(view),
        _additions(view, level),
        _note(view),
        _starts(view),
    )


def standings(room: Room) -> list[Standing]:
    """The evening's tally, with people as they are called now."""
    rows = []
    for total in room.tally.players:
        if total.bot:
            name, picture = name_in_words(total.name, is_bot=True), _face_of_bot(total.name)
        else:
            name, picture = words.person_called(room, total.person, total.name), "icons/human"
        person = room.person(total.person)
        rows.append(Standing(name, person.picture if person else picture, total.games, total.wins, total.points))
    return rows


def _additions(view: Viewpoint, level: str) -> list[Offer]:
    bot = Offer("add-bot", tr("Add a bot"), "icons/bot", c.AddSeat(level))
    if view.device != view.computer:  # A room that phones fill begins with open seats, which would hold up the start.
        free = [seat for seat in range(len(view.room.seats)) if view.room.is_open(seat)]
        return view.allowed(bot._replace(command=c.SetBot(free[-1], level)) if free else bot)
    person = Offer("add", tr("Add a player"), "icons/plus", c.Sit(SOMEBODY), "person")
    return view.allowed(person, bot) if view.why_not(c.AddSeat()) is None else []


def _face_of_bot(name: str) -> str:
    usual = name_in_words(name.rstrip("2345 "), is_bot=True)
    return face_of(next((rung for rung, called in RUNG_NAMES.items() if called == usual), ""))


def _picking(view: Viewpoint, pick: Pick) -> Picking:
    room = view.room
    picked, needed = pick.picked(room.options.get(room.game, {}), len(room.seats)), pick.needed(len(room.seats))
    if needed >= len(pick.things):
        picked, caption = tuple(pick.things), tr("{things}: with this many players, all take part.", things=pick.title)
    elif len(picked) == needed:
        caption = tr("{things}: these take part.", things=pick.title)
    elif picked:
        more = needed - len(picked)
        caption = trn(
            "{things}: {n} more will be drawn by lot.",
            "{things}: {n} more will be drawn by lot.",
            more,
            things=pick.title,
        )
    else:
        caption = tr("{things}: pick up to {count}, or leave them to chance.", things=pick.title, count=needed)
    things = []
    for word, (name, picture) in pick.things.items():
        after = tuple(each for each in picked if each != word) if word in picked else (*picked, word)
        offer = view.judged(
            Offer((pick.key, word), name, picture, c.ChooseOption(pick.key, after), chosen=word in picked)
        )
        things.append(offer._replace(why_not=caption) if needed >= len(pick.things) else offer)
    return Picking(caption, things, len(picked) >= needed)


def _starts(view: Viewpoint) -> list[Offer]:
    room, own = view.room, tuple(view.room.seats_of(view.device))
    label = tr("Continue") if room.stage == "saved" else tr("Start")
    start = view.judged(Offer("start", label, "icons/play", c.Start(), weight="main"))
    if (person := view.unseated) and not own and person.id not in room.waiting:
        return view.allowed(Offer("join", tr("Take a seat"), "icons/seat", c.Sit(person), weight="main"), start)
    if not own or view.device != view.computer or view.device == room.host or room.stage == "saved":
        return [start]
    if all(room.seats[seat].person in room.agreed for seat in own):
        return [
            start._replace(weight="plain"),
            Offer("ready", tr("Not ready yet"), "icons/pause", c.Vote(own, yes=False)),
        ]
    return [Offer("ready", tr("I am ready"), "icons/check", c.Vote(own), weight="main")]


def _note(view: Viewpoint) -> Status | None:
    room = view.room
    if room.stage == "saved":
        text = tr("A saved game: players get their own seats back as they join, also after the start.")
        return Status("icons/folder", text)
    if room.waiting:
        rules, names = rules_for(room.game), tuple(words.person_called(room, each) for each in room.waiting)
        text = tr(
            "{game} is for up to {most}. Waiting for a seat: {names}",
            game=rules.title,
            most=len(room.seats),
            names=names,
        )
        return Status("icons/timer", text, palette.RED)
    if room.seeded:
        text = tr("This table was started with --seed, so whoever knows the seed can foresee the draws.")
        return Status("icons/warning", text)
    reason = stages.why_no_start(room, room.host)
    return Status("icons/timer", reason, palette.INK) if reason else None
