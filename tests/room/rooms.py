"""People, rooms and tables for tests that need no window and no network."""

from copy import copy
from pathlib import Path
from random import Random

from game.bots.worker import InlineThinker
from game.core.header import HUMAN, Seat
from game.core.people import Person, id_of_name
from game.registry import rules_for
from game.room import opening
from game.room.commands import Answer, Sit, Start, Vote
from game.tables.keeping import Keeper, last_room
from game.tables.local_table import LocalTable
from game.tables.table import RoomTable


def person(name, id=None):
    """`id` is any word, for people who share a name."""
    return Person(id_of_name(f"the id of {id or name}"), name)


def lobby(game, kinds, names=("Ada", "Bo", "Cy", "Di", "Ed"), seed=1, thinker=None, rules=rules_for, **chosen):
    """The people are at this computer, and the first seat starts."""
    seats = [person(name) if kind == HUMAN else Seat("", kind) for name, kind in zip(names, kinds, strict=False)]
    room = opening.new_room("evening", game, seats).but(options={game: chosen})
    return LocalTable(room, rules, thinker or InlineThinker(), seed)


def started(*arguments, **keywords):
    table = lobby(*arguments, **keywords)
    table.ask(Start())
    return table


def join(table, *names):
    """Each on a phone whose id is their name."""
    for name in names:
        let_in(table, Sit(person(name)), name)


def let_in(table, command, phone):
    """The computer answers, if the phone has to knock."""
    table.ask(command, phone)
    if table.room.knock_of(phone):
        table.ask(Answer(phone))


def play_on(table, until=10**6, wait=None):
    """At random, each move from the device whose turn it is."""
    rng, log = Random(2), table.log
    while not log.finished and len(log.moves) < until:
        if table.room.mover_in(log.turn):
            (wait or table.poll)()
        else:
            table.play(rng.choice(log.rules.legal(log.state)), table.room.device_at(log.turn).id)


def all_want_a_rematch(table):
    for device in table.room.devices:
        if table.room.stage == "results" and (seats := table.room.seats_of(device.id)):
            table.ask(Vote(tuple(seats)), device.id)


def restarted(table, home):
    """The table that Continue gives after a kill."""
    Keeper(home).follow(table)
    table.close()  # A kill gives up the lock too.
    last = last_room(home)
    if not last.record:
        return LocalTable(opening.restarted(last.room), table.rules_for, table._thinker)
    return LocalTable.resume(Path(last.record), table.rules_for, table._thinker, last.room)


def names(room):
    return [player.name for player in room.players()]


class AtPhone(RoomTable):
    """A local table as one of its phones has it."""

    def __init__(self, table, phone):
        self._table, self.device = table, phone

    room = property(lambda self: self._table.room)
    log = property(lambda self: self._table.log)
    record = None

    def ask(self, command, phone="", revision=None):
        self._table.ask(command, self.device)

    def play(self, move, phone=""):
        self._table.play(move, self.device)

    def poll(self, caught_up=True):
        raise AssertionError("only the table itself is polled")

    def close(self):
        pass


def audience_at(audience, phone):
    """The same audience, for a viewer on a phone."""
    other = copy(audience)
    other.table, other.poll = AtPhone(audience.table, phone), audience.poll
    return other
