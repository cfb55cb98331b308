"""Turns a move's events into beats. Each beat starts from exactly the picture that the one before left."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.core.log import Step
from game.core.text import tr
from game.ui import palette
from game.ui.boards.zooloretto import depot, figures, keys, layout, staging, zoo
from game.ui.boards.zooloretto.layout import DepotPlan, ZooPlan
from game.ui.boards.zooloretto.prompts import signed
from game.ui.boards.zooloretto.staging import Unloading
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Look
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED, Beat
from game.zooloretto import events as happened
from game.zooloretto.events import Area, Event, Spot, TileMoved
from game.zooloretto.housing import replaced
from game.zooloretto.moves import BARN, Draw, Load, Reveal, Take
from game.zooloretto.pieces import COIN, PARENT, SPECIES_OF, Tile, animal
from game.zooloretto.state import PLACE, State, Tiles, Truck

_FLIGHT = 0.3
_DRIVE = 0.42
_COINS = 0.5  # They fly on beside whatever comes next.
_SLIDE = 0.2
_STAGGER = 0.03

# A piece that makes room or closes a gap, hidden under its key while it slides.
_Slide = tuple[Key, Fly]


class Director:
    """Follows one step. `_state` is what the table shows once the beats so far have played."""

    def __init__(
        self, step: Step, zoo_plan: ZooPlan, depot_plan: DepotPlan, load_faces: bool, unloading: Unloading
    ) -> None:
        self._step = step
        self._state: State = step.before
        self._zoo = zoo_plan
        self._depot = depot_plan
        self._load_faces = load_faces
        self._unloading = unloading

    def beats(self) -> list[Beat]:
        events = self._step.events
        fees = list(takewhile(lambda event: isinstance(event, happened.CoinsPaid), events))
        # The price flies off while the piece moves, so that a move answers the hand at once.
        coins = [coin for fee in fees for coin in self._send_coins(fee)]
        first, *rest = self._play(events[len(fees)])
        if fees:
            first = first._replace(effects=[*first.effects, *coins], sounds=[*first.sounds, (0, "coin")])
        for fee in fees:
            self._state = staging.paid(self._state, fee.payee, fee.amount)
        return [first, *rest, *(beat for event in events[len(fees) + 1 :] for beat in self._play(event))]

    def _play(self, event: Event) -> Iterator[Beat]:
        match event:
            case Draw():
                yield self._draw()
            case Reveal(tile):
                yield self._reveal(tile)
            case Load(truck):
                yield self._load(truck)
            case Take(truck):
                seat, load = self._state.seat, self._state.trucks[truck].tiles
                self._unloading.begin(self._state, load)
                yield from self._drive(seat, truck, load)
                if COIN in load:
                    yield self._cash(seat, load)
            case TileMoved():
                yield self._carry([event], [(_FLIGHT - 0.05, "land"), *_voice(event.tile, _FLIGHT - 0.05)])
            case happened.HerdsSwapped():
                yield self._carry(event.flights, [(0, "swap"), (_FLIGHT, "land")])
            case happened.BabyBorn():
                yield self._birth(event)
            case happened.EnclosureFilled():
                yield self._celebrate(event)
            case happened.CoinsPaid():
                yield self._pay(event)
            case happened.Discarded():
                yield self._discard(event)
            case happened.Expanded():
                yield self._build(event)
            case happened.TrucksReturned():
                yield self._return_trucks()

    # The depot

    def _draw(self) -> Beat:
        state = self._state
        box, count = (self._depot.stack, state.stack) if state.stack else (self._depot.end_stack, state.end_stack)
        top = Place(SHARED, figures.stack_tile(box, min(count, depot.TALLEST_STACK) - 1), True)
        flight = Fly(depot.next_back(state), top, self._drawn(), seconds=0.1, lift=0.3)
        return Beat(self._step.after, [flight], frozenset({keys.DRAWN}), [(0, "draw")])

    def _reveal(self, tile: Tile) -> Beat:
        flip = Fly(depot.next_back(self._state), self._drawn(), self._drawn(), 0, 0.2, flips_to=figures.tile(tile))
        return Beat(self._state, [flip], frozenset({keys.DRAWN}), [(0.05, "flip")], hold=0.1)

    def _load(self, truck: int) -> Beat:
        tile, slot = self._state.drawn, len(self._state.trucks[truck].tiles)
        assert tile is not None
        self._state = self._state._replace(drawn=None)
        flight = Fly(figures.tile(tile), self._drawn(), self._crate(truck, slot), 0, _FLIGHT)
        return Beat(self._step.before, [flight], frozenset({keys.DRAWN}), [(_FLIGHT - 0.05, "land")])

    def _drive(self, seat: int, truck: int, load: Tiles) -> Iterator[Beat]:
        size = self._state.trucks[truck].size
        if self._load_faces:
            # The load faces the player, and must lie square on its truck before the two turn as one.
            crates = [self._crate(truck, slot) for slot in range(len(load))]
            turns = [
                Fly(figures.tile(tile), crate, crate._replace(faces=False), seconds=0.15, lift=0)
                for tile, crate in zip(load, crates, strict=True)
            ]
            yield Beat(self._state._replace(trucks=replaced(self._state.trucks, truck, Truck(size))), turns)
        trucks = replaced(self._state.trucks, truck, Truck(size, (), seat))
        self._state = self._state._replace(phase=PLACE, trucks=trucks)
        look = figures.truck(truck, size, load)
        drive = Fly(look, self._bay(truck), self._parking(seat, size), seconds=_DRIVE, lift=0)
        yield Beat(self._state, [drive], frozenset({keys.Parking(seat)}), [(0, "truck")])

    def _cash(self, seat: int, load: Tiles) -> Beat:
        before = self._state._replace(waiting=load)
        spots = [Spot(seat, Area.WAITING, BARN, slot) for slot, tile in enumerate(load) if tile == COIN]
        during, purse = staging.lifted(before, spots), self._money(seat)
        effects: list[Effect] = [
            Fly(figures.tile(COIN), self._place(before, COIN, spot), purse, _STAGGER * n, _SLIDE, 1, figures.COIN_PIECE)
            for n, spot in enumerate(spots)
        ]
        effects.append(Floater(signed(len(spots)), purse, delay=_SLIDE))
        self._state = staging.paid(during, seat, len(spots))
        return _beat(during, [], effects, [(_SLIDE, "coin")])

    def _return_trucks(self) -> Beat:
        effects: list[Effect] = []
        away: set[Key] = set()
        for index, (size, tiles, holder) in enumerate(self._state.trucks):
            if holder is not None:
                away |= {keys.Truck(index), keys.Door(index)}
                source = self._parking(holder, size)
                effects.append(
                    Fly(figures.truck(index, size), source, self._bay(index), _STAGGER * index, _DRIVE, lift=0)
                )
            effects += [Vanish(figures.tile(tile), self._crate(index, n), _STAGGER * n) for n, tile in enumerate(tiles)]
        self._state = self._state._replace(trucks=self._step.after.trucks)
        return Beat(self._state, effects, frozenset(away), [(0, "truck"), (_DRIVE, "round")])

    # The zoos

    def _carry(self, flights: Sequence[TileMoved], sounds: Sequence[tuple[float, str]]) -> Beat:
        before, sources = self._state, [flight.source for flight in flights]
        after = during = staging.lifted(before, sources)
        for flight in flights:
            after = staging.set_down(after, flight.tile, flight.to)
        effects = [
            Fly(
                figures.tile(flight.tile),
                self._place(before, flight.tile, flight.source),
                self._place(after, flight.tile, flight.to),
                _STAGGER * index,
                _FLIGHT,
            )
            for index, flight in enumerate(flights)
        ]
        self._state = after
        return _beat(during, self._closing_up(before, sources) + self._tidying(before, during, after), effects, sounds)

    def _birth(self, event: happened.BabyBorn) -> Beat:
        parent, during = animal(SPECIES_OF[event.tile], PARENT), self._state
        seat, _, index, _ = event.father
        # The herd is one piece. It is hidden, and its animals are shown one by one, so that two can turn over.
        herd: list[_Slide] = []
        effects: list[Effect] = []
        for slot, tile in enumerate(staging.tiles_at(during, event.father)):
            place, look = Place(seat, self._zoo.plots[index].animals[slot]), figures.tile(tile)
            shown = _still(look, place)
            if slot in (event.father.slot, event.mother.slot):
                shown = Fly(look, place, place, 0, 0.35, flips_to=figures.tile(parent))
                effects.append(Burst(place, ("icons/heart",), particles=3, reach=60, seconds=0.6))
                during = staging.set_down(during, parent, event.father._replace(slot=slot))
            herd.append((keys.Enclosure(seat, index), shown))
        self._state = staging.set_down(during, event.tile, event.to)
        cradle = self._place(self._state, event.tile, event.to)
        effects.append(Appear(figures.tile(event.tile), cradle, delay=0.2, seconds=0.35))
        effects.append(Burst(cradle, ("icons/heart", "icons/sparkle"), delay=0.2, particles=8, reach=140))
        # It is shown large for a moment, while play goes on.
        close_up = cradle._replace(box=cradle.box.inset(-cradle.box.w))
        baby = Art(f"zoo/{SPECIES_OF[event.tile]}-baby")
        effects.append(Fly(baby, close_up, cradle, 0.2, 1.4, lift=0, waits=False, fades=True))
        sounds = [(0.25, "baby"), *_voice(event.tile, 0.6)]
        return _beat(during, herd + self._tidying(during, during, self._state), effects, sounds)

    def _celebrate(self, event: happened.EnclosureFilled) -> Beat:
        lawn = Place(event.seat, self._zoo.plots[event.enclosure].lawn)
        effects: list[Effect] = [
            Burst(lawn, ("icons/star", "icons/sparkle"), particles=14, reach=190),
            Floater(tr("Full!"), lawn),
        ]
        return Beat(self._state, effects, sounds=[(0, "bonus")])

    def _pay(self, event: happened.CoinsPaid) -> Beat:
        coins = self._send_coins(event)
        during, self._state = self._state, staging.paid(self._state, event.payee, event.amount)
        return Beat(during, coins, sounds=[(0.3, "coin")], hold=0.1)

    def _send_coins(self, event: happened.CoinsPaid) -> list[Effect]:
        """They leave the payer now. The caller hands them over once they have arrived."""
        self._state = staging.paid(self._state, event.payer, -event.amount)
        source, target = self._money(event.payer), self._money(event.payee)
        effects: list[Effect] = [
            Fly(figures.COIN_PIECE, source, target, 0.08 * index, _COINS, waits=False, fades=True)
            for index in range(event.amount)
        ]
        if event.payee is not None:
            effects.append(Floater(signed(event.amount), target, delay=0.3))
        return effects

    def _discard(self, event: happened.Discarded) -> Beat:
        before, gate = self._state, Place(event.source.seat, Box.around(self._zoo.gate.centre, 30))
        self._state = staging.lifted(before, [event.source])
        effects: list[Effect] = [
            Fly(figures.tile(event.tile), self._place(before, event.tile, event.source), gate, 0, 0.4, fades=True),
            Burst(gate, delay=0.3, particles=6, reach=50),
        ]
        return _beat(self._state, self._tidying(before, self._state, self._state), effects, [(0.2, "discard")])

    def _build(self, event: happened.Expanded) -> Beat:
        plot = self._zoo.plots[event.enclosure]
        place = Place(event.seat, plot.box)
        built = zoo.empty_enclosure(plot, event.enclosure) + zoo.bonus(plot, event.enclosure)
        effects: list[Effect] = [
            Appear(figures.grouped(plot.box, built), place, "flow", seconds=0.4),
            Burst(place, ("zoo/flowers", "icons/sparkle"), delay=0.25, particles=16, reach=150),
            Floater(tr("Open!"), place, palette.CREAM, delay=0.3),
        ]
        return Beat(self._state, effects, sounds=[(0, "build")])

    def _closing_up(self, before: State, gone: Sequence[Spot]) -> list[_Slide]:
        """Stalls at an enclosure move up when one before them leaves."""
        first, slots = gone[0], [spot.slot for spot in gone]
        if first.area is not Area.STALLS:
            return []
        staying = [(slot, tile) for slot, tile in enumerate(staging.tiles_at(before, first)) if slot not in slots]
        slides: list[_Slide] = []
        for new, (old, tile) in enumerate(staying):
            if new != old:
                key = keys.Stall(first.seat, first.enclosure, new)
                source, target = (self._place(before, tile, first._replace(slot=slot)) for slot in (old, new))
                slides.append((key, Fly(figures.tile(tile), source, target, 0.1, _SLIDE, lift=0)))
        return slides

    def _tidying(self, before: State, during: State, after: State) -> list[_Slide]:
        """The piles that stay in a barn slide to where they will lie."""
        slides: list[_Slide] = []
        for seat in range(before.players):
            old, staying, new = (zoo.piles(self._zoo.barn, state.zoos[seat].barn) for state in (before, during, after))
            for tile, (box, count) in staying.items():
                if not old[tile][0] == box == new[tile][0]:
                    source, target = Place(seat, old[tile][0]), Place(seat, new[tile][0])
                    slide = Fly(figures.pile(tile, count), source, target, 0.08, _SLIDE, lift=0)
                    slides.append((keys.Pile(seat, tile), slide))
        return slides

    # Places

    def _place(self, state: State, tile: Tile, spot: Spot) -> Place:
        if spot.area is Area.BARN:
            return Place(spot.seat, zoo.piles(self._zoo.barn, state.zoos[spot.seat].barn)[tile][0])
        if spot.area is Area.WAITING:
            crate = self._unloading.crates(state)[spot.slot]
            # Trucks of every length start at the same end of the parking place.
            return Place(spot.seat, layout.crate(layout.truck_box(self._zoo.parking, 1), crate))
        plot = self._zoo.plots[spot.enclosure]
        return Place(spot.seat, (plot.animals if spot.area is Area.ANIMALS else plot.stalls)[spot.slot])

    def _drawn(self) -> Place:
        return Place(SHARED, self._depot.drawn, True)

    def _bay(self, truck: int) -> Place:
        return Place(SHARED, layout.truck_box(self._depot.bays[truck], self._state.trucks[truck].size))

    def _crate(self, truck: int, slot: int) -> Place:
        return Place(SHARED, layout.crate(self._bay(truck).box, slot), True)

    def _parking(self, seat: int, size: int) -> Place:
        return Place(seat, layout.truck_box(self._zoo.parking, size))

    def _money(self, seat: int | None) -> Place:
        if seat is None:
            return Place(SHARED, Box.around(self._depot.bank.centre, 40), True)
        return Place(seat, zoo.coin_box(self._zoo))


def _voice(tile: Tile, at: float) -> list[tuple[float, str]]:
    return [(at, f"voice-{SPECIES_OF[tile]}")] if tile in SPECIES_OF else []


def _still(look: Look, place: Place) -> Fly:
    return Fly(look, place, place, seconds=0.01, lift=0)


def _beat(state: State, slides: list[_Slide], effects: Sequence[Effect], sounds: Sequence[tuple[float, str]]) -> Beat:
    return Beat(state, [*(fly for _, fly in slides), *effects], frozenset(key for key, _ in slides), sounds)
