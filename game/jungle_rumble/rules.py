"""Jungle Rumble behind the rules interface."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from game.core.header import check_player_count
from game.core.rules import Options, Rules
from game.core.text import Text, tr
from game.jungle_rumble import moves, narration, refusals, scoring, transitions
from game.jungle_rumble.events import Event
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.measures import MEASURES
from game.jungle_rumble.moves import Move
from game.jungle_rumble.setup import HEAD_STARTS, SHORT_GAME, start
from game.jungle_rumble.state import OVER, State


class JungleRumble(Rules[State, Move, Event]):
    id = "jungle-rumble"
    title = tr("Jungle Rumble")
    player_counts = range(2, 5)
    measures = MEASURES
    options = (SHORT_GAME, HEAD_STARTS)
    pitch = tr("Put your kittens to work, water your fields and keep everyone fed.")
    pieces = tuple(
        f"jungle/{piece}"
        for piece in ("tiger", "buffalo", "kitten-ginger-awake", "beaver", "kitten-tuxedo-awake", "monkey", "raccoon")
    )

    def complete_options(self, players: int, chosen: Options, rng: Random) -> dict[str, Any]:
        check_player_count(self, players)
        return SHORT_GAME.kept(chosen) | HEAD_STARTS.kept(chosen, players)

    def start(self, players: int, options: Options) -> State:
        check_player_count(self, players)
        return start(SHORT_GAME.is_on(options), HEAD_STARTS.steps(options, players))

    def usual_moves(self, players: int, options: Options) -> int:
        return (35 + 47 * players) // (2 if SHORT_GAME.is_on(options) else 1)

    def turn(self, state: State) -> int | None:
        return None if state.phase is OVER else state.mover

    def scores(self, state: State) -> Sequence[int]:
        return [scoring.score(village) for village in state.villages]

    def winners(self, state: State) -> Sequence[int]:
        scores = self.scores(state)
        return [seat for seat, points in enumerate(scores) if points == max(scores)]

    def tie_break(self, state: State, names: Sequence[str]) -> Text | None:
        winners = tuple(names[seat] for seat in self.winners(state))
        return tr("a tie is a shared win: {names}", names=winners) if len(winners) > 1 else None

    def format(self, move: Move) -> str:
        return str(move)

    legal = staticmethod(legal_moves)
    apply = staticmethod(transitions.apply)
    score_items = staticmethod(scoring.score_items)
    why_not = staticmethod(refusals.why_not)
    parse = staticmethod(moves.parse)
    narrate = staticmethod(narration.narrate)
    describe = staticmethod(narration.describe)
    consequences = staticmethod(narration.consequences)


RULES: Final = JungleRumble()
