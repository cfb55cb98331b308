"""Best-first expectimax to the end of the round, in which every seat plays for its own chance to win."""

from collections.abc import Callable, Hashable, Sequence
from math import log, sqrt
from statistics import fmean
from time import process_time

from game.core.judging.chances import chances_from
from game.core.strategy import Deadline, Line, lead
from game.zooloretto.legal import reveals
from game.zooloretto.moves import Move
from game.zooloretto.rules import RULES
from game.zooloretto.state import LOAD, OVER, PLACE, REVEAL, State
from game.zooloretto.strategy.judge import Judge

_CURIOSITY = 0.6  # In points: how far behind the best a move may seem and still be looked into.
_ROOT_SPENDINGS = 5
_SPENDINGS = 2
_FOLLOWED = 4  # How many of the best moves get their whole line. The others get the player's own moves.
_RIVALS_SPREAD = 4.0
_POINT = 1e-4  # A point is worth this much of a win, so that a decided game is still played well.


class Node:
    """`values` is each seat's chance to win. `weight` is how many tiles of the bag lead here."""

    __slots__ = ("children", "exact", "move", "points", "state", "values", "visits", "weight")

    def __init__(self, move: Move, state: State, values: list[float], exact: bool) -> None:
        self.move = move
        self.state = state
        self.values = values
        self.exact = exact
        self.points: list[float] = []
        self.children: list[Node] = []
        self.visits = 0
        self.weight = 1


class Search:
    def __init__(self, judge: Judge, state: State, deadline: Deadline) -> None:
        self._judge = judge
        self._state = state
        self._deadline = deadline
        # Freeing a large tree takes a few percent of the work that built it, and has to fit into the time too.
        self._work = Deadline(0.93 * deadline.seconds + 0.002, process_time)
        self._spread = judge.spread(state)

    def best_move(self, lure: Callable[[Move], float] = lambda move: 0, look_ahead: bool = False) -> Move:
        """A move is overrated by `lure` points. Even with no time at all, each choice gets a first look."""
        choices = self._choices(self._state, _ROOT_SPENDINGS)
        if look_ahead:
            self._look_into(choices)
        a_point = self._a_point(max(map(self._value, choices)))
        return max(choices, key=lambda node: self._value(node) + a_point * lure(node.move)).move

    def lines(self, also: Sequence[Move]) -> list[Line]:
        state = self._state
        # Moves that come to the same share a node, so that none of them seems a mistake.
        nodes: dict[Hashable, Node] = {}
        ways = []
        for move in RULES.legal(state):
            after = self._judge.after(state, move)
            ways.append((move, nodes.setdefault(_gist(after), self._leaf(move, after))))
        self._look_into(list(nodes.values()), [node for move, node in ways if move in also])
        ways.sort(key=lambda way: self._value(way[1]), reverse=True)
        return [self._line(move, node, rank < _FOLLOWED or move in also) for rank, (move, node) in enumerate(ways)]

    def _line(self, move: Move, node: Node, followed: bool) -> Line:
        state, seat, moves = self._state, self._state.seat, []
        chance, ahead = min(1.0, max(0.0, self._value(node))), lead(_expected_points(node), seat, _RIVALS_SPREAD)
        while True:
            after = RULES.apply(state, move)
            moves += [move, *(self._judge.placings(state, move, after) if after.phase is PLACE else ())]
            state = self._judge.after(state, move)
            if not (followed or state.seat == seat) or state.phase is REVEAL or self._judge.is_final(state):
                return Line(tuple(moves), chance, ahead)
            # A node that is shared may have its trucks in another order.
            replies = node.children if node.children and node.state == state else self._choices(state)
            node = max(replies, key=lambda reply: reply.values[state.seat])
            move = node.move

    def _time_is_up(self) -> bool:
        return self._deadline.passed() or self._work.passed()

    def _value(self, choice: Node) -> float:
        return choice.values[self._state.seat]

    def _look_into(self, choices: list[Node], also: Sequence[Node] = ()) -> None:
        """Every other look goes to those in `also`, for as long as they have had fewer than the best."""
        seat, visits = self._state.seat, 0
        while len(choices) > 1 and not all(node.exact for node in choices) and not self._time_is_up():
            visits += 1
            node = self._most_promising(choices, seat, visits)
            if also and visits % 2:
                node = min([node, *(each for each in also if not each.exact)], key=lambda each: each.visits)
            self._deepen(node)

    def _leaf(self, move: Move, state: State) -> Node:
        judge = self._judge
        if state.phase is LOAD:
            node = Node(move, state, [], exact=False)
            node.children = self._choices(state)
            _back_up(node)
            return node
        points = judge.points(state)
        chances = judge.chances(state) if state.phase is OVER else chances_from(points, judge.spread(state))
        mean = sum(points) / len(points)
        values = [chance + _POINT * (own - mean) for chance, own in zip(chances, points, strict=True)]
        node = Node(move, state, values, judge.is_final(state))
        node.points = points
        return node

    def _choices(self, state: State, spendings: int = _SPENDINGS) -> list[Node]:
        return [self._leaf(move, after) for move, after in self._judge.options(state, spendings)]

    def _outcomes(self, state: State) -> list[Node]:
        """All of them, or none if time runs out."""
        outcomes = []
        for move, weight in reveals(state):
            if self._time_is_up():
                return []
            outcomes.append(self._leaf(move, RULES.apply(state, move)))
            outcomes[-1].weight = weight
        return outcomes

    def _deepen(self, node: Node) -> None:
        """Opens one leaf below the node."""
        state = node.state
        node.visits += 1
        if not node.children:
            node.children = self._outcomes(state) if state.phase is REVEAL else self._choices(state)
        elif state.phase is REVEAL:
            unsettled = (child for child in node.children if not child.exact)
            self._deepen(max(unsettled, key=lambda child: child.weight / (child.visits + 1)))
        else:
            self._deepen(self._most_promising(node.children, state.seat, node.visits))
        if node.children:
            _back_up(node)

    def _a_point(self, chance: float) -> float:
        """What one more point adds to a chance to win."""
        return max(chance * (1 - chance), 0) / self._spread + _POINT

    def _most_promising(self, choices: list[Node], seat: int, visits: int) -> Node:
        a_point = self._a_point(max(node.values[seat] for node in choices))
        bonus = _CURIOSITY * a_point * sqrt(log(visits + 1))
        unsettled = (node for node in choices if not node.exact)
        return max(unsettled, key=lambda node: node.values[seat] + bonus / sqrt(node.visits + 1))


