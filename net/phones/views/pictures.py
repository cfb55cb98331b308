"""A game's panels and moves as JSON, made once for all phones with the same language and shapes."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from msgspec import Raw, json

from game.bots.levels import face_of
from game.core.header import Aids, Header
from game.core.log import Log, Step
from game.core.text import Text
from game.room.room import Room
from game.ui.boards import board_for
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import Item, Label, shown
from game.ui.canvas.sketch import Key, Sketch, Spot
from game.ui.life.faces import face_after, face_in
from game.ui.life.finale import Moment, effects_of, finale_of
from game.ui.table.board import SHARED, AnyBoard, Path
from game.ui.table.changes import marked, since_last_turn
from game.ui.table.journal import last_mover
from game.ui.table.nameplate import draw_nameplate
from game.ui.table.results import Results
from game.ui.table.view import GameView
from net.phones.views.encoding import box_json, effect_json, item_json, line_json, panel_name, patch

_KEPT_PATCHES = 8


class Style(NamedTuple):
    """The shapes count among those that the board offers."""

    language: str
    seat_shape: int = 0
    shared_shape: int = 0


@dataclass(eq=False)
class Layer:
    """A panel's items or its spots, each as JSON, and the values that they were made from."""

    values: list[Any]
    entries: list[bytes]
    _patches: dict[int, tuple[list[bytes], Raw]] = field(default_factory=dict)

    def since(self, old: "Layer | None") -> Raw:
        """Phones that are in step all need the same. Holding the old entries keeps their id from being reused."""
        entries = old.entries if old else _NOTHING
        if id(entries) not in self._patches:
            if len(self._patches) >= _KEPT_PATCHES:
                self._patches.clear()
            self._patches[id(entries)] = entries, Raw(json.encode(patch(entries, self.entries)))
        return self._patches[id(entries)][1]


_NOTHING: list[bytes] = []
# By a panel's name, and "items" or "spots".
Picture: TypeAlias = dict[tuple[str, str], Layer]


class Shot(NamedTuple):
    """One beat of a move."""

    picture: Picture
    rest: dict[str, object]


