"""A pretend network with a fake clock, in which every accident is fixed by a seed."""

import heapq
from itertools import count
from random import Random

from net.protocol import limits
from net.protocol.address import Address
from net.protocol.environment import Loss

_RETRANSMIT = 0.5


class Lan:
    def __init__(self, seed=0):
        self.rng = Random(seed)
        self.time = 0.0
        self.machines = []
        self.delay = 0.002  # the longest, for one frame
        self.tick = limits.TICK  # for a peer that has not asked to be woken sooner
        self.tamper = None  # (sender, receiver, frame) -> the frames that arrive instead
        self.island = set()  # machines that reach only each other
        self.router_out = False  # nobody reaches anybody
        self.names = {}  # a computer's name -> (its address or None, the seconds that looking it up takes)
        self._events = []
        self._order = count()
        self._leases = count(1)

    def at(self, delay, action):
        heapq.heappush(self._events, (self.time + delay, next(self._order), action))

    def run(self, seconds):
        end, events = self.time + seconds, self._events
        while events and events[0][0] <= end:
            self.time, _, action = heapq.heappop(events)
            action()
        self.time = end

    def until(self, condition, most=600.0, step=0.1):
        """Gives the time that it took."""
        began = self.time
        while not condition():
            assert self.time - began < most, f"still waiting after {most} s: {self.machines}"
            self.run(step)
        return self.time - began

    def lease(self):
        """An address that nobody has had."""
        return "10.0.{}.{}".format(*divmod(next(self._leases), 256))

    def passes(self, sender, receiver):
        """Whether a packet gets from one to the other."""
        if self.router_out or sender.mute or receiver.deaf or sender.offline or receiver.offline:
            return False
        return sender.powered and receiver.powered and (sender in self.island) == (receiver in self.island)

    def joined(self, one, other):
        return self.passes(one, other) and self.passes(other, one)


class Pipe:
    """One end of a connection. Like TCP, it keeps its order and holds frames back while the link is down."""

    def __init__(self, process, receiver, remote):
        self.process, self.receiver, self.remote = process, receiver, remote
        self.machine, self.world = process.machine, process.world
        self.local = self.machine.ip
        self.other = self.key = self.binding = None
        self.near = True
        self.open, self.closed_by_them = True, False
        self.closes_in_order = False  # Otherwise its end is a reset.
        self._queue = []
        self._stalled = False
        self._unacknowledged = False  # where packets pass one way only, one frame arrives and the next must wait
        process.pipes[self] = None

    def write(self, frame, can_wait=False):
        tamper = self.world.tamper
        for each in tamper(self.machine, self.other.machine, frame) if tamper else [frame]:
            self.send(each)

    def hang_up(self, flush):
        if not flush:
            del self._queue[self.world.rng.randint(0, len(self._queue)) :]
        self.open = False
        self.process.pipes.pop(self, None)
        self.send(None)

    def send(self, frame):
        """None is the end of the connection."""
        self._queue.append(frame)
        if not self._stalled:
            self.world.at(self.world.rng.random() * self.world.delay, self._deliver)

    def _deliver(self):
        """Whether a frame arrived."""
        world, other = self.world, self.other
        if not self._queue or not other.open or self.local != self.machine.ip or other.local != other.machine.ip:
            return False
        one_way = not world.passes(other.machine, self.machine)
        waits = one_way and self._unacknowledged and self._queue[0] is not None
        if waits or other.process.frozen or not world.passes(self.machine, other.machine):
            if self.machine.powered and not self._stalled:
                self._stalled = True
                world.at(_RETRANSMIT, self._retransmit)
            return False
        frame, self._unacknowledged = self._queue.pop(0), one_way
        if frame is None:
            other.open, other.closed_by_them = False, self.closes_in_order
            other.process.pipes.pop(other, None)
            other.receiver.lost(Loss.DROPPED)
        elif len(frame) > other.receiver.limit:
            other.receiver.lost(Loss.NONSENSE)
        else:
            other.receiver.received(frame)
        return True

    def _retransmit(self):
        self._stalled = False
        while self._deliver():
            pass


class Process:
    """The protocol's Network, for one run of the program."""

    def __init__(self, machine):
        self.machine, self.world = machine, machine.world
        self.alive, self.frozen, self.key = True, False, machine.key
        self.pipes = {}  # as a set, but in a fixed order
        self.bound = self.accept = self.advert = self.tick = None
        self._due = None

    @property
    def address(self):
        """Where it can be reached just now."""
        return self.bound and Address(self.bound.host or self.machine.ip, self.bound.port)

    def now(self):
        return self.world.time

    def random(self, size):
        return self.world.rng.randbytes(size)

    def new_id(self):
        return self.random(16).hex()

    def wake(self, delay):
        due = self.world.time + delay
        if self._due is None or self._due > due:
            self._due = due
            self.world.at(max(delay, 1e-6), lambda: self._run(due))

    def dial(self, address, receiver):
        world = self.world
        if address.host not in world.names:
            world.at(world.rng.random() * world.delay, lambda: self._connect(address, receiver))
            return
        ip, seconds = world.names[address.host]

        def resolved():
            if ip is None:
                receiver.lost(Loss.UNKNOWN_NAME)
            elif not self._connect(Address(ip, address.port), receiver):
                world.at(limits.PROBE, lambda: receiver.lost(Loss.DROPPED))

        world.at(seconds, resolved)

    def listen(self, address, accept):
        self.bound, self.accept = address._replace(port=address.port or self.world.rng.randint(1024, 9999)), accept
        return self.bound

    def advertise(self, advert):
        self.advert = advert

    def search(self, table, near):
        return [
            each.process.address
            for each in self.world.machines
            if each.process and each.process.advert and not each.process.frozen and each.firewall != "shut"
            if self.world.joined(self.machine, each) and each.peer.ticket.table == table
        ]

    def shut(self):
        self.bound = self.accept = self.advert = None

    def _run(self, due):
        if due is self._due and self.alive:
            self._due = None
            self.wake(self.world.tick)
            if self.tick and not self.frozen:
                self.tick()

    def _connect(self, address, receiver):
        """Whether there was any answer."""
        if not self.alive or self.frozen:
            return False
        if self.machine.offline:
            receiver.lost(Loss.OFFLINE)
            return True
        machine = next((each for each in self.world.machines if each.ip == address.host), None)
        if machine is None or machine.firewall == "shut" or not self.world.joined(self.machine, machine):
            return False
        target = machine.process
        if target is None or target.address != address:
            if not machine.firewall:
                receiver.lost(Loss.REFUSED)
            return not machine.firewall
        if not target.frozen:
            here, there = Pipe(self, receiver, address), Pipe(target, target.accept(), Address(self.machine.ip, 50000))
            here.other, there.other = there, here
            here.key, there.key, there.near = machine.key, self.key, not self.machine.far
            here.binding = there.binding = b"%d" % next(self.world._order)
            there.receiver.opened(there)
            receiver.opened(here)
        return not target.frozen
