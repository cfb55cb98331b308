import ast
import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.history import History
from tests.net.tables import Outsider, play, seated, swap

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=4),
    max_leaves=8,
)


def every_frame():
    """One frame of each kind that a game with a change of host sends."""
    frames = {}
    world, host, ada, bo = seated(start=False)
    world.tamper = lambda sender, receiver, frame: frames.setdefault(type(m.decode(frame)), frame) and [frame]
    for request in m.Say("hi"), m.Edit(1, "Ada"), m.Sit(1, ""), m.Rematch(), m.TakeBack(m.Mark(), 1), m.Lost():
        ada.role.request(request)
    host.role.start()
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
        b'{"is":"say","text":"hi","more":' + b"[" * 100_000,
        b'{"is":"say","text":"\\ud800"}',
        b'{"is":"say","text":"\xff"}',
        b'{"is":"say","text":"' + b"x" * 201 + b'"}',
        b'{"is":"beat","number":' + b"9" * 5000 + b"}",
        b'{"is":"hello","token":"' + b"a" * 64 + b'\\n"}',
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


def test_nonsense_a_flood_and_silence_cost_only_that_connection():
    world, host, ada = seated(1)
    silent, knocked = Outsider(world, host), Outsider(world, host).say(m.Knock(m.PROTOCOL, m.VERSION))
    rude = [
        Outsider(world, host).say(b"GET / HTTP/1.1"),
        Outsider(world, host).say(m.Hello("ab" * 32, watch=True)),
        Outsider(world, host).enter("01" * 32, watch=True).say(m.encode(m.Say("hi")) + b" " * limits.SMALL_MESSAGE),
        Outsider(world, host).enter("02" * 32, watch=True).say(*[m.Ready(True)] * 300),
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
        deaf.say(m.Echo(1, m.Mark()), m.Say("still here"))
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
    answers = [Outsider(world, host, ada.ip).enter(watch=True, code=f"{n}").heard[-1].why for n in range(7)]
    assert answers == ["code"] * 5 + ["tries"] * 2
    assert Outsider(world, host, ada.ip).enter(watch=True, code="panda").heard[-1] == m.Bye("tries")
    assert not Outsider(world, host).enter(watch=True, code="panda").channel.closed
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
        roster = message.roster.with_chair(0, name="\x1b[2J\u202eEve")
        roster = roster.with_member(bo.peer.me, address=("printer.example", 80))
        return [replace(message, roster=roster.with_member(cy.peer.me, address=("127.0.0.1", 22)))]

    swap(world, m.Seating, spoil, to=ada)
    bo.role.request(m.Ready(False))
    world.run(1)
    assert ada.roster.chairs[0].name == "[2JEve"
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
