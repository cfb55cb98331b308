"""Nothing may jump: the tiles and trucks that one beat leaves lying are those that the next one starts with."""

from collections import Counter

import pytest

from game.core.assets import ASSETS
from game.ui.canvas.effects import Appear, Fly, Vanish, lingers
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group
from game.ui.table.board import Beat
from game.zooloretto.pieces import COIN, TILES
from tests.ui.zooloretto.positions import ALL_GAMES, board_of, game, sketches

PIECES = {f"zoo/{name}" for name in (*TILES, "coin-tile", "truck-1", "truck-2", "truck-3") if name != COIN}
PIECES |= {f"zoo/mark-{role}" for role in ("male", "female", "parent")}
SOUNDS = {path.stem for path in (ASSETS / "sounds").iterdir()}


def pictures(look, panel, box):
    if isinstance(look, Art) and look.name in PIECES:
        yield look.name, panel, *(round(length + 0.01, 1) for length in box)
    elif isinstance(look, Group):
        scale = box.w / look.size[0]
        for item in look.items:
            yield from pictures(item.look, panel, Box(*(length * scale for length in item.box)).moved(box.x, box.y))


def ends(board, beat):
    """What is seen at the beat's first moment and at its last."""
    still = [
        picture
        for panel, sketch in sketches(board, beat.state).items()
        for item in sketch.items_without(beat.hidden)
        for picture in pictures(item.look, panel, item.box)
    ]
    first, last = set(still), set(still)
    for effect in beat.effects:
        match effect:
            case Fly():
                first.update(pictures(effect.look, *effect.source[:2]) if effect.waits else ())
                last.update(() if effect.fades else pictures(effect.flips_to or effect.look, *effect.target[:2]))
            case Appear():
                last.update(pictures(effect.look, *effect.place[:2]))
            case Vanish():
                first.update(pictures(effect.look, *effect.place[:2]))
    return first, last


def seconds(beat):
    return beat.hold + max((effect.delay + effect.seconds for effect in beat.effects if not lingers(effect)), default=0)


@pytest.mark.parametrize(("number", "name"), list(enumerate(ALL_GAMES))[::4])
def test_each_beat_starts_where_the_last_one_ended(number, name):
    log = game(name)
    board = board_of(log, tabletop=number % 8 == 0, shape=number)
    _, left = ends(board, Beat(log.states[0]))
    for step in map(log.step, range(len(log.moves))):
        for beat in [*board.beats(step), Beat(step.after)]:
            first, last = ends(board, beat)
            assert first == left, f"move {step.number}: {step.move}"
            left = last


def test_every_move_is_seen_and_heard_at_a_pace_that_can_be_followed():
    lengths, events = [], Counter()
    for log in map(game, ALL_GAMES):
        board = board_of(log)
        for step in map(log.step, range(len(log.moves))):
            beats = board.beats(step)
            heard = {name for beat in beats for _, name in beat.sounds}
            assert heard and heard <= SOUNDS
            lengths.append(sum(map(seconds, beats)))
            events.update(type(event).__name__ for event in step.events)
    assert len(events) == 16
    assert min(lengths) >= 0.1 and max(lengths) < 2
    assert 0.25 < sum(lengths) / len(lengths) < 0.5
