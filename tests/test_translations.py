"""The catalogues against the source and the fonts. `python scripts/update_catalogues.py` lists what is missing."""

import ast
import re
from functools import cache
from string import Formatter

import polib
import pygame.freetype
import pytest

from game.core.catalogue import LANGUAGES, set_language
from game.core.text import clauses, tr, trn
from game.window.render import fonts
from game.zooloretto.names import tile_name, tile_names
from scripts import update_catalogues as updater

each_language = pytest.mark.parametrize("code", updater.TRANSLATED)
each_chinese = pytest.mark.parametrize("code", ["zh-Hans", "zh-Hant"])
HAN = "[\u4e00-\u9fff]"
messages, catalogue = cache(updater.extract), cache(updater.read)
# Functions that show a plain string as it is, and where their text stands among the arguments.
DRAWING = {"words": [0], "text": [0], "page": [0], "dialog": [0], "shown": [0], "Floater": [0], "Entry": [0]}
DRAWING |= {"button": [1, 2], "toggle": [2], "captioned": [2], "show_message": [1, 2], "ask": [1, 2], "Answer": [1]}
KEY_CAPS = {"abc", "ABC"}
TEXT_KEYWORDS = {"label", "detail", "about", "why_not", "placeholder", "title", "text"}


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def translations(code):
    return [form for entry in catalogue(code) for form in forms(entry)]


def placeholders(template):
    fields = [field[1:] for field in Formatter().parse(template) if field[1] is not None]
    assert all(name.isidentifier() and not spec and not conversion for name, spec, conversion in fields), template
    return {name for name, _, _ in fields}


@each_language
def test_every_message_is_translated_and_none_is_left_over(code):
    wanted = {(message.context, message.template, message.plural) for message in messages()}
    entries = {(entry.msgctxt or "", entry.msgid, entry.msgid_plural): entry for entry in catalogue(code)}
    assert not wanted - {key for key, entry in entries.items() if entry.translated()}, "untranslated"
    assert not entries.keys() - wanted, "no longer in the source"
    counts = {len(entry.msgstr_plural) for entry in entries.values() if entry.msgid_plural}
    assert counts == {updater.plural_forms(catalogue(code))}


@each_language
def test_translations_have_the_placeholders_of_the_english(code):
    for entry in catalogue(code).translated_entries():
        english = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
        *others, general = map(placeholders, forms(entry))
        assert general == english and all(english - {"n"} <= form <= english for form in others), entry.msgid


def test_every_call_gives_its_placeholders_and_no_others():
    for message in messages():
        if message.arguments is not None:
            needed = placeholders(message.template) | placeholders(message.plural)
            assert message.arguments - {"n"} <= needed <= message.arguments, message


@cache
def font(file):
    pygame.freetype.init()
    return pygame.freetype.Font(file, 20)


def missing_glyphs(texts):
    """Asks FreeType about our own fonts, since another computer may have no others."""
    used = {(character, fonts.chinese_face(text)) for text in texts for character in text.replace("\n", "")}
    return {
        character
        for character, chinese in used
        if not any(
            all(font(file).get_metrics(character) not in ([None], []) for file in (face.regular, face.bold))
            for face in (chinese or fonts.SIMPLIFIED, fonts.LATIN)
        )
    }


@each_language
def test_the_fonts_have_every_glyph(code):
    set_language(code)
    assert not missing_glyphs(translations(code))


def test_the_fonts_have_every_glyph_of_the_english():
    english = [message.template + message.plural for message in messages()]
    assert not missing_glyphs([*english, *LANGUAGES.values()])


def test_the_glyph_check_finds_what_the_fonts_lack():
    assert missing_glyphs(["Aé熊貓，ก🐼\u9fff"]) == {"ก", "🐼", "\u9fff"}


@each_chinese
def test_chinese_is_punctuated_and_spaced_as_chinese(code):
    quotes = "「」『』" if code == "zh-Hans" else "“”‘’"
    half_width, unspaced = r"""[,;:?!()"']|\.(?!\w)""", f"{HAN}[A-Za-z0-9.]|[A-Za-z0-9.]{HAN}"
    stray_space = f"{HAN} {HAN}| [，。：；！？、）]|[，。：；！？、（] "
    fault = re.compile(f"{half_width}|[{quotes}]|{unspaced}|{stray_space}")
    assert not [text for text in translations(code) if fault.search(text)]


