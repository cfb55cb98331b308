"""Zooloretto behind the interface that all games share."""

from collections.abc import Sequence
from random import Random
from typing import Any

from game.core.options import Pick, Pickable
from game.core.rules import CHANCE, Options, Rules
from game.core.text import tr
from game.zooloretto import narration, notation, pieces, refusals, scoring, setup
from game.zooloretto.consequences import consequences
from game.zooloretto.events import Event
from game.zooloretto.legal import legal_moves, reveals
from game.zooloretto.moves import Move
from game.zooloretto.names import species_name
from game.zooloretto.state import OVER, REVEAL, State
from game.zooloretto.transitions import apply


class Zooloretto(Rules[State, Move, Event]):
    id = "zooloretto"
    title = tr("Zooloretto")
    player_counts = pieces.PLAYER_COUNTS
    has_bag = True
    options = (
        Pick(
            "species",
            tr("Species"),
            {species: Pickable(species_name(species), f"zoo/{species}-figure") for species in pieces.SPECIES},
            pieces.species_count,
            "three more than the players",
        ),
    )
    pitch = tr("Load the trucks, fill your enclosures and hope for babies.")

    def complete_options(self, players: int, chosen: Options, rng: Random) -> dict[str, Any]:
        return {"species": setup.choose_species(players, chosen, rng)}

    def turn(self, state: State) -> int | None:
        phase = state.phase
        return CHANCE if phase is REVEAL else None if phase is OVER else state.seat

    def scores(self, state: State) -> Sequence[int]:
        return [scoring.zoo_points(zoo) for zoo in state.zoos]

    start = staticmethod(setup.start_position)
    legal = staticmethod(legal_moves)
    chances = staticmethod(reveals)
    apply = staticmethod(apply)
    why_not = staticmethod(refusals.why_not)
    score_items = staticmethod(scoring.score_sheet)
    winners = staticmethod(scoring.winners)
    tie_break = staticmethod(scoring.tie_break)
    parse = staticmethod(notation.parse_move)
    format = staticmethod(notation.format_move)
    narrate = staticmethod(narration.narrate)
    describe = staticmethod(narration.describe)
    consequences = staticmethod(consequences)


RULES = Zooloretto()
