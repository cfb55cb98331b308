"""A piece that was dragged goes on from where it was let go, instead of flying again from where it lay."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.canvas.effects import Fly, Place
from game.ui.canvas.sketch import Key
from game.ui.table.board import Beat

_SETTLE_SECONDS = 0.25


class Dropped(NamedTuple):
    key: Key
    lifted_from: Place
    let_go_at: Place


def from_the_hand(beats: Sequence[Beat], dropped: Dropped) -> list[Beat]:
    """The beats as they are, if none of them flies the piece."""
    for number, beat in enumerate(beats):
        for index, fly in enumerate(beat.effects):
            if isinstance(fly, Fly) and fly.source == dropped.lifted_from:
                onward = fly._replace(source=dropped.let_go_at, seconds=min(fly.seconds, _SETTLE_SECONDS), lift=0.3)
                # A flight that is over before the beat begins just lies there.
                lying = Fly(fly.look, dropped.let_go_at, dropped.let_go_at, delay=-1, seconds=1)
                waiting = [
                    early._replace(effects=[*early.effects, lying], hidden=early.hidden | {dropped.key})
                    for early in beats[:number]
                ]
                landing = beat._replace(effects=[*beat.effects[:index], onward, *beat.effects[index + 1 :]])
                return [*waiting, landing, *beats[number + 1 :]]
    return list(beats)
