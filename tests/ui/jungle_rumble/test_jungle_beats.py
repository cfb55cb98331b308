from itertools import pairwise

import pytest

from game.core.assets import ASSETS
from game.core.log import Step
from game.jungle_rumble.events import GameEnded, TurnBegan
from game.jungle_rumble.pieces import BUFFALO
from game.jungle_rumble.rules import RULES
from game.ui.canvas.effects import Appear, Fly, Vanish, lingers
from game.ui.table.board import Beat
from tests.ui.jungle_rumble.positions import GAMES, LANDS, board_of, boards, game, sketches, working

SOUNDS = {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


def lying(board, beat):
    return {
        (spot.look, panel, spot.box)
        for panel, sketch in sketches(board, beat.state).items()
        for spot in sketch.spots.values()
        if spot.look and spot.key not in beat.hidden
    }


def at_start(beat):
    starts = [(fx.look, fx.source) for fx in beat.effects if isinstance(fx, Fly) and fx.waits]
    starts += [fx[:2] for fx in beat.effects if isinstance(fx, Vanish) or (isinstance(fx, Appear) and fx.delay < 0)]
    return {(look, place.panel, place.box) for look, place in starts}


def at_end(beat):
    ends = [(fx.look, fx.target) for fx in beat.effects if isinstance(fx, Fly) and not fx.fades]
    ends += [fx[:2] for fx in beat.effects if isinstance(fx, Appear)]
    return {(look, place.panel, place.box) for look, place in ends}


def check_nothing_jumps(board, step):
    """Where a piece lies as one beat ends, a piece lies as the next begins, and the other way round."""
    beats = [(beat, lying(board, beat)) for beat in (Beat(step.before), *board.beats(step), Beat(step.after))]
    for (first, before), (second, after) in pairwise(beats):
        ended, begun = before | at_end(first), after | at_start(second)
        appeared, gone = after - ended, {piece[1:] for piece in before} - {piece[1:] for piece in begun}
        assert not appeared, step.move
        assert not gone, step.move


def seconds(beats):
    return sum(max((fx.delay + fx.seconds for fx in b.effects if not lingers(fx)), default=0) + b.hold for b in beats)


@pytest.mark.parametrize("name", GAMES)
def test_every_move_is_seen_and_heard_and_soon_over(name):
    board, log = board_of(name), game(name)
    for number in range(len(log.moves)):
        step = log.step(number)
        beats = board.beats(step)
        sounds = {sound for beat in beats for _, sound in beat.sounds}
        assert sounds and sounds <= SOUNDS
        ends_turn = any(isinstance(event, TurnBegan | GameEnded) for event in step.events)
        assert 0.24 <= seconds(beats) <= (2.5 if ends_turn else 1.2), step.move


@pytest.mark.parametrize("name", GAMES[::2])
def test_no_piece_jumps_between_beats(name):
    board, log = board_of(name), game(name)
    for number in range(len(log.moves)):
        check_nothing_jumps(board, log.step(number))


@pytest.mark.parametrize("land", LANDS)
def test_the_longest_lands_shift_without_a_jump(land):
    state = working(BUFFALO, owed=1, land=LANDS[land])
    move, events = RULES.legal(state)[0], []
    step = Step(0, 0, move, state, RULES.apply(state, move, events), events)
    for board in boards(4):
        check_nothing_jumps(board, step)
