import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from game.core import catalogue
from game.core.cleaning import MAX_NAME, characters, clean, quoted
from game.core.text import tr, trc, trn

PO = r"""
msgid ""
msgstr "Plural-Forms: nplurals=1; plural=0;\n"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "{n}枚金币"

msgctxt "expert"
msgid "monkey"
msgstr "猴子专家"
"""


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \t\n Lovelace ", "Ada Lovelace"),
        ("小明", "小明"),
        ("Zoe\u0308", "Zoë"),
        ("\x1b[31mred\x00\x9b", "[31mred"),
        ("\u200b\u202e\u00ad\ufe0f\u3164\ud800", ""),
        ("x" + "\u0316" * 50, "x\u0316\u0316"),
        ("<b>{name}</b>", "<b>{name}</b>"),
        ("a" * 1000, "a" * MAX_NAME),
    ],
    ids=range(8),
)
def test_cleaning(typed, kept):
    assert clean(typed) == kept


@pytest.mark.parametrize(
    "name",
    [
        "ကျော်ကျော်",
        "မြင\u103a\u1037မြင\u1037\u103a",
        "\u1025\u102eးကျော်စွာ",
        "བསྒྲུབས་སྒྲོལ་མ",
        "སིངྒ\u0f43",
        "علی\u200cرضا",
        "محم\u0651\u064eد",
        "ශ්\u200dරී",
        "\u095bोया",
        "น้ำผึ้ง",
        "\ufa10本葛\U000e0100",
        "ᠮᠣᠩᠭᠣᠯ\u180eᠠ",
        "Nguyễn",
        "김민준",
    ],
    ids=ascii,
)
def test_a_valid_name_comes_through_unchanged(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("A\u200cda\u200d\ufe00", "Ada"),
        ("علی" + "\u200c" * 9 + "رضا", "علی\u200cرضا"),
        ("🐻" + "\u200d" * 9 + "❄\ufe0f\u200c", "🐻\u200d❄\ufe0f"),
        ("ก" + "\u0e49" * 50, "ก\u0e49\u0e49"),
        ("x" * 19 + "ကျော်ကျော်", "x" * 19 + "ကျော်"),
        ("\u1100\u1175\u11b7 か\u3099", "김 が"),
    ],
    ids=range(6),
)
def test_what_only_looks_like_spelling_is_still_cleaned(typed, kept):
    assert clean(typed) == kept


@given(st.text(st.characters(exclude_categories=())))
def test_cleaned_text_is_one_short_safe_line(typed):
    cleaned = clean(typed)
    assert len(characters(cleaned)) <= MAX_NAME and len(cleaned) <= 200 and clean(cleaned) == cleaned
    assert cleaned == " ".join(cleaned.split())
    hidden = set(regex.findall(r"\p{Other}", cleaned + quoted(typed)))
    assert hidden <= set("\u180e\u200b\u200c\u200d")


def test_users_text_is_never_a_template():
    assert str(tr("{name} wins", name="{name.__class__} %s")) == "{name.__class__} %s wins"


def test_plurals_lists_and_sentences():
    coins = tuple(trn("{n} coin", "{n} coins", count) for count in range(3))
    assert tr("you get {things}", things=coins).sentence() == "You get 0 coins, 1 coin, 2 coins"
    assert tr("{name} wins", name="de Vries").sentence() == "de Vries wins"


def test_a_text_follows_the_language_in_force_and_falls_back_to_english(tmp_path, monkeypatch):
    (tmp_path / "trial.po").write_text(PO, "utf-8")
    monkeypatch.setattr(catalogue, "catalogue_file", lambda code: tmp_path / f"{code}.po")
    texts = [trn("{n} coin", "{n} coins", 2), trc("expert", "monkey"), tr("monkey")]
    catalogue.set_language("trial")
    assert list(map(str, texts)) == ["2枚金币", "猴子专家", "monkey"]
    catalogue.set_language("en")
    assert list(map(str, texts)) == ["2 coins", "monkey", "monkey"]
