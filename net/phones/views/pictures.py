"""A game's panels and moves. They are drawn once for all phones with the same shapes, and worded for each language."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Raw, json

from game.bots.levels import face_of
from game.core.catalogue import language, speaking
from game.core.header import Aids, Header
from game.core.log import Log, Step
from game.core.text import Text
from game.room.room import Room
from game.ui.boards import board_for
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import Label
from game.ui.canvas.sketch import Key, Sketch, Spot
from game.ui.life.faces import face_after, face_in
from game.ui.life.finale import Moment, effects_of, finale_of
from game.ui.table.board import SHARED, AnyBoard, Beat, Path
from game.ui.table.changes import marked, since_last_turn
from game.ui.table.journal import last_mover
from game.ui.table.nameplate import draw_nameplate
from game.ui.table.results import Results
from game.ui.table.view import GameView
from net.phones.views.encoding import line_of, patch, plain

# Those of a seat's panel and of the shared one, counted among the shapes that the board offers.
Shapes: TypeAlias = tuple[int, int]


@dataclass(eq=False)
class Layer:
    """A panel's items or its spots."""

    values: list[Any]


# By a panel's name, and "items" or "spots".
Picture: TypeAlias = dict[tuple[str, str], Layer]
NOTHING = Layer([])


@dataclass(eq=False)
class Shot:
    """One beat of a move."""

    picture: Picture
    rest: dict[str, object]


