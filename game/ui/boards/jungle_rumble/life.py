"""How kittens pass the time, and how rivers run and crops grow."""

from game.ui.life import habits as h
from game.ui.life.habits import Move, Nature, at_once, bob, drawn, hold, lean, rising, swing

_VOICE = "voice-kitten"
_FISH = (
    '<path d="M-26 0Q-6 -22 16 -4L30 -14V14L16 4Q-6 22 -26 0Z" fill="#ff9a76" stroke="#5d3522" stroke-width="4"/>'
    '<circle cx="-13" cy="-2" r="3" fill="#5d3522"/>'
)
_DREAM = f'<ellipse rx="42" ry="31" fill="#fffaf0" stroke="#7d6352" stroke-width="4"/>{_FISH}'
_BROOM = (
    '<path d="M0 -40V34" stroke="#5d3522" stroke-width="13"/><path d="M0 -40V34" stroke="#d9a263" stroke-width="6"/>'
    '<path d="M-9 30H9L22 68H-22Z" fill="#ffd96a" stroke="#5d3522" stroke-width="5"/>'
)


def _held(shapes: str, places: list[str]) -> h.Habit:
    return tuple(pose for place in places for pose in hold(drawn(f'<g transform="{place}">{shapes}</g>'), 2))


_WAG = swing(Move("tail", turn=16), 3)
_SWEEP = at_once(
    _held(_BROOM, [f"translate(70 174) rotate({turn})" for turn in (12, 28, 12, -4) * 4]),
    swing(Move("body", turn=-4), 4),
)
_EAT = at_once(
    _held(_FISH, [f"translate(128 176) scale({size})" for size in (1.5, 1.1, 0.7) for _ in range(4)]),
    bob(Move("body", tall=-0.06), 4),
    hold(h.GLAD, 30),
)
_YAWN = at_once(lean(Move("body", wide=-0.06, tall=0.05), 18), hold(h.SHUT, 18))
_CRAVE = at_once(lean(h.SQUASH, 36), hold(h.DOWNCAST, 36), rising(_DREAM, 208, 46, 36, 10))
_RUMBLE = at_once(swing(Move("body", x=4), 4, 4), hold(h.SHUT, 16), rising(h.TEAR, 212, 60, 16, -24))
_BECKON = at_once(swing(Move("prop", x=4, y=-13), 3), hold(h.GLAD, 24))
_BOW = at_once(bob(Move("body", tall=-0.1), 2, 10), hold(h.SHUT, 20))
_BREATHE = at_once(bob(Move("body", tall=0.07), 1, 36), bob(Move("prop", x=4, y=-14), 1, 36))
_STIR = at_once(swing(Move("body", turn=3), 2, 6), bob(Move("prop", wide=-1, tall=-1), 1, 12))

# The ripples are two waves, 42 units apart. Each drifts along, and fades in and out.
_RUN = tuple(
    (('class="ripple"', f'transform="translate({step * 4 - 14} 0)" stroke-opacity="{opacity}"'),)
    for step, opacity in enumerate((0.3, 0.7, 1, 1, 1, 1, 0.7, 0.3))
    for _ in range(2)
)
_SWAY = swing(Move("crop", turn=10), 2, 16)
_SHOOT = Move("crop", wide=-0.4, tall=-0.6)
_GROW = bob(_SHOOT, 1, 8)[:4] + tuple(_SHOOT.by(1 - step / 60) for step in range(60))
_SPRING = bob(Move("crop", wide=0.1, tall=0.22), 2, 8)

NATURES = {
    "helper": Nature((_SWEEP, _EAT, _WAG, h.BLINK, h.BLINK), 4, _YAWN + h.JOY, h.LOVE, h.JOY, 1.3, _VOICE),
    "hungry": Nature((_CRAVE, _CRAVE, _RUMBLE), 2.5, _CRAVE, poked=_CRAVE, voice=_VOICE),
    "sleeper": Nature((_BREATHE,), 0.6, _STIR, poked=_STIR, reach=0, voice=_VOICE),
    "clerk": Nature((_BECKON, _BOW, h.BLINK), 4, _BECKON, _BOW, _BECKON, 1.3, _VOICE),
    "basket": Nature((h.BLINK, swing(h.ROCK), lean(Move("body", y=36))), 7, poked=h.JOY, reach=0, voice=_VOICE),
    "river": Nature((_RUN,), 0, reach=0),
    "crop": Nature((_SWAY, _SWAY, _GROW), 7, _SPRING, _SWAY, _SPRING),
    "dry-crop": Nature((lean(Move("crop", turn=16, tall=-0.25), 30),), 12, poked=_SWAY, reach=0),
}
