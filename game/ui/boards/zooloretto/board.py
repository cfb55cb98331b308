"""Zooloretto behind the interface that the table knows."""

from collections.abc import Iterator, Sequence

from game.core.header import Header
from game.core.log import Log, Step
from game.core.text import Text, tr
from game.ui.boards.zooloretto import depot, figures, keys, layout, life, prompts, zoo
from game.ui.boards.zooloretto.animation import Director
from game.ui.boards.zooloretto.gestures import gestures, refusal
from game.ui.boards.zooloretto.spot_names import spot_name
from game.ui.boards.zooloretto.staging import Unloading
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Look
from game.ui.canvas.sketch import Key, Sketch
from game.ui.table.board import Beat, Board, Feat, Path
from game.zooloretto.events import BabyBorn
from game.zooloretto.moves import Draw, Load, Move, Reveal
from game.zooloretto.names import tile_name
from game.zooloretto.pieces import BAG_TILES, SPECIES_OF
from game.zooloretto.state import ACT, Enclosure, State, Tiles

# Shares of the usual time, for bots that finish a round among themselves.
_LOADING_ALONE = 0.36
_PLAYING_ALONE = 0.55


class ZooBoard(Board[State, Move]):
    backdrop = "scenery/zoo-table"
    natures = life.NATURES
    keeps_texts = True

    def __init__(self, header: Header, tabletop: bool) -> None:
        super().__init__(header, tabletop)
        self._unloading = Unloading()

    def seat_shapes(self) -> Sequence[Size]:
        return list(layout.zoo_plans(self.players))

    def shared_shapes(self) -> Sequence[Size]:
        return list(layout.depot_plans(self.players))

    def nameplate(self) -> Box:
        return self._zoo_plan.nameplate

    def draw_seat(self, sketch: Sketch, state: State, seat: int, picked: Path) -> None:
        zoo.draw(sketch, self._zoo_plan, state, seat, self.header.seats[seat], picked, self._unloading.crates(state))
        if self.header.aids.live_scores:
            zoo.draw_penalty(sketch, self._zoo_plan, state.zoos[seat])

    def draw_shared(self, sketch: Sketch, state: State, picked: Path) -> None:
        depot.draw(sketch, self._depot_plan, state, self.header.seats, picked, self.tabletop)

    def faint(self, state: State, picked: Path, key: Key) -> bool:
        """Most turns are a draw or a truck, so the many pieces that money can move keep in the background."""
        return state.phase is ACT and not picked and not (isinstance(key, keys.Truck) or key == keys.next_draw(state))

    def name(self, state: State, key: Key) -> Text | None:
        return spot_name(state, key, self.header.names)

    def beats(self, step: Step) -> Sequence[Beat]:
        # A person picks a truck before taking it, which has already set its load square.
        load_faces = self.tabletop and self.header.seats[step.before.seat].is_bot
        beats = Director(step, self._zoo_plan, self._depot_plan, load_faces, self._unloading).beats()
        people = [number for number, seat in enumerate(self.header.seats) if not seat.is_bot]
        if not people or step.before.seat in people or any(step.before.truck_of(seat) is None for seat in people):
            return beats
        # Every person has left the round, so what the bots load can no longer be theirs.
        share = _LOADING_ALONE if isinstance(step.move, Draw | Reveal | Load) else _PLAYING_ALONE
        return [beat.quickened(share) for beat in beats]

    def changed(self, before: State, after: State) -> Iterator[Key]:
        for index, (old, new) in enumerate(zip(before.trucks, after.trucks, strict=True)):
            seen = len(old.tiles) if before.round == after.round else 0
            yield from (keys.Cargo(index, slot) for slot in range(seen, len(new.tiles)))
        for seat, (was, now) in enumerate(zip(before.zoos, after.zoos, strict=True)):
            yield from (keys.Pile(seat, tile) for tile in now.barn if now.barn.count(tile) > was.barn.count(tile))
            if now.coins != was.coins:
                yield keys.Purse(seat)
            for index, enclosure in enumerate(now.enclosures):
                if index >= len(was.enclosures):
                    yield keys.Sign(seat, index)
                earlier = was.enclosures[index] if index < len(was.enclosures) else Enclosure(enclosure.plan)
                yield from (keys.Animal(seat, index, slot) for slot in _new(earlier.animals, enclosure.animals))
                yield from (keys.Stall(seat, index, slot) for slot in _new(earlier.stalls, enclosure.stalls))

    def status(self, state: State) -> Text:
        return tr("round {round}", round=state.round)

    def last_round(self, state: State) -> bool:
        return state.last_round

    def mascots(self, state: State, seat: int) -> tuple[str, str]:
        herds = sorted(state.zoos[seat].enclosures, key=lambda enclosure: -len(enclosure.animals))
        first, second, *_ = dict.fromkeys([*(herd.species for herd in herds if herd.species), *state.species])
        return f"zoo/{first}-figure", f"zoo/{second}-figure"

    def scored_at(self, state: State, seat: int, line: int) -> Key | None:
        enclosures = len(self._zoo_plan.plots)
        if line == enclosures + 3:  # A head start's points lie nowhere in the zoo.
            return None
        if line != enclosures:
            return keys.Enclosure(seat, line) if line < enclosures else keys.Barn(seat)
        built = enumerate(state.zoos[seat].enclosures)
        return next((keys.Stall(seat, index, 0) for index, enclosure in built if enclosure.stalls), None)

    def feats(self, log: Log) -> Sequence[Feat]:
        events = [event for number in range(len(log.moves)) for event in log.step(number).events]
        births = [event.to.seat for event in events if isinstance(event, BabyBorn)]
        herds = [[each for each in zoo.enclosures if each.animals] for zoo in log.state.zoos]
        return [
            Feat(tr("Most babies born"), "zoo/panda-baby", [births.count(seat) for seat in range(self.players)]),
            Feat(tr("Most full enclosures"), "zoo/tree", [sum(not each.room for each in own) for own in herds]),
            Feat(tr("Most animals on show"), "zoo/zebra", [sum(len(each.animals) for each in own) for own in herds]),
            Feat(tr("Most coins saved"), "zoo/coin", [zoo.coins for zoo in log.state.zoos]),
        ]

    def bag(self, state: State) -> Sequence[tuple[Look, int, Text]]:
        return [
            (figures.tile(tile), count, tile_name(tile))
            for tile, count in zip(BAG_TILES, state.bag, strict=True)
            if tile not in SPECIES_OF or SPECIES_OF[tile] in state.species
        ]

    gestures = staticmethod(gestures)
    refusal = staticmethod(refusal)
    prompt = staticmethod(prompts.prompt)
    choices = staticmethod(prompts.choices)
    tags = staticmethod(prompts.tags)

    @property
    def _zoo_plan(self) -> layout.ZooPlan:
        return layout.zoo_plans(self.players)[self.seat_shape]

    @property
    def _depot_plan(self) -> layout.DepotPlan:
        return layout.depot_plans(self.players)[self.shared_shape]


def _new(before: Tiles, after: Tiles) -> list[int]:
    return [slot for slot, tile in enumerate(after) if before[slot : slot + 1] != (tile,)]


BOARD = ZooBoard
