"""Who may ask what, and when. The table is written by hand from what is meant, and knows nothing of `decide`'s own."""

from typing import NamedTuple, get_args

import pytest

from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Aids, Header, Seat
from game.core.log import Log
from game.room import commands as c
from game.room import seating
from game.room.decide import STALE, decide, may_move
from game.room.room import PHONE, Attendee, Device, Knock, Room, Timer, UndoRequest
from tests.room.rooms import person
from tests.room.short_games import GAMES, short_rules

# By letter, each with the computer that carries their command. Capitals play.
ASKERS = {
    "H": ("host", "host"),  # the host's window, with Ada in seat 0. Without a screen, a bot has that seat.
    "P": ("host", "phone"),  # Pia in seat 1
    "G": ("guest", "guest"),  # a LAN computer, with Gus in seat 2
    "S": ("server", "server"),  # a computer that only serves the next phone
    "Q": ("server", "far phone"),  # Quin in seat 3. A bot has seat 4.
    "w": ("host", "watching phone"),
    "v": ("spectator", "spectator"),
    "x": ("stranger", "stranger"),
    "r": ("removed", "removed"),
    "o": ("removed", "its phone"),
    "i": ("guest", "phone"),  # Pia's phone, claimed by the wrong computer
    "n": ("phone", "a phone's phone"),
}
PLAYERS, IN_THE_ROOM, ANYBODY = "HPGSQ", "HPGSQwv", "HPGSQwvx"
STAGES = ("lobby", "saved", "starting", "playing", "results")
ADA, PIA, GUS, QUIN, WES, VAL, NEW = map(person, ("Ada", "Pia", "Gus", "Quin", "Wes", "Val", "New"))


def room_at(stage, screen):
    at = {ADA: "host", PIA: "phone", GUS: "guest", QUIN: "far phone", WES: "watching phone", VAL: "spectator"}
    seats = [Seat("", HUMAN, colour, who.id) for who, colour in zip((ADA, PIA, GUS, QUIN), COLOURS, strict=False)]
    room = Room(
        "evening",
        "host",
        "five",
        (*seats, Seat("", "easy", "purple")),
        tuple(Device(ASKERS[letter][1], ASKERS[letter][0]) for letter in IN_THE_ROOM),
        tuple(Attendee(who.id, who.name, device=device) for who, device in at.items()),
        removed=("removed",),
        stage=stage,
        revision=7,
    )
    if not screen:
        room = seating.with_bot(seating.without_person(room, ADA.id), 0, "easy").with_device("host", screen=False)
    return room.checked()


def log_of(room, moves):
    log = Log(GAMES["five"], Header.new("five", room.players(), {}))
    for _ in range(moves):
        log.play("add 1")
    return log


def as_it_is(room):
    return room


def gus_away(room):
    return room.with_device("guest", present=False)


def gus_lent_and_left(room):
    return gus_away(room).with_seat(2, room.seats[2]._replace(stand_in="easy"))


def gus_stood_in_for(room):
    return gus_lent_and_left(room).but(until_back=("yellow",))


def gus_ready(room):
    return room.but(agreed=(GUS.id,))


def open_seat(room):
    return seating.opened(room, 4)


def phones_seat(room):
    return room.with_seat(4, Seat("", PHONE, "purple"))


def four_seats(room):
    return seating.without_seat(room, 4)


def one_computer(room):
    return seating.with_bot(seating.with_bot(room, 2, "easy"), 3, "easy")


def paused(room):
    return room.but(paused_by=PIA.id)


def pia_asks_gus(room):
    return room.but(undo=UndoRequest(1, (2,))) if room.stage == "playing" else room


def a_stranger_knocks(room):
    return room.but(knocks=(Knock(Device("stranger", "stranger"), NEW, watch=True),))


def val_asks_for_a_seat(room):
    return room.but(knocks=(Knock(room.device("spectator"), VAL, 4, for_a_seat=True),))


def last_game(room):
    return room.but(last_game=True)


class Row(NamedTuple):
    """Who may, at each stage. `no_screen` has the stages that differ at a host without one."""

    command: c.Command
    lobby: str = ""
    saved: str = ""
    playing: str = ""
    results: str = ""
    given: object = as_it_is
    no_screen: dict = {}  # noqa: RUF012
    moves: int = 5


def always(command, who, **more):
    return Row(command, who, who, who, who, **more)