@pytest.mark.parametrize(
    ("code", "encoding", "of_the_other_script"),
    [("zh-Hans", "gb2312", "後麽"), ("zh-Hant", "big5", "后里几么个无于与并")],
)
def test_each_catalogue_keeps_to_its_own_characters(code, encoding, of_the_other_script):
    """Each region's old encoding lacks nearly all of the other's characters."""
    used = set(re.findall(HAN, "".join(translations(code))))
    assert not {each for each in used if not each.encode(encoding, "ignore") or each in of_the_other_script}


def english_literals(source):
    """Lines on which words are drawn without going through the catalogue."""

    def literals(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return [node.value]
        branches = [node.body, node.orelse] if isinstance(node, ast.IfExp) else []
        parts = node.values if isinstance(node, ast.JoinedStr | ast.BoolOp) else branches
        return [text for part in parts for text in literals(part)]

    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (places := DRAWING.get(updater.called_name(call))):
            texts = [call.args[place] for place in places if place < len(call.args)]
            texts += [keyword.value for keyword in call.keywords if keyword.arg in TEXT_KEYWORDS]
            shown = {literal for text in texts for literal in literals(text)} - KEY_CAPS
            if any(re.search("[A-Za-z]{2}", literal) and not literal.startswith("icons/") for literal in shown):
                yield call.lineno


def test_no_english_is_drawn_past_the_catalogue():
    screens = [file for part in ("ui", "window") for file in (updater.ROOT / "game" / part).rglob("*.py")]
    assert not [f"{path}:{line}" for path in screens for line in english_literals(path.read_text(encoding="utf-8"))]


def test_that_check_finds_english():
    source = """words("Hello")
form.button("key", box, f"{n} coins", act)
form.text(tr("Fine") if ok else "Bad", box)
form.button("key", box, tr("Fine"), act, icon="play")
words(f"{a} / {b}")
viewer.button("key", tr("Fine"), "icons/play", command)
viewer.button("key", "Bad", "icons/play", command)"""
    assert list(english_literals(source)) == [1, 2, 3, 7]


@pytest.mark.parametrize("call", ["tr(name)", 'tr(f"{n} coins")', 'trn("coin", plural, 2)', 'trc("zoo")'])
def test_a_template_that_is_no_literal_is_refused(call):
    with pytest.raises(updater.SourceError, match=r"some\.py:2: .* literal"):
        list(updater.messages_in(f"\n{call}", "some.py"))


def test_updating_keeps_translations_adds_new_messages_and_drops_old_ones():
    old = updater.read("a-new-language")
    old.extend([polib.POEntry(msgid="kept", msgstr="gardé"), polib.POEntry(msgid="gone", msgstr="parti")])
    found = list(updater.messages_in('tr("kept"); trc("zoo", "kept"); trn("cat", "cats", 2); tr("kept")', "a.py"))
    new = updater.merged(old, found)
    assert [(entry.msgctxt, entry.msgid, forms(entry)) for entry in new] == [
        (None, "kept", ["gardé"]),
        ("zoo", "kept", [""]),
        (None, "cat", ["", ""]),
    ]
    assert new[0].occurrences == [("a.py", "")]
    assert str(updater.merged(polib.pofile(str(new)), found)) == str(new)


@pytest.mark.parametrize(
    ("code", "player", "sentence"),
    [
        ("en", "小明", "小明 moves the panda from the barn to enclosure 2"),
        ("zh-Hans", "小明", "小明把熊猫从畜舍移到 2 号围栏"),
        ("zh-Hans", "{to} 小 明", "{to} 小 明把熊猫从畜舍移到 2 号围栏"),
        ("zh-Hant", "Zoé", "Zoé 把貓熊從畜舍移到 2 號圍欄"),
    ],
)
def test_spaces_suit_the_names_and_numbers_that_are_put_in(code, player, sentence):
    set_language(code)
    places = {"source": tr("the barn"), "to": tr("enclosure {enclosure}", enclosure=2)}
    text = tr("{player} moves the {tile} from {source} to {to}", player=player, tile=tile_name("panda"), **places)
    assert str(text) == sentence


def test_lists_and_clauses_have_commas_of_their_own():
    room = tr("you have room for: {tiles}", tiles=tile_names(("zebra", "camel")))
    text = clauses([room, trn("{change} coin", "{change} coins", 1, change="+1")])
    assert str(text) == "you have room for: zebra, camel, +1 coin"
    set_language("zh-Hans")
    assert str(text) == "放得下斑马、骆驼，+1 金币"
