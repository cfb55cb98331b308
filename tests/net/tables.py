"""Simulated tables, ready to play at."""

from random import Random

from game.core.people import Person
from game.room.commands import Lend, Sit
from net.protocol import messages as m
from net.protocol.channel import Channel
from net.protocol.limits import FROM_HOST
from tests.net.network import Process
from tests.net.simulation import Machine, World


def seated(
    guests=2, game="zooloretto", headless=False, watchers=0, bots=0, start=True, people=(), setup=None, **hosting
):
    """A world, then its host, guests and spectators, in the order of succession.

    `people` are the seats at each computer, the host's first, where that is not one. `setup` is given each computer
    and its number before its program starts.
    """
    world, people = World(), people or [1] * (guests + 1)
    guests, code = len(people) - 1, hosting.get("code", "")
    host = world.machine("Host", headless=headless)
    for number in range(guests + watchers):
        world.machine(f"Guest {number + 1}", watch=number >= guests, headless=headless, code=code)
    for number, machine in enumerate(world.machines if setup else ()):
        setup(machine, number)
    gather(world, game, people, bots, **hosting)
    if start:
        if not headless:  # Otherwise it has started by itself.
            host.start()
        world.until(lambda: all(machine.playing for machine in world.machines))
    return world, *world.machines


def gather(world, game, people, bots, **hosting):
    """The first computer hosts, and the others come in one by one."""
    host, *others = world.machines
    host.host(game, [*["human"] * people[0], *["open"] * sum(people[1:]), *["random"] * bots], **hosting)
    for number, machine in enumerate(others, 1):
        machine.join(host)
        world.until(lambda machine=machine: machine.roster)
        for seat in range(sum(people[:number]) + 1, sum(people[: number + 1])):
            machine.ask(Sit(machine.person(f"{machine.name} friend {seat}")))
            world.until(lambda machine=machine, seat=seat: seat in machine.seats)
        if machine.roster.fresh:
            machine.ready()
        world.run(2 * world.delay)
    world.run(0.3)


def play(world, moves=None, machines=None):
    """Random moves: so many more, or to the end."""
    machines, rng = machines or world.machines, Random(1)
    first = machines[0]
    goal = len(first.log.moves) + moves if moves else None

    def done():
        if first.log.finished or (goal and len(first.log.moves) >= goal):
            return True
        for machine in machines:
            machine.decide(rng)
        return False

    world.until(done, step=0.02)
    world.run(0.2)


def play_until_turn_of(world, machine):
    while machine.log.turn not in machine.seats:
        play(world, 1)


def play_on_alone(world, machine):
    """What an impatient person does: takes over if need be, and has bots play for everyone else."""
    if not machine.hosts:
        machine.role.answer(True)
        world.until(lambda: machine.hosts and machine.playing, most=5)
    for seat in filter(machine.room.is_away, range(len(machine.room.seats))):
        machine.ask(Lend(seat, "random"))
    count = len(machine.log.moves)
    play(world, 12, [machine])
    assert len(machine.log.moves) > count


def swap(world, kind, change, to=None):
    """From now on, `change` turns each message of that kind into the messages that arrive instead."""

    def tamper(sender, receiver, frame):
        message = m.decode(frame)
        hit = isinstance(message, kind) and to in (None, receiver)
        return [m.encode(each) for each in change(message)] if hit else [frame]

    world.tamper = tamper


class Outsider:
    """A connection that says exactly what a test tells it to."""

    def __init__(self, world, host, ip="10.0.9.9"):
        """With the `ip` that a computer began with, it has that computer's key."""
        self.world, self.heard = world, []
        self.channel = Channel(self, lambda: world.time)
        self.channel.allow(10**7, FROM_HOST)
        Process(Machine(world, ip)).dial(host.process.address, self.channel)
        world.run(0.05)

    def say(self, *messages):
        for message in messages:
            self.channel.write(message if isinstance(message, bytes) else m.encode(message))
        self.world.run(0.05)
        return self

    def enter(self, token="ab" * 32, person=None, **hello):
        return self.say(m.Knock(m.PROTOCOL, m.RELEASE), m.Hello(token, person or Person(token[:32], "Eve"), **hello))

    def on_message(self, channel, message):
        self.heard.append(message)

    def on_loss(self, channel, why):
        pass
