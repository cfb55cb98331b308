"""Keyboards of other countries, through X's own key events."""

import pytest

# X's codes for the places of these keys on an American keyboard.
A, C, E, M, P, V, APOSTROPHE, CONTROL, END = 38, 54, 26, 58, 33, 55, 48, 37, 115
KEYPAD_UP, KEYPAD_DOWN = 80, 88


def name_field(show):
    program = show("--lang", "en")
    program.click("settings")
    for key in ("people", "edit", "name"):
        program.click(key)
    program.until(focus="'name'")
    return program


def test_a_dead_key_puts_its_accent_on_the_next_letter(screen, show):
    screen.run("setxkbmap", "us", "-variant", "intl")
    program = name_field(show)
    program.keys(M, APOSTROPHE, E)
    program.until(lambda: len(program["typed"]) == 2)
    assert program["typed"] == "mé"


@pytest.mark.parametrize(("layout", "letter"), [("ru", "ь"), ("gr", "μ")])
def test_shortcuts_go_by_the_place_of_a_key_that_has_no_latin_letter(screen, show, layout, letter):
    screen.run("setxkbmap", layout, "-variant", "")
    program = show("play", "zooloretto", "--seats", "human,human", "--lang", "en")
    program.keys(P)
    program.until(scene="PauseScene")
    program.click("settings")
    for key in ("people", "edit", "name"):
        program.click(key)
    program.until(focus="'name'")
    program.keys(M, f"{CONTROL}+{A}", f"{CONTROL}+{C}", END, f"{CONTROL}+{V}")
    program.until(typed=letter * 2)


def test_latin_letters_keep_their_meaning_in_another_place(screen, show):
    screen.run("setxkbmap", "us", "-variant", "dvorak")
    program = show("play", "zooloretto", "--seats", "human,human", "--lang", "en")
    program.keys(27)  # where an American keyboard has R
    program.until(scene="PauseScene")


def test_the_keypad_moves_the_focus_until_num_lock_is_on(screen, show):
    screen.run("setxkbmap", "us", "-variant", "")
    program = show("--lang", "en")
    program.until(focus="'play'")
    program.keys(KEYPAD_DOWN)
    program.until(lambda: program["focus"] != "'play'")
    program.keys(KEYPAD_UP)
    program.until(focus="'play'")
    program.click("settings")
    for key in ("people", "edit", "name"):
        program.click(key)
    program.until(focus="'name'")
    program.keys("Num_Lock", KEYPAD_DOWN, "Num_Lock")
    program.until(typed="2", focus="'name'")
