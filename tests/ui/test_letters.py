"""Names and messages in the scripts that a family's phones can type."""

import pygame
import pytest

from game.core.catalogue import set_language
from game.core.cleaning import clean
from game.ui.canvas.looks import words
from game.window.render import fonts, lettering
from game.window.render.runs import MISSING, runs_of
from game.window.render.wrapping import width_of, wrap
from tests.missing import skip_outside_ci

IN_NO_FONT = "\U00030000\U00030001"


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def need(text):
    if not all(map(fonts.can_draw, text)):
        skip_outside_ci(f"the system has no font for {text}")


def drawn(text):
    return lettering.render(words(text, 60, "black"), 60, (900, 120))[0]


def picture(text):
    return pygame.image.tobytes(drawn(text), "RGBA")


def test_a_character_that_both_regions_share_takes_the_shape_of_the_language_in_force():
    set_language("zh-Hans")
    mainland = picture("骨")
    set_language("zh-Hant")
    assert picture("骨") != mainland


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_text_that_is_plainly_of_one_region_keeps_its_shapes_in_any_language(language):
    set_language(language)
    assert fonts.chinese_face("輪到媽媽") == fonts.TRADITIONAL
    assert fonts.chinese_face("轮到妈妈") == fonts.SIMPLIFIED
    assert fonts.chinese_face("It’s 🐼") is None


def test_our_own_font_has_the_characters_of_hong_kong():
    pairs = (bytes((first, second)) for first in range(0x87, 0xFF) for second in range(0x40, 0xFF))
    characters = {pair.decode("big5hkscs", "ignore") for pair in pairs}
    han = {character for character in characters if len(character) == 1 and character >= "\u3400"}
    supplement = [character for character in han if not character.encode("big5", "ignore")]
    assert len(supplement) > 4500
    assert [each for each in supplement if fonts.face_of(each, fonts.TRADITIONAL) != fonts.TRADITIONAL] == []


def test_emoji_are_in_colour_and_as_tall_as_the_text():
    need("🍎")
    apple = drawn("🍎")
    ink = apple.get_bounding_rect()
    red, green, *_ = apple.get_at(ink.center)
    assert red > 180 and green < 120
    assert 45 < ink.h < 80


@pytest.mark.parametrize(
    "typed", ["👍🏽", "🇹🇼", "👨\u200d👩\u200d👧", "🤦🏽\u200d♀\ufe0f", "❤\ufe0f\u200d🔥"], ids=ascii
)
def test_an_emoji_of_several_characters_is_one_picture_and_stays_on_one_line(typed):
    emoji = clean(typed)
    need(emoji)
    assert width_of(emoji, 20) < 1.5 * width_of("👍", 20)
    assert set(wrap(emoji * 5, 20, 40)) == {emoji}


@pytest.mark.parametrize("emoji", ["👨\u200d👩\u200d👧", "🧑🏽\u200d🤝\u200d🧑🏿"], ids=ascii)
def test_signs_after_a_joined_emoji_keep_their_own_font(emoji):
    need(emoji + "★♪")
    assert runs_of(emoji + "★♪", None) == runs_of(emoji, None) + runs_of("★♪", None)


@pytest.mark.parametrize("word", ["سلسل", "क्षत्र"])
def test_letters_join(word):
    assert width_of(word, 20) < 0.8 * sum(width_of(letter, 20) for letter in word)


def test_thai_marks_stack_and_stay_with_their_letter():
    need("ที่น้ำ")
    assert drawn("ที่").get_bounding_rect().h > drawn("ที").get_bounding_rect().h > drawn("ท").get_bounding_rect().h
    assert set(wrap("ที่" * 9, 20, 15)) == {"ที่"}
    assert len(runs_of("สวัสดีครับน้ำที่นี่", None)) == 1


@pytest.mark.parametrize(
    ("line", "left_to_right"),
    [
        ("لدي 25 عملة (فقط)!", ["!(", "فقط", ") ", "عملة", " ", "25", " ", "لدي"]),
        ("أحمد علي takes 3 from ليلى 2 times", ["علي", " ", "أحمد", " takes 3 from ", "ليلى", " 2 times"]),
    ],
)
def test_arabic_goes_from_right_to_left_and_numbers_do_not(line, left_to_right):
    assert [run.text for run in runs_of(line, None)] == left_to_right


def test_what_no_font_has_is_one_sign_and_is_explained_once(launch):
    assert [run.text for run in runs_of(f"Al{IN_NO_FONT}", None)] == ["Al", MISSING]
    driver = launch(name=IN_NO_FONT)
    driver.open_menu()
    assert not driver.app.toasts.waiting
    driver.press("settings")
    driver.wait(0.5)
    assert ["no font" in str(toast) for toast in driver.app.toasts.waiting] == [True]


def test_a_long_composition_shows_whole(launch):
    driver = launch()
    driver.open_menu()
    driver.press("settings")
    for key in ("people", "edit", "name"):
        driver.press(key)
    phrase = "wo men jin tian wan shang yi qi wan you xi"
    for start, piece in ((0, phrase[:31]), (31, phrase[31:])):  # as SDL cuts it
        driver.post(pygame.TEXTEDITING, text=piece, start=start, length=len(piece))
    field = driver.scene.form.widgets["name"]
    assert driver.scene.draft.composing == phrase
    assert field.area.contains(field.composition_rect())