class Pictures:
    """Languages can share it if they call the players by the same names, and the board `keeps_texts`."""

    board: AnyBoard

    def __init__(self, shapes: Shapes = (0, 0)) -> None:
        self.shapes = shapes
        self.language = language()  # It always draws in this one, since boards keep their sketches by language.
        self.keys: list[Key] = []  # by the numbers that pages know them by
        self._numbers: dict[Key, int] = {}
        self._made_for: object = None
        self._last: Picture = {}
        self._named: dict[Key, object] = {}  # what each panel showed when its spots were named
        self._plates: dict[Key, tuple[object, Sketch]] = {}
        self._settled: tuple[object, Picture] = None, {}

    def board_for(self, header: Header, tabletop: bool) -> AnyBoard:
        """For the viewers' screens. They share one board, until the players' names change."""
        with speaking(self.language):
            if self._made_for != (header.seats, header.aids):
                self._made_for, self._plates, self._settled = (header.seats, header.aids), {}, (None, {})
                self.board = board = phone_board(header)
                board.seat_shape = board.seat_shapes()[self.shapes[0]]
                board.shared_shape = board.shared_shapes()[self.shapes[1]]
        return self.board

    def number(self, key: Key) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.keys)
            self.keys.append(key)
        return self._numbers[key]

    def spot(self, key: Key, state: Any, picked: Path) -> tuple[Key, Spot] | None:
        """With its panel."""
        plates = [(seat, sketch) for seat, (_, sketch) in self._plates.items()]
        sketches = [*self._sketches(state, picked), *plates]
        return next(((panel, sketch.spots[key]) for panel, sketch in sketches if key in sketch.spots), None)

    def settled(self, view: GameView, room: Room, picked: Path) -> Picture:
        """The position that a viewer has come to."""
        state = view.playback.settled
        if self._settled[0] != (occasion := (state, picked, room)):
            plates = self._nameplates(view.log, room, state, view.seat_on_turn)
            changed = since_last_turn(self.board, view.log) if state == view.log.state else ()
            picture: Picture = {}
            for panel, sketch in self._sketches(state, picked):
                picture |= self._layer(panel, "items", marked(sketch, changed).items + plates[panel].items)
                picture |= self._spots(panel, [*sketch.spots.values(), *plates[panel].spots.values()], state, sketch)
            self._settled = occasion, picture
        return self._settled[1]

    def shots(self, step: Step, log: Log, room: Room) -> list[Shot]:
        mover = last_mover(log, step.number + 1)
        plates = self._nameplates(log, room, step.before, mover)
        with speaking(self.language):
            beats = self.board.beats(step)
        shots = [self._shot(beat, plates) for beat in beats] or [Shot({}, {"effects": [], "hold": 0})]
        face = None if mover is None else face_in(room, log.header.seats[mover])
        lines = enumerate(log.rules.narrate(step.before, step.move, log.header.names))
        shots[0].rest.update(mover=mover, said=[line_of(text, None if index else face) for index, text in lines])
        return shots + self._finale(log, room) if log.finished and step.number + 1 == len(log.moves) else shots

    def of_sketch(self, name: str, sketch: Sketch) -> Picture:
        """One that is no board. A spot is named by the words on it."""
        spots = [self._entry(spot, _words_on(sketch, spot) or spot.about) for spot in sketch.spots.values()]
        return self._layer(name, "items", sketch.items) | self._layer(name, "spots", spots)

    def _finale(self, log: Log, room: Room) -> list[Shot]:
        shots, before, results = [], None, Results(log, self.board, room)
        for moment in finale_of(log, results.headline):
            effects = effects_of(moment, self.board, log.state, results.faces)
            beat = Beat(log.state, effects, hold=0 if moment.points else moment.seconds)
            shots.append(self._shot(beat, self._nameplates(log, room, log.state, None, moment)))
            hero = None if moment.hero is None else results.faces[moment.hero]
            said, before = [line_of(moment.text, hero)] * (moment.text != before), moment.text
            shots[-1].rest.update(said=said, scores=moment.totals)
        return shots

    def _shot(self, beat: Beat, plates: dict[Key, Sketch]) -> Shot:
        picture: Picture = {}
        for panel, sketch in self._sketches(beat.state):
            picture |= self._layer(panel, "items", sketch.items_without(beat.hidden) + plates[panel].items)
        return Shot(picture, {"effects": beat.effects, "hold": beat.hold})

    def _sketches(self, state: Any, picked: Path = ()) -> list[tuple[Key, Sketch]]:
        with speaking(self.language):
            return [(panel, self.board.sketch(state, panel, picked)) for panel in (*range(self.board.players), SHARED)]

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
        return {SHARED: _BLANK} | {number: sketch for number, (_, sketch) in self._plates.items()}

    def _layer(self, panel: Key, kind: str, values: list[Any]) -> Picture:
        """The same one for as long as the values are the same."""
        name = str(panel), kind
        if name not in self._last or self._last[name].values != values:
            self._last[name] = Layer(values)
        return {name: self._last[name]}

    def _spots(self, panel: Key, spots: list[Spot], state: Any, sketch: Sketch) -> Picture:
        """Names tell what is drawn, so they stay for as long as that does."""
        name = str(panel), "spots"
        if self._named.get(panel) != (sketch.items, spots):
            self._named[panel] = sketch.items, spots
            self._last[name] = Layer([self._entry(spot, self.board.name(state, spot.key)) for spot in spots])
        return {name: self._last[name]}

    def _entry(self, spot: Spot, name: Text | str | None) -> object:
        return self.number(spot.key), spot.box, spot.radius, name or "", spot.about or ""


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
            patches.setdefault(name[0], {})[name[1]] = _patch_json(held.get(name, NOTHING), layer, language())
            held[name] = layer
    return patches


def beats_json(held: Picture, shots: list[Shot]) -> list[object]:
    return [{"panels": changes(held, shot.picture), **_rest_json(shot, language())} for shot in shots]


# Phones that are in step all need the same, so these keep what they have made for each language.


@lru_cache(maxsize=128)
def _rest_json(shot: Shot, _language: str) -> dict[str, Raw]:
    return {name: Raw(json.encode(plain(part))) for name, part in shot.rest.items()}


@lru_cache(maxsize=256)
def _patch_json(old: Layer, new: Layer, language: str) -> Raw:
    return Raw(json.encode([_part_json(part, language) for part in _patch(old, new)]))


@lru_cache(maxsize=128)
def _patch(old: Layer, new: Layer) -> list[object]:
    return patch(old.values, new.values)


@lru_cache(maxsize=8192)
def _part_json(part: object, _language: str) -> Raw:
    return Raw(json.encode(plain(part)))
