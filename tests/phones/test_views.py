"""What a phone is shown, and what its taps do."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.assets import ASSETS
from game.core.header import Aids
from game.registry import GAMES
from game.tables.phones import qr_code, qr_code_in_text
from game.ui.boards.jungle_rumble.board import JungleBoard
from game.ui.canvas.looks import shown, words
from game.ui.table.board import SHARED
from net.phones import limits
from net.phones.views.encoding import patch
from net.phones.views.pictures import Pictures
from net.phones.web.words import WORDS
from tests.phones.sockets import OPENING, patched

ENTRIES = st.lists(st.sampled_from([(1,), (2,), (3,), ("a",), ((4,),)]))
SCRIPTS = "\n".join(path.read_text("utf-8") for path in (ASSETS / "web").rglob("*.js"))


@given(ENTRIES, ENTRIES)
def test_a_patch_turns_the_old_list_into_the_new(old, new):
    assert patched(old, patch(old, new)) == new
    assert len(patch(new, new)) <= 2


@pytest.mark.parametrize("game", GAMES)
def test_after_many_moves_a_phone_holds_what_a_newcomer_is_sent(computer, game):
    (table, _), rng = computer.play(game, ("human", "phone", "human")), Random(1)
    early = computer.join("Early", watch=True, shapes=(1, 1))
    for _ in range(25):
        computer.move(rng.choice(table.log.rules.legal(table.log.state)))
        computer.step()
    late = computer.join("Late", watch=True, shapes=(1, 1))
    computer.until(lambda: early.turn == late.turn)
    assert early.panels == late.panels
    assert any(beat["effects"] for news in early.heard for beat in news.get("beats", ()))
    assert all(
        name or about for (_, layer), spots in late.panels.items() if layer == "spots" for *_, name, about in spots
    )


def test_each_phone_reads_its_own_language(computer):
    table, ann, _ = computer.play()
    bob = computer.join("Cat", language="zh-Hant")
    assert (ann.turn["status"], bob.turn["status"]) == ("Round 1", "第 1 輪")
    ann.ask("say", phrase="nice")
    ann.send("speak", language="zh-Hans")
    computer.until(lambda: ann.turn["status"] == "第 1 轮" and bob.told["posts"][-1]["name"] == "Ann")
    assert not bob.posts[-1].isascii()
    assert table.room.posts[-1].name == "Ann"


def test_a_board_that_is_drawn_once_for_two_languages_is_worded_in_each(computer):
    _, ann, _ = computer.play("jungle-rumble")
    cat = computer.join("Cat", watch=True, language="zh-Hant")
    computer.move("act tiger 1", "follow")
    for phone in ann, cat:
        computer.flush(phone)
    assert len(computer.phones._server._showing._pictures) == 1
    for layer, text in ("items", "Feeding"), ("spots", "Ann's village"):
        assert text in str(ann.panels["0", layer]) and text not in str(cat.panels["0", layer])


def test_a_board_that_words_its_own_labels_is_drawn_for_each_language(computer, monkeypatch):
    def draw_shared(self, sketch, state, picked):
        sketch.add(words(shown(self.status(state)), 20), sketch.box)

    monkeypatch.delattr(JungleBoard, "keeps_texts")
    monkeypatch.setattr(JungleBoard, "draw_shared", draw_shared)
    _, ann, _ = computer.play("jungle-rumble")
    cat = computer.join("Cat", watch=True, language="zh-Hant")
    assert "Round" in str(ann.panels[SHARED, "items"]) and "Round" not in str(cat.panels[SHARED, "items"])


def test_a_bot_on_the_board_has_its_name_in_each_language(computer):
    _, ann = computer.play("jungle-rumble", ("phone", "1"))
    cat = computer.join("Cat", watch=True, language="zh-Hant")
    for layer in "items", "spots":
        assert "Pip" in str(ann.panels["1", layer]) and "Pip" not in str(cat.panels["1", layer])


def test_a_refusal_a_hint_a_cancel_and_an_undo(computer):
    table, ann, bob = computer.play()
    ann.tap(next(choice["key"] for choice in ann.turn["choices"] if choice["label"] == "Expand"))
    assert computer.until(lambda: ann.turn)["remark"]["bad"]
    ann.press("hint")
    assert computer.until(lambda: ann.turn and ann.turn["guided"])[0] in ann.options.values()
    ann.tap(ann.options["Draw"])
    computer.until(lambda: ann.options)
    ann.tap(next(option["key"] for option in ann.turn["options"] if not option["preview"]))
    assert computer.until(lambda: ann.turn)["picked"]
    ann.press("cancel")
    assert not computer.until(lambda: ann.turn)["picked"]
    ann.tap(next(option["key"] for option in ann.turn["options"] if option["preview"]))
    computer.until(lambda: bob.options and ann.turn and ann.turn["tools"]["undo"])
    ann.press("undo")
    computer.until(lambda: bob.told.get("rewritten") == "Ann takes a move back" and ann.options)
    assert len(table.log.moves) == OPENING + 2


def test_aids_that_the_table_has_switched_off_stay_off(computer):
    _, ann, _ = computer.play(aids=Aids(hints=False, bag=False, live_scores=False))
    ann.press("hint")
    ann.send("read", sheet="bag")
    computer.until(lambda: "bag" in ann.told)
    assert (ann.told["bag"], ann.turn["scores"], ann.turn["remark"]["bad"]) == ([], [None, None], True)
    assert "hint" not in ann.turn["tools"]


def test_a_forced_move_is_made_for_a_phone_that_is_away(computer):
    (table, *phones), rng = computer.play(), Random(1)
    for phone in phones:
        computer.leave(phone)
    while len(legal := table.log.rules.legal(table.log.state)) > 1:
        computer.move(rng.choice(legal))
    before = len(table.log.moves)
    computer.until(lambda: len(table.log.moves) > before)


def test_bots_wait_for_a_players_phone_but_not_for_ever(computer, monkeypatch):
    monkeypatch.setattr(limits, "SHOWING_SECONDS", 10_000)
    table, ann = computer.play(kinds=("phone", "easy"))
    cat = computer.join("Cat")
    computer.connected.remove(ann)
    while table.log.turn == 0:
        computer.move(table.log.rules.legal(table.log.state)[0])
    computer.phones.serve(table)
    before = len(table.log.moves)
    computer.flush(cat)
    assert len(table.log.moves) == before
    monkeypatch.setattr(limits, "SHOWING_SECONDS", 0)
    computer.until(lambda: len(table.log.moves) > before)
    ann.socket.close()


def test_a_fault_in_drawing_costs_the_phones_only_a_reconnection(computers, monkeypatch, caplog):
    computer = computers()
    table, ann, _ = computer.play()
    monkeypatch.setattr(Pictures, "shots", lambda *_: 1 / 0)
    ann.tap(ann.options["Draw"])
    computer.until(lambda: ann.close_code)
    again = computer.connect(token=ann.told["token"])
    computer.until(lambda: again.options)
    assert len(table.log.moves) == OPENING + 2 and "ZeroDivisionError" in caplog.text


def test_the_page_knows_no_game_and_no_other_origin():
    assert not re.search(r"zoo\b|zooloretto|jungle|truck|kitten|enclosure|river", SCRIPTS, re.IGNORECASE)
    everything = "\n".join(path.read_text("utf-8") for path in (ASSETS / "web").rglob("*.*"))
    assert re.findall(r"https?://[^\s\"']+", everything) == ["http://www.w3.org/2000/svg"]


def test_the_page_and_the_catalogue_have_the_same_words():
    refusals = {"wrongSecret", "tooManyGuesses", "full"}
    assert set(re.findall(r'\bword\("(\w+)"', SCRIPTS)) <= set(WORDS)
    assert set(WORDS) - refusals <= set(re.findall(r'"(\w+)"', SCRIPTS))


def test_the_terminals_code_is_the_windows():
    url = "http://192.168.1.20:47880/abcdefgh"
    lines = qr_code_in_text(url).split("\n")
    dark = [tuple(mark not in light for mark in line) for line in lines for light in ("█▀", "█▄")]
    assert tuple(dark[: len(dark[0])]) == qr_code(url)
    assert qr_code_in_text(url, True).split("\n") == [f"\x1b[38;5;231;48;5;16m{line}\x1b[0m" for line in lines]
