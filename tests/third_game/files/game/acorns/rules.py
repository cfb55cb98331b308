from typing import NamedTuple

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.rules import CHANCE, Rules, ScoreItem
from game.core.text import tr

DRAW, KEEP, ACORN, WASP = MOVES = "draw", "keep", "reveal acorn", "reveal wasp"


class State(NamedTuple):
    baskets: tuple[int, ...]
    seat: int = 0
    heap: int = 0
    acorns: int = 9
    wasps: int = 3
    drawing: bool = False


class AcornRules(Rules[State, str, str]):
    id = "acorns"
    title = tr("Acorns")
    player_counts = range(2, 5)
    has_bag = True

    def complete_options(self, players, chosen, rng):
        return {}

    def start(self, players, options):
        return State((0,) * players)

    def turn(self, state):
        if state.drawing:
            return CHANCE
        return state.seat if state.acorns or state.heap else None

    def legal(self, state):
        if state.drawing:
            return [move for move, _ in self.chances(state)]
        return [move for move, possible in ((DRAW, state.acorns), (KEEP, state.heap)) if possible]

    def chances(self, state):
        tiles = ((ACORN, state.acorns), (WASP, state.wasps))
        return [(move, count) for move, count in tiles if count and state.drawing]

    def apply(self, state, move, events=None):
        if events is not None:
            events.append(move)
        if move == DRAW:
            return state._replace(drawing=True)
        if move == ACORN:
            return state._replace(drawing=False, heap=state.heap + 1, acorns=state.acorns - 1)
        passed = state._replace(drawing=False, heap=0, seat=(state.seat + 1) % len(state.baskets))
        if move == WASP:
            return passed._replace(wasps=state.wasps - 1)
        baskets = (count + state.heap * (seat == state.seat) for seat, count in enumerate(state.baskets))
        return passed._replace(baskets=tuple(baskets))

    def why_not(self, state, move):
        return None if move in self.legal(state) else tr("you cannot {move} now", move=move)

    def scores(self, state):
        return state.baskets

    def score_items(self, state, seat):
        return [ScoreItem(tr("Acorns"), state.baskets[seat], "icons/star")]

    def winners(self, state):
        return [seat for seat, count in enumerate(state.baskets) if count == max(state.baskets)]

    def tie_break(self, state, names):
        return tr("the win is shared") if len(self.winners(state)) > 1 else None

    def parse(self, text):
        if (move := " ".join(text.lower().split())) not in MOVES:
            raise MalformedMoveError(tr("{text} is not a move of Acorns", text=quoted(text)))
        return move

    def format(self, move):
        return move

    def narrate(self, state, move, names):
        name = names[state.seat]
        lines = {
            ACORN: tr("{name} finds an acorn", name=name),
            WASP: tr("a wasp chases {name} away", name=name),
            KEEP: tr("{name} keeps the heap", name=name),
        }
        return [lines[move]] if move in lines else []

    def describe(self, state, move, names):
        return tr("keep the heap") if move == KEEP else tr("draw a tile")

    def consequences(self, state, move):
        return [tr("{count} more in the basket", count=state.heap)] if move == KEEP else []


RULES = AcornRules()
