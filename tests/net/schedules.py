"""One whole game under a seeded schedule of accidents, at a table of a seeded shape."""

from collections import Counter
from random import Random

from game.registry import GAMES, rules_for
from game.tables.chain import verify_draws
from tests.net.dice import DICE
from tests.net.simulation import World
from tests.net.tables import gather

REPEATED = (b"propose", b"played", b"chained", b"ask", b"beat", b"echo", b"commit", b"salt")
ACCIDENTS = ("cut", "router out", "new address", "deaf", "mute", "offline", "kill", "power off", "freeze", "reset")
MOMENT = 0.25
_MOST_ACCIDENTS = 5
_STUCK = 60  # seconds after the last accident has ended, before people step in


class Schedule:
    """Odd seeds are stormy: their accidents overlap. Two seeds in every fifty play a real game, and the rest dice."""

    def __init__(self, seed, tick=None):
        self.rng, self.world, self.stormy = Random(seed), World(seed), bool(seed % 2)
        self.seed, self.real = seed, seed % 50 < 2
        self.tally = Counter()
        self.down = {}
        self.calm_at = 0.0
        self.accidents = 0
        self.chose = False  # whether a person in a minority has agreed to take over
        self.announce = self.rng.random() < 0.7
        self.world.delay = self.rng.choice([0.002, 0.02, 0.15])
        self.world.tick = tick or self.world.tick

    def play(self):
        self._seat()
        self.world.tamper = self._repeat
        while not self._agreed():
            assert self.world.time < 3000, self.world.machines
            self._moment()
        self._check()
        return self.tally

    def _seat(self):
        rng, world = self.rng, self.world
        rules = rules_for(rng.choice(GAMES)) if self.real else DICE
        seats, headless = rng.choice(rules.player_counts), rng.random() < 0.6
        people, bots = [0 if headless and rng.random() < 0.3 else 1, 1], 0
        while sum(people) + bots < seats:
            kind = rng.choice(["computer", "computer", "shared", "bot"])
            people += [1] * (kind == "computer")
            people[rng.randrange(len(people))] += kind == "shared"
            bots += kind == "bot"
        for number in range(len(people) + rng.choice([0, 0, 1, 2])):
            machine = world.machine(f"m{number}", watch=number >= len(people), headless=headless, pace=MOMENT)
            machine.resets = (self.seed // 2 + number) % 2 == 1
            machine.lingers, machine.rules_for = True, lambda game: rules
            machine.firewall = "shut" if number and rng.random() < 0.1 else rng.choice([None, "silent"])
        host = world.machines[0]
        host.headless = False  # It must wait for all.
        gather(world, rules.id, people, bots, announce=self.announce)
        self._set_headless(host, headless)
        while not host.playing:
            host.start()
            world.run(MOMENT)
        world.until(lambda: all(machine.playing for machine in world.machines))

    def _moment(self):
        world, rng = self.world, self.rng
        for machine in world.machines:
            if not machine.running:
                if world.time >= self.down.setdefault(machine, world.time + 2):
                    self._restart(machine)
            elif not machine.asked:
                machine.decide(rng, undo=0.03)
            elif rng.random() < 0.05 and not machine.process.frozen:
                self.chose |= machine.role.outnumbered
                machine.role.answer(True)
        if self.accidents < _MOST_ACCIDENTS and rng.random() < (0.02 if self.real else 0.1):
            unfinished = not any(machine.log.finished for machine in world.machines)
            if unfinished and (self.stormy or (world.time > self.calm_at and self._together())):
                self._accident()
        if world.time > self.calm_at + _STUCK and not self._together():
            self._step_in()
        world.run(MOMENT)

    def _accident(self):
        world, rng = self.world, self.rng
        running = [each for each in world.machines if each.running and not each.process.frozen]
        if not running:
            return
        victim, kind = rng.choice([each for each in running if each.hosts] + running), rng.choice(ACCIDENTS)
        seconds = 0 if kind in ("reset", "new address") else rng.uniform(0.5, rng.choice([10, 20, 80]))
        self.calm_at = max(self.calm_at, world.time + seconds + 2)
        self.accidents += 1
        self.tally[f"accident: {kind}"] += 1
        self.tally["accident to a host"] += victim.hosts and kind != "router out"
        if kind == "cut":
            island = world.island = {victim, *(each for each in running if rng.random() < 0.3)}
            world.at(seconds, island.clear)
        elif kind in ("router out", "new address"):
            moving = [victim] if kind == "new address" else world.machines * (self.announce and rng.random() < 0.5)
            world.at(seconds, lambda: [setattr(each, "ip", world.lease()) for each in moving])
            self._for_a_while(world, "router_out", seconds)
        elif kind == "freeze":
            self._for_a_while(victim.process, "frozen", seconds)
        elif kind == "reset":
            for pipe in list(victim.process.pipes):
                pipe.send(None)
                pipe.other.send(None)
        elif kind in ("kill", "power off"):
            victim.kill(power_off=kind == "power off")
            self.down[victim] = world.time + seconds
        else:
            self._for_a_while(victim, kind, seconds)

    def _for_a_while(self, thing, state, seconds):
        if seconds:
            setattr(thing, state, True)
            self.world.at(seconds, lambda: setattr(thing, state, False))

    def _restart(self, machine):
        """As people would: join again, and host the save only if nobody else is left at the table."""
        del self.down[machine]
        if any(each.running and each.roster for each in self.world.machines):
            hosts = [each for each in self.world.machines if each.hosts]
            lost_touch = machine.peer.reason is not None and hosts
            machine.join(hosts[0] if lost_touch else self.world.machines[0])
        else:
            headless = machine.headless
            machine.headless = False  # It keeps its seats.
            self._set_headless(machine.resume(announce=self.announce), headless)

    def _set_headless(self, machine, headless):
        machine.headless, machine.peer.has_screen = headless, not headless

    def _together(self):
        machines = self.world.machines
        hosts = [each for each in machines if each.hosts]
        if len(hosts) == 1 and hosts[0].in_lobby and all(each.present for each in hosts[0].room.devices):
            hosts[0].start()
        return len(hosts) == 1 and all(each.playing for each in machines)

    def _step_in(self):
        """People open their firewalls. If that is not it, they type the address on the screen of the fullest table."""
        machines, self.calm_at = self.world.machines, self.world.time
        shut, hosts = [each for each in machines if each.firewall == "shut"], [each for each in machines if each.hosts]
        self.tally["people opened a firewall" if shut else "people typed an address"] += 1
        for machine in shut:
            machine.firewall = None
        if not shut and not hosts:
            max((each for each in machines if each.running), key=lambda each: bool(each.roster)).role.answer(True)
        elif not shut:
            host = max(hosts, key=lambda each: len(each.roster.present))
            for machine in machines:
                if machine.peer.me not in host.roster.present:
                    machine.kill()
                    machine.join(host)

    def _repeat(self, sender, receiver, frame):
        if self.rng.random() < 0.03 and frame.split(b'"', 4)[3] in REPEATED:
            self.tally["duplicated messages"] += 1
            return [frame, frame]
        return [frame]

    def _agreed(self):
        machines = self.world.machines
        return self._together() and all(
            each.log.finished and each.log.lines == machines[0].log.lines for each in machines
        )

    def _check(self):
        machines = self.world.machines
        final = machines[0].log
        verify_draws(final)
        for machine in machines:
            assert machine.log.header.fields == final.header.fields
            for old, new in machine.disk.replaced:
                kept_apart = any(log.lines == old.lines for log in machine.disk.asides)
                assert kept_apart or survives(old, new), f"{machine} lost a move"
            assert not any("out of step" in line for line in machine.listener.said)
        self.tally["moves"] += len(final.moves)
        self.tally["undos"] += sum("undo" in line for line in final.lines)
        if causes := [
            self._cause(log, final) for each in machines for log in each.disk.asides if not survives(log, final)
        ]:
            self.tally[f"split: {max(causes)[1]}"] += 1

    def _cause(self, aside, final):
        """Why a history parted from the final one, with a number that is higher for the graver causes."""
        places = [at for at, line in enumerate(aside.lines) if "move" in line]
        lost = next(at for n, at in enumerate(places) if aside.moves[n : n + 1] != final.moves[n : n + 1])
        holders = [
            each
            for each in self.world.machines
            if any(log.lines[: lost + 1] == aside.lines[: lost + 1] for log in each.disk.asides)
        ]
        owners = final.header.fields["lan"]["owners"]
        people = sum(owners.count(each.peer.me) for each in holders)
        epoch = next(line for line in reversed(aside.lines[:lost]) if "epoch" in line)
        most_had_them = len(holders) > 1 and 2 * people > len(owners) - owners.count(None)
        if self.chose and (most_had_them or epoch not in final.lines):
            return 3, "a person in a minority chose to play on"
        if most_had_them:
            return 5, "moves that a majority had saved"
        if epoch not in final.lines:
            return 4, "two sides played on"
        return (
            (2, "a lost host's last moves, seen by a minority")
            if len(holders) > 1
            else (1, "a lost host's last moves, seen by nobody else")
        )


def survives(log, keeper):
    """Whether every move of `log` is in `keeper`, or lies behind an undo that `keeper` records and `log` does not."""
    undone_to = [line["keep"] for line in keeper.lines if "undo" in line and line not in log.lines]
    kept = min([len(log.moves), *undone_to])
    return keeper.moves[:kept] == log.moves[:kept]
