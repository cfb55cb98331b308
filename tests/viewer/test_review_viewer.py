"""The review, with no window."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from game.bots.review import Analysis, Decision
from game.core.catalogue import speaking
from game.core.header import HUMAN, Header
from game.core.strategy import Line, Reason
from game.core.text import tr
from game.registry import rules_for
from game.storage.record import read_record
from game.ui.review.console import draw_console, scrub
from game.ui.review.verdicts import draw_verdicts
from game.ui.review.viewer import Exits, ReviewViewer
from game.ui.table import pressing
from game.ui.table.screen import Screen
from tests.ui.reviews import ReviewsOnce
from tests.viewer.games import is_chinese

ROOT = Path(__file__).parents[2]
CONSOLE, SIDEBAR = (1200, 232), (360, 900)


def golden(game):
    return read_record(ROOT / "tests" / "golden" / f"{game}-2p-01.jsonl", rules_for).whole()


def analysed(log):
    return ReviewsOnce().analyse(log)


@pytest.fixture(scope="module", params=["zooloretto", "jungle-rumble"])
def analysis(request):
    return analysed(golden(request.param))


class Reader:
    """A front end that paints nothing. `taken` has what went out by each exit."""

    def __init__(self, analysis, language="en", seat=None):
        self.taken = defaultdict(list)
        exits = Exits(*(lambda what=None, name=name: self.taken[name].append(what) for name in Exits._fields))
        self.viewer = ReviewViewer(analysis, Screen((1000, 1400), language), exits, seat)

    def sketches(self):
        with speaking(self.viewer.screen.language):
            return draw_console(self.viewer, CONSOLE), draw_verdicts(self.viewer, SIDEBAR)

    def press(self, *keys):
        for key in keys:
            [spot] = (sketch.spots[key] for sketch in self.sketches() if key in sketch.spots)
            pressing.press(self.viewer, [pressing.Pressed(spot, None)])

    def shown(self):
        """How many moves are on the board once all has played out."""
        viewer = self.viewer
        for _ in range(500):
            viewer.update(1)
            if not (viewer.playing or viewer.view.playback.busy):
                assert viewer.view.playback.state == viewer.log.states[viewer.at]
                return viewer.at
        raise AssertionError("the review never comes to rest")

    @property
    def caption(self):
        return self.viewer.say(self.viewer.caption().text)


def test_a_review_is_read_without_pygame():
    program = (
        "import sys; from tests.viewer.test_review_viewer import *;"
        "reader = Reader(analysed(golden('zooloretto'))); reader.press(('mistake', 0), 'later'); reader.shown();"
        "assert reader.viewer.panels() and 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_stepping_scrubbing_and_autoplay(analysis):
    reader, moves = Reader(analysis), len(analysis.log.moves)
    assert reader.caption.startswith("The start of the game.")
    reader.press("earlier", "later", "later", "later", "earlier")
    assert reader.shown() == 2
    scrub(reader.viewer, CONSOLE, reader.sketches()[0].spots["graph"].box.centre[0])
    assert 0.4 * moves < reader.shown() < 0.5 * moves
    reader.press("last", "earlier", "earlier", "earlier", "autoplay")
    assert reader.shown() == moves
    assert reader.caption.endswith("wins!")
    reader.press("autoplay")
    assert (reader.viewer.at, reader.viewer.playing) == (0, True)
    pressing.press_key(reader.viewer, "later")
    assert reader.shown() == 1


def test_autoplay_rests_after_each_move_also_where_a_page_plays_the_moves_out(analysis):
    reader = Reader(analysis)
    reader.press("autoplay")
    for _ in range(30):
        reader.viewer.update(0.1)
        reader.viewer.view.playback.skip()
    assert 5 <= reader.viewer.at <= 10


def test_two_readers_of_one_analysis_keep_their_own_place_seat_and_language(analysis):
    english, chinese = Reader(analysis), Reader(analysis, "zh-Hant", seat=1)
    for reader in (english, chinese):
        reader.press(("mistake", 0))
    assert [english.shown(), chinese.shown()] == [analysis.costliest(seat)[0].number for seat in (0, 1)]
    assert is_chinese(chinese.caption) and not is_chinese(english.caption)
    english.press(("player", 1), ("mistake", 0))
    assert english.viewer.guide() == chinese.viewer.guide() != ()


def test_the_front_end_is_handed_mistakes_a_retry_and_a_new_game(analysis):
    reader, worst = Reader(analysis), analysis.costliest(0)[0]
    reader.press(("mistake", 0), ("retry", 0), "play-on", "close")
    reader.shown()
    reader.shown()
    [kept], [retried], [branch] = (reader.taken[name] for name in ("keep", "retry", "play_on"))
    assert len(kept) == len(analysis.costliest(0)) + len(analysis.costliest(1))
    assert retried in kept and len(retried.moves) == worst.number
    assert branch.moves == analysis.log.moves[: worst.number] and branch.header.branched
    assert len(reader.taken["leave"]) == 1


def test_playing_on_among_bots_gives_the_seat_on_turn_to_a_person():
    log = golden("zooloretto")
    bots = [seat._replace(kind="easy") for seat in log.header.seats]
    log = log.branch(len(log.moves), Header.new(log.header.game, bots, log.header.options))
    reader = Reader(Analysis(log))
    reader.viewer.go_to(next(at for at, state in enumerate(log.states) if log.rules.turn(state) == 1))
    reader.press("play-on")
    assert [seat.kind for seat in reader.taken["play_on"][0].header.seats] == ["easy", HUMAN]


def test_show_me_plays_the_better_line_and_what_was_played(analysis):
    reader, log, worst = Reader(analysis), analysis.log, analysis.costliest(0)[0]
    viewer, at = reader.viewer, worst.number
    reader.press(("mistake", 0), "show-me")
    for first in (worst.best.moves[0], log.moves[at]):
        while not viewer.demonstration.finished:
            viewer.update(1)
        assert viewer.view.log.moves[: at + 1] == [*log.moves[:at], first] and not viewer.guide()
        assert viewer.view.playback.state == viewer.view.log.state
        reader.press("variation-1")
    reader.press("seen")
    assert reader.shown() == at and "It was better to" in reader.caption


def test_a_better_place_is_told_from_the_played_one_on_the_board():
    log = golden("jungle-rumble")
    at = next(n for n, move in enumerate(log.moves) if log.rules.format(move).startswith("river"))
    other = next(move for move in log.rules.legal(log.states[at]) if move != log.moves[at])
    lines = Line((other,), 1.0), Line((log.moves[at],), 0.0)
    decision = Decision(at, log.rules.turn(log.states[at]), *lines, 20, 0, Reason(tr("rest")), (other,))
    analysis = analysed(log)
    analysis.costliest = lambda seat: [decision]
    reader = Reader(analysis, seat=decision.seat)
    reader.press(("mistake", 0))
    (crossed,), (better,) = reader.viewer.rejected(), reader.viewer.guide()
    on_the_board = {key for panel in reader.viewer.panels() for key in panel.sketch.spots}
    assert crossed != better[-1] and {crossed, better[-1]} <= on_the_board
    assert "the place with the cross" in reader.caption
