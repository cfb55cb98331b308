import ast
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.json import decode as json_decode
from msgspec.structs import replace

from game.core.people import Person
from game.registry import GAMES
from game.room.commands import (
    Command,
    NextGame,
    Pause,
    Remove,
    Rename,
    Resume,
    Say,
    SetBot,
    Sit,
    Start,
    Undo,
    Vote,
)
from game.tables.table import Phase
from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.environment import Ticket
from net.protocol.history import History
from tests.net.tables import Outsider, play, seated, swap

SAY = m.encode(m.Ask(Say("%b")))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=4),
    max_leaves=8,
)


def kind_of(message):
    return type(message.command if isinstance(message, m.Ask) else message)


def every_frame():
    """One frame of each kind that a game with a change of host sends."""
    frames = {}
    world, host, ada, bo = seated(start=False)
    world.tamper = lambda sender, receiver, frame: frames.setdefault(kind_of(m.decode(frame)), frame) and [frame]
    for command in Say("hi"), Rename(ada.person("Guest 1").but(name="Ada")), Sit(ada.person("Cy"), 0), Undo(1, 0):
        ada.ask(command)
    ada.send(m.Lost())
    host.start()
    world.run(0.5)
    play(world, 12)
    bo.peer.close()
    bo.join(host)
    world.run(2)
    return list(frames.values())


FRAMES = every_frame()


def illegal_but_consistent():
    """A first move that only the rules can refuse: its revision and digest are right."""
    _, host, _ = seated(1)
    history = History(host.log.copy())
    log, move = history.log, host.log.rules.parse("take 1")
    assert move not in log.rules.legal(log.state)
    log.states.append(log.rules.apply(log.state, move))
    log.moves.append(move)
    return m.encode(m.Played(history.revision + 1, "take 1", history.digest))


@st.composite
def mutated(draw):
    """A real message with one value, at any depth, replaced."""
    holder = whole = json.loads(draw(st.sampled_from(FRAMES)))
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.booleans())):
            holder[key] = draw(JSON | st.integers(0, 5))
            return json.dumps(whole).encode()
        holder = holder[key]


@settings(max_examples=400)
@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()) | mutated())
def test_the_decoder_gives_a_message_or_says_nonsense(data):
    try:
        message = m.decode(data)
    except m.NonsenseError:
        return
    assert m.decode(m.encode(message)) == message


@pytest.mark.parametrize(
    "data",
    [
        b'{"is":"fetch","more":' + b"[" * 100_000,
        SAY % b"\\ud800",
        SAY % b"\xff",
        SAY % (b"x" * 1001),
        b'{"is":"beat","number":' + b"9" * 5000 + b"}",
        m.encode(m.Hello("a" * 64 + "\n", Person("a" * 32, "Eve"))),
        b"\x80\x04cos\nsystem\n.",
    ],
    ids=["deep", "surrogate", "not utf-8", "long chat", "huge number", "token and newline", "pickle"],
)
def test_the_decoder_refuses(data):
    with pytest.raises(m.NonsenseError):
        m.decode(data)


@settings(max_examples=60)
@given(st.lists(mutated() | st.sampled_from(FRAMES), min_size=1, max_size=6))
def test_whatever_a_spectator_sends_the_game_is_untouched(frames):
    world, host, ada = seated(1)
    lines = list(host.log.lines)
    Outsider(world, host).enter(watch=True).say(*frames)
    world.run(0.5)
    assert ada.playing and host.hosts and ada.log.lines == lines


@settings(max_examples=80)
@given(st.lists(mutated() | st.sampled_from(FRAMES), min_size=1, max_size=6))
@example([illegal_but_consistent()])
def test_whatever_a_host_sends_a_guest_keeps_a_legal_game(frames):
    world, host, ada = seated(1)
    for frame in frames:
        for channel in list(host.role.connections.by_channel):
            channel.write(frame)
        world.run(0.3)
    rules, states = ada.log.rules, ada.log.states
    assert rules.start(2, ada.log.header.options) == states[0]
    assert all(move in rules.legal(state) for state, move in zip(states, ada.log.moves, strict=False))
    assert ada.running or str(ada.peer.reason)


