"""Idle life as plain values. A board names an item's nature, and each front end plays it by its own clock.

A picture marks its parts as groups, such as `<g class="head">`, each with its origin at the point that it turns about.
A pose changes those groups, and a habit is a flip book of poses. Nothing can move outside its item's box.
"""

from itertools import zip_longest
from math import cos, pi, sin, tau
from typing import NamedTuple, TypeAlias

from game.ui.canvas.looks import Art, Drawing, Group, Look, Pose

RATE = 15  # poses a second
Habit: TypeAlias = tuple[Pose, ...]


class Nature(NamedTuple):
    habits: tuple[Habit, ...]  # one of them at random, after each pause
    pause: float = 7  # in seconds, on average
    arrives: Habit = ()
    greets: Habit = ()  # when another arrives nearby
    poked: Habit = ()
    reach: float = 1.1  # how far away its own arrival is greeted, in its widths
    voice: str = ""  # a name in assets/sounds, for a poke


class Move(NamedTuple):
    """How far a part goes: in its picture's units, in degrees clockwise, and by what share it grows."""

    part: str
    x: float = 0
    y: float = 0
    turn: float = 0
    wide: float = 0
    tall: float = 0

    def by(self, share: float) -> Pose:
        # In coarse steps, so that the way back uses the same pictures as the way there.
        share = round(share * 6) / 6
        x, y, turn, wide, tall = (round(amount * share, 2) for amount in self[1:])
        transform = f'transform="translate({x} {y}) rotate({turn}) scale({1 + wide:g} {1 + tall:g})"'
        return ((f'class="{self.part}"', transform),) if share else ()


def swing(move: Move, times: int = 2, length: int = 8) -> Habit:
    """To either side. `length` is that of one swing, in poses."""
    return tuple(move.by(sin(tau * step / length)) for step in range(times * length))


def bob(move: Move, times: int = 2, length: int = 6) -> Habit:
    """There and back."""
    return tuple(move.by(sin(pi * (step % length) / length)) for step in range(times * length))


def lean(move: Move, length: int = 20) -> Habit:
    """There, a while there, and back."""
    there = tuple(move.by((1 - cos(pi * step / 4)) / 2) for step in range(1, 4))
    return *there, *hold(move.by(1), length - 6), *reversed(there)


def hold(pose: Pose, length: int) -> Habit:
    return (pose,) * length


def at_once(*habits: Habit) -> Habit:
    return tuple(sum(poses, ()) for poses in zip_longest(*habits, fillvalue=()))


def drawn(shapes: str) -> Pose:
    """Shapes in front of the picture."""
    return (("</svg>", f'<g stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'),)


def rising(shapes: str, x: float, y: float, length: int = 12, height: float = 24) -> Habit:
    """Shapes around the origin that spring up at a point and drift upwards."""
    shares = (step // 2 * 2 / length for step in range(length))
    places = (f"translate({x} {y - height * share:.0f}) scale({min(1, 0.5 + 2 * share):.1f})" for share in shares)
    return tuple(drawn(f'<g transform="{place}">{shapes}</g>') for place in places)


def _eyes(path: str) -> Pose:
    """The pale edge shows them on black fur."""
    line = f'<path d="{path}" fill="none" stroke='
    lines = f'{line}"#fffaf0" stroke-width="10" opacity="0.45"/>{line}"#2a1b20" stroke-width="6.5"/>'
    return (('<g class="eye">', f'{lines}<g display="none">'),)


SHUT = _eyes("M-11 1Q0 12 11 1")
GLAD = _eyes("M-11 5Q0 -13 11 5")
DOWNCAST = Move("eye", y=5, tall=-0.45).by(1)

HEART = (
    '<path d="M0 24C-34 2 -26 -24 -11 -22Q-3 -21 0 -12Q3 -21 11 -22C26 -24 34 2 0 24Z" fill="#ff6f91" stroke="#fff" '
    'stroke-width="5"/>'
)
TEAR = '<path d="M0 -20C18 4 14 17 0 17C-14 17 -18 4 0 -20Z" fill="#8fdcff" stroke="#2a6ea8" stroke-width="4"/>'
SNORE = (
    '<path d="M-13 -13h26l-26 26h26" fill="none" stroke="#44508f" stroke-width="15"/>'
    '<path d="M-13 -13h26l-26 26h26" fill="none" stroke="#eef3ff" stroke-width="7"/>'
)
NOTE = (
    '<path d="M4 14V-20L22 -13" fill="none" stroke="#4a3226" stroke-width="7"/>'
    '<ellipse cx="-5" cy="15" rx="12" ry="9" fill="#4a3226"/>'
)

BLINK = hold(SHUT, 2)
HOP = Move("body", y=-14, wide=-0.04, tall=-0.02)
SQUASH = Move("body", wide=0.08, tall=-0.12)
ROCK = Move("body", turn=7)
JOY = at_once(bob(SQUASH, 1, 4) + bob(HOP), hold(GLAD, 16))
LOVE = at_once(lean(ROCK, 18), hold(GLAD, 18), rising(HEART, 208, 62, 18))
SIGH = at_once(lean(SQUASH, 24), hold(DOWNCAST, 24), rising(TEAR, 200, 60, 24, -30))


def posed(look: Look, pose: Pose) -> Look:
    """In a group it is the first picture that moves, so that marks and frames stay where they are."""
    match look:
        case Art():
            return look._replace(pose=pose + (look.pose or ()))
        case Drawing():
            return look._replace(shapes=changed(look.shapes, pose))
        case Group(_, items):
            for index, item in enumerate(items):
                if (moved := posed(item.look, pose)) is not item.look:
                    return look._replace(items=(*items[:index], item._replace(look=moved), *items[index + 1 :]))
    return look


def changed(source: str, pose: Pose) -> str:
    for old, new in pose:
        source = source.replace(old, new)
    return source
