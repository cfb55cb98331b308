"""Real peers on a pretend network: no sockets, no disk, a fake clock, and every accident fixed by a seed."""

import heapq
from itertools import count
from random import Random

from game.bots.worker import InlineThinker
from game.core.header import COLOURS, Aids, Seat
from game.core.text import tr
from game.registry import rules_for
from game.tables.lan import Hosting, Phase
from net.protocol import begin, limits, reasons
from net.protocol.address import Address
from net.protocol.environment import Loss, Observer
from net.protocol.history import History
from net.protocol.host.host import Host
from net.protocol.peer import ChosenMove, Peer, Profile

PORT = 47800


class World:
    def __init__(self, seed=0):
        self.rng = Random(seed)
        self.time = 0.0
        self.machines = []
        self.delay = 0.002  # the longest, for one frame
        self.tamper = None  # (sender, receiver, frame) -> the frames that arrive instead
        self.island = set()  # machines that reach only each other
        self._events = []
        self._order = count()

    def at(self, delay, action):
        heapq.heappush(self._events, (self.time + delay, next(self._order), action))

    def run(self, seconds):
        end = self.time + seconds
        while self._events and self._events[0][0] <= end:
            self.time, _, action = heapq.heappop(self._events)
            action()
        self.time = end

    def until(self, condition, most=600.0, step=0.1):
        """Gives the time that it took."""
        began = self.time
        while not condition():
            assert self.time - began < most, f"still waiting after {most} s: {self.machines}"
            self.run(step)
        return self.time - began

    def machine(self, name, **profile):
        self.machines.append(Machine(self, f"10.0.0.{len(self.machines) + 1}", Profile(name, **profile)))
        return self.machines[-1]

    def joined(self, one, other):
        return one.powered and other.powered and (one in self.island) == (other in self.island)


class Pipe:
    """One end of a connection. Like TCP, it keeps its order and holds frames back while the link is down."""

    def __init__(self, process, receiver, remote):
        self.process, self.receiver, self.remote = process, receiver, remote
        self.local = process.machine.ip
        self.other = None
        self.open = True
        self._queue = []
        process.pipes[self] = None

    def write(self, frame):
        world, sender, receiver = self.process.world, self.process.machine, self.other.process.machine
        for each in world.tamper(sender, receiver, frame) if world.tamper else [frame]:
            self.send(each)

    def hang_up(self, flush):
        if not flush:
            del self._queue[self.process.world.rng.randint(0, len(self._queue)) :]
        self.open = False
        self.process.pipes.pop(self, None)
        self.send(None)

    def send(self, frame):
        self._queue.append(frame)
        world = self.process.world
        world.at(world.rng.random() * world.delay, self._deliver)

    def _deliver(self):
        world, other = self.process.world, self.other
        if not self._queue or not other.open:
            return
        if not world.joined(self.process.machine, other.process.machine) or other.process.frozen:
            if self.process.machine.powered:
                world.at(0.5, self._deliver)
            return
        frame = self._queue.pop(0)
        if frame is None:
            other.open = False
            other.process.pipes.pop(other, None)
            other.receiver.lost(Loss.DROPPED)
        elif len(frame) > other.receiver.limit:
            other.receiver.lost(Loss.NONSENSE)
        else:
            other.receiver.received(frame)


class Process:
    """The protocol's Network, for one run of the program."""

    def __init__(self, machine):
        self.machine, self.world = machine, machine.world
        self.alive, self.frozen = True, False
        self.pipes = {}  # as a set, but in a fixed order
        self.door = self.accept = self.advert = self.tick = None
        self._due = None

    def now(self):
        return self.world.time

    def random(self, size):
        return self.world.rng.randbytes(size)

    def wake(self, delay):
        if self._due is None or self._due[0] > self.world.time + delay:
            due = self._due = (self.world.time + delay,)
            self.world.at(max(delay, 1e-6), lambda: self._run(due))

    def dial(self, address, receiver):
        self.world.at(self.world.rng.random() * self.world.delay, lambda: self._connect(address, receiver))

    def listen(self, address, accept):
        self.door, self.accept = Address(self.machine.ip, address.port or self.world.rng.randint(1024, 9999)), accept
        return self.door

    def advertise(self, advert):
        self.advert = advert

    def search(self, table, near):
        near_by = [
            each.process for each in self.world.machines if each.process and self.world.joined(self.machine, each)
        ]
        return [each.door for each in near_by if each.alive and each.advert and each.advert().table == table]

    def shut(self):
        self.door = self.accept = self.advert = None

    def _run(self, due):
        if due is self._due and self.alive:
            self._due = None
            self.wake(limits.TICK)
            if self.tick and not self.frozen:
                self.tick()

    def _connect(self, address, receiver):
        machine = next((each for each in self.world.machines if each.ip == address.host), None)
        if not self.alive or self.frozen or machine is None or not self.world.joined(self.machine, machine):
            return
        target = machine.process
        if target is None or target.door != address:
            receiver.lost(Loss.REFUSED)
        elif not target.frozen:
            here, there = Pipe(self, receiver, address), Pipe(target, target.accept(), Address(self.machine.ip, 50000))
            here.other, there.other = there, here
            there.receiver.opened(there)
            receiver.opened(here)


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


class Announcements(Observer):
    def __init__(self):
        self.said = []

    def announce(self, announcement):
        self.said.append(str(announcement.text))


class Lingering(Peer):
    """Stays after the end, so that a schedule can heal whatever it has broken."""

    def close(self, reason=reasons.LEFT):
        if not (self.over and reason is reasons.LEFT):
            super().close(reason)


class Machine:
    def __init__(self, world, ip, profile):
        self.world, self.ip, self.profile = world, ip, profile
        self.disk, self.listener = Disk(), Announcements()
        self.powered = True
        self.process = self.peer = None
        self.kind = Peer

    def __repr__(self):
        peer = self.peer
        return f"<{self.profile.name} {peer and (type(peer.role).__name__, peer.mark, str(peer.reason))}>"

    @property
    def running(self):
        return self.peer is not None and self.process.alive and self.peer.reason is None

    @property
    def hosts(self):
        return self.running and isinstance(self.peer.role, Host)

    @property
    def playing(self):
        return self.running and self.peer.role.phase is Phase.PLAYING

    @property
    def log(self):
        return self.disk.log

    @property
    def roster(self):
        return self.peer.roster

    def host(self, game, kinds, code="", seed=None, announce=False):
        seats = [Seat(f"{self.profile.name} {n}", kind, COLOURS[n]) for n, kind in enumerate(kinds)]
        begin.host(self._launch(), game, seats, {}, Hosting(code=code, announce=announce), Aids(), seed)
        return self

    def resume(self, **hosting):
        former = self.disk.ticket if self.profile.headless else None
        begin.resume(self._launch(), History(self.disk.log.copy()), Hosting(announce=False, **hosting), former)
        return self

    def join(self, machine):
        door = machine.process.door if machine is not self and machine.process else None
        begin.join(self._launch(), door or Address(machine.ip, PORT))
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
        elif log.turn in seats and peer.chosen is None:
            peer.choose(ChosenMove(len(log.moves), log.state, rng.choice(log.rules.legal(log.state))))
            self.process.wake(0)

    def _launch(self):
        self.powered, self.process = True, Process(self)
        self.peer = self.kind(self.process, self.disk, self.listener, rules_for, InlineThinker(), self.profile)
        self.process.tick = self.peer.tick
        self.process.wake(0)
        return self.peer
