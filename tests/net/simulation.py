"""Real peers on the pretend network, with a pretend disk."""

from functools import partial
from hashlib import sha256
from random import Random
from types import SimpleNamespace

from game.core.header import Seat
from game.core.people import Person, id_of_name
from game.core.text import tr
from game.registry import rules_for
from game.room import opening
from game.room.commands import Answer, Start, Undo, Vote
from game.tables.lan import Visit
from game.tables.table import Phase
from net.protocol import begin
from net.protocol.address import Address
from net.protocol.environment import Observer
from net.protocol.history import History
from net.protocol.host.host import Host
from net.protocol.messages import Ask
from net.protocol.peer import ChosenMove, Peer
from tests.net.network import Lan, Process

PORT = 47800
_BY_HAND = "by hand"  # the bot of a headless player, whose moves the test chooses


class World(Lan):
    def machine(self, name, headless=False, **visit):
        """A computer with somebody of that name at it. `visit` has the other fields of a `Visit`."""
        self.machines.append(Machine(self, self.lease(), name, headless, **visit))
        return self.machines[-1]


class Disk:
    """The protocol's Store. It outlives the program."""

    path, saved = None, True

    def __init__(self):
        self.ticket = self.log = self.dealer = None
        self.asides = []
        self.replaced = []  # (old, new), wherever a log was overwritten by one that does not continue it

    def recall(self, table):
        return (self.ticket, self.log and self.log.copy()) if self.ticket and self.ticket.table == table else None

    def table_at(self, address):
        return self.ticket and self.ticket.table

    def remember(self, ticket):
        self.ticket = ticket

    def forget(self):
        self.ticket = self.ticket if self.log else None

    def save(self, log):
        if self.log and log.moves[: len(self.log.moves)] != self.log.moves:
            self.replaced.append((self.log, log.copy()))
        self.log = log.copy()

    def poll(self):
        return ()

    def set_aside(self, log):
        self.asides.append(log.copy())
        return tr("kept")

    def keep_dealer(self, dealer):
        self.dealer = dealer

    def kept_dealer(self):
        return self.dealer

    def close(self):
        pass


class Screen(Observer):
    """In every simulated game, it refuses to show what is not yet on disk."""

    def __init__(self, disk):
        self.disk, self.said = disk, []

    def moved(self, log):
        assert self.disk.log.lines == log.lines, "shown before it was saved"

    def rewritten(self, log, notice):
        self.moved(log)

    def announce(self, announcement):
        self.said.append(str(announcement.text))


class RandomThinker:
    """Bots of every level move at random: how well they play is nothing to the protocol."""

    def __init__(self, rules_for):
        self._rules_for = rules_for

    def choose(self, game, state, level, seed):
        move = Random(seed).choice(self._rules_for(game).legal(state))
        return SimpleNamespace(answer=lambda: move, hurry=lambda: None, cancel=lambda: None)


