"""A zoo as the networks see it: enclosures, barn and purse, against the bag and what the rivals want."""

from bisect import bisect

from game.core.judging.neural_net import Part
from game.zooloretto import pieces
from game.zooloretto.pieces import FEMALE, MALE, MATE_OF, PLANS, SPECIES_OF, STALLS, Species, Tile, animal
from game.zooloretto.state import Enclosure, State, Zoo
from game.zooloretto.strategy.simple import rough_worth

_STAGE_EDGES = (0.6, 1.2, 2, 3, 4.5, 6.5, 9)  # In rounds still to come.
_HOPE = (0.3, 0.45, 0.6, 0.7, 0.8, 0.85, 0.9, 0.9)
_ERA = (0, 0, 1, 1, 2, 2, 3, 3)
_EMPTY_ENCLOSURE, _NO_HOME = 4, 5


def rounds_to_come(players: int, tiles_left: float) -> float:
    tiles_a_round = 4.6 if players == 2 else 2.6 * players
    return max(0.0, tiles_left - pieces.END_STACK + 1) / tiles_a_round


class Outlook:
    """What one seat can expect from the bag and the other zoos, when `rounds` more are to be played."""

    def __init__(self, state: State, seat: int, rounds: float) -> None:
        self._players = state.players
        self._stage = bisect(_STAGE_EDGES, rounds)
        self._bag = bag = state.bag_counts
        self._supply = {
            species: bag.get(species, 0) + bag.get(animal(species, MALE), 0) + bag.get(animal(species, FEMALE), 0)
            for species in state.species
        }
        self._tiles = max(1, state.tiles_left)
        self._rival_empty = False
        self._barns: set[Tile] = set()
        self._collectors = dict.fromkeys(state.species, 0)
        self._rival_room = dict.fromkeys(state.species, 0)
        self._rival_coins = min(3, max(zoo.coins for rival, zoo in enumerate(state.zoos) if rival != seat))
        self._for_sale = dict.fromkeys((*state.species, *STALLS), 0)
        for rival, zoo in enumerate(state.zoos):
            if rival != seat:
                for enclosure in zoo.enclosures:
                    if not enclosure.animals:
                        self._rival_empty = True
                    elif enclosure.room:
                        species = SPECIES_OF[enclosure.animals[0]]
                        self._collectors[species] += 1
                        self._rival_room[species] = max(self._rival_room[species], enclosure.room)
                self._barns.update(zoo.barn)
                for tile in zoo.barn:
                    self._for_sale[SPECIES_OF.get(tile, tile)] += 1
        unclaimed = ((max(0, left - self._rival_room[kind]) // 2, kind) for kind, left in self._supply.items())
        self._unclaimed = sorted(unclaimed, reverse=True)
        self._enclosure_parts: dict[Enclosure, Part] = {}

    def first_guess(self, zoo: Zoo) -> float:
        """The medium bot's opinion of the zoo, which the network only has to correct."""
        return rough_worth(zoo, _HOPE[self._stage])

    def parts(self, zoo: Zoo) -> list[Part]:
        enclosures, barn, coins = zoo
        stage, purse = self._stage, min(coins, 4)
        parts: list[Part] = []
        room: dict[Species, int] = {}
        shown: tuple[Tile, ...] = ()
        housed: tuple[Tile, ...] = ()
        empty = stall_room = 0
        smallest_herd = 6
        for enclosure in enclosures:
            plan, animals, stalls = enclosure
            parts.append(self._enclosure_parts.get(enclosure) or self._enclosure_part(enclosure))
            shown += stalls
            stall_room += plan.stall_spaces - len(stalls)
            if not animals:
                empty += 1
                continue
            species, herd = SPECIES_OF[animals[0]], len(animals)
            housed += animals
            if herd < smallest_herd:
                smallest_herd = herd
            if room.get(species):
                if herd < plan.spaces:
                    parts.append((_twin_inputs, stage))
            else:
                room[species] = plan.spaces - herd

        stored: dict[str, list[Tile]] = {}
        for tile in barn:
            stored.setdefault(SPECIES_OF.get(tile, tile), []).append(tile)
        for kind, tiles in stored.items():
            count = min(len(tiles), 5)
            if kind in STALLS:
                parts.append((_stored_stall_inputs, stage, count, kind in shown, stall_room > 0, purse))
                continue
            pair = max(1 if (mate := MATE_OF.get(tile)) in tiles else 2 * (mate in housed) for tile in tiles)
            home = min(room[kind], 3) if kind in room else _EMPTY_ENCLOSURE if empty else _NO_HOME
            supply, wanted = self._supply[kind] // 3, self._collectors[kind] > 0
            parts.append((_stored_herd_inputs, stage, count, pair, home, smallest_herd, supply, wanted, purse))

        kinds = new_stalls = stalls_for_sale = bad_stalls = 0
        for stall in STALLS:
            if not stall_room and stall not in stored:
                bad_stalls += self._bag.get(stall, 0)
            if stall in shown:
                kinds += 1
            else:
                new_stalls += self._bag.get(stall, 0)
                stalls_for_sale += self._for_sale[stall]
        parts.append((_stall_inputs, stage, kinds, min(stall_room, 3), new_stalls // 3, stalls_for_sale > 0))
        closed = pieces.most_enclosures(self._players) - len(enclosures)
        parts.append((_purse_inputs, stage, self._players, min(coins, 8), closed, empty, min(len(stored), 4)))
        unclaimed = next((left for left, species in self._unclaimed if species not in room), 0)
        coin_tiles, barn_kinds = self._bag.get(pieces.COIN, 0) // 3, min(len(stored), 2)
        parts.append((_prospect_inputs, stage, min(empty, 2), unclaimed, coin_tiles, self._rival_coins, barn_kinds))

        useful = contested = foreign = theirs = 0
        for species, left in self._supply.items():
            if room.get(species):
                useful += left
                contested += left if self._collectors[species] else 0
            elif species not in stored:
                foreign += left
                theirs += left if self._collectors[species] else 0
        bag, empty = self._tiles, min(empty, 2)
        parts.append((_odds_inputs, stage, empty, 12 * useful // bag, 12 * foreign // bag, min(coins, 3)))
        contest = 10 * contested // bag, 10 * theirs // bag, 16 * bad_stalls // bag, self._rival_empty
        parts.append((_contest_inputs, _ERA[stage], empty > 0, *contest))
        return parts

    def _enclosure_part(self, enclosure: Enclosure) -> Part:
        plan, animals, stalls = enclosure
        part: Part = (_enclosure_inputs, self._stage, PLANS.index(plan), len(animals), bool(stalls))
        if animals:
            species = SPECIES_OF[animals[0]]
            mates = max(self._bag.get(MATE_OF[tile], 0) + 1 if tile in MATE_OF else 0 for tile in animals)
            if enclosure.room:
                mate_for_sale = any(MATE_OF.get(tile) in self._barns for tile in animals)
                rivals = min(self._collectors[species], 2), 3 if mate_for_sale else min(self._for_sale[species], 2)
                part += (min(self._supply[species], 9), mates, *rivals, min(self._rival_room[species], 3))
            else:
                part += (min(self._supply[species], 6), mates > 0)
        self._enclosure_parts[enclosure] = part
        return part


def _enclosure_inputs(
    stage: int,
    plan: int,
    herd: int,
    stall: bool,
    supply: int = 0,
    mates: int = 0,
    collectors: int = 0,
    for_sale: int = 0,
    rival_room: int = 0,
) -> list[str]:
    """`mates` is 0 with no fertile animal, else one more than the mates in the bag. `for_sale` is 3 for a mate."""
    era, room = _ERA[stage], PLANS[plan].spaces - herd
    inputs = [f"pen {plan} herd {herd}", f"pen {plan} herd {herd} era {era}", f"pen {plan} herd {herd} stall {stall:d}"]
    if not herd:
        return [*inputs, f"empty stage {stage}", f"empty stall {stall:d} era {era}"]
    need = min(room, 3)
    inputs += [f"herd {herd} era {era}", f"room {room} stage {stage}", f"need {need} stall {stall:d} era {era}"]
    inputs += [f"need {need} supply over {level}" for level in (0, 1, 2, 3, 5, 7) if supply > level]
    inputs += [f"need {need} spare {max(-1, min(supply - room, 4))} era {era}", f"need {need} collectors {collectors}"]
    inputs.append(f"need {need} supply {min(supply, 7)} stage {stage}")
    if rival_room:
        inputs += [
            f"need {need} rival's {rival_room}",
            f"need {need} after rival {max(-2, min(supply - room - rival_room, 2))}",
        ]
    if mates:
        inputs += [f"need {need} mates {mates - 1}", f"mates {mates - 1} era {era}"]
    if for_sale:
        inputs.append(f"need {need} for sale {for_sale}")
    return inputs


def _twin_inputs(stage: int) -> list[str]:
    return ["twin", f"twin era {_ERA[stage]}"]


def _stored_stall_inputs(stage: int, count: int, shown: bool, has_room: bool, purse: int) -> list[str]:
    return [
        f"barn stall shown {shown:d} room {has_room:d}",
        f"barn stall several {count > 1:d}",
        f"barn stall room {has_room:d} era {_ERA[stage]}",
        f"barn stall room {has_room:d} purse {purse}",
    ]


def _stored_herd_inputs(
    stage: int, count: int, pair: int, home: int, smallest_herd: int, supply: int, wanted: bool, purse: int
) -> list[str]:
    """`home` is the room left with the species' herd; or, without one, whether an enclosure is empty.

    `pair` is 1 for two mates in the barn, and 2 for one whose mate is in an enclosure.
    """
    era, few = _ERA[stage], min(count, 3)
    return [
        f"barn herd {count}",
        f"barn herd {few} era {era}",
        f"barn herd {few} home {home}",
        f"barn herd {few} supply {supply}",
        f"barn herd {few} wanted {wanted:d}",
        f"barn herd stage {stage}",
        f"barn herd home {home} purse {purse}",
        f"barn herd lead {max(-2, min(count - smallest_herd, 2))} can pay {purse > 0:d}",
        *([f"barn pair {pair}"] if pair else []),
    ]


def _stall_inputs(stage: int, kinds: int, room: int, supply: int, for_sale: bool) -> list[str]:
    return [
        f"stall kinds {kinds}",
        f"stall room {room} era {_ERA[stage]}",
        f"stall room {min(room, 2)} supply {supply}",
        f"stall room {min(room, 1)} for sale {for_sale:d}",
    ]


def _purse_inputs(stage: int, players: int, coins: int, closed: int, empty: int, barn_kinds: int) -> list[str]:
    era = _ERA[stage]
    return [
        f"stage {stage}",
        f"players {players}",
        *(f"coins over {level}" for level in range(coins)),
        f"coins {min(coins, 6)} era {era}",
        f"coins {min(coins, 6)} closed {closed}",
        f"coins {min(coins, 4)} barn kinds {barn_kinds}",
        f"closed {closed} stage {stage}",
        f"closed {closed} empty {min(empty, 2)}",
        f"empty {min(empty, 3)} era {era}",
    ]


def _prospect_inputs(
    stage: int, empty: int, unclaimed: int, coin_tiles: int, rival_coins: int, barn_kinds: int
) -> list[str]:
    """`unclaimed` is half of the most that the bag holds of a new species, beyond what a rival has room for."""
    era = _ERA[stage]
    return [
        f"unclaimed {unclaimed} empty {empty}",
        f"unclaimed {unclaimed} era {era}",
        f"coin tiles {coin_tiles} era {era}",
        f"rival's coins {rival_coins} barn kinds {barn_kinds}",
    ]


def _odds_inputs(stage: int, empty: int, useful: int, foreign: int, purse: int) -> list[str]:
    """In twelfths of the bag: animals that a herd has room for, and those that would start another or cost points."""
    era = _ERA[stage]
    return [
        f"useful {useful} era {era}",
        f"foreign {foreign} empty {min(empty, 1)} era {era}",
        f"foreign {foreign // 2} empty {empty} purse {purse}",
    ]


def _contest_inputs(
    era: int, empty: bool, contested: int, theirs: int, bad_stalls: int, rival_empty: bool
) -> list[str]:
    """Shares of the bag: the useful and the foreign animals that a rival collects, and stalls bound for the barn."""
    return [
        f"contested {contested} era {era}",
        f"theirs {theirs} empty {empty:d}",
        f"bad stalls {bad_stalls} era {era}",
        f"empty {empty:d} rival's {rival_empty:d} era {era}",
    ]
