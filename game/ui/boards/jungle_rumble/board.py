"""Jungle Rumble's board: its parts, put together for the table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from game.core.header import Header
from game.core.log import Log, Step
from game.core.text import Text, tr
from game.jungle_rumble.moves import Move
from game.jungle_rumble.pieces import FOOD, GOLD
from game.jungle_rumble.state import State
from game.ui import palette
from game.ui.boards.jungle_rumble import figures, keys, layout, life, prompts
from game.ui.boards.jungle_rumble.animation import play_out
from game.ui.boards.jungle_rumble.film import Film
from game.ui.boards.jungle_rumble.fitting import parts_to_pick, placing
from game.ui.boards.jungle_rumble.gestures import gestures, is_side_matter, refusal
from game.ui.boards.jungle_rumble.land import draw_land
from game.ui.boards.jungle_rumble.middle import draw_middle
from game.ui.boards.jungle_rumble.spot_names import spot_name
from game.ui.boards.jungle_rumble.village import Owner, draw_home
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.sketch import Key, Sketch
from game.ui.table.board import Beat, Board, Choice, Feat, Gesture, Path


class JungleBoard(Board[State, Move]):
    backdrop = "scenery/jungle-table"
    natures = life.NATURES
    keeps_texts = True

    def __init__(self, header: Header, tabletop: bool) -> None:
        super().__init__(header, tabletop)
        self._owners = [
            Owner(index, seat.name, palette.PLAYERS[seat.colour], family)
            for index, (seat, family) in enumerate(zip(header.seats, figures.families(header.seats), strict=True))
        ]

    @property
    def _villages(self) -> dict[Size, layout.VillagePlan]:
        return layout.village_plans(self.players, self.tabletop, self.handheld)

    @property
    def _middles(self) -> dict[Size, layout.MiddlePlan]:
        return layout.middle_plans(self.tabletop, self.handheld)

    @property
    def _plan(self) -> layout.VillagePlan:
        return self._villages[self.seat_shape]

    def seat_shapes(self) -> Sequence[Size]:
        return list(self._villages)

    def shared_shapes(self) -> Sequence[Size]:
        return list(self._middles)

    def nameplate(self) -> Box:
        return self._plan.nameplate

    def draw_seat(self, sketch: Sketch, state: State, seat: int, picked: Path) -> None:
        draw_home(sketch, state, self._owners[seat], self._plan, square_cards=self.tabletop)
        draw_land(sketch, state, seat, self._plan.land, picked)

    def draw_shared(self, sketch: Sketch, state: State, picked: Path) -> None:
        draw_middle(sketch, state, self.header, self._middles[self.shared_shape], self.tabletop)

    def gestures(self, state: State) -> Iterable[Gesture]:
        return gestures(state, self._plan.land)

    def prompt(self, state: State, picked: Path) -> Text:
        parts = parts_to_pick(state, self._plan.land) if placing(state, state.mover) else {}
        return prompts.prompt(state, picked, must_magnify=bool(parts) and not any(key in parts for key in picked))

    def choices(self, state: State, picked: Path) -> Sequence[Choice]:
        return prompts.choices(state, picked, self._owners[state.mover].family)

    def faint(self, state: State, picked: Path, key: Key) -> bool:
        return not picked and is_side_matter(key)

    def kept(self, state: State, path: Path) -> Path:
        """The magnifier stays open while there is more to place."""
        parts = parts_to_pick(state, self._plan.land) if placing(state, state.mover) and state.owed > 1 else {}
        return tuple(key for key in path if key in parts)

    def name(self, state: State, key: Key) -> Text | None:
        return spot_name(state, key, self.header.names)

    def beats(self, step: Step) -> Sequence[Beat]:
        film = Film(self, self._plan, step.before)
        play_out(film, step)
        return film.beats

    def changed(self, before: State, after: State) -> Iterator[Key]:
        for old, new in zip(before.cards, after.cards, strict=True):
            if new.taken_by is not None and (old.taken_by is None or before.round != after.round):
                yield keys.card(new.expert)
        for seat, (was, now) in enumerate(zip(before.villages, after.villages, strict=True)):
            yield from (keys.cell(seat, cell) for cell in now.land.fields if not was.land.has_field(*cell))
            yield from (keys.edge(seat, edge) for edge in now.land.rivers if not was.land.has_river(*edge))
            yield from (keys.helper(seat, index) for index in range(was.awake + was.asleep, now.awake + now.asleep))
            yield from (keys.shop(seat, index) for index in range(len(was.clerks), len(now.clerks)))
            if now.food > was.food:
                yield keys.store(seat, FOOD)
            if now.gold > was.gold:
                yield keys.store(seat, GOLD)
            if now.hunger > was.hunger:
                yield keys.hunger(seat)

    def mascots(self, state: State, seat: int) -> tuple[str, str]:
        family = self._owners[seat].family
        return figures.kitten(family), figures.kitten(family, "clerk")

    def scored_at(self, state: State, seat: int, line: int) -> Key | None:
        clerks = list(enumerate(state.villages[seat].clerks))
        shops = [
            next((keys.shop(seat, at) for at, clerk in clerks if clerk.good is good), None) for good in (FOOD, GOLD)
        ]
        stores = keys.store(seat, FOOD), keys.store(seat, GOLD), keys.hunger(seat)
        return (keys.hut(seat), *shops, keys.land(seat), *stores)[line]

    def feats(self, log: Log) -> Sequence[Feat]:
        villages, start = log.state.villages, log.states[0].villages[0].land
        return [
            Feat(tr("Most kittens"), "jungle/kitten-ginger-awake", [each.kittens for each in villages]),
            Feat(tr("Most gold sold"), "jungle/gold", [each.sold(GOLD) for each in villages]),
            Feat(tr("Most food sold"), "jungle/food", [each.sold(FOOD) for each in villages]),
            Feat(
                tr("Most rivers dug"),
                "jungle/river-piece",
                [len(each.land.rivers) - len(start.rivers) for each in villages],
            ),
            Feat(
                tr("Most fields laid"),
                "jungle/field-watered",
                [len(each.land.fields) - len(start.fields) for each in villages],
            ),
        ]

    def status(self, state: State) -> Text:
        return tr("Round {round}", round=state.round)

    def last_round(self, state: State) -> bool:
        return state.supply.exhausted

    refusal = staticmethod(refusal)
    tags = staticmethod(prompts.tags)


BOARD: Final = JungleBoard
