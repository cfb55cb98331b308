"""A goal is so much of a measure. Stages and badges are made of them."""

from typing import Any, NamedTuple

from game.core.goals.measures import COMMON, Measure, Play
from game.core.log import Log
from game.core.rules import AnyRules


class Goal(NamedTuple):
    measure: str
    amount: int

    def measure_in(self, rules: AnyRules) -> Measure:
        return COMMON.get(self.measure) or rules.measures[self.measure]

    def is_met(self, rules: AnyRules, play: Play[Any]) -> bool:
        measure = self.measure_in(rules)
        return measure.amount(play) <= self.amount if measure.fewer else measure.amount(play) >= self.amount


def play_of(log: Log, seat: int, start: int = 0) -> Play[Any]:
    """Leaves out the first `start` moves. A game that is not over is scored as it stands."""
    rules, states = log.rules, log.states[start:]
    steps = [step for step in zip(states, log.moves[start:], states[1:], strict=False) if rules.turn(step[0]) == seat]
    events: list[Any] = []
    for before, move, _ in steps:
        rules.apply(before, move, events)
    return Play(
        seat,
        states[0],
        log.state,
        steps,
        events,
        rules.scores(log.state),
        rules.scores(states[len(states) // 2]),
        seat in rules.winners(log.state),
        [each.kind for other, each in enumerate(log.header.seats) if other != seat],
        log.header.seats[seat].head_start,
    )
