"""Real peers on the pretend network, with a pretend disk."""

from random import Random
from types import SimpleNamespace

from game.core.header import COLOURS, Aids, Seat
from game.core.text import tr
from game.tables.lan import Hosting
from net.protocol.address import Address
from net.protocol.environment import Observer
from net.protocol.peer import Profile
from tests.net.network import Lan, Process
from tests.net.releases import TODAY

PORT = 47800


class World(Lan):
    def machine(self, name, release=TODAY, **profile):
        self.machines.append(Machine(self, self.lease(), Profile(name, **profile), release))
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
        return SimpleNamespace(answer=lambda: move, cancel=lambda: None)


class Machine:
    def __init__(self, world, ip, profile, release=TODAY):
        self.world, self.ip, self.profile, self.release = world, ip, profile, release
        self.disk = Disk()
        self.listener = Screen(self.disk)
        self.powered = True
        self.offline = False  # it knows that it has no network
        self.deaf = self.mute = False  # packets to it, or from it, are lost
        self.firewall = None  # "silent" drops packets to closed ports; "shut" lets no connection in
        self.lingers = False  # it stays after the end, so that a schedule can heal whatever it has broken
        self.rules_for = release.rules_for
        self.process = self.peer = None

    def __repr__(self):
        peer = self.peer
        return f"<{self.profile.name} {peer and (type(self.role).__name__, tuple(peer.mark), str(peer.reason))}>"

    @property
    def role(self):
        return getattr(self.peer, self.release.role)

    @property
    def running(self):
        return self.peer is not None and self.process.alive and self.peer.reason is None

    @property
    def hosts(self):
        return self.running and type(self.role).__name__ == "Host"

    @property
    def playing(self):
        return self.running and self.role.phase.name == "PLAYING"

    @property
    def asked(self):
        return self.running and self.role.phase.name == "ASKED_TO_HOST"

    @property
    def log(self):
        return self.disk.log

    @property
    def roster(self):
        return self.peer.roster

    def host(self, game, kinds, code="", seed=None, announce=False):
        seats = [Seat(f"{self.profile.name} {n}", kind, COLOURS[n]) for n, kind in enumerate(kinds)]
        self.release.begin.host(self._launch(), game, seats, {}, Hosting(code=code, announce=announce), Aids(), seed)
        return self

    def resume(self, announce=False, **hosting):
        former = self.disk.ticket if self.profile.headless else None
        history = self.release.History(self.disk.log.copy())
        self.release.begin.resume(self._launch(), history, Hosting(announce=announce, **hosting), former)
        return self

    def join(self, machine):
        address = machine.process.address if machine is not self and machine.process else None
        return self.join_at(address or Address(machine.ip, PORT))

    def join_at(self, address):
        self.release.begin.join(self._launch(), address)
        return self

    def kill(self, power_off=False):
        """Killed, its connections are reset and its port refuses. Switched off, it just falls silent."""
        self.process.alive, self.powered = False, not power_off
        self.process.shut()
        for pipe in list(self.process.pipes):
            pipe.hang_up(flush=False)

    def decide(self, rng, undo=0.0):
        """What a person here does in one moment: plays a random move if it is their turn, or takes one back."""
        peer = self.peer
        if not self.playing or self.process.frozen or peer.history.log.finished:
            return
        log, seats = peer.history.log, peer.roster.seats_of(peer.me)
        if seats and rng.random() < undo:
            peer.take_back(rng.choice(seats), len(log.moves), log.state)
        elif log.turn in seats and getattr(peer, "chosen" if self.release is TODAY else "wish") is None:
            peer.choose(self.release.ChosenMove(len(log.moves), log.state, rng.choice(log.rules.legal(log.state))))
            self.process.wake(0)

    def _launch(self):
        self.powered, self.process, self.listener.disk = True, Process(self), self.disk
        thinker = RandomThinker(self.rules_for)
        peer = self.peer = self.release.Peer(
            self.process, self.disk, self.listener, self.rules_for, thinker, self.profile
        )
        if self.lingers:
            close = peer.close
            peer.close = lambda *reason: close(*reason) if reason or not peer.over else None
        self.process.tick = peer.tick
        self.process.wake(0)
        return peer
