"""The hard bot's search: a tree of whole turns, grown where the best play is most in doubt."""

from math import inf, log, sqrt
from operator import attrgetter
from typing import Final

from game.jungle_rumble.strategy.judge import POINTS_PER_UNIT, Judge, odds_of
from game.jungle_rumble.strategy.sketch import ENDED, Plan, Position, points

WIDTH: Final = 8
_CURIOSITY: Final = 0.2
# Each visit moves a node's ratings at least this far towards its best child's.
_LEAST_STEP: Final = 0.1
_FOR_WINNING: Final = 2.0
# A win that is played out is chosen before any that the judge only expects, and the soonest first. A loss is not
# shunned in the same way: a narrow one offers more hope against a real rival than a wild line yet to be refuted.
_CERTAINTY: Final = 1e6
_EACH_ROUND: Final = 100
_WORTH: Final = attrgetter("worth")


class Node:
    """A position. `worth` is the log-odds of winning for the seat that can choose it.

    Its `ratings` are the judge's at first, and then a running mean of those of its best child, which evens out the
    judge's errors. It is `solved` when its best play is known to the end of the game, in `last_round`.
    """

    __slots__ = ("children", "chooser", "how", "last_round", "position", "ratings", "solved", "visits", "worth")

    def __init__(self, position: Position, ratings: list[float], chooser: int, how: Plan | int = 0) -> None:
        self.position = position
        self.how = how
        self.chooser = chooser
        self.children: list[Node] = []
        self.visits = 1
        self.last_round = position.round
        self.solved = position.card == ENDED
        self._rate(_final_ratings(position) if self.solved else ratings)

    @property
    def won(self) -> bool:
        return self.solved and self.worth > 0

    @property
    def points(self) -> list[float]:
        """Expected at the end, give or take the same amount for all."""
        bonus, best = _FOR_WINNING if self.solved else 0, max(self.ratings)
        return [POINTS_PER_UNIT * (rating - (bonus if rating == best else 0)) for rating in self.ratings]

    def grow(self, judge: Judge) -> None:
        """Looks one step further down one line. The node must not be solved."""
        line = [self]
        while (leaf := line[-1]).children:
            line.append(most_promising(leaf.children, leaf.visits))
        choices = judge.choices(leaf.position, varied=1)[:WIDTH]
        leaf.children = [Node(after, ratings, leaf.position.mover, how) for _, after, ratings, how in choices]
        for node in reversed(line):
            node._look_back()

    def _look_back(self) -> None:
        self.visits += 1
        best = best_of(self.children)
        if best.solved:
            self.solved = best.won or all(child.solved for child in self.children)
            self.last_round = best.last_round
            self._rate(best.ratings)
        else:
            step = max(1 / self.visits, _LEAST_STEP)
            self._rate([old + step * (new - old) for old, new in zip(self.ratings, best.ratings, strict=True)])

    def _rate(self, ratings: list[float]) -> None:
        self.ratings = ratings
        self.worth = log(odds_of(ratings, self.chooser))
        if self.won:
            self.worth += _CERTAINTY - _EACH_ROUND * self.last_round


def best_of(nodes: list[Node]) -> Node:
    return max(nodes, key=_WORTH)


def most_promising(nodes: list[Node], visits: int) -> Node:
    """Of those not solved, the one that is best or has been looked at too little to tell. If all are, the first."""
    doubt = _CURIOSITY * sqrt(log(visits))
    pick, most = nodes[0], -inf
    for node in nodes:
        if not node.solved and (promise := node.worth + doubt / sqrt(node.visits)) > most:
            pick, most = node, promise
    return pick


def _final_ratings(position: Position) -> list[float]:
    scores = [points(home) for home in position.homes]
    best = max(scores)
    return [(score - best) / POINTS_PER_UNIT + (_FOR_WINNING if score == best else 0) for score in scores]
