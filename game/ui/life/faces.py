"""A player's face, for wherever their name is. A bot's shows how its game is going."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from game.bots.levels import face_of
from game.core.header import Seat
from game.core.log import Log
from game.core.people import Person, person_in
from game.core.rules import AnyRules
from game.core.strategy import RUNGS
from game.room.room import Room
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, Pose
from game.ui.life import habits as h
from game.ui.life.habits import Move, Nature, at_once, hold, lean, swing

Mood: TypeAlias = Literal["calm", "thinking", "cheering", "sulking"]

_REMEMBERED_MOVES = 6
_WORTH_A_CHEER = 4  # points
_EXPRESSIONS: dict[Mood, Pose | None] = {
    "calm": None,
    "thinking": Move("eye", x=6, y=-8).by(1),
    "cheering": h.GLAD,
    "sulking": h.DOWNCAST,
}
_DOTS = [f'<circle cx="{x}" cy="30" r="14" fill="#fffaf0" stroke="#4a3226" stroke-width="6"/>' for x in (90, 128, 166)]
_PONDER = at_once(
    lean(h.ROCK, 24), tuple(pose for count in (1, 2, 3) for pose in hold(h.drawn("".join(_DOTS[:count])), 8))
)
_SHAKE = at_once(swing(Move("body", x=7), 2, 6), hold(h.SHUT, 12))

NATURES = {
    "calm": Nature((h.BLINK,), 5, poked=h.JOY, reach=0),
    "thinking": Nature((_PONDER,), 0.2, _PONDER, poked=_SHAKE, reach=0),
    "cheering": Nature((h.JOY, swing(h.ROCK)), 3, h.JOY * 2, poked=h.LOVE, reach=0),
    "sulking": Nature((h.SIGH,), 4, _SHAKE + h.SIGH, poked=h.LOVE, reach=0),
}


class Face(NamedTuple):
    picture: str
    colour: str
    mood: Mood | None = None  # Only the ten bots have one.

    def at(self, box: Box) -> Item:
        """Round, in the middle of the box, with the emblem of the player's colour."""
        return Item(_portrait(self), Box.around(box.centre, min(box.size)), life=self.mood or "")


@lru_cache(maxsize=128)
def _portrait(face: Face) -> Group:
    paint = palette.PLAYERS[face.colour]
    return Group(
        (100, 100),
        (
            Item(Plate(palette.lighter(paint, 0.72), 46, palette.darker(paint, 0.3), 5), Box(6, 4, 92, 92)),
            Item(Art(face.picture, pose=_EXPRESSIONS[face.mood or "calm"]), Box(6, 0, 94, 94)),
            Item(Art(palette.emblem(face.colour)), Box(0, 60, 40, 40)),
        ),
    )


def face_in(room: Room, seat: Seat) -> Face:
    """Somebody whom the room does not know, as in an old record, has the face that goes with their id."""
    if not (id := person_in(seat)):
        return Face(face_of(seat.kind), seat.colour, "calm" if seat.kind in RUNGS else None)
    return Face((room.person(id) or Person(id, "")).picture, seat.colour)


def face_of_speaker(room: Room, person: str) -> Face | None:
    """None for somebody who has no seat, and so no colour."""
    seat = room.seat_of(person)
    return None if seat is None else face_in(room, room.seats[seat])


def face_after(room: Room, log: Log, state: Any, seat: int) -> Face:
    """As it is once the game has come to that state."""
    face = face_in(room, log.header.seats[seat])
    return face._replace(mood=mood_of(log, state, seat)) if face.mood else face


def mood_of(log: Log, state: Any, seat: int) -> Mood:
    rules = log.rules
    if rules.turn(state) is None:
        return "cheering" if seat in rules.winners(state) else "sulking"
    count = next((count for count, each in enumerate(log.states) if each is state), 0)
    earlier = log.states[max(0, count - _REMEMBERED_MOVES)] if count else state
    before, now = _scores(rules, earlier), _scores(rules, state)
    if now[seat] - before[seat] >= _WORTH_A_CHEER:
        return "cheering"
    if rules.turn(state) == seat:
        return "thinking"
    overtaken = before[seat] == max(before) > min(before) and now[seat] < max(now)
    return "sulking" if overtaken or now[seat] < before[seat] else "calm"


@lru_cache(maxsize=32)
def _scores(rules: AnyRules, state: Any) -> tuple[int, ...]:
    return tuple(rules.scores(state))
