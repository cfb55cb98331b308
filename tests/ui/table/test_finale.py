"""The finale, the picture of the evening, the bots' faces and lines, and reactions."""

import re

import pygame
import pytest

from game.room.commands import Say
from game.storage import paths
from game.ui.boards import board_for
from game.ui.life.faces import mood_of
from game.ui.life.feats import praise_for
from game.ui.life.finale import effects_of, finale_of
from tests.ui.driver import GOLDEN, golden

RECORDS = sorted(path.stem for path in GOLDEN.glob("*.jsonl"))[::3]
# The feats that the last position shows.
SEEN = {
    "Most full enclosures": lambda zoo: sum(len(each.animals) == each.plan.spaces for each in zoo.enclosures),
    "Most animals on show": lambda zoo: len([tile for each in zoo.enclosures for tile in each.animals]),
    "Most coins saved": lambda zoo: zoo.coins,
    "Most kittens": lambda village: len(village.helpers) + len(village.clerks),
    "Most gold sold": lambda village: sum(each.sold for each in village.clerks if str(each.good) == "gold"),
    "Most food sold": lambda village: sum(each.sold for each in village.clerks if str(each.good) == "food"),
}


def counts_in_the_record(log, title):
    """Worked out from the moves and the positions, and not from the events that the boards go by."""
    rules, seats = log.rules, range(len(log.header.seats))
    if part := re.search("“(.*)”", title):
        return [sum(i.points for i in rules.score_items(log.state, s) if str(i.label) == part[1]) for s in seats]
    if title in SEEN:
        return list(map(SEEN[title], getattr(log.state, "zoos", None) or log.state.villages))
    counts = [0 for _ in seats]
    for before, move, after in zip(log.states, log.moves, log.states[1:], strict=False):
        if title == "Most babies born":
            # A birth makes two parents, and a parent that only changes hands makes none.
            born = (str(after.zoos).count("-parent") - str(before.zoos).count("-parent")) // 2
            counts[before.seat] += max(0, born)
        elif rules.format(move).startswith({"Most rivers dug": "river", "Most fields laid": "field"}[title]):
            counts[rules.turn(before)] += 1
    return counts


@pytest.mark.parametrize("name", RECORDS)
def test_the_finale_adds_up_and_all_praise_is_true_of_the_record(name):
    log = golden(name)
    board = board_for(log.header, False)
    board.seat_shape = board.seat_shapes()[0]
    moments = finale_of(log, "won")
    assert list(moments[-1].totals) == list(log.rules.scores(log.state))
    assert list(moments[-1].leaders) == list(log.rules.winners(log.state))
    assert all(effects_of(moment, board, log.state, ()) for moment in moments if moment.points)
    for seat, (text, *_) in enumerate(praise_for(log, board)):
        if claim := re.fullmatch(r"(.*): (\d+)( \(shared\))?", str(text)):
            counts = counts_in_the_record(log, claim[1])
            assert counts[seat] == int(claim[2]), text
            if not claim[1].startswith("Own best"):
                assert counts[seat] == max(counts) and (counts.count(max(counts)) > 1) == bool(claim[3]), text
        else:
            assert str(text) == "Played to the very end"


def test_the_lead_changes_hands_on_the_boards_before_the_sheet_opens(launch):
    driver, leaders = launch(), []
    driver.open_log(golden("zooloretto-3p-03"))
    viewer = driver.scene.viewer
    driver.until(lambda: viewer.counting)
    while viewer.counting:
        assert "review" not in driver.scene.targets()
        leaders.append(viewer.counting.leaders)
        driver.tick(0.4)
    assert len(set(leaders) - {()}) > 1 and "review" in driver.scene.targets()


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_the_finale_can_be_skipped_and_the_evenings_picture_saved(launch, device):
    driver = launch(device=device)
    driver.open_log(golden("jungle-rumble-2p-01"))
    driver.until(lambda: driver.scene.viewer.counting)
    for key in ("skip", "next-game", "tally", "picture", "save"):
        driver.press(key)
        if "lose" in driver.scene.targets():
            driver.press("lose")
    [saved] = (paths.data_folder() / "pictures").iterdir()
    assert pygame.image.load(saved).size == (1600, 900)


def test_a_bot_has_every_mood_in_the_course_of_a_game():
    log = golden("zooloretto-3p-03")
    assert {mood_of(log, state, 1) for state in log.states} == {"calm", "thinking", "cheering", "sulking"}


@pytest.mark.parametrize("talk", [True, False])
def test_bots_say_a_line_now_and_then_unless_silenced(launch, talk):
    driver, lines = launch((640, 480), bots_talk=talk), set()
    driver.open_game("zooloretto", ["1", "2"])
    for _ in range(80):
        driver.tick(0.5)
        lines |= {str(bulletin[0].text)} if (bulletin := driver.scene.viewer.bulletin) else set()
    assert len(lines) == talk


def test_a_reaction_shows_on_its_senders_board_and_is_no_unread_chat(launch):
    driver = launch()
    driver.open_game("zooloretto", ["human", "human"]).ask(Say(phrase="love"))
    driver.wait(0.3)
    viewer = driver.scene.viewer
    flight, _ = next(viewer.view.playback.effects())
    assert (flight.look.name, flight.target.panel, viewer.unread, viewer.bulletin) == ("icons/heart", 0, 0, None)
