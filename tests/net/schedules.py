"""One whole game under a seeded schedule of cuts, delays, duplicates, freezes, crashes and restarts."""

from collections import Counter
from random import Random

from game.registry import GAMES, rules_for
from game.storage.record import encode_record
from game.tables.chain import verify_draws
from net.protocol.history import History
from tests.net.simulation import World

REPEATED = (b"propose", b"played", b"undone", b"chained", b"takeback", b"beat", b"echo", b"commit", b"salt")
MOMENT = 0.25


class Schedule:
    """Odd seeds are stormy: accidents overlap, and splits last long enough for both sides to play on."""

    def __init__(self, seed):
        self.rng, self.world, self.stormy = Random(seed), World(seed), bool(seed % 2)
        self.tally = Counter()
        self.stranded = set()  # hosts that were stopped or cut off, and so may hold a move that nobody else saw
        self.down = {}
        self.calm_at = 0.0
        self.world.delay = self.rng.choice([0.002, 0.02, 0.15])
        self.world.tamper = self._repeat

    def play(self):
        rng, world = self.rng, self.world
        game = rng.choice(GAMES)
        players = rng.choice(rules_for(game).player_counts)
        kinds = ["human", "open", *(rng.choice(["open", "open", "random"]) for _ in range(players - 2))]
        watchers = [False] * (kinds.count("open") + 1) + [True] * rng.choice([0, 0, 1, 2])
        for number, watch in enumerate(watchers):
            world.machine(f"m{number}", watch=watch, headless=True, pace=MOMENT).lingers = True
        first, *others = world.machines
        first.host(game, kinds, announce=rng.random() < 0.5)
        for machine in others:
            machine.join(first)
        world.until(lambda: all(machine.playing for machine in world.machines))
        while not self._agreed():
            assert world.time < 3000, world.machines
            self._moment()
        self._check()
        return self.tally

    def _moment(self):
        world, rng = self.world, self.rng
        for machine in world.machines:
            machine.decide(rng, undo=0.03)
            if not machine.running and world.time >= self.down.setdefault(machine, world.time + 2):
                self._restart(machine)
        unfinished = not any(machine.log.finished for machine in world.machines)
        at_ease = world.time > self.calm_at and all(machine.playing for machine in world.machines)
        if unfinished and world.time < 600 and (self.stormy or at_ease) and rng.random() < 0.03:
            self._accident()
        world.run(MOMENT)

    def _accident(self):
        world, rng = self.world, self.rng
        running = [each for each in world.machines if each.running and not each.process.frozen]
        if not running:
            return
        victim = rng.choice([each for each in running if each.hosts] + running)
        kind = rng.choice(["cut", "kill", "power off", "freeze", "reset"])
        seconds = rng.uniform(0.5, 40 if kind != "cut" else 80 if self.stormy else 9)
        self.calm_at = world.time + seconds + 5
        self.tally[f"{kind} of a {'host' if victim.hosts else 'guest'}"] += 1
        if victim.hosts:
            self.stranded.add(victim)
        if kind == "cut":
            island = world.island = {victim, *(each for each in running if self.stormy and rng.random() < 0.3)}
            world.at(seconds, island.clear)
        elif kind == "freeze":
            process, process.frozen = victim.process, True
            world.at(seconds, lambda: setattr(process, "frozen", False))
        elif kind == "reset":
            for pipe in list(victim.process.pipes):
                pipe.send(None)
                pipe.other.send(None)
        else:
            victim.kill(power_off=kind == "power off")
            self.down[victim] = world.time + seconds

    def _restart(self, machine):
        """As people would: join again, and host the save only if nobody else is left at the table."""
        del self.down[machine]
        self.tally["restart"] += 1
        if any(each.running and each.peer.admitted for each in self.world.machines):
            hosts = [each for each in self.world.machines if each.hosts]
            lost_touch = machine.peer.reason is not None and hosts
            machine.join(hosts[0] if lost_touch else self.world.machines[0])
        else:
            machine.profile = machine.profile._replace(headless=False)
            machine.resume()
            machine.profile = machine.peer.profile = machine.profile._replace(headless=True)
            self.tally["resume"] += 1

    def _repeat(self, sender, receiver, frame):
        if self.rng.random() < 0.03 and frame.split(b'"')[3] in REPEATED:
            self.tally["duplicate"] += 1
            return [frame, frame]
        return [frame]

    def _agreed(self):
        machines = self.world.machines
        return (
            all(each.playing and each.log.finished for each in machines)
            and sum(each.hosts for each in machines) == 1
            and all(each.log.lines == machines[0].log.lines for each in machines)
        )

    def _check(self):
        machines = self.world.machines
        final = machines[0].log
        verify_draws(final)
        assert len({encode_record(machine.log) for machine in machines}) == 1
        asides = [log for machine in machines for log in machine.disk.asides]
        for machine in machines:
            for old, new in machine.disk.replaced:
                kept_apart = any(log.lines == old.lines for log in machine.disk.asides)
                assert kept_apart or survives(old, new), f"{machine} lost a move"
            assert self.stormy or machine in self.stranded or not machine.disk.asides, f"{machine} saw a lost move"
            assert not any("out of step" in line for line in machine.listener.said)
        self.tally["moves"] += len(final.moves)
        self.tally["undo"] += sum("undo" in line for line in final.lines)
        self.tally["new epoch"] += History(final).epoch - 1
        self.tally["separate save"] += len(asides)


def survives(log, keeper):
    """Whether every move of `log` is in `keeper`, or lies behind an undo that `keeper` records and `log` does not."""
    undone_to = [line["keep"] for line in keeper.lines if "undo" in line and line not in log.lines]
    kept = min([len(log.moves), *undone_to])
    return keeper.moves[:kept] == log.moves[:kept]
