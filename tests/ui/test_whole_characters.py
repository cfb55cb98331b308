"""A flag, a joined emoji or a letter with its marks is one character wherever text is cut, edited or drawn."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.cleaning import MAX_NAME, characters, clean, quoted, visible
from game.tables.seats import unique_name
from game.window.render import fonts
from game.window.render.runs import MISSING, runs_of
from game.window.render.wrapping import fit, width_of, wrap
from tests.missing import skip_outside_ci

ASTRONAUT, BRITAIN, HEART, KEYCAP = "👩\u200d🚀", "🇬🇧", "❤\ufe0f", "1\ufe0f\u20e3"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
EMOJI = [ASTRONAUT, BRITAIN, SCOTLAND, HEART, KEYCAP, KISS, "👍🏽", "🏳\ufe0f\u200d🌈"]
WHOLE = [*EMOJI, "ที่", "ကျော်", "葛\U000e0100"]
each_emoji = pytest.mark.parametrize("emoji", EMOJI, ids=ascii)
each_character = pytest.mark.parametrize("character", WHOLE, ids=ascii)


@pytest.fixture
def _emoji_font():
    pygame.font.init()
    if not fonts.can_draw("🍎"):
        skip_outside_ci("the system has no font for emoji")


@pytest.mark.parametrize(
    "name", [f"Alexandra Johnson {ASTRONAUT}", f"Alexandra Johnsonn {BRITAIN}", SCOTLAND, HEART, "🩷"], ids=ascii
)
def test_a_name_is_kept(name):
    assert clean(name) == visible(name) == name
    assert quoted(name, MAX_NAME) == f'"{name}"'


@each_character
def test_a_name_is_cut_after_a_whole_character(character):
    assert clean("x" * 19 + character * 2) == "x" * 19 + character
    assert clean("x" * 20 + character) == "x" * 20
    name = "x" * 16 + character * 4
    assert unique_name(name, [name]) == f"{'x' * 16}{character} 2"


@given(st.lists(st.sampled_from([*WHOLE, "a"]), max_size=60), st.sampled_from([MAX_NAME, 40, 200]))
def test_cleaning_keeps_as_many_whole_characters_as_a_message_holds(typed, limit):
    fitting = max(count for count in range(limit + 1) if len("".join(typed[:count])) <= 200)
    assert characters(clean("".join(typed), limit)) == typed[:fitting]


@given(st.text("".join(WHOLE) + "a ", max_size=300))
def test_jumbled_parts_are_cleaned_once_and_for_all(typed):
    cleaned = clean(typed)
    assert clean(cleaned) == cleaned and len(cleaned) <= 200


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("👩\u200d", "👩"),
        ("👩\u200d Ada", "👩 Ada"),
        (SCOTLAND[:-1], "🏴"),
        ("Ada" + SCOTLAND[1:], "Ada"),
        ("🏴" + "\U000e0067" * 30 + "\U000e007f", SCOTLAND[0] + "\U000e0067" * 6 + "\U000e007f"),
        ("Ada 2\ufe0f", "Ada 2"),
        (HEART + "\ufe0f" * 9, HEART),
    ],
    ids=range(7),
)
def test_invisible_parts_that_make_no_emoji_go(typed, kept):
    assert clean(typed) == kept


@each_emoji
@pytest.mark.usefixtures("_emoji_font")
def test_an_emoji_is_one_picture_also_among_arabic(emoji):
    [run] = runs_of(emoji, None)
    assert run.face.emoji and run.text == emoji
    assert width_of(emoji, 20) == pytest.approx(width_of("👍", 20), rel=0.1)
    assert emoji in [run.text for run in runs_of(f"ليلى {emoji} علي", None)]


@pytest.mark.usefixtures("_emoji_font")
def test_invisible_parts_need_no_font():
    assert MISSING not in [run.text for run in runs_of("葛\U000e0100 ❤\ufe0e علی\u200cرضا", None)]


@each_character
@pytest.mark.usefixtures("_emoji_font")
def test_lines_and_an_ellipsis_end_after_a_whole_character(character):
    assert {each for line in wrap(character * 9, 20, 70) for each in characters(line)} == {character}
    _, [line] = fit(character * 30, 20, (70, 16))
    assert set(characters(line)) == {character, "…"}


@pytest.fixture
def field(launch, _emoji_font):
    driver = launch()
    driver.open_menu()
    driver.press("settings")
    for key in ("people", "edit", "name"):
        driver.press(key)
    return driver


@each_emoji
@pytest.mark.parametrize("pieces", [list, lambda text: [text]], ids=["in parts", "at once"])
def test_a_field_takes_a_whole_character_as_its_last(field, emoji, pieces):
    field.type("x" * 19)
    for piece in pieces(emoji + "y"):
        field.type(piece)
    assert field.scene.draft.text == field.scene.form.widgets["name"].entry.value == "x" * 19 + emoji


@each_emoji
def test_the_caret_and_erasing_go_by_whole_characters(field, emoji):
    field.type(emoji * 4)
    field.key(pygame.K_BACKSPACE)
    field.key(pygame.K_LEFT)
    field.type("a")
    field.key(pygame.K_HOME)
    field.key(pygame.K_DELETE)
    field.key(pygame.K_RIGHT)
    field.type("b")
    assert field.scene.form.widgets["name"].entry.value == f"{emoji}ba{emoji}"


def test_a_click_puts_the_caret_between_whole_characters(field):
    field.type(BRITAIN + ASTRONAUT)
    area, carets = field.scene.form.widgets["name"].area, set()
    for x in range(area.left + 5, area.left + 150, 6):
        field.mouse("down", (x, area.centery))
        field.mouse("up", (x, area.centery))
        carets.add(field.scene.draft.caret)
    assert carets == {0, 2, 5}


def test_a_mark_with_no_room_leaves_its_letter(field):
    field.type(KISS * 19 + KISS)
    field.type("\u0301")
    assert field.scene.draft.text == KISS * 20


def test_the_english_menu_opens_without_the_library():
    script = "from tests.ui.driver import *; import sys; Driver().open_menu(); print('regex' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.split() == ["False"], done.stderr
