"""A game's options and its start position."""

from random import Random

from game.core.cleaning import folded, quoted
from game.core.errors import InputError
from game.core.rules import Options
from game.core.text import tr
from game.zooloretto import pieces
from game.zooloretto.pieces import SPECIES, SPECIES_OF, Species
from game.zooloretto.state import ACT, Enclosure, State, Truck, Zoo


def choose_species(players: int, chosen: Options, rng: Random) -> list[Species]:
    """The species that the players chose, made up to the right number at random."""
    needed = _species_needed(players)
    listed = _listed_species(chosen)
    if len(listed) > needed:
        raise _wrong_number(players, len(listed))
    # Only random() is promised to give the same in every version of Python.
    others = sorted((species for species in SPECIES if species not in listed), key=lambda _: rng.random())
    return sorted(listed + others[: needed - len(listed)])


def start_position(players: int, options: Options) -> State:
    needed = _species_needed(players)
    species = _listed_species(options)
    if options.get("species") is None and needed == len(SPECIES):
        species = list(SPECIES)
    if len(species) != needed:
        raise _wrong_number(players, len(species))
    enclosures = tuple(Enclosure(plan) for plan in pieces.PLANS[: pieces.STARTING_ENCLOSURES])
    return State(
        phase=ACT,
        seat=0,
        drawn=None,
        waiting=(),
        trucks=tuple(Truck(size) for size in pieces.truck_sizes(players)),
        zoos=(Zoo(enclosures, (), pieces.STARTING_COINS),) * players,
        bag=tuple(
            count if tile not in SPECIES_OF or SPECIES_OF[tile] in species else 0
            for tile, count in pieces.FULL_BAG.items()
        ),
        bank=pieces.COINS_IN_BOX - players * pieces.STARTING_COINS,
        round=1,
        species=tuple(sorted(species)),
    )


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