class Machine:
    def __init__(self, world, ip, name="", headless=False, **visit):
        self.world, self.ip, self.name, self.headless = world, ip, name, headless
        self._home, self.key = ip, sha256(ip.encode()).hexdigest()
        self.far = False  # Its connections come through a router.
        self.visit = Visit(self.person(name), name)._replace(**visit)
        self.disk = Disk()
        self.listener = Screen(self.disk)
        self.powered = True
        self.offline = False  # it knows that it has no network
        self.deaf = self.mute = False  # packets to it, or from it, are lost
        self.firewall = None  # "silent" drops packets to closed ports; "shut" lets no connection in
        self.resets = False  # its connections when it is killed, as Windows does. Linux closes them.
        self.lets_in = True  # As a host, it answers every knock with a yes.
        self.lingers = False  # it stays after the end, so that a schedule can heal whatever it has broken
        self.rules_for = rules_for
        self.process = self.peer = None

    def __repr__(self):
        peer = self.peer
        return f"<{self.name} {peer and (type(self.role).__name__, tuple(peer.mark), str(peer.reason))}>"

    @property
    def role(self):
        return self.peer.role

    @property
    def running(self):
        return self.peer is not None and self.process.alive and self.peer.reason is None

    @property
    def hosts(self):
        return self.running and isinstance(self.role, Host)

    @property
    def playing(self):
        return self.running and self.role.phase is Phase.CONNECTED and self.peer.shown

    @property
    def in_lobby(self):
        return self.running and self.role.phase is Phase.CONNECTED and self.roster.in_lobby

    @property
    def asked(self):
        return self.running and self.role.phase is Phase.ASKED_TO_HOST

    @property
    def log(self):
        return self.disk.log

    @property
    def roster(self):
        return self.peer.roster

    @property
    def room(self):
        return self.peer.roster.room

    @property
    def seats(self):
        """Its own and its phones'."""
        return self.roster.seats_of(self.peer.me)

    def person(self, name):
        """Whom this computer's home knows by that name. No other home has their id."""
        return Person(id_of_name(f"{name} {self._home}"), name)

    def host(self, game, kinds, code="", seed=None, announce=False):
        seats = [self.person(f"{self.name} {n}") if kind == "human" else Seat("", kind) for n, kind in enumerate(kinds)]
        return self.host_room(opening.new_room("evening", game, seats), seed, code=code, announce=announce)

    def host_room(self, room, seed=None, announce=False, **visit):
        begin.host(self._launch(announce=announce, **visit), room, seed)
        return self

    def resume(self, announce=False, room=None, **visit):
        former = self.disk.ticket if self.headless else None
        begin.resume(self._launch(announce=announce, **visit), History(self.disk.log.copy()), former, room)
        return self

    def rejoin(self):
        begin.rejoin(self._launch(), self.disk.ticket.table)
        return self

    def join(self, machine):
        address = machine.process.address if machine is not self and machine.process else None
        return self.join_at(address or Address(machine.ip, PORT))

    def join_at(self, address):
        begin.join(self._launch(), address)
        return self

    def kill(self, power_off=False):
        """Killed, its connections end and its port refuses. Switched off, it just falls silent."""
        self.process.alive, self.powered = False, not power_off
        self.process.shut()
        for pipe in list(self.process.pipes):
            pipe.closes_in_order = not self.resets
            pipe.hang_up(flush=False)

    def ask(self, command, phone=""):
        """Sends it unchecked, with the revision that this computer has. Run the world to see what comes of it."""
        self.peer.ask(Ask(command, self.room.revision, phone))

    def send(self, message):
        """As a guest, to its host."""
        self.role._channel.send(message)

    def ready(self):
        if seats := self.room.seats_of(self.peer.me):
            self.ask(Vote(tuple(seats)))

    def start(self):
        self.ask(Start())

    def choose(self, move=None):
        """A move as text, or else the first legal one."""
        log = self.peer.history.log
        move = log.rules.parse(move) if move else log.rules.legal(log.state)[0]
        self.peer.choose(ChosenMove(len(log.moves), log.state, move))
        self.process.wake(0)

    def decide(self, rng, undo=0.0):
        """What a person here does in one moment: plays a random move, asks for one back, or answers such a request."""
        peer = self.peer
        if not self.playing or self.process.frozen or peer.history.log.finished:
            return
        log, seats, request = peer.history.log, self.seats, self.room.undo
        if request and (asked := set(request.waiting) & set(seats)):
            self.ask(Vote(tuple(sorted(asked)), rng.random() < 0.5))
        elif seats and rng.random() < undo:
            self.ask(Undo(rng.choice(seats), len(log.moves)))
        elif log.turn in seats and peer.chosen is None:
            self.choose(log.rules.format(rng.choice(log.rules.legal(log.state))))

    def _tick(self, peer):
        peer.tick()
        if peer is self.peer and self.lets_in and self.hosts and self.room.knocks:
            self.ask(Answer(self.room.knocks[0].device.id))

    def _launch(self, **changes):
        self.powered, self.process, self.listener.disk = True, Process(self), self.disk
        thinker, visit = RandomThinker(self.rules_for), self.visit._replace(**changes)
        visit = visit._replace(bot=visit.bot or _BY_HAND) if self.headless and not visit.watch else visit
        peer = Peer(self.process, self.disk, self.listener, self.rules_for, thinker, visit, not self.headless)
        self.peer, think = peer, peer.bots.move
        peer.bots.move = lambda log, level, now: None if level == _BY_HAND else think(log, level, now)
        if self.lingers:
            close = peer.close
            peer.close = lambda *reason: close(*reason) if reason or not peer.over else None
        self.process.tick = partial(self._tick, peer)
        self.process.wake(0)
        return peer