def made_up(kind, rng, words):
    """A value of that type, in which any text is one of the words."""
    match kind:
        case inspect.UnionType():
            return made_up(rng.choice(kind.types), rng, words)
        case inspect.StructType() | inspect.NamedTupleType():
            given = [field for field in kind.fields if field.required or rng.random() < 0.7]
            return kind.cls(**{field.name: made_up(field.type, rng, words) for field in given})
        case inspect.CollectionType():
            return tuple(made_up(kind.item_type, rng, words) for _ in range(rng.randrange(3)))
        case inspect.DictType():
            return {rng.choice(words): made_up(kind.value_type, rng, words) for _ in range(rng.randrange(3))}
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.StrType():
            return rng.choice([word for word in words if len(word) == 32 or not kind.pattern])
    plain = {inspect.IntType: range(5), inspect.BoolType: [False, True], inspect.NoneType: [None]}
    return rng.choice(plain.get(type(kind), [None, 7, words, {}]))


def words_of(room):
    known = [each.id for each in (*room.devices, *room.people)]
    return [*known, "ab" * 16, "", "\x1b{0}", "red", "blue", "human", "open", "random", "species", "panda", *GAMES]


def table_at(stage):
    world, host, ada, bo = seated(game="jungle-rumble", start=stage != "lobby")
    if stage != "lobby":
        play(world, None if stage == "results" else 5)
    if stage == "saved":
        host.kill(), host.resume()
        world.run(2)
    assert host.room.stage == stage
    return world, host, ada, bo


