"""From a real state into the search, and back to a move or a verdict on every move."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle, takewhile
from random import Random
from time import thread_time
from typing import NamedTuple

from game.core.strategy import Deadline, uninterrupted
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move, Sell, Wake
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import PREPARE, State
from game.jungle_rumble.strategy.features import home_measures
from game.jungle_rumble.strategy.judge import Judge, is_last_round
from game.jungle_rumble.strategy.lookahead import settled
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.search import WIDTH, Node, best_of, most_promising
from game.jungle_rumble.strategy.sketch import Plan, Position, points, shops_of, sketch

# So that the table does not wait for nothing, a short look is enough for a win that is played out, and for a waking
# or a sale with which the best few turns all begin.
_SHORT_LOOK = 150
_AGREEING = 4
# In log-odds. Among nearly equal openings chance decides, so that no two games need be alike.
_OPENING_WHIM = 0.04
# Freeing the tree takes time too, and it must fit in memory however long the think.
_USABLE_SHARE = 0.95
_MOST_LOOKS = 40_000


class Verdict(NamedTuple):
    """`how` finishes the step that the move begins, and `play` holds the steps that the search expects after that."""

    move: Move
    how: Plan | int
    play: list[Plan | int]
    node: Node


def _looks(deadline: Deadline) -> Iterator[int]:
    """Counts from 2 for as long as there is time. The time runs from this call."""
    working = Deadline(deadline.seconds * _USABLE_SHARE, thread_time)
    return takewhile(lambda _: not (deadline.passed() or working.passed()), range(2, _MOST_LOOKS))


@uninterrupted()
def best_move(state: State, judge: Judge, rng: Random, deadline: Deadline) -> Move:
    looks = _looks(deadline)
    options = _options(state, judge)
    nodes = [node for _, node in options]
    finishing = [node for node in nodes if is_last_round(node.position)]
    for visits in looks:
        # A share of the looks tries to play out a win at once, even if waiting seems better still.
        hopeful = [node for node in finishing if node.worth > 0 and not node.solved] if visits % 3 == 0 else None
        node = most_promising(hopeful or nodes, visits)
        if node.solved or (visits % _SHORT_LOOK == 0 and _is_plain(options)):
            break
        node.grow(judge)
    whim = _OPENING_WHIM if state.round <= 2 else 0
    return max(options, key=lambda option: option[1].worth + rng.gauss(0, whim))[0]


def _is_plain(options: list[tuple[Move, Node]]) -> bool:
    (best, node), *others = sorted(options, key=lambda option: -option[1].worth)[:_AGREEING]
    if node.won:
        return True
    return isinstance(best, Wake | Sell) and all(move == best for move, _ in others)


@uninterrupted()
def verdicts(state: State, judge: Judge, deadline: Deadline, also: Sequence[Move]) -> list[Verdict]:
    """Every legal move with the best that it can lead to. The time goes to the best, to `also`, and to all in turn."""
    looks = _looks(deadline)
    # Moves that come to the same share a node, so that none of them seems a mistake.
    nodes: dict[Hashable, Node] = {}
    ways: dict[Move, list[tuple[Node, Node]]] = {}
    for move in legal_moves(state):
        after = RULES.apply(state, move)
        if isinstance(move, Wake | Sell):
            found = [node for _, node in _options(after, judge)[:WIDTH]]
        else:
            found = outcomes(after, state.mover, judge)
        ways[move] = [(own, nodes.setdefault(_gist(own.position), own)) for own in found]
    everything = list(nodes.values())
    in_turn, favoured = cycle(ways), cycle(also or ways)
    for visits in looks:
        if visits % 2:
            node = most_promising([shared for _, shared in ways[next(favoured if visits % 8 > 1 else in_turn)]], visits)
        else:
            node = most_promising(everything, visits)
        if not node.solved:
            node.grow(judge)
        elif all(node.solved for node in everything):
            break
    best = {move: max(found, key=lambda way: way[1].worth) for move, found in ways.items()}
    judged = [Verdict(move, own.how, _expected_play(shared), shared) for move, (own, shared) in best.items()]
    # Frees the tree before the collector is back to walk it.
    for node in everything:
        node.children = []
    return judged


def _expected_play(node: Node) -> list[Plan | int]:
    play = []
    while node.children:
        node = best_of(node.children)
        play.append(node.how)
    return play


def _gist(position: Position) -> Hashable:
    return tuple((home_measures(home), points(home)) for home in position.homes), position.cards, position.stock


def _options(state: State, judge: Judge) -> list[tuple[Move, Node]]:
    """The best ways for the mover to go on until the next decision of a turn, each with its first move."""
    seat = state.mover
    if state.phase is not PREPARE:
        return [(move, node) for move in legal_moves(state) for node in outcomes(RULES.apply(state, move), seat, judge)]
    choices = judge.choices(sketch(state), varied=5, free=shops_of(state.villages[seat], only_free=True))
    return [
        (steps(plan)[0], Node(after, ratings, seat, plan))
        for _, after, ratings, plan in choices[: 2 * WIDTH]
        if isinstance(plan, Plan)
    ]


def outcomes(state: State, seat: int, judge: Judge) -> list[Node]:
    """What the seat can make of the work that it owes. A node's `how` is the number of clerks hired."""
    positions = [sketch(after) for after in settled(state)]
    return [Node(position, judge.ratings(position), seat, clerks) for clerks, position in enumerate(positions)]


def outlook(state: State, judge: Judge) -> Node:
    """The state as the judge sees it at a glance. A leader is taken to play their best turn."""
    if state.phase is PREPARE:
        return best_of([node for _, node in _options(state, judge)])
    return best_of(outcomes(state, state.mover, judge))
