"""Zooloretto behind the interface that all games share, with its options."""

from random import Random
from typing import Any

from game.core.cleaning import folded, quoted
from game.core.errors import InputError
from game.core.options import Pick, Pickable
from game.core.rules import CHANCE, Options, Rules
from game.core.text import tr
from game.zooloretto import narration, notation, pieces, refusals, scoring
from game.zooloretto.consequences import consequences
from game.zooloretto.events import Event
from game.zooloretto.legal import legal_moves, reveals
from game.zooloretto.measures import MEASURES
from game.zooloretto.moves import Move
from game.zooloretto.names import species_name
from game.zooloretto.pieces import SPECIES, Species
from game.zooloretto.setup import HEAD_STARTS, SHORT_GAME, start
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
        SHORT_GAME,
        HEAD_STARTS,
    )
    measures = MEASURES
    pitch = tr("Load the trucks, fill your enclosures and hope for babies.")

    def complete_options(self, players: int, chosen: Options, rng: Random) -> dict[str, Any]:
        """The species that the players chose, made up to the right number at random."""
        needed = _species_needed(players)
        listed = _listed_species(chosen)
        if len(listed) > needed:
            raise _wrong_number(players, len(listed))
        # Only random() is promised to give the same in every version of Python.
        others = sorted((species for species in SPECIES if species not in listed), key=lambda _: rng.random())
        species = sorted(listed + others[: needed - len(listed)])
        return {"species": species} | SHORT_GAME.kept(chosen) | HEAD_STARTS.kept(chosen, players)

    def start(self, players: int, options: Options) -> State:
        needed = _species_needed(players)
        species = _listed_species(options)
        if options.get("species") is None and needed == len(SPECIES):
            species = list(SPECIES)
        if len(species) != needed:
            raise _wrong_number(players, len(species))
        return start(sorted(species), SHORT_GAME.is_on(options), HEAD_STARTS.steps(options, players))

    def usual_moves(self, players: int, options: Options) -> int:
        return (115 + 50 * players) // (2 if SHORT_GAME.is_on(options) else 1)

    def turn(self, state: State) -> int | None:
        phase = state.phase
        return CHANCE if phase is REVEAL else None if phase is OVER else state.seat

    legal = staticmethod(legal_moves)
    chances = staticmethod(reveals)
    apply = staticmethod(apply)
    why_not = staticmethod(refusals.why_not)
    scores = staticmethod(scoring.scores)
    score_items = staticmethod(scoring.score_sheet)
    winners = staticmethod(scoring.winners)
    tie_break = staticmethod(scoring.tie_break)
    parse = staticmethod(notation.parse_move)
    format = staticmethod(notation.format_move)
    narrate = staticmethod(narration.narrate)
    describe = staticmethod(narration.describe)
    consequences = staticmethod(consequences)


def _species_needed(players: int) -> int:
    if players not in pieces.PLAYER_COUNTS:
        raise InputError(tr("Zooloretto is for 2 to 5 players, not {players}", players=players))
    return pieces.species_count(players)


def _listed_species(options: Options) -> list[Species]:
    words = options.get("species")
    if words is None:
        return []
    if not isinstance(words, list | tuple) or not all(isinstance(word, str) for word in words):
        raise InputError(tr("the species must be a list of names"))
    listed: list[Species] = []
    for word in words:
        species = folded(word)
        if species not in SPECIES:
            raise InputError(tr("unknown species {word}; the species are {all}", word=quoted(word), all=SPECIES))
        if species in listed:
            raise InputError(tr("the species {word} is listed twice", word=quoted(word)))
        listed.append(species)
    return listed


def _wrong_number(players: int, given: int) -> InputError:
    needed = pieces.species_count(players)
    return InputError(
        tr("{players} players need {needed} species, not {given}", players=players, needed=needed, given=given)
    )


RULES = Zooloretto()