NOBODY = dict.fromkeys(STAGES, "")
TABLE = [
    always(c.Arrive("Den"), ANYBODY),
    always(c.Drop(), "PGSQwv"),
    always(c.Leave(), "PGSQwv"),
    always(c.Remove("phone"), "HGSQ"),
    always(c.Remove("guest"), "HPSQ"),
    always(c.Remove("spectator"), PLAYERS),
    always(c.Remove("far phone"), "HPGS"),
    always(c.Remove("server"), "HPG"),
    always(c.Answer("stranger"), IN_THE_ROOM, given=a_stranger_knocks),
    always(c.Answer("stranger", yes=False), IN_THE_ROOM, given=a_stranger_knocks),
    always(c.Answer("stranger"), ""),
    always(c.Answer("spectator"), PLAYERS, given=val_asks_for_a_seat),
    always(c.Say("Let me in"), IN_THE_ROOM, given=a_stranger_knocks),
    Row(c.Pause(), playing=PLAYERS, given=a_stranger_knocks),
    always(c.Remove("host"), ""),
    always(c.Remove("stranger"), ""),
    always(c.Sit(NEW), ANYBODY),
    always(c.Watch(NEW), ANYBODY),
    Row(c.Sit(NEW, 4), ANYBODY, ANYBODY, ANYBODY),
    Row(c.Sit(NEW, 4), ANYBODY, ANYBODY, ANYBODY, given=open_seat),
    Row(c.Sit(NEW, 4), "HPQw", "HPQw", "HPQw", given=phones_seat),
    Row(c.Sit(NEW, 1), "P"),
    Row(c.Sit(NEW, 2), "G"),
    Row(c.Sit(NEW, 2), "G", given=gus_lent_and_left),
    always(c.Sit(PIA, 1), "HPw"),  # People move freely among the screens of one computer,
    always(c.Sit(GUS, 2), "G"),  # but to claim an id from another is to be somebody else.
    always(c.Rename(ADA), "H", no_screen=NOBODY),
    always(c.Rename(PIA), "HP"),
    always(c.Rename(GUS), "G"),
    always(c.Rename(QUIN), "SQ"),
    always(c.Rename(VAL), "v"),
    always(c.Rename(NEW), ""),
    always(c.Say("Hello"), IN_THE_ROOM),
    always(c.Say(phrase="nice"), IN_THE_ROOM),
    always(c.Say(" \n"), ""),
    always(c.SetHints(0, False), "H", no_screen=NOBODY),
    always(c.SetHints(1, False), "P"),
    always(c.SetHints(2, False), "G"),
    always(c.SetHints(3, False), "Q"),
    always(c.SetHints(4, False), ""),
    Row(c.Stand(0), "H", "H", "H", no_screen={"lobby": PLAYERS, "saved": PLAYERS, "playing": ""}),
    Row(c.Stand(1), "HP", "HP", "HP", no_screen={"lobby": PLAYERS}),
    Row(c.Stand(2), "HG", "G", "G", no_screen={"lobby": PLAYERS}),
    Row(c.Stand(2), "HG", "HG", "HG", given=gus_away, no_screen=dict.fromkeys(("lobby", "saved", "playing"), PLAYERS)),
    Row(c.Stand(3), "HSQ", "SQ", "SQ", no_screen={"lobby": PLAYERS}),
    Row(c.Stand(4), PLAYERS, PLAYERS),
    Row(c.Stand(4), given=open_seat),
    Row(c.Stand(4), given=four_seats),
    Row(c.Lend(0, "easy"), playing="H", no_screen=NOBODY),
    Row(c.Lend(1, "easy"), playing="P"),
    Row(c.Lend(1, "genius")),
    Row(c.Lend(2, "easy"), playing="G"),
    Row(c.Lend(2, "easy"), playing=PLAYERS, given=gus_away),
    Row(c.Lend(2, None), playing=PLAYERS, given=gus_stood_in_for),
    Row(c.Lend(2, None), playing="G", given=gus_lent_and_left),
    Row(c.Lend(2, "hard"), playing="G", given=gus_lent_and_left),
    Row(c.Lend(3, "easy"), playing="Q"),
    Row(c.Lend(4, "easy")),
    Row(c.Lend(4, "easy"), playing=PLAYERS, given=open_seat),
    Row(c.SetBot(2, "hard"), "HG", no_screen={"lobby": PLAYERS}),
    Row(c.SetBot(2, "hard"), "HG", given=gus_lent_and_left, no_screen={"lobby": PLAYERS}),
    Row(c.SetBot(4, "hard"), PLAYERS, PLAYERS, PLAYERS),
    Row(c.SetBot(4, "hard"), PLAYERS, PLAYERS, PLAYERS, given=open_seat),
    Row(c.SetBot(4, HUMAN)),
    Row(c.MatchBots("3"), PLAYERS),
    Row(c.AddSeat("easy"), PLAYERS, given=four_seats),
    Row(c.AddSeat()),
    Row(c.DropSeat(2), "HG", no_screen={"lobby": PLAYERS}),
    Row(c.DropSeat(4), PLAYERS),
    Row(c.Recolour(1), "HP"),
    Row(c.Recolour(2), "G"),
    Row(c.Recolour(4), PLAYERS),
    Row(c.Reorder((1, 0, 2, 3, 4)), playing="H", given=one_computer, moves=0),
    Row(c.Reorder((1, 1, 2, 3, 4)), given=one_computer, moves=0),
    Row(c.Reorder((1, 0, 2, 3, 4)), given=one_computer),
    Row(c.Reorder((1, 0, 2, 3, 4)), moves=0),
    Row(c.ChooseGame("three"), PLAYERS),
    Row(c.ChooseGame("chess")),
    Row(c.ChooseOption("species", ("panda",)), PLAYERS),
    Row(c.ChooseOption("weather", ("rain",))),
    Row(c.ChooseOption("short", ("yes",))),
    Row(c.SetSwitch("short", True), PLAYERS),
    Row(c.SetSwitch("species", True)),
    Row(c.SetHeadStarts((0, 5, 2, 0, 1)), PLAYERS),
    Row(c.SetHeadStarts((0, 5, 2, 0, 1)), given=four_seats),
    Row(c.SetHeadStarts((0, 6, 2, 0, 1))),
    Row(c.ChooseFirst(2), PLAYERS),
    Row(c.SetAids(Aids(hints=False)), PLAYERS),
    always(c.SetTimer(Timer(30)), PLAYERS),
    Row(c.Start(), "G", PLAYERS),  # For Gus, to start is to be ready.
    Row(c.Start(), PLAYERS, PLAYERS, given=gus_ready),
    Row(c.Start(), saved=PLAYERS, given=lambda room: gus_away(gus_ready(room))),
    Row(c.Start(), saved=PLAYERS, given=lambda room: open_seat(gus_ready(room))),
    Row(c.Pause(), playing=PLAYERS),
    Row(c.Resume(), playing=PLAYERS, given=paused),
    Row(c.Undo(0, 5), playing="H", no_screen=NOBODY),
    Row(c.Undo(1, 5), playing="P"),
    Row(c.Undo(2, 5), playing="G"),
    Row(c.Undo(3, 5), playing="Q"),
    Row(c.Undo(4, 5)),
    Row(c.Undo(1, 4)),
    Row(c.Undo(1, 5), given=paused),
    Row(c.Undo(1, 5), given=gus_away),
    Row(c.Undo(3, 5), given=pia_asks_gus),
    Row(c.Undo(2, 5), given=gus_lent_and_left),
    Row(c.Vote((1,)), "P", results="P"),
    Row(c.Vote((1, 2))),
    Row(c.Vote(())),
    Row(c.Vote((4,))),
    Row(c.Vote((1,), yes=False), "P", "", "P", "P", given=pia_asks_gus),
    Row(c.Vote((2,)), "G", "", "G", "G", given=pia_asks_gus),
    Row(c.Vote((3,), yes=False), "Q", results="Q", given=pia_asks_gus),
    Row(c.Vote((1,)), "P", given=last_game),
    Row(c.NextGame(), PLAYERS, results=PLAYERS),
    Row(c.NextGame(), given=last_game),
    Row(c.Vote((1,)), "P", "", "P", "P", given=paused),
    Row(c.Vote((1,)), "P", given=lambda room: last_game(paused(room))),
]

