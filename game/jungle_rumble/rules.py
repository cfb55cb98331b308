"""Jungle Rumble behind the rules interface."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from game.core.errors import InputError
from game.core.rules import Options, Rules, ScoreItem
from game.core.text import Text, tr
from game.jungle_rumble import moves, narration, refusals, scoring, transitions
from game.jungle_rumble.events import Event
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move
from game.jungle_rumble.state import OVER, State
from game.jungle_rumble.transitions import EFFECTS


class JungleRumble(Rules[State, Move, Event]):
    id = "jungle-rumble"
    title = tr("Jungle Rumble")
    player_counts = range(2, 5)

    def complete_options(self, players: int, chosen: Options, rng: Random) -> dict[str, Any]:
        self._check_players(players)
        return {}

    def start(self, players: int, options: Options) -> State:
        self._check_players(players)
        return transitions.start(players)

    def _check_players(self, players: int) -> None:
        if players not in self.player_counts:
            raise InputError(tr("Jungle Rumble is for 2 to 4 players, not {players}", players=players))

    def turn(self, state: State) -> int | None:
        return None if state.phase is OVER else state.mover

    legal = staticmethod(legal_moves)

    def apply(self, state: State, move: Move, events: list[Event] | None = None) -> State:
        return EFFECTS[type(move)](state, move, events)

    def why_not(self, state: State, move: Move) -> Text | None:
        return refusals.why_not(state, move)

    def scores(self, state: State) -> Sequence[int]:
        return [scoring.score(village) for village in state.villages]

    def score_items(self, state: State, seat: int) -> Sequence[ScoreItem]:
        return scoring.score_items(state.villages[seat])

    def winners(self, state: State) -> Sequence[int]:
        scores = self.scores(state)
        return [seat for seat, points in enumerate(scores) if points == max(scores)]

    def tie_break(self, state: State, names: Sequence[str]) -> Text | None:
        winners = tuple(names[seat] for seat in self.winners(state))
        return tr("a tie is a shared win: {names}", names=winners) if len(winners) > 1 else None

    def parse(self, text: str) -> Move:
        return moves.parse(text)

    def format(self, move: Move) -> str:
        return str(move)

    def narrate(self, state: State, move: Move, names: Sequence[str]) -> Sequence[Text]:
        return narration.narrate(state, move, names)

    def describe(self, state: State, move: Move, names: Sequence[str]) -> Text:
        return narration.describe(move)

    def consequences(self, state: State, move: Move) -> Sequence[Text]:
        return narration.consequences(state, move)


RULES: Final = JungleRumble()
