"""What differs once the player's own moves of two lines are made. The rules give each claim, and the judge its worth.

To weigh a part of a zoo, the judge values the worse zoo with that one part taken from the better.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import permutations

from game.core.judging.chances import chances_from
from game.core.judging.claims import Claim, cause
from game.zooloretto.housing import replaced, with_coins
from game.zooloretto.moves import Draw, Move, Take
from game.zooloretto.pieces import BABY, BARN_PENALTY, ROLE_OF, SPECIES_OF, Tile
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import LOAD, REVEAL, State, Tiles, Zoo
from game.zooloretto.strategy.judge import Judge
from game.zooloretto.strategy.needs import Use, is_welcome, need

_RIVALS_SPREAD = 4.0


class Kind(Enum):
    FILLS = auto()  # about an enclosure and its species
    BREEDS = auto()
    GROWS = auto()
    STAYS_EMPTY = auto()
    OPENS = auto()
    ROOM = auto()  # about a herd that is in another enclosure
    NEARER = auto()
    NOT_STORED = auto()  # about a tile
    CLEARED = auto()
    STALL = auto()
    COINS = auto()
    POINTS = auto()
    MAY_IMPROVE = auto()  # about how many tiles of the bag would
    MAY_SPOIL = auto()
    OFFER = auto()  # about what a seat can take from the trucks
    TOGETHER = auto()
    SPOILED = auto()


class Comparison:
    def __init__(self, judge: Judge, state: State, better: Sequence[Move], worse: Sequence[Move]) -> None:
        self._judge, self._state, self._seat = judge, state, state.seat
        self._good, self._bad = (reduce(RULES.apply, moves, state) for moves in (better, worse))
        self._before, self._own, self._other = (each.zoos[state.seat] for each in (state, self._good, self._bad))
        self._going_on, self._firsts = judge.going_on(state), (better[0], worse[0])

    def claims(self, gap: float) -> tuple[Claim, ...]:
        own = [*self._of_enclosures(), *self._of_moved_herds(), *self._of_the_rest()]
        trucks = list(self._of_trucks())
        if self._stays(self._bad, self._seat) and not self._stays(self._good, self._seat):
            # What a truck brings is a reason to take it now only if somebody else has a use for it.
            if not trucks:
                return cause(self._of_the_bag(), gap)
            found = cause(own + trucks, gap)
            return (found[0], max(trucks, key=lambda claim: claim.worth)) if found and found[0] in own else found
        more, fewer = zoo_points(self._own), zoo_points(self._other)
        gain = self._gain(self._own._replace(coins=self._other.coins))
        points = Claim(Kind.POINTS, self._seat, min(more - fewer, gain), (), more, fewer)
        return cause([*own, *trucks, *self._of_the_bag()], gap) or cause([points], gap)

    def _of_enclosures(self) -> Iterator[Claim]:
        seat, own, other = self._seat, self._own, self._other
        if len(own.enclosures) > len(other.enclosures):
            opened = other._replace(enclosures=(*other.enclosures, own.enclosures[-1]))
            yield Claim(Kind.OPENS, seat, self._gain(opened), (len(own.enclosures) - 1,))
        pens = zip(self._before.enclosures, own.enclosures, other.enclosures, strict=False)
        for index, (was, good, bad) in enumerate(pens):
            grafted = other._replace(enclosures=replaced(other.enclosures, index, bad._replace(animals=good.animals)))
            worth, kind = self._gain(grafted), good.species
            if kind is None:
                if bad.animals and _empty(own) > _empty(other):
                    yield Claim(Kind.STAYS_EMPTY, seat, worth, (index, bad.species))
            elif not good.room and was.room and bad.room:
                bonus = min(good.plan.bonus, max(0, own.coins - other.coins))
                worth = max(self._gain(with_coins(zoo, bonus)) for zoo in (grafted, other))
                yield Claim(Kind.FILLS, seat, worth, (index, kind))
            elif _housed(own, kind) > max(_housed(other, kind), _housed(self._before, kind)) and good != was:
                bred = _babies(own, kind) > max(_babies(other, kind), _babies(self._before, kind))
                bred = bred and any(ROLE_OF[tile] == BABY for tile in good.animals)
                yield Claim(Kind.BREEDS if bred else Kind.GROWS, seat, worth, (index, kind), len(good.animals))

    def _of_moved_herds(self) -> Iterator[Claim]:
        """Each is weighed with the other moved herds left out. None can grow by a draw once the last round is on."""
        pairs = list(zip(self._own.enclosures, self._other.enclosures, strict=False))
        moved = {each.species for good, bad in pairs if good.species != bad.species for each in (good, bad)}
        for kind in () if self._good.last_round else sorted(filter(None, moved)):
            good, bad = ([each for each in zoo.enclosures if each.species == kind] for zoo in (self._own, self._other))
            if len(good) == len(bad) == 1 and len(good[0].animals) == len(bad[0].animals):
                here, there = (self._only(zoo, moved - {kind}) for zoo in (self._own, self._other))
                worth, room, other = self._gain(here) - self._gain(there), good[0].room, bad[0].room
                supply = sum(count for tile, count in self._state.bag_counts.items() if SPECIES_OF.get(tile) == kind)
                if other < room and other < supply:
                    yield Claim(Kind.ROOM, self._seat, worth, (kind, supply), room, other)
                elif 0 < room < other and room <= supply:
                    yield Claim(Kind.NEARER, self._seat, worth, (kind, supply), room, other)

    def _of_the_rest(self) -> Iterator[Claim]:
        seat, own, other = self._seat, self._own, self._other
        stored, spared = _kinds(other.barn), _kinds(own.barn)
        for kind in sorted(stored - spared) if len(stored) > len(spared) else ():
            rest = tuple(tile for tile in other.barn if _kinds([tile]) != {kind})
            old = kind in _kinds(self._before.barn)
            yield Claim(Kind.CLEARED if old else Kind.NOT_STORED, seat, self._gain(other._replace(barn=rest)), (kind,))
        new = own.stall_kinds - other.stall_kinds - self._before.stall_kinds
        if new and len(own.stall_kinds) > len(other.stall_kinds):
            pens = (
                bad._replace(stalls=good.stalls) for good, bad in zip(own.enclosures, other.enclosures, strict=False)
            )
            yield Claim(Kind.STALL, seat, self._gain(other._replace(enclosures=tuple(pens))), (min(new),))
        if own.coins > other.coins:
            yield Claim(Kind.COINS, seat, self._gain(other._replace(coins=own.coins)), (), own.coins, other.coins)

    def _of_the_bag(self) -> Iterator[Claim]:
        """Between taking a truck at once and drawing."""
        state, seat = self._state, self._seat
        match self._firsts:
            case (Draw(), Take(index)) | (Take(index), Draw()):
                size, load = state.trucks[index].size, len(state.trucks[index].tiles)
            case _:
                return
        bag, gain = state.bag_counts, self._judge.unloader(seat, self._before, self._going_on).gain
        if self._good.phase is REVEAL:
            spaces = max(each.size for each in state.trucks if each.holder is None) - load
            welcome = [tile for tile in bag if is_welcome(self._before, tile)]
            hope = sum(bag[tile] * max(0, gain((tile,))) for tile in welcome) / state.tiles_left
            yield Claim(Kind.MAY_IMPROVE, seat, spaces * hope, (sum(map(bag.__getitem__, welcome)), load))
        else:
            count = sum(bag[tile] for tile in bag if need(self._before, tile).use is Use.NO_ROOM)
            yield Claim(Kind.MAY_SPOIL, seat, (size - load) * BARN_PENALTY * count / state.tiles_left, (count,))

    def _of_trucks(self) -> Iterator[Claim]:
        """How good a truck each seat that is still in the round can take. A rival counts by how well they stand."""
        state, mover = self._state, self._seat
        rivals = [seat for seat in range(state.players) if seat != mover]
        standing = [self._judge.worth(seat, state.zoos[seat], self._going_on) for seat in rivals]
        shares = dict(zip(rivals, chances_from(standing, _RIVALS_SPREAD), strict=True))
        for seat, share in (shares | ({mover: 1} if state.phase is LOAD else {})).items():
            rich, poor = (self._good, self._bad) if seat == mover else (self._bad, self._good)
            if self._stays(rich, seat) and self._stays(poor, seat) and rich.zoos[seat] == poor.zoos[seat]:
                (gain, liked), (less, _) = self._favourite(rich, seat), self._favourite(poor, seat)
                if gain > less and (found := self._difference(rich, poor, seat, liked)):
                    yield Claim(found[0], seat, share * (gain - less), found[1])

    def _difference(self, rich: State, poor: State, seat: int, liked: Tiles) -> tuple[Kind, tuple[object, ...]] | None:
        """What the seat's favourite truck in `rich` has that no truck in `poor` has."""
        zoo, loads = rich.zoos[seat], [truck.tiles for truck in poor.trucks]
        wanted = sorted((each for tile in liked if (each := need(zoo, tile)).use >= Use.NEW_HERD), reverse=True)
        for want in wanted:
            beside = [load for load in loads if want.tile in load]
            if not beside and want.use > Use.NEW_HERD:
                return Kind.OFFER, (want,)
            for burden in sorted(need(zoo, tile) for load in beside[:1] for tile in load):
                strange = burden.use in (Use.NO_ROOM, Use.NEW_HERD) and not _kinds([burden.tile]) & _kinds(liked)
                if strange and all(burden.tile in load for load in beside):
                    return Kind.SPOILED, (want, burden)
        for first, second in permutations(wanted if self._state.phase is LOAD else (), 2):
            pair = first.tile, second.tile
            apart = not any(all(load.count(tile) >= pair.count(tile) for tile in pair) for load in loads)
            if apart and self._judge.unloader(seat, zoo, self._going_on).best(pair).zoo.barn == zoo.barn:
                return Kind.TOGETHER, (first, second)
        return None

    def _favourite(self, state: State, seat: int) -> tuple[float, Tiles]:
        gain = self._judge.unloader(seat, state.zoos[seat], self._going_on).gain
        return max((gain(truck.tiles), truck.tiles) for truck in state.trucks if truck.holder is None)

    def _stays(self, state: State, seat: int) -> bool:
        return not self._judge.is_final(state) and state.truck_of(seat) is None

    def _gain(self, zoo: Zoo) -> float:
        worth = self._judge.worth
        return worth(self._seat, zoo, self._going_on) - worth(self._seat, self._other, self._going_on)

    def _only(self, zoo: Zoo, left_out: set[str | None]) -> Zoo:
        pens = (each._replace(animals=()) if each.species in left_out else each for each in zoo.enclosures)
        return self._other._replace(enclosures=tuple(pens))


def _kinds(tiles: Sequence[Tile]) -> set[str]:
    return {SPECIES_OF.get(tile, tile) for tile in tiles}


def _housed(zoo: Zoo, species: str) -> int:
    return sum(len(enclosure.animals) for enclosure in zoo.enclosures if enclosure.species == species)


def _babies(zoo: Zoo, species: str) -> int:
    return sum(tiles.count(f"{species}-{BABY}") for tiles in (zoo.barn, *(each.animals for each in zoo.enclosures)))


def _empty(zoo: Zoo) -> int:
    return sum(not enclosure.animals for enclosure in zoo.enclosures)
