"""What every decision must keep to, and commands of every kind to try it with."""

from typing import get_args

import msgspec
from hypothesis import strategies as st

from game.core.errors import InputError
from game.core.header import Aids
from game.core.people import identity
from game.core.players import credited, key_of
from game.room import commands as c
from game.room.decide import decide
from game.room.room import Room, Timer
from tests.room.rooms import person

NAMES = ("Ann", "ann", "Ann 2", "Bo", "", "玩家 1", "Pip", " Alexandra Johnson 👩‍🚀\n", "👩‍👩‍👧‍👦" * 25)
FIELDS = {
    "seat": st.integers(0, 4),
    "seats": st.lists(st.integers(0, 4), max_size=2).map(tuple),
    "steps": st.lists(st.integers(0, 5), min_size=2, max_size=4).map(tuple),
    "order": st.integers(2, 5).flatmap(lambda count: st.permutations(range(count))).map(tuple),
    "person": st.builds(person, st.sampled_from(NAMES), st.sampled_from("abcdef")),
    "name": st.sampled_from(NAMES),
    "level": st.sampled_from(["1", "1", "easy", "genius"]),
    "game": st.sampled_from(["five", "three", "chess"]),
    "key": st.sampled_from(["species", "short", "weather"]),
    "picked": st.sampled_from([(), ("panda",), ("panda", "panda", "dodo")]),
    "text": st.sampled_from(["", "Hi", "\x1b[2J", "👩‍🚀" * 300]),
    "phrase": st.sampled_from(["", "nice"]),
    "aids": st.builds(Aids, st.booleans()),
    "timer": st.builds(Timer, st.sampled_from([0, 1]), st.booleans()),
    "moves": st.integers(0, 3),
    "device": st.just(""),  # The machine knows which there are.
    **dict.fromkeys(("on", "yes", "screen", "bot", "knock"), st.booleans()),
}


def _commands_of(kind):
    fields = msgspec.structs.fields(kind)
    optional = {field.name for field in fields if type(None) in get_args(field.type)}
    return st.builds(
        kind, **{f.name: FIELDS[f.name] | st.none() if f.name in optional else FIELDS[f.name] for f in fields}
    )


_KINDS = [_commands_of(kind) for kind in get_args(c.Command)]
COMMANDS, ONE_OF_EACH = st.one_of(_KINDS), st.tuples(*_KINDS)


def checked_decide(before, who, command, rules_for, log):
    """In place of `decide`."""
    try:
        after = decide(before, who, command, rules_for, log)
    except InputError as error:
        assert str(error.reason)
        raise
    check_room(after)
    _check_people(before, who, command, after)
    news = {post.topic for post in after.posts if post not in before.posts}
    if before.undo and not after.undo:
        assert news & {"no undo", "undo dropped"}, "a take-back ended untold"
    if (before.stage, after.stage) in (("results", "starting"), ("playing", "lobby")):
        voters = [*before.agreed, *(before.seats[seat].person for seat in getattr(command, "seats", ()) if command.yes)]
        voters += [each.person for n, each in enumerate(before.seats) if after.stage == "lobby" and before.is_away(n)]
        voters += [each.person for each in before.seats if each.stand_in and isinstance(command, c.Drop | c.Leave)]
        voters += before.waiting if after.stage == "lobby" else ()
        voters += [command.person.id] if after.stage == "lobby" and isinstance(command, c.Sit) else ()
        for seat, at in enumerate(map(after.device_at, range(len(after.seats)))):
            assert not at or at.bot or after.seats[seat].person in voters, "a game begun or ended without a yes"
    return after


def check_room(room):
    assert room.checked() == room == msgspec.json.decode(msgspec.json.encode(room), type=Room)
    assert len({identity(each.called) for each in room.people}) == len(room.people), "two are called alike"
    sitters = [sitter.id for sitter in map(room.sitter, range(len(room.seats))) if sitter]
    assert len({*sitters, *room.waiting}) == len(sitters) + len(room.waiting), "somebody has two places"


def _check_people(before, who, command, after):
    answered = isinstance(command, c.Answer)
    if answered and command.yes and (knock := before.knock_of(command.device)).person:
        who = c.Sender(knock.device.computer, knock.device.id)
        command = (c.Watch if knock.watch else c.Sit)(knock.person)
    told = {(post.person, post.topic) for post in after.posts if post not in before.posts}
    for now in after.people:
        was, colour = before.person(now.id), colour_of(after, now.id)
        asked = isinstance(command, c.Sit | c.Watch) and now.device == who.device
        if was is None or was.device != now.device:
            computer = was and before.device(was.device).computer
            let_in = answered and who.computer == before.host and not before.is_present(computer)
            assert asked and (computer in (None, who.computer) or let_in), "somebody was moved"
        if was and (was.name, was.called, was.face) != (now.name, now.called, now.face):
            assert isinstance(command, c.Rename) and command.person.id == now.id, "renamed by something else"
        if colour not in (None, colour_of(before, now.id)) and not isinstance(command, c.Recolour):
            assert (asked and isinstance(command, c.Sit)) or now.id in before.waiting, "a seat that was not given"
    for was in before.people:
        now = after.person(was.id)
        own_doing = who.device in (was.device, now and now.device)
        if now is None:
            assert own_doing or told & {(was.id, "left"), (was.id, "removed")}, "somebody left untold"
        elif colour_of(before, was.id) and not colour_of(after, was.id):
            assert own_doing or (was.id, "sits out") in told, "somebody lost their seat untold"
        elif was.id in before.waiting and was.id not in after.waiting:
            assert own_doing or colour_of(after, was.id), "somebody lost their place in line"


def colour_of(room, person):
    return next((seat.colour for seat in room.seats if (seat.kind, seat.person) == ("human", person)), None)


def check_tally(room, logs):
    """`logs` are the evening's records."""
    finished, totals = [log for log in logs if log.finished], {}
    for log in finished:
        scores, winners = log.rules.scores(log.state), log.rules.winners(log.state)
        for seat, players in enumerate(credited(log, owners=True)):
            for player in players:
                games, wins, points = totals.get(key_of(player), (0, 0, 0))
                totals[key_of(player)] = games + 1, wins + (seat in winners), points + scores[seat]
    assert room.tally.games == len(finished)
    assert {each.person or each.name: (each.games, each.wins, each.points) for each in room.tally.players} == totals


def check_record(room, log):
    """The record of the game in hand has the room's seats."""
    for number, (player, written) in enumerate(zip(room.players(), log.header.seats, strict=True)):
        assert (written.name, written.colour, written.person) == (player.name, player.colour, player.person)
        assert written.head_start == player.head_start
        assert written.kind == ("human" if room.is_open(number) else player.kind)


def lasting(room):
    """Without what a restart or a change of host may alter: who is connected, a clock and an open question."""
    posts = room.with_undo_dropped().posts
    # The screens show people in the tally as they are called now.
    totals = tuple(each.but(name="") if each.person else each for each in room.tally.players)
    room = room.but(
        undo=None, knocks=(), posts=posts, late=None, bot_moves=False, tally=(room.tally.games, totals), revision=0
    )
    return msgspec.structs.asdict(room.but(devices={each.id: each.computer for each in room.devices}))