def _expected_points(node: Node) -> list[float]:
    children = node.children
    if not children:
        return node.points
    if node.state.phase is not REVEAL:
        return _expected_points(max(children, key=lambda child: child.values[node.state.seat]))
    weights = [child.weight for child in children]
    return [fmean(column, weights) for column in zip(*map(_expected_points, children), strict=True)]


def _gist(state: State) -> Hashable:
    """All that matters: not the trucks' numbers, the order of tiles, nor which of two like enclosures is which."""
    trucks = sorted((truck.size, truck.holder is None, tuple(sorted(truck.tiles))) for truck in state.trucks)
    holders = frozenset(truck.holder for truck in state.trucks)
    zoos = (
        (
            tuple(sorted((each.plan, tuple(sorted(each.animals)), tuple(sorted(each.stalls))) for each in enclosures)),
            tuple(sorted(barn)),
            coins,
        )
        for enclosures, barn, coins in state.zoos
    )
    return state.phase, state.seat, tuple(trucks), holders, tuple(zoos)


def _back_up(node: Node) -> None:
    children = node.children
    node.exact = all(child.exact for child in children)
    if node.state.phase is REVEAL:
        tiles = sum(child.weight for child in children)
        node.values = [
            sum([child.weight * child.values[seat] for child in children]) / tiles for seat in range(node.state.players)
        ]
    else:
        seat = node.state.seat
        node.values = max(children, key=lambda child: child.values[seat]).values
