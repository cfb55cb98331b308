"""Any command from anybody, with devices that come and go, kills and changes of host.

For a longer search: EVENINGS=1000 pytest tests/room/test_any_evening.py
"""

import os
import secrets
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from game.core.errors import InputError
from game.room import commands as c
from game.storage.home import Home
from game.storage.record import read_record
from game.tables import host
from tests.net.simulation import RandomThinker
from tests.net.tables import seated
from tests.room import promises
from tests.room.rooms import lobby, person, restarted
from tests.room.short_games import short_rules

# Shrinking an evening that fails would take minutes.
SETTINGS = settings(max_examples=int(os.environ.get("EVENINGS", 20)), phases=[Phase.generate])
PHONES = ("", "a", "b", "c")  # The first is the computer's own screen.
phones, picks = st.sampled_from(PHONES), st.integers(0, 59)


@pytest.fixture(autouse=True)
def _every_decision_is_checked(monkeypatch):
    monkeypatch.setattr(host, "decide", promises.checked_decide)


def one_of(things, pick):
    return things[pick % len(things)]


class Evening(RuleBasedStateMachine):
    """The rules that both kinds of table share. Most are there so that an evening gets somewhere."""

    def ask_as(self, device, command):
        raise NotImplementedError

    def ask_for(self, seat, command):
        if device := self.room.device_at(seat):
            self.ask_as(device, command)

    @rule(seed=st.integers(0, 2**32), commands=promises.ONE_OF_EACH)
    def people_here_ask(self, seed, commands):
        """Left to itself, Hypothesis keeps to a few kinds of command."""
        rng = Random(seed)
        for command in rng.sample(commands, 6):
            if isinstance(command, c.Remove):
                command = c.Remove(rng.choice(self.room.devices).id)
            self.ask_as(rng.choice(self.room.devices), command)

    @precondition(lambda self: self.room.knocks)
    @rule(pick=picks, yes=st.sampled_from([True, True, False]))
    def somebody_answers_a_knock(self, pick, yes):
        self.ask_as(one_of(self.room.devices, pick), c.Answer(self.room.knocks[0].device.id, yes))

    @rule(pick=picks, kind=st.sampled_from([c.Lend, c.Lend, c.Stand, c.Vote]), yes=st.booleans())
    def a_player_asks(self, pick, kind, yes):
        seat = pick % len(self.room.seats)
        commands = {c.Lend: c.Lend(seat, "1" if yes else None), c.Stand: c.Stand(seat), c.Vote: c.Vote((seat,), yes)}
        self.ask_for(seat, commands[kind])

    @precondition(lambda self: self.room.stage == "playing")
    @rule(pick=picks)
    def a_take_back_after_a_round(self, pick):
        self.play(["add 1"] * len(self.room.seats), times=0)
        self.ask_for(seat := pick % len(self.room.seats), c.Undo(seat, len(self.log.moves)))

    @precondition(lambda self: self.room.stage == "playing")
    @rule(willing=st.sampled_from([1, 5]))
    def players_would_end_the_game(self, willing):
        self.ask_as(self.room.device(self.room.host), c.Pause())
        for seat in range(min(willing, len(self.room.seats))):
            if self.room.stage == "playing":
                self.ask_for(seat, c.Vote((seat,)))

    @rule(game=promises.FIELDS["game"])
    def another_game(self, game):
        for command in (c.NextGame(), c.ChooseGame(game)):
            self.ask_as(self.room.device(self.room.host), command)

    @rule(rematch=st.booleans())
    def everybody_goes_on(self, rematch):
        stage, at_host = self.room.stage, self.room.device(self.room.host)
        for seat in range(len(self.room.seats)):
            if self.room.stage == stage and (rematch or stage != "results"):
                self.ask_for(seat, c.Vote((seat,)))
            if self.room.stage == stage and self.room.is_open(seat):
                self.ask_as(at_host, c.SetBot(seat, "1"))
        if self.room.stage == stage:
            self.ask_as(at_host, {"playing": c.Resume(), "results": c.NextGame()}.get(stage, c.Start()))

    @precondition(lambda self: self.room.stage == "playing")
    @rule(moves=st.lists(st.sampled_from(["add 1", "add 2", "add 2", "roll"]), min_size=1, max_size=3), times=picks)
    def play(self, moves, times):
        for move in moves * one_of((1, 12), times):
            if self.room.stage == "playing":
                self.move(move)

    @invariant()
    def the_room_agrees_with_its_records(self):
        promises.check_room(self.room)
        promises.check_tally(self.room, self.records())
        if self.room.stage in ("playing", "results"):
            promises.check_record(self.room, self.log)
            assert self.log.finished == (self.room.stage == "results")