class Pictures:
    """Call it while `speaking` the style's language."""

    board: AnyBoard

    def __init__(self, style: Style) -> None:
        self.style = style
        self.keys: list[Key] = []  # by the numbers that pages know them by
        self._numbers: dict[Key, int] = {}
        self._made_for: object = None
        self._last: Picture = {}
        self._plates: dict[int, tuple[object, Sketch]] = {}
        self._settled: tuple[object, Picture] | None = None
        self._spot_json = lru_cache(1024)(self._encode_spot)

    def board_for(self, header: Header, tabletop: bool) -> AnyBoard:
        """For the viewers' screens. They share one board, until the players' names change."""
        if self._made_for != (header.seats, header.aids):
            self._made_for, self._plates, self._settled = (header.seats, header.aids), {}, None
            self.board = board = phone_board(header)
            board.seat_shape = board.seat_shapes()[self.style.seat_shape]
            board.shared_shape = board.shared_shapes()[self.style.shared_shape]
        return self.board

    def number(self, key: Key) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.keys)
            self.keys.append(key)
        return self._numbers[key]

    def spot(self, key: Key, state: Any, picked: Path) -> tuple[Key, Spot] | None:
        """With its panel."""
        plates = [(seat, sketch) for seat, (_, sketch) in self._plates.items()]
        sketches = [*((panel, self.board.sketch(state, panel, picked)) for panel in self._panels()), *plates]
        return next(((panel, sketch.spots[key]) for panel, sketch in sketches if key in sketch.spots), None)

    def settled(self, view: GameView, room: Room, picked: Path) -> Picture:
        """The position that a viewer has come to."""
        state = view.playback.settled
        occasion = state, picked, room
        if self._settled is None or self._settled[0] != occasion:
            plates = self._nameplates(view.log, room, state, view.seat_on_turn)
            changed = since_last_turn(self.board, view.log) if state == view.log.state else ()
            picture: Picture = {}
            for panel in self._panels():
                sketch, plate = self.board.sketch(state, panel, picked), plates.get(panel, _BLANK)
                picture |= self._items(panel, marked(sketch, changed).items + plate.items)
                picture |= self._spots(panel, [*sketch.spots.values(), *plate.spots.values()], state, sketch.items)
            self._settled = occasion, picture
        return self._settled[1]

    def shots(self, step: Step, log: Log, room: Room) -> list[Shot]:
        mover = last_mover(log, step.number + 1)
        plates, shots = self._nameplates(log, room, step.before, mover), []
        for beat in self.board.beats(step):
            picture: Picture = {}
            for panel in self._panels():
                items = self.board.sketch(beat.state, panel).items_without(beat.hidden)
                picture |= self._items(panel, items + plates.get(panel, _BLANK).items)
            effects = Raw(json.encode([effect_json(effect) for effect in beat.effects]))
            shots.append(Shot(picture, {"effects": effects, "hold": beat.hold}))
        shots = shots or [Shot({}, {"effects": [], "hold": 0})]
        face = None if mover is None else face_in(room, log.header.seats[mover])
        lines = enumerate(log.rules.narrate(step.before, step.move, log.header.names))
        shots[0].rest.update(mover=mover, said=[line_json(text, None if index else face) for index, text in lines])
        return shots + self._finale(log, room) if log.finished and step.number + 1 == len(log.moves) else shots

    def _finale(self, log: Log, room: Room) -> list[Shot]:
        shots, before, results = [], None, Results(log, self.board, room)
        for moment in finale_of(log, results.headline):
            picture: Picture = {}
            plates = self._nameplates(log, room, log.state, None, moment)
            for panel in self._panels():
                picture |= self._items(
                    panel, self.board.sketch(log.state, panel).items + plates.get(panel, _BLANK).items
                )
            effects = [effect_json(effect) for effect in effects_of(moment, self.board, log.state, results.faces)]
            hero = None if moment.hero is None else results.faces[moment.hero]
            said, before = [line_json(moment.text, hero)] * (moment.text != before), moment.text
            hold = 0 if moment.points else moment.seconds
            shots.append(Shot(picture, {"effects": effects, "hold": hold, "said": said, "scores": moment.totals}))
        return shots

    def of_sketch(self, name: str, sketch: Sketch) -> Picture:
        """One that is no board. A spot is named by the words on it."""
        spots = list(sketch.spots.values())
        names = [_words_on(sketch, spot) or shown(spot.about or "") for spot in spots]
        entries = [
            self._spot_json(spot.key, spot.box, spot.radius, words, spot.about)
            for spot, words in zip(spots, names, strict=True)
        ]
        if (name, "spots") not in self._last or self._last[name, "spots"].entries != entries:
            self._last[name, "spots"] = Layer([], entries)
        return self._items(name, sketch.items) | {(name, "spots"): self._last[name, "spots"]}

    def _panels(self) -> list[Key]:
        return [*range(self.board.players), SHARED]

    def _nameplates(
        self, log: Log, room: Room, state: Any, on_turn: int | None, moment: Moment | None = None
    ) -> dict[Key, Sketch]:
        scores = scores_shown(log, self.board.header.aids, state)
        for number, seat in enumerate(log.header.seats):
            level, sitter = room.bot_in(number), room.sitter(number)
            hints = self.board.header.aids.hints and not room.is_bot(number) and sitter is not None and sitter.hints
            face = face_after(room, log, state, number)
            facts = scores[number], face_of(level) if level else None, number == on_turn, hints, face
            if moment:
                facts = moment.totals[number], moment.badge(number), False, False, moment.face(number, face)
            if number not in self._plates or self._plates[number][0] != facts:
                self._plates[number] = facts, Sketch(self.board.seat_shape)
                draw_nameplate(self._plates[number][1], self.board.nameplate(), number, seat, *facts)
        return {number: sketch for number, (_, sketch) in self._plates.items()}

    def _items(self, panel: Key, items: list[Item]) -> Picture:
        name = panel_name(panel), "items"
        if name not in self._last or self._last[name].values != items:
            self._last[name] = Layer(items, [item_json(item) for item in items])
        return {name: self._last[name]}

    def _spots(self, panel: Key, spots: list[Spot], state: Any, items: list[Item]) -> Picture:
        """Names tell what is drawn, so they stay for as long as that does."""
        name = panel_name(panel), "spots"
        if name not in self._last or self._last[name].values != [items, spots]:
            named = ((spot, self.board.name(state, spot.key)) for spot in spots)
            entries = [self._spot_json(spot.key, spot.box, spot.radius, words, spot.about) for spot, words in named]
            self._last[name] = Layer([items, spots], entries)
        return {name: self._last[name]}

    def _encode_spot(self, key: Key, box: Box, radius: float, name: Text | str | None, about: Text | None) -> bytes:
        return json.encode([self.number(key), box_json(box), radius, shown(name or ""), shown(about or "")])


_BLANK = Sketch((0, 0))


def _words_on(sketch: Sketch, spot: Spot) -> str:
    labels = (item.look for item in sketch.items if _lies_in(item.box.centre, spot.box))
    return ", ".join(look.text for look in labels if isinstance(look, Label))


def _lies_in(point: Point, box: Box) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def phone_board(header: Header) -> AnyBoard:
    board = board_for(header, False)
    board.handheld = True
    return board


def scores_shown(log: Log, aids: Aids, state: Any) -> list[int | None]:
    shows = aids.live_scores or log.rules.turn(state) is None
    return list(log.rules.scores(state)) if shows else [None] * len(log.header.seats)


def changes(held: Picture, picture: Picture) -> dict[str, dict[str, Raw]]:
    """Brings what a page holds up to the picture, and gives the patches that do so there."""
    patches: dict[str, dict[str, Raw]] = {}
    for name, layer in picture.items():
        if held.get(name) is not layer:
            patches.setdefault(name[0], {})[name[1]] = layer.since(held.get(name))
            held[name] = layer
    return patches


def beats_json(held: Picture, shots: list[Shot]) -> list[object]:
    return [{"panels": changes(held, shot.picture), **shot.rest} for shot in shots]
