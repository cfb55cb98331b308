"""Finds a solution to each stage in assets/journeys, and with --deal a new position for it first.

    python scripts/find_stages.py GAME [STAGE ...] [--deal SECONDS]

A solution is the person's moves in a game that earns all three stars. Run this when a bot or a goal has changed.

To add a stage, write its words, opponents, goals and `rounds` (0 for a whole game), and deal it. Positions come from
games between bots. The one chosen is that where the rungs' stars best suit its place in the journey, and random play
earns none. Dealing also sets the amount of the last goal.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import count, islice, takewhile
from math import inf
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots import levels
from game.core.goals.goal import play_of
from game.core.goals.journeys import FOLDER, SEAT, Stage, journey
from game.core.goals.measures import COMMON
from game.core.log import Log
from game.core.people import Person
from game.core.rules import CHANCE
from game.core.strategy import RUNGS, Deadline
from game.jungle_rumble.feeding import feeding_bill
from game.registry import rules_for
from game.tables.dealer import Dealer

PANEL = RUNGS[:-1]  # The top rung goes by the clock, so its games cannot be repeated.
_FIRST_STARS, _LAST_STARS = 2.4, 0.3  # what the panel should earn on average
_GOOD_ENOUGH, _WORST = 0.1, 0.5  # in stars from that
_CLOSE = 8  # points
# The rungs whose games give the positions. Zooloretto's high ones are slow, and the jungle's low ones hire little.
_BUILDERS = {"zooloretto": "234", "jungle-rumble": "35679"}
# No bot runs short of food. For these stages, the person's seat first hires all it can for a few rounds.
_HASTY = ("dinner-time", "free-lunch", "lean-start")
# Who plays a position next, and by how much more than the best so far it may then miss.
_TRIALS = (("2468", 0.5), ("13579", 0.3), (PANEL * 2, 0.12), (PANEL * 3, 0))
# What a stage's words say about its position.
_SETTINGS: dict[str, Callable[[Any], bool]] = {
    "full-house": lambda state: not state.zoos[SEAT].barn and 1 in (each.room for each in state.zoos[SEAT].enclosures),
    "room-for-all": lambda state: not state.zoos[SEAT].barn,
    "first-baby": lambda state: not state.zoos[SEAT].barn,
    "moving-day": lambda state: bool(state.zoos[SEAT].barn),
    "spring-clean": lambda state: len(state.zoos[SEAT].barn) > 1,
    "dinner-time": lambda state: feeding_bill(state.villages[SEAT]).to_pay > 1,
    "corner-shop": lambda state: bool(state.villages[SEAT].clerks),
    "free-lunch": lambda state: feeding_bill(state.villages[SEAT]).to_pay > 2,
    "lean-start": lambda state: feeding_bill(state.villages[SEAT]).hungry > state.villages[SEAT].hunger,
}


@lru_cache(20_000)
def _choice(game: str, state: Any, level: str, seed: int) -> Any:
    return levels.choose(game, state, level, Random(seed), Deadline(0))


def played(stage: Stage, player: Callable[[Any], Any]) -> Log:
    """The stage to its end, with the tiles and replies that a table would give. `player` moves for the person."""
    log, dealer = stage.log(rules_for(stage.game), Person("0" * 32, "Ada")), Dealer.seeded(stage.seed)
    while (seat := log.turn) is not None:
        if seat == CHANCE:
            log.play(dealer.deal(log.rules, log.state, log.draws))
        elif seat == SEAT:
            log.play(player(log.state))
        else:
            seed = dealer.number_for("bot", len(log.moves))
            log.play(_choice(stage.game, log.state, stage.opponents[seat - 1], seed))
    return log


def played_by(stage: Stage, level: str, seed: object) -> Log:
    rng = Random(f"{level} {seed}")
    return played(stage, lambda state: levels.choose(stage.game, state, level, rng, Deadline(0)))


def solved(stage: Stage, logs: Iterable[Log]) -> Stage | None:
    log = next((log for log in logs if stage.stars(log) == len(stage.goals)), None)
    return log and stage._replace(solution=tuple(log.rules.format(step[1]) for step in _own(stage, log).steps))


def _own(stage: Stage, log: Log) -> Any:
    return play_of(log, SEAT, stage.start)


@cache
def source(game: str, players: int, seed: int, hasty: bool) -> Log:
    """A whole game between bots. Stages share these, since most of them suit no stage."""
    rules, rng = rules_for(game), Random(seed)
    level, options = rng.choice(_BUILDERS[game]), rules.complete_options(players, {}, Random(seed))
    whole = journey(game)[0]._replace(opponents=(level,) * (players - 1), options=options, seed=seed, opening=())
    spree = range(first := rng.randint(1, 12), first + 3) if hasty else ()

    def player(state: Any) -> Any:
        legal = rules.legal(state) if state.round in spree else ()
        hiring = [move for move in legal if rules.format(move).startswith(("act monkey", "act raccoon", "hire"))]
        return hiring[-1] if hiring else levels.choose(game, state, level, rng, Deadline(0))

    return played(whole, player)


def positions(stage: Stage, end: float) -> Iterator[Stage]:
    """Until that CPU time: close games in which the first goal is yet to be met, and a bot went on to meet it."""
    rules, goal, used = rules_for(stage.game), stage.goals[0], {each.seed for each in journey(stage.game)}
    for seed in takewhile(lambda _: process_time() < end, count(1)):
        log = source(stage.game, 1 + len(stage.opponents), seed, stage.id in _HASTY).copy()
        first_round = log.state.round - stage.rounds + 1 if stage.rounds else 0
        start = next(
            number
            for number, state in enumerate(log.states)
            if state.round >= first_round and rules.turn(state) == SEAT == getattr(state, "leader", SEAT)
        )
        if goal.is_met(rules, play_of(log, SEAT, start)) and _SETTINGS.get(stage.id, bool)(log.states[start]):
            log.rewind(start)
            play, opening = play_of(log, SEAT, start), tuple(map(rules.format, log.moves))
            to_do = goal.measure == "win" or goal.measure_in(rules).fewer or not goal.is_met(rules, play)
            if to_do and COMMON["margin"].amount(play) <= _CLOSE and seed not in used - {stage.seed}:
                yield stage._replace(options=log.header.options, seed=seed, opening=opening)


def tuned(stage: Stage, logs: list[Log]) -> tuple[float, Stage]:
    """With the last goal at its best amount, and how far the stars then are from those wanted."""
    share = (stage.number - 1) / (len(journey(stage.game)) - 1)
    wanted, (*others, last) = _FIRST_STARS + share * (_LAST_STARS - _FIRST_STARS), stage.goals
    rules, plays = logs[0].rules, [_own(stage, log) for log in logs]
    met = [[goal.is_met(rules, play) for goal in others] for play in plays]
    amounts = [last.measure_in(rules).amount(play) for play in plays]
    within_reach = sorted(amount for amount, each in zip(amounts, met, strict=True) if all(each))
    best = inf, stage
    for needed in set(within_reach[len(within_reach) // 4 :]) - {min(amounts)}:  # The last star must ask for more.
        stars = fmean(each[0] * (sum(each) + (amount >= needed)) for amount, each in zip(amounts, met, strict=True))
        if abs(stars - wanted) < best[0]:
            best = abs(stars - wanted), stage._replace(goals=(*others, last._replace(amount=needed)))
    return best


def dealt(stage: Stage, seconds: float) -> Stage | None:
    """Each trial costs more than the one before, so most positions are turned down cheaply."""
    least, best = inf, None
    for each in positions(stage, process_time() + seconds):
        if least < _GOOD_ENOUGH:
            break
        if any(each.stars(played_by(each, "random", seed)) for seed in range(5)):
            continue
        if stage.number == 1 and not all(each.stars(played_by(each, "1", seed)) for seed in range(6)):
            continue  # Somebody who has had only the lesson must get through.
        logs: list[Log] = []
        for rungs, slack in _TRIALS:
            logs += [played_by(each, rung, len(logs) + number) for number, rung in enumerate(rungs)]
            error, candidate = tuned(each, logs)
            if error >= min(least, _WORST) + slack:
                break
        else:
            error += 2 * fmean(candidate.stars(played_by(each, "random", seed)) for seed in range(5, 35))
            if error < least:
                least, best = error, solved(candidate, sorted(logs, key=lambda log: len(log.moves)))
    print(f"{stage.id}: {least:.2f} stars from the aim", flush=True)
    return best


def store(stage: Stage) -> None:
    file = FOLDER / f"{stage.game}.json"
    entries = json.loads(file.read_bytes())
    entries[stage.number - 1] |= {key: getattr(stage, key) for key in ("goals", "options", "seed")}
    entries[stage.number - 1] |= {key: "; ".join(getattr(stage, key)) for key in ("opening", "solution")}
    blocks = (",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in entry.items()) for entry in entries)
    file.write_text("[\n" + ",\n".join(f"  {{\n{block}\n  }}" for block in blocks) + "\n]\n", "utf-8", newline="\n")
    journey.cache_clear()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("stages", nargs="*", help="their ids; all of them if none is given")
    parser.add_argument("--deal", type=float, metavar="SECONDS", help="the CPU time to spend on each new position")
    flags, unsolved = parser.parse_args(), []
    for stage in journey(flags.game):
        if stage.id in flags.stages or not flags.stages:
            tries = (played_by(stage, rung, seed) for seed in count() for rung in PANEL)
            if found := dealt(stage, flags.deal) if flags.deal else solved(stage, islice(tries, 500)):
                store(found)
            else:
                unsolved.append(stage.id)
    if unsolved:
        print("no solution:", *unsolved, file=sys.stderr)
    return bool(unsolved)


if __name__ == "__main__":
    sys.exit(main())