class AtOneComputer(Evening):
    def __init__(self, folder, monkeypatch):
        super().__init__()
        monkeypatch.setenv("MENAGERIE_HOME", str(folder))
        monkeypatch.setattr(secrets, "token_bytes", Random(0).randbytes)  # An evening must go the same way again.
        self.home, self.seconds = Home(), 0
        self.table = lobby("five", ("human", "phone", "1", "1"), thinker=RandomThinker(short_rules), rules=short_rules)

    room = property(lambda self: self.table.room)
    log = property(lambda self: self.table.current()[1])

    @initialize(people=st.integers(0, 3), start=st.booleans())
    def gather(self, people, start):
        for phone in PHONES[1 : people + 1]:
            self.table.ask(c.Sit(person(phone.upper(), phone)), phone)
        if start:
            self.everybody_goes_on(rematch=False)

    def teardown(self):
        self.table.close()
        self.home.close()

    def records(self):
        return [read_record(path, short_rules).whole() for path in self.home.saves_folder.glob("*.jsonl")]

    def ask_as(self, device, command):
        self.any_phone_asks(device.id, command, behind=0)

    def move(self, move):
        with suppress(InputError):
            self.table.play(move, getattr(self.room.device_at(self.log.turn), "id", ""))
        self.table.poll()

    @rule(phone=phones, command=promises.COMMANDS, behind=st.sampled_from([0, 0, 1]))
    def any_phone_asks(self, phone, command, behind):
        before = self.room
        try:
            self.table.ask(command, phone, before.revision - behind)
        except InputError:
            assert self.room is before

    @rule(phone=phones, command=st.builds(c.Sit, promises.FIELDS["person"]) | st.sampled_from([c.Drop(), c.Arrive()]))
    def a_phone_comes_or_goes(self, phone, command):
        self.any_phone_asks(phone, command, behind=0)

    @precondition(lambda self: self.room.timer.seconds)
    @rule(seconds=st.sampled_from([2, 20]))
    def time_passes(self, seconds):
        for _ in range(seconds):
            self.seconds += 1
            self.table.now = self.seconds.__float__
            self.table.poll()

    @rule()
    def kill(self):
        before, moves = self.room, self.log and self.log.moves
        self.table, old = restarted(self.table, self.home), self.home
        self.home = Home()
        old.close()
        assert promises.lasting(self.room) == promises.lasting(before) and (self.log and self.log.moves) == moves


class OnALan(Evening):
    """Four computers with real peers, each of which may serve phones. The network settles after every step."""

    @initialize(game=st.sampled_from(["five", "three"]), start=st.booleans())
    def gather(self, game, start):
        def setup(machine, number):
            machine.rules_for = short_rules

        self.world, *self.machines = seated(2, game, watchers=1, start=start, setup=setup)
        self.logs = {}

    @property
    def host(self):
        [only] = (each for each in self.machines if each.hosts)
        return only

    @property
    def guests(self):
        return [each for each in self.machines if each.running and not each.hosts]

    room = property(lambda self: self.host.room)
    log = property(lambda self: self.host.role.current()[1])

    def records(self):
        return self.logs.values()

    def settle(self, seconds=0.3):
        self.world.run(seconds)
        if log := self.host.log:
            self.logs[log.header.fields["id"]] = log

    def machine_of(self, device):
        return next((each for each in self.machines if each.running and each.peer.me == device.computer), None)

    def ask_as(self, device, command):
        # A computer comes and goes by its connection.
        by_connection = not device.is_phone and isinstance(command, c.Arrive | c.Drop | c.Leave)
        if (machine := self.machine_of(device)) and not by_connection:
            machine.ask(command, device.id * device.is_phone)
            self.settle()

    def move(self, move):
        turn = self.log.turn
        if turn >= 0 and (device := self.room.device_at(turn)) and (machine := self.machine_of(device)):
            machine.choose(move)
        self.settle()

    @rule(pick=picks, phone=st.sampled_from(PHONES[1:]), who=promises.FIELDS["person"])
    def a_phone_comes(self, pick, phone, who):
        one_of([self.host, *self.guests], pick).ask(c.Sit(who), phone * 32)
        self.settle()

    @precondition(lambda self: self.guests)
    @rule(pick=picks)
    def a_guest_is_killed(self, pick):
        one_of(self.guests, pick).kill()
        self.settle()

    @rule()
    def the_killed_come_back(self):
        for machine in self.machines:
            if not machine.process.alive:
                machine.join(self.host)
                self.settle(2)

    @precondition(lambda self: self.logs and all(each.running for each in self.machines))
    @rule(comes_back=st.booleans())
    def the_host_is_killed(self, comes_back):
        old, before = self.host, self.room
        old.kill()

        def carried_on():
            for machine in self.machines:
                if machine.asked:
                    machine.role.answer(True)
            return any(each.hosts and not each.roster.gathering for each in self.machines)

        self.world.until(carried_on, most=120)
        was, now = promises.lasting(before), promises.lasting(self.room)
        assert now | {"host": was["host"]} == was
        self.settle(5)
        if comes_back:
            self.the_killed_come_back()

    @invariant()
    def everybody_has_the_same_room(self):
        assert all(guest.room == self.room for guest in self.guests)


def test_at_one_computer_with_phones(tmp_path, monkeypatch):
    folders = (tmp_path / str(number) for number in count())
    run(lambda: AtOneComputer(next(folders), monkeypatch), settings=SETTINGS)


def test_on_a_lan():
    run(OnALan, settings=SETTINGS)
