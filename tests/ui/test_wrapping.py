import polib
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.catalogue import catalogue_file, set_language
from game.ui.canvas.looks import words
from game.window.render import lettering
from game.window.render.wrapping import fit, width_of, wrap

SIZE = 20
CLOSING, OPENING = "，。、；：？！）」》”", "（「《“("


@pytest.fixture(scope="module", autouse=True)
def _fonts():
    pygame.font.init()


def lines_of(text, ems):
    return wrap(text, SIZE, ems * SIZE)


def check(text, ems):
    lines = lines_of(text, ems)
    assert "".join("".join(lines).split()) == "".join(text.split())
    for line in lines:
        assert line[0] not in CLOSING and line[-1] not in OPENING, lines
        assert width_of(line, SIZE) <= (ems + 0.2) * SIZE, lines


@pytest.mark.parametrize("code", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("ems", [7, 12, 19])
def test_every_translation_wraps_within_its_width_and_keeps_its_punctuation_in_place(code, ems):
    for entry in polib.pofile(str(catalogue_file(code))):
        text = entry.msgstr or entry.msgstr_plural.get(0, "")
        if len(text) > ems:
            check(text, ems)


WORDS = st.sampled_from(["熊猫", "圍", "Ada", "Wi-Fi", "12 号", "Donaudampfschifffahrtsgesellschaft", "a b"])
PHRASES = st.builds(str.format, st.sampled_from(["{}", "{}，", "“{}”", "（{}）。", "「{}」", "({})", "{}！"]), WORDS)


@given(st.lists(PHRASES, min_size=1, max_size=10).map("".join), st.integers(5, 16))
def test_so_does_any_mix_of_scripts(text, ems):
    check(text, ems)


@pytest.mark.parametrize(
    ("text", "ems", "lines"),
    [
        ("Take the big truck", 6.5, ("Take the big", "truck")),
        ("抽一个板块，装上卡车", 5.5, ("抽一个板", "块，装上", "卡车")),
        ("现在轮到Bartholomew行动了", 9, ("现在轮到", "Bartholomew", "行动了")),
        ("buy the camel from 小明 now", 11.2, ("buy the camel from", "小明 now")),
        ("玩家Ada“你好啊”", 5.5, ("玩家Ada", "“你好啊”")),
        ("把熊猫放进 3 号围栏里面", 6.5, ("把熊猫放进", "3 号围栏里面")),
        ("装上那辆卡车。", 6.5, ("装上那辆", "卡车。")),
        ("任意一样用完，游戏就结束", 11, ("任意一样用完，", "游戏就结束")),
        ("Maximilian-Alexander", 8, ("Maximilian-", "Alexander")),
        ("第一行\nsecond", 30, ("第一行", "second")),
    ],
)
def test_where_lines_break(text, ems, lines):
    assert lines_of(text, ems) == lines


def test_a_word_longer_than_the_line_is_split_and_keeps_its_full_stop():
    for length in range(20, 32):
        check("m" * length + "。", 6)


def test_text_shrinks_before_it_is_cut_short():
    size, lines = fit("每个围栏只住一种动物", 30, (240, 40))
    assert 15 < size < 30 and lines == ("每个围栏只住一种动物",)
    _, lines = fit("每个围栏只住一种动物" * 9, 30, (240, 40))
    assert lines[-1].endswith("…")


@pytest.mark.parametrize(("code", "centred"), [("zh-Hans", False), ("zh-Hant", True)])
def test_a_full_stop_stands_where_the_region_sets_it(code, centred):
    set_language(code)
    surface, rect = lettering.render(words("。", 100), 100, (200, 200))
    x, y = surface.get_bounding_rect().move(rect.topleft).center
    assert (abs(x - 100) < 4 and abs(y - 100) < 4) == centred


def test_larger_text_shrinks_as_far_as_the_usual_does_before_it_is_cut_short():
    text = "每个围栏只住一种动物"
    assert "".join(fit(text * 3, 30, (200, 80), text_scale=2)[1]) == text * 3
    assert fit(text, 30, (900, 200), text_scale=2) == (60, (text,))


def test_a_final_number_is_not_left_on_a_line_of_its_own():
    width = width_of("Hops loads it onto truck", SIZE) + 1
    assert wrap("Hops loads it onto truck 2", SIZE, width) == ("Hops loads it onto", "truck 2")


@pytest.mark.parametrize(
    ("text", "ems", "lines"),
    [
        ("用手機一起玩", 4.6, ("用手機一起玩",)),
        ("出生的幼仔最多：2（並列）", 7, ("出生的幼仔最多：", "2（並列）")),
        ("美玲把氣球攤擺在 1 號圍欄旁", 11.8, ("美玲把氣球攤擺在", "1 號圍欄旁")),
        ("一二三四五六七八", 4.2, ("一二三四", "五六七八")),  # On one line it would be too small.
    ],
)
def test_a_chinese_label_is_not_broken_inside_a_word(text, ems, lines):
    assert fit(text, SIZE, (ems * SIZE, 3 * SIZE))[1] == lines
