"""The hard bot's search: a tree of whole turns, grown where the best play is most in doubt."""

from math import inf, log, sqrt
from operator import attrgetter
from typing import Final

from game.jungle_rumble.strategy.judge import Judge, odds_of
from game.jungle_rumble.strategy.network import POINTS_PER_UNIT
from game.jungle_rumble.strategy.sketch import ENDED, Position, points

WIDTH: Final = 8
_CURIOSITY: Final = 0.5
# A win that is played out outweighs any that the judge only expects.
_FOR_WINNING: Final = 20.0
_WORTH: Final = attrgetter("worth")


class Node:
    """A position. `worth` is the log-odds of winning for the seat that can choose it.

    Its `ratings` are the judge's at first, and then those of the best play found from here.
    """

    __slots__ = ("children", "chooser", "position", "ratings", "solved", "visits", "worth")

    def __init__(self, position: Position, ratings: list[float], chooser: int) -> None:
        self.position = position
        self.chooser = chooser
        self.children: list[Node] = []
        self.visits = 1
        self.solved = position.card == ENDED
        self.ratings = _final_ratings(position) if self.solved else ratings
        self.worth = log(odds_of(self.ratings, chooser))

    def grow(self, judge: Judge) -> None:
        """Looks one step further down one line. The node must not be solved."""
        line = [self]
        while (leaf := line[-1]).children:
            line.append(most_promising(leaf.children, leaf.visits))
        choices = judge.choices(leaf.position, varied=1)[:WIDTH]
        leaf.children = [Node(after, ratings, leaf.position.mover) for _, after, ratings, _ in choices]
        solved = True
        for node in reversed(line):
            node.visits += 1
            node.solved = solved = solved and all(child.solved for child in node.children)
            node.ratings = best_of(node.children).ratings
            node.worth = log(odds_of(node.ratings, node.chooser))


def best_of(nodes: list[Node]) -> Node:
    return max(nodes, key=_WORTH)


def most_promising(nodes: list[Node], visits: int) -> Node:
    """Of those not solved, the one that is best or has been looked at too little to tell."""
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