# These mean the same whatever has become of the seats meanwhile.
TIMELESS = (c.Arrive, c.Drop, c.Leave, c.Remove, c.Answer, c.Watch, c.Rename, c.Say, c.Pause, c.Resume, c.NextGame)
TIMELESS += (c.MatchBots, c.ChooseGame, c.SetAids, c.SetTimer)


def refusal(row, stage, screen, asker, revision=7):
    room = row.given(room_at(stage, screen))
    log = log_of(room, row.moves) if stage in ("playing", "results") else None
    try:
        decide(room, c.Sender(*ASKERS[asker], revision), row.command, short_rules, log).checked()
    except InputError as error:
        return error.reason
    return None


def name_of(row):
    return f"{type(row.command).__name__}-{TABLE.index(row)}"


def test_every_command_has_a_row_that_lets_somebody_through():
    allowed = {type(row.command) for row in TABLE if row.lobby or row.saved or row.playing or row.results}
    declared = {kind for kind in vars(c).values() if isinstance(kind, type) and kind.__base__ is c._Command}
    assert allowed == declared == set(get_args(c.Command))


@pytest.mark.parametrize("screen", [True, False])
@pytest.mark.parametrize("row", TABLE, ids=name_of)
def test_who_may(row, screen):
    meant = {stage: getattr(row, stage, "") for stage in STAGES} | ({} if screen else row.no_screen)
    found = {stage: "".join(who for who in ASKERS if not refusal(row, stage, screen, who)) for stage in STAGES}
    assert found == meant


@pytest.mark.parametrize("row", TABLE, ids=name_of)
def test_a_command_that_was_meant_for_another_revision_is_refused(row):
    timeless = isinstance(row.command, TIMELESS) or row.command == c.Sit(NEW)
    for stage in STAGES:
        for asker in getattr(row, stage, ""):
            assert [refusal(row, stage, True, asker, revision) for revision in (6, 8)] == [
                None if timeless else STALE
            ] * 2


@pytest.mark.parametrize(
    ("given", "movers"),
    [(as_it_is, "HPGQ-"), (gus_lent_and_left, "HP-Q-"), (paused, "-----"), (pia_asks_gus, "-----")],
)
def test_who_may_move(given, movers):
    for stage in STAGES:
        room = given(room_at(stage, screen=True))
        found = ["".join(who for who in ANYBODY if may_move(room, ASKERS[who][1], seat)) or "-" for seat in range(5)]
        assert "".join(found) == (movers if stage == "playing" else "-----")
