"""Why one line is better than another.

The lines and the judge say whose gain makes the difference. The words state a fact of the position behind it.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile

from game.core.strategy import Line, Reason
from game.core.text import Text, tr, trn
from game.zooloretto.moves import BARN, Buy, Discard, Draw, Expand, Load, Move, Place, Relocate, Swap, SwapBarn, Take
from game.zooloretto.names import species_plural, tile_name
from game.zooloretto.pieces import COIN, SPECIES_OF, Tile
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import PLACE, State, Zoo
from game.zooloretto.strategy.judge import Judge
from game.zooloretto.strategy.needs import Need, Use, need, own_use, rivals_use

_WORTH_SAYING = 0.1  # In points.
_SPENDING = Relocate | Swap | SwapBarn | Buy | Discard | Expand


class Comparison:
    def __init__(self, judge: Judge, state: State, better: Line, worse: Line, names: Sequence[str]) -> None:
        self._judge, self._state, self._names = judge, state, names
        self._better, self._worse = better, worse
        self._seat, self._zoo = state.seat, state.zoos[state.seat]
        order = (*range(state.seat + 1, state.players), *range(state.seat))
        self._rivals = [seat for seat in order if state.truck_of(seat) is None]

    def reason(self) -> Reason | None:
        return next(self._reasons(), None)

    def _reasons(self) -> Iterator[Reason]:
        """The most telling first."""
        better, worse = self._better.moves[0], self._worse.moves[0]
        match better, worse:
            case Load(), Load():
                yield from self._of_loading(better.truck, worse.truck)
            case Place(), Place():
                yield from self._of_placing()
            case Take(), _:
                yield from self._of_taking(better.truck, worse)
            case Draw(), Take():
                yield from self._of_waiting(worse.truck)
        if isinstance(better, _SPENDING):
            yield from self._of_spending(better)
        if (
            isinstance(worse, _SPENDING)
            and (saved := self._zoo_after(self._better).coins - self._zoo_after(self._worse).coins) > 0
        ):
            yield Reason(
                trn(
                    "it leaves you {n} coin more, to spend better",
                    "it leaves you {n} coins more, to spend better",
                    saved,
                )
            )

    def _of_loading(self, here: int, there: int) -> Iterator[Reason]:
        state, tile = self._state, self._state.drawn
        assert tile is not None
        with_here, with_there = RULES.apply(state, Load(here)), RULES.apply(state, Load(there))
        swings = []
        for seat in (self._seat, *self._rivals):
            (gain, truck), (other_gain, other_truck) = (
                self._favourite(with_here, seat),
                self._favourite(with_there, seat),
            )
            swings.append(
                (gain - other_gain, seat, truck) if seat == self._seat else (other_gain - gain, seat, other_truck)
            )
        for swing, seat, truck in sorted(swings, reverse=True):
            wanted, name, named = need(state.zoos[seat], tile), self._names[seat], tile_name(tile)
            if swing < _WORTH_SAYING:
                break
            if seat == self._seat and truck == here and wanted.use >= Use.MONEY:
                yield self._showing(
                    tr("that makes it the best truck for you, and {use}", use=own_use(wanted)), seat, wanted
                )
            elif seat == self._seat and truck == there and wanted.use is Use.NO_ROOM:
                yield Reason(
                    tr("truck {truck} suits you best, and you have no room for the {tile}", truck=there + 1, tile=named)
                )
            elif seat == self._seat and truck == there:
                yield Reason(
                    tr("truck {truck} suits you best, and is better without the {tile}", truck=there + 1, tile=named)
                )
            elif seat != self._seat and truck == there and wanted.use >= Use.JOINS:
                text = tr(
                    "it keeps {use} off truck {truck}, which would be too good a gift",
                    use=rivals_use(wanted, name),
                    truck=there + 1,
                )
                yield self._showing(text, seat, wanted)
            elif seat != self._seat and truck == there:
                yield Reason(
                    tr(
                        "with the {tile} on it, truck {truck} would be a better prize for {name}",
                        tile=named,
                        truck=there + 1,
                        name=name,
                    )
                )
            elif seat != self._seat and truck == here and wanted.use is Use.NO_ROOM:
                yield Reason(
                    tr("it spoils the best truck for {name}, who has no room for the {tile}", name=name, tile=named)
                )
            elif seat != self._seat and truck == here:
                yield Reason(tr("it makes the best truck for {name} a worse one", name=name))
        if _room(with_here, here) == 0 < _room(state, there) and _room(with_there, there):
            yield Reason(
                tr(
                    "it closes truck {truck}, and leaves the room on truck {other} for later tiles",
                    truck=here + 1,
                    other=there + 1,
                )
            )
        elif need(self._zoo, tile).use <= Use.SPARE:
            yield Reason(
                tr(
                    "you have no use for the {tile}, and truck {truck} can still become yours",
                    tile=tile_name(tile),
                    truck=there + 1,
                )
            )

    def _of_taking(self, truck: int, worse: Move) -> Iterator[Reason]:
        state, tiles = self._state, self._state.trucks[truck].tiles
        wanted = max(need(self._zoo, tile) for tile in tiles)
        taker = self._taker(truck)
        if taker is not None:
            name, theirs = self._names[taker], max(need(state.zoos[taker], tile) for tile in tiles)
            if theirs.use >= max(Use.BREEDS, wanted.use):
                yield self._showing(tr("it holds {use}", use=rivals_use(theirs, name)), taker, theirs)
        if isinstance(worse, Take):
            yield from self._of_choosing(wanted, worse.truck)
        if taker is not None:
            if wanted.use >= Use.NEW_STALL:
                yield self._showing(
                    tr("{use}, and {name} wants that truck too", use=own_use(wanted), name=name), self._seat, wanted
                )
            elif theirs.use >= Use.JOINS:
                yield self._showing(tr("it holds {use}", use=rivals_use(theirs, name)), taker, theirs)
            yield Reason(tr("it is also the best truck for {name}, who would choose before you", name=name))
        if not isinstance(worse, Take):
            bad = self._in_bag(Use.NO_ROOM, Use.NO_ROOM)
            if _room(state, truck) and 4 * bad >= state.tiles_left:
                yield Reason(
                    tr(
                        "it could be spoiled, as you have no room for {count} of the {all} tiles left",
                        count=bad,
                        all=state.tiles_left,
                    )
                )
            if not _room(state, truck):
                yield Reason(tr("it is full, so waiting cannot make it better"))
        if wanted.use >= Use.NEW_STALL:
            yield self._showing(own_use(wanted), self._seat, wanted)

    def _of_choosing(self, wanted: Need, other: int) -> Iterator[Reason]:
        """Between two trucks."""
        passed = max(need(self._zoo, tile) for tile in self._state.trucks[other].tiles)
        own, others = self._zoo_after(self._better), self._zoo_after(self._worse)
        if wanted.use > max(passed.use, Use.JOINS):
            yield self._showing(own_use(wanted), self._seat, wanted)
        if len(_kinds(others.barn)) > len(_kinds(own.barn)):
            yield from self._of_barn(other)
        if wanted.use > max(passed.use, Use.MONEY):
            yield self._showing(own_use(wanted), self._seat, wanted)
        if (coins := own.coins - others.coins) > 0:
            yield Reason(
                trn(
                    "it brings {n} coin more than truck {truck}",
                    "it brings {n} coins more than truck {truck}",
                    coins,
                    truck=other + 1,
                )
            )
        if (animals := _housed(own) - _housed(others)) > 0:
            yield Reason(
                trn(
                    "it gives your enclosures {n} animal more than truck {truck}",
                    "it gives your enclosures {n} animals more than truck {truck}",
                    animals,
                    truck=other + 1,
                )
            )
        if _empty(own) > _empty(others):
            yield Reason(tr("truck {truck} would use up an empty enclosure", truck=other + 1))

    def _of_waiting(self, truck: int) -> Iterator[Reason]:
        state = self._state
        yield from self._of_barn(truck)
        good, spaces = (
            self._in_bag(Use.MONEY, Use.FILLS),
            sum(_room(state, index) for index in range(len(state.trucks))),
        )
        if not self._rivals:
            yield Reason(
                tr(
                    "nobody can take a truck from you now, and {count} of the {all} tiles left would help you",
                    count=good,
                    all=state.tiles_left,
                )
            )
        if _room(state, truck) and 3 * good >= state.tiles_left:
            yield Reason(
                tr(
                    "truck {truck} is not full yet, and {count} of the {all} tiles left would help you",
                    truck=truck + 1,
                    count=good,
                    all=state.tiles_left,
                )
            )
        yield Reason(
            trn(
                "it is too soon to leave the round while the trucks have room for {n} more tile",
                "it is too soon to leave the round while the trucks have room for {n} more tiles",
                spaces,
            )
        )

    def _of_barn(self, truck: int) -> Iterator[Reason]:
        for tile in self._zoo_after(self._worse).barn:
            if _kinds((tile,)) - _kinds(self._zoo.barn) and tile in self._state.trucks[truck].tiles:
                text = tr(
                    "from truck {truck}, the {tile} would go to your barn and cost 2 points",
                    truck=truck + 1,
                    tile=tile_name(tile),
                )
                yield self._showing(text, self._seat, Need(Use.NO_ROOM, tile))

    def _of_placing(self) -> Iterator[Reason]:
        own, other = self._zoo_after(self._better), self._zoo_after(self._worse)
        better, worse = self._better.moves[0], self._worse.moves[0]
        assert isinstance(better, Place) and isinstance(worse, Place)
        if (points := zoo_points(own) - zoo_points(other)) > 0:
            yield Reason(
                trn(
                    "once the truck is unloaded, you have {n} point more that way",
                    "once the truck is unloaded, you have {n} points more that way",
                    points,
                )
            )
        if _empty(own) > _empty(other):
            yield Reason(tr("it keeps an enclosure empty for a better herd"))
        if better.tile == worse.tile and better.tile in SPECIES_OF and BARN not in (better.to, worse.to):
            species, spaces = SPECIES_OF[better.tile], self._zoo.enclosures[better.to].plan.spaces
            yield Reason(
                tr(
                    "with {count} more {animals} in the bag, an enclosure of {spaces} suits them better",
                    count=self._supply(species),
                    animals=species_plural(species),
                    spaces=spaces,
                )
            )

    def _of_spending(self, move: Move) -> Iterator[Reason]:
        before, after = self._zoo, self._zoo_after(self._better)
        for index, (old, new) in enumerate(zip(before.enclosures, after.enclosures, strict=False)):
            if old.room and not new.room:
                yield Reason(tr("it fills your enclosure {enclosure}, and you stay in the round", enclosure=index + 1))
        if isinstance(move, Expand):
            yield Reason(tr("it makes room for another herd, and you stay in the round"))
        if (points := zoo_points(after) - zoo_points(before)) > 0:
            yield Reason(
                trn(
                    "it gains {n} point at once, and you stay in the round",
                    "it gains {n} points at once, and you stay in the round",
                    points,
                )
            )
        for species in sorted(self._state.species, key=self._supply, reverse=True):
            if _room_for(after, species) > _room_for(before, species) and self._supply(species):
                yield Reason(
                    tr(
                        "it gives your {animals} room to grow, with {count} more in the bag",
                        animals=species_plural(species),
                        count=self._supply(species),
                    )
                )
        if _housed(after) > _housed(before):
            yield Reason(tr("it brings a herd nearer to filling its enclosure, and you stay in the round"))
        if isinstance(self._worse.moves[0], Draw) and self._rivals:
            yield Reason(
                tr("it passes the turn without adding a tile for {name} to take", name=self._names[self._rivals[0]])
            )

    def _taker(self, truck: int) -> int | None:
        """The rival who takes the truck in the worse line or, where that ends in a draw, who likes it best."""
        state = self._state
        for move in self._worse.moves:
            if move == Take(truck):
                return None if state.seat == self._seat else state.seat
            state = RULES.apply(state, move)
        if self._judge.is_final(state):
            return None
        likings = ((seat, *self._favourite(state, seat)) for seat in self._rivals if state.truck_of(seat) is None)
        return next((seat for seat, gain, liked in likings if liked == truck and gain > _WORTH_SAYING), None)

    def _favourite(self, state: State, seat: int) -> tuple[float, int]:
        gain = self._judge.unloader(seat, state.zoos[seat], self._judge.going_on(state)).gain
        return max(
            ((gain(truck.tiles), index) for index, truck in enumerate(state.trucks) if truck.tiles), default=(0, -1)
        )

    def _zoo_after(self, line: Line) -> Zoo:
        """When the line's first move is made, and its tiles are placed."""
        own = [line.moves[0], *takewhile(lambda move: isinstance(move, Place), line.moves[1:])]
        return reduce(RULES.apply, own, self._state).zoos[self._seat]

    def _in_bag(self, least: Use, most: Use) -> int:
        return sum(
            count for tile, count in self._state.bag_counts.items() if least <= need(self._zoo, tile).use <= most
        )

    def _supply(self, species: str) -> int:
        return sum(count for tile, count in self._state.bag_counts.items() if SPECIES_OF.get(tile) == species)

    def _showing(self, text: Text, seat: int, wanted: Need) -> Reason:
        """With a mark on the place where the tile would go."""
        if wanted.tile == COIN:
            return Reason(text)
        arriving = self._state._replace(phase=PLACE, seat=seat, drawn=None, waiting=(wanted.tile,))
        return Reason(text, ((arriving, Place(wanted.tile, wanted.enclosure)),))


def _room(state: State, truck: int) -> int:
    size, tiles, holder = state.trucks[truck]
    return size - len(tiles) if holder is None else 0


def _kinds(tiles: Sequence[Tile]) -> set[str]:
    return {SPECIES_OF.get(tile, tile) for tile in tiles}


def _housed(zoo: Zoo) -> int:
    return sum(len(enclosure.animals) for enclosure in zoo.enclosures)


def _empty(zoo: Zoo) -> int:
    return sum(not enclosure.animals for enclosure in zoo.enclosures)


def _room_for(zoo: Zoo, species: str) -> int:
    return sum(enclosure.room for enclosure in zoo.enclosures if enclosure.species == species)
