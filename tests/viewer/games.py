"""Whole games through viewers alone. Run as a program, so that nothing else can have loaded pygame."""

import sys
from random import Random

from game.bots.worker import InlineThinker
from game.room.commands import Sit
from game.ui.room.viewer import GameViewer
from game.ui.table import pressing
from game.ui.table.audience import Audience
from game.ui.table.screen import Screen
from tests.room.rooms import audience_at, let_in, started


def two_viewers(game, kinds=("human", "human", "easy")):
    """Ada reads English on the computer's screen, and 小明 Chinese on a phone."""
    bots = InlineThinker(0.002, 0.05)
    table = started(game, kinds, ("Ada", "小明", "Zoë"), 4, bots)
    let_in(table, Sit(table.room.sitter(1).person), "phone")
    audience = Audience(table)
    return [
        GameViewer(audience, Screen((1920, 1080), "en", adviser=bots)),
        GameViewer(audience_at(audience, "phone"), Screen((1000, 1400), "zh-Hant", adviser=bots)),
    ]


def next_to_decide(viewers):
    for _ in range(2000):
        for viewer in viewers:
            viewer.update(1)
        if all(viewer.results and viewer.results.done for viewer in viewers):
            return None
        if not any(viewer.view.playback.busy for viewer in viewers):
            for viewer in viewers:
                if viewer.deciding:
                    return viewer
    raise AssertionError("the table has stalled")


def make(viewer, move):
    viewer.offer()
    for key in viewer.picker.path_of(move):
        assert key in [option.key for option in pressing.options(viewer)]
        pressing.press_key(viewer, key)


def is_chinese(text):
    return any("一" <= character <= "鿿" for character in text.replace("小明", ""))


def check_words(viewer):
    chinese = viewer.screen.language != "en"
    assert is_chinese(viewer.say(viewer.prompt().title)) == chinese
    for panel in viewer.panels()[: viewer.view.board.players + 1]:
        for key in panel.sketch.spots:
            name = viewer.view.board.name(viewer.view.playback.state, key)
            assert name is not None and is_chinese(viewer.say(name)) == chinese, key
    for option in pressing.options(viewer):
        assert is_chinese(viewer.say(option.name)) == chinese, option


def play(game):
    viewers, rng = two_viewers(game), Random(game)
    log, bot, decisions = viewers[0].table.log, InlineThinker(), 0
    while viewer := next_to_decide(viewers):
        [other] = (each for each in viewers if each is not viewer)
        assert viewer.seats == [log.turn] and not pressing.options(other)
        if decisions % 4 == 0:
            check_words(viewer)
            check_words(other)
        count, move = len(log.moves), bot.choose(game, log.state, "easy", rng.randrange(10**6)).answer()
        viewer.offer()
        for key in viewer.picker.path_of(move):
            pressing.press_key(other, key)
        assert len(log.moves) == count
        make(viewer, move)
        assert log.moves[count] == move
        decisions += 1
    assert log.finished and decisions > 30
    for viewer in viewers:
        assert [viewer.results.total(seat) for seat in range(3)] == list(log.rules.scores(log.state))
        assert is_chinese(viewer.say(viewer.results.headline)) == (viewer is viewers[1])
    english, chinese = ([viewers[0].say(entry.text) for entry in each.view.journal.entries] for each in viewers)
    assert english == [line.replace("小太陽", "Sunny") for line in chinese] != chinese


if __name__ == "__main__":
    play(sys.argv[1])
    assert "pygame" not in sys.modules