@pytest.mark.parametrize("stage", ["lobby", "saved", "playing", "results"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_a_guest_asks_the_others_keep_their_seats_and_their_connection(stage, seed):
    (world, host, ada, bo), rng, commands = table_at(stage), Random(seed), inspect.type_info(Command)
    connection = bo.role
    for _ in range(200):
        if not ada.running:
            ada.join(host)
        elif ada.role.phase is Phase.CONNECTED:
            words = words_of(host.room)
            if not isinstance(command := made_up(commands, rng, words), Remove):  # Any player may do that.
                ada.send(m.Ask(command, host.room.revision, rng.choice(["", rng.choice(words)])))
        world.run(0.1)
        assert host.room.checked() == host.room
        assert host.seats or host.room.waiting
        assert bo.seats or any(each.id in bo.room.waiting for each in bo.room.people_at(bo.peer.me))
    assert host.hosts and bo.role is connection


@pytest.mark.parametrize("seed", range(40))
def test_whatever_room_a_host_leaves_behind_its_successor_hosts_or_has_refused(seed):
    (world, host, ada, bo), rng = table_at(["playing", "results"][seed % 2]), Random(seed)
    if seed % 4 == 1:
        host.ask(NextGame())
        world.run(0.3)
    for field in rng.sample(inspect.type_info(type(host.room)).fields, 6):
        room = ada.room.but(**{field.name: made_up(field.type, rng, words_of(host.room))})
        host.role.connections.tell(m.Seating(host.roster.but(room=room)), everyone=True)
        world.run(0.3)
    host.kill()
    for _ in range(40):
        for guest in (each for each in (ada, bo) if each.running):
            if guest.asked:
                guest.role.answer(True)
            guest.ask(rng.choice([Resume(), NextGame(), Start(), Vote(tuple(guest.seats)), SetBot(2, "random")]))
            guest.decide(rng)
        world.run(0.25)
    assert all(each.running or each.peer.reason is not reasons.LEFT for each in (ada, bo))
    assert json_decode(m.encode(ada.disk.ticket), type=Ticket) == ada.disk.ticket


def test_a_guest_that_keeps_rewriting_the_record_drives_nobody_away():
    world, host, ada, bo = seated()
    connection = bo.role
    for number in range(600):
        ada.ask(Rename(ada.visit.person.but(name=f"Ada {number}")))
        world.run(0.03)
    assert bo.role is connection and bo.log.header.names == host.log.header.names


def test_nonsense_a_flood_and_silence_cost_only_that_connection():
    world, host, ada = seated(1)
    silent, knocked = Outsider(world, host), Outsider(world, host).say(m.Knock(m.PROTOCOL, m.RELEASE))
    rude = [
        Outsider(world, host).say(b"GET / HTTP/1.1"),
        Outsider(world, host).say(m.Hello("ab" * 32, Person("ab" * 16, "Eve"), watch=True)),
        Outsider(world, host)
        .enter("01" * 32, watch=True)
        .say(m.encode(m.Ask(Say("hi"))) + b" " * limits.SMALL_MESSAGE),
        Outsider(world, host).enter("02" * 32, watch=True).say(*[m.Ask(Pause())] * 300),
        Outsider(world, host).enter("03" * 32, watch=True).say(m.Over()),
        Outsider(world, host).enter("04" * 32, watch=True).say(*[m.Lost()] * 10),
    ]
    assert [each.channel.closed for each in (*rude, silent, knocked)] == [True] * 6 + [False] * 2
    world.run(limits.HELLO)
    assert silent.channel.closed and knocked.channel.closed
    play(world, 20)
    assert ada.log.lines == host.log.lines and not any("away" in line for line in host.listener.said)


def test_a_peer_that_writes_and_never_reads_is_dropped():
    world, host, _ = seated(1)
    deaf = Outsider(world, host).enter(watch=True)
    for _ in range(int(limits.SILENCE) + 2):
        deaf.say(m.Echo(1, m.Mark()), m.Ask(Say("still here")))
        world.run(1)
    assert deaf.channel.closed


def test_silent_connections_cannot_lock_the_door():
    world, host, _ = seated(1)
    crowd = [Outsider(world, host) for _ in range(limits.STRANGERS + 10)]
    late = world.machine("Gran", watch=True).join(host)
    world.run(0.3)
    assert late.playing and sum(not each.channel.closed for each in crowd) <= limits.STRANGERS


def test_spectators_are_limited_and_the_absent_make_room():
    world, host, _, *watchers = seated(1, watchers=limits.SPECTATORS)
    late = world.machine("Late", watch=True).join(host)
    world.run(1)
    assert late.peer.reason is reasons.NO_ROOM
    watchers[0].kill()
    world.run(0.5)
    late.join(host)
    world.run(1)
    assert late.playing


def test_wrong_codes_are_limited_by_address_and_never_keep_a_member_out():
    world, host, ada = seated(1, code="panda")
    eve, answers = world.machine("Eve", watch=True), []
    for code in [*"1234567", "panda"]:
        eve.visit = eve.visit._replace(code=code)
        eve.join(host)
        world.until(lambda: eve.peer.reason, step=0.01)
        answers.append(eve.peer.reason)
    assert answers == [reasons.FAREWELLS["code"]] * 5 + [reasons.FAREWELLS["tries"]] * 3
    gran = world.machine("Gran", watch=True, code="panda").join(host)
    world.until(lambda: gran.playing, most=1)
    ada.ip, eve.ip = eve.ip, ada.ip
    ada.kill()
    ada.join(host)
    world.run(1)
    assert ada.playing


@pytest.mark.parametrize("instead", [lambda beat: [m.Lost()], lambda beat: [beat] * 3000], ids=["nonsense", "flood"])
def test_a_guest_treats_a_bad_host_the_same_way(instead):
    world, _, ada = seated(1)
    swap(world, m.Beat, instead)
    world.until(lambda: ada.peer.reason, most=10)
    assert ada.peer.reason is reasons.BAD_HOST


def test_a_host_that_greets_and_then_says_nothing_is_given_up_on():
    world, host, _ = seated(1)
    late = world.machine("Gran", watch=True)
    swap(world, m.Seating | m.Record | m.Beat, lambda message: [], to=late)
    late.join(host)
    world.until(lambda: late.peer.reason, most=20)
    assert "Nobody is hosting" in str(late.peer.reason)


def test_what_a_host_sends_is_cleaned_and_cannot_aim_a_guest_at_names_or_its_own_loopback():
    world, host, ada, bo, cy = seated(3, start=False)

    def spoil(message):
        roster = message.roster
        roster = roster.but(room=roster.room.with_person(roster.room.seats[0].person, name="\x1b[2J\u202eEve"))
        roster = roster.with_member(bo.peer.me, address=("printer.example", 80))
        return [replace(message, roster=roster.with_member(cy.peer.me, address=("127.0.0.1", 22)))]

    swap(world, m.Seating, spoil, to=ada)
    bo.ask(Vote((2,), yes=False))
    world.run(1)
    assert ada.room.players()[0].name == "[2JEve"
    assert [member.address for member in ada.roster.members] == [host.process.address, ada.process.address, None, None]


def test_only_a_peer_changes_its_own_attributes():
    written = [
        f"{file.name}: {ast.unparse(node)}"
        for file in (Path(__file__).parents[2] / "net").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node.value).endswith("peer")
    ]
    assert not written
