"""Lessons, puzzles, reviews and statistics, which a phone has by itself."""

import threading

import pytest

from game.bots.puzzles import Progress
from game.registry import GAMES
from game.room import commands as c
from game.ui.teaching.lesson import lesson_for
from net.phones import server
from net.phones.views import studies
from net.phones.views.viewer import PhoneView
from tests.ui.driver import golden


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    advance = PhoneView.advance
    monkeypatch.setattr(server, "_TICK", 0.005)
    monkeypatch.setattr(PhoneView, "advance", lambda view, seconds, seen=True: advance(view, 100 * seconds, seen))


def kind(phone):
    return phone.turn and (phone.told["game"] or {}).get("own", {}).get("kind", "room")


def buttons(phone):
    return {each["label"]: each["key"] for each in phone.turn["buttons"] + phone.turn["moreTools"]}


def catch_up(computer, phone):
    """A turn that was already on its way could be taken for the answer, so this waits for a later one."""
    phone.send("read", sheet="bag")
    computer.until(lambda: phone.told.pop("bag", None) is not None)


def press(computer, phone, key, **more):
    phone.send("press", view=phone.told.pop("turn")["view"], tool=key, **more)
    catch_up(computer, phone)
    computer.until(lambda: phone.turn)


def shelves(computer, phone, sheet, **more):
    phone.told.pop("shelved", None)
    phone.send("read", sheet=sheet, **more)
    return computer.until(lambda: phone.told.get("shelved"))["shelves"]


def open_own(computer, phone, what, **more):
    phone.told.pop("turn", None)
    phone.send("open", what=what, **more)
    catch_up(computer, phone)
    computer.until(lambda: kind(phone) == what)


def follow_the_hand(computer, phone):
    phone.tap(phone.turn["guided"][0])
    catch_up(computer, phone)
    computer.until(lambda: phone.turn)


def choices(phone):
    """None for a move that makes itself."""
    return phone.turn and "only one move" not in phone.turn["prompt"]["text"] and phone.turn["options"]


def named(phone, panel):
    return {name: key for key, _, _, name, _ in phone.panels[panel, "spots"]}


def watch_the_line(computer, phone):
    before = phone.panels.copy()
    phone.heard.clear()
    press(computer, phone, buttons(phone)["Show me"])
    computer.until(lambda: any(news.get("beats") for news in phone.heard) and phone.panels != before)


def reviewing(computer):
    table, ann, bob = computer.play("jungle-rumble")
    computer.finish()  # Badly, so that even a quick look finds mistakes.
    open_own(computer, ann, "review")
    return table, ann, bob


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_lesson_is_played_by_taps_and_kept_for_the_phones_person(computer, game):
    table = computer.lobby()
    ann = computer.join("Ann")
    open_own(computer, ann, "lesson", game=game)
    titles = set()
    while True:
        computer.until(lambda: ann.turn["results"] or ann.turn["guided"] or ann.turn["buttons"])
        if ann.turn["results"]:
            break
        titles.add(ann.turn["card"]["title"])
        if ann.turn["guided"]:
            follow_the_hand(computer, ann)
        else:
            press(computer, ann, buttons(ann)["Next step"])
    steps = lesson_for(game).steps
    assert titles == {str(step.title) for step in steps}
    assert sum("beats" in news for news in ann.heard) > len(steps)
    assert computer.home.lessons(table.room.sitter(0).id) == {game: len(steps)}
    assert computer.home.lessons(computer.home.owner().id) == {}
    assert shelves(computer, ann, "learn")[GAMES.index(game)]["buttons"][0]["label"] == "Start the lesson again"


def test_a_lesson_outlasts_a_reload_and_another_language(computer):
    computer.lobby()
    ann = computer.join("Ann")
    open_own(computer, ann, "lesson", game="zooloretto")
    press(computer, ann, buttons(ann)["Next step"])
    ann = computer.connect(token=ann.told["token"], language="zh-Hant", shapes=(1, 1))
    computer.until(lambda: ann.turn)
    assert "2" in ann.turn["card"]["status"] and not ann.turn["card"]["title"].isascii()
    follow_the_hand(computer, ann)
    computer.until(lambda: "3" in ann.turn["card"]["status"])


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_shown_and_then_solved_ticked_and_followed_by_the_next(computer, game):
    ann = computer.join("Ann")  # The computer is at its menu.
    first = shelves(computer, ann, "puzzles", game=game)[0]["buttons"][0]["sends"]["puzzle"]
    open_own(computer, ann, "puzzle", game=game, puzzle=first)
    press(computer, ann, buttons(ann)["Show me"])
    if "Back" in buttons(ann):  # A line is playing.
        press(computer, ann, buttons(ann)["Back"])
    solution = []
    while computer.until(lambda: choices(ann) or "Next puzzle" in buttons(ann)) is not True:
        solution.append([each["key"] for each in ann.turn["options"]].index(ann.turn["guided"][0]))
        follow_the_hand(computer, ann)
    assert ann.turn["card"]["title"] != "Solved!"
    open_own(computer, ann, "puzzle", game=game, puzzle=first)
    for place in solution:
        ann.tap(computer.until(lambda: choices(ann))[place]["key"])
        catch_up(computer, ann)
    computer.until(lambda: ann.turn and ann.turn["card"]["title"] == "Solved!")
    assert shelves(computer, ann, "puzzles", game=game)[0]["text"].startswith("1 ")
    press(computer, ann, buttons(ann)["Next puzzle"])
    assert ann.options and ann.turn["card"]["title"] != "Solved!"


def test_somebody_in_line_learns_during_the_game_and_is_called_to_the_next(computer):
    table = computer.lobby("jungle-rumble")
    ann, _, cat = computer.join("Ann"), computer.join("Bob"), computer.join("Cat", watch=True)
    table.ask(c.Start())
    watcher = table.room.people[-1]
    table.ask(c.Sit(watcher.person), watcher.device)
    computer.until(lambda: ann.turn and cat.turn and table.room.waiting)
    open_own(computer, cat, "lesson", game="zooloretto")
    press(computer, cat, buttons(cat)["Next step"])
    cat.heard.clear()
    computer.move(*golden("jungle-rumble-2p-01").moves)
    computer.until(lambda: ann.turn["results"])
    assert kind(cat) == "lesson" and not any("beats" in news or "panels" in news for news in cat.heard)
    table.ask(c.NextGame())
    computer.until(lambda: cat.told.get("called"))
    assert (cat.told["called"], cat.told["game"], len(cat.seats)) == ("You have a seat at the table.", None, 1)
    open_own(computer, cat, "lesson", game="zooloretto")
    assert cat.turn["card"]["status"].startswith("Step 2 of")
    table.ask(c.Start())
    computer.until(lambda: kind(cat) == "room")
    cat.send("open", what="lesson", game="zooloretto")
    computer.until(lambda: cat.told.get("refusal") == "You are needed at the table.")
    assert kind(cat) == "room"


def test_a_question_calls_back_somebody_whose_bot_plays(computer):
    table, _, bob = computer.play("jungle-rumble")
    computer.move("act tiger 1", "follow")
    table.ask(c.Pause(), table.room.device_at(0).id)
    table.ask(c.Lend(1, "easy"), table.room.device_at(1).id)
    computer.until(lambda: bob.room["seats"][1]["lent"])
    open_own(computer, bob, "lesson", game="zooloretto")
    table.ask(c.Resume(), table.room.device_at(0).id)
    table.ask(c.Undo(0, len(table.log.moves)), table.room.device_at(0).id)
    computer.until(lambda: kind(bob) == "room")
    assert bob.turn["question"] and bob.told["called"] == "The table has a question for you."


def test_a_hints_line_plays_on_that_phone_alone_and_leaves_the_game_as_it_was(computer):
    table, ann, bob = computer.play()
    for phone in ann, bob:
        computer.flush(phone)
    moves, options, board = len(table.log.moves), ann.options, ann.panels["shared", "items"]
    ann.press("hint")
    computer.until(lambda: ann.turn and "Show me" in buttons(ann))
    bob.heard.clear()
    watch_the_line(computer, ann)
    computer.flush(bob)
    assert not ann.options and bob.panels["shared", "items"] == board
    press(computer, ann, buttons(ann)["Back"])
    computer.until(lambda: ann.options == options)
    assert (len(table.log.moves), ann.panels["shared", "items"]) == (moves, board)
    assert not any("beats" in news for news in bob.heard)


def test_the_review_is_scrubbed_and_stepped_and_its_mistakes_are_tried_again(computer):
    table, ann, bob = reviewing(computer)
    assert kind(bob) == "room" and ann.turn["review"]["moves"] == len(table.log.moves)
    assert any(look["is"] == "Drawing" for look, *_ in ann.panels["graph", "items"])
    start = ann.panels["0", "items"]
    press(computer, ann, ann.turn["review"]["graph"]["key"], to=40)
    assert ann.turn["review"]["at"] == 40
    assert ann.panels["0", "items"] != start
    ann.heard.clear()
    press(computer, ann, buttons(ann)["One move on"])
    assert ann.turn["review"]["at"] == 41 and any(news.get("beats") for news in ann.heard)
    press(computer, ann, next(key for name, key in named(ann, "verdicts").items() if name.startswith(("Cost", "From"))))
    assert "Ann chose to" in ann.turn["prompt"]["text"] and ann.turn["guided"]
    at = ann.turn["review"]["at"]
    watch_the_line(computer, ann)
    assert {"Better", "As played"} <= set(buttons(ann))
    press(computer, ann, buttons(ann)["Back"])
    press(computer, ann, buttons(ann)["Show me"])
    computer.until(lambda: ann.turn["prompt"]["text"].startswith("Preview: "))
    press(computer, ann, buttons(ann)["Back"])
    press(computer, ann, named(ann, "verdicts")["Try it again"])
    assert kind(ann) == "puzzle" and ann.options
    ann.send("open", what="back")
    computer.until(lambda: kind(ann) == "review")
    assert ann.turn["review"]["at"] == at
    ann.send("open", what="back")
    computer.until(lambda: kind(ann) == "room")
    own = [Progress(computer.home, table.room.sitter(seat).person).own("jungle-rumble") for seat in (0, 1)]
    assert own[0] and not own[1]


def test_show_me_plays_a_hint_on_the_phones_own_board(computer):
    table, ann, _ = computer.play("jungle-rumble")
    moves, board = list(table.log.moves), ann.panels["0", "items"]
    ann.press("hint")
    computer.until(lambda: ann.turn and "Show me" in buttons(ann))
    press(computer, ann, buttons(ann)["Show me"])
    computer.until(lambda: ann.turn["prompt"]["text"].startswith("Preview: ") and ann.panels["0", "items"] != board)
    press(computer, ann, buttons(ann)["Back"])
    computer.until(lambda: ann.options)
    assert ann.panels["0", "items"] == board and table.log.moves == moves


def test_a_reader_of_the_review_is_told_of_a_rematch_and_keeps_it_in_the_lobby(computer):
    table, ann, bob = reviewing(computer)
    bob.choose("Rematch")
    computer.until(lambda: ann.told.get("called") == "The others are ready for a rematch.")
    table.ask(c.NextGame())
    computer.until(lambda: bob.told["game"] is None)
    press(computer, ann, buttons(ann)["One move on"])
    assert ann.turn["review"]["at"] == 1


def test_statistics_are_the_persons_own_and_counting_them_holds_nobody_up(computer, monkeypatch):
    table, ann, bob = computer.play("jungle-rumble")
    computer.move(*golden("jungle-rumble-2p-01").moves)
    computer.until(lambda: ann.turn["results"])
    counted, read = threading.Event(), studies.shelves_json
    monkeypatch.setattr(studies, "shelves_json", lambda *wanted: counted.wait(20) and read(*wanted))
    ann.send("read", sheet="statistics")
    computer.flush(ann)
    assert "shelved" not in ann.told
    counted.set()
    for seat, phone in enumerate((ann, bob)):
        _, never, played, _ = shelves(computer, phone, "statistics")
        figures = dict(played["figures"])
        assert (figures["Played"], figures["Best"]) == ("1", str(table.log.rules.scores(table.log.state)[seat]))
        assert played["graph"]["items"] and "graph" not in never


def test_the_rulebook_opens_at_the_decision_in_hand(computer):
    _, ann, _ = computer.play()

    def open_pages(**more):
        ann.send("read", sheet="rulebook", **more)
        computer.until(lambda: "rulebook" in ann.told)
        return [page["title"] for page in ann.told.pop("rulebook") if page["open"]]

    assert open_pages() == ["Your turn"] and open_pages(game="jungle-rumble") == []
    computer.move("take 2")
    computer.until(lambda: "place" in ann.turn["prompt"]["text"])
    assert open_pages() == ["Placing tiles"]


def test_nonsense_opens_nothing(computer):
    computer.lobby()
    ann, stranger = computer.join("Ann"), computer.connect()
    stranger.send("open", what="lesson", game="zooloretto")
    stranger.send("read", sheet="statistics")
    for what, game in ("review", ""), ("lesson", "../x"), ("puzzle", "zooloretto"), ("back", ""):
        ann.send("open", what=what, game=game, puzzle="none")
    for sheet in "puzzles", "rulebook":
        ann.send("read", sheet=sheet, game="chess")
    computer.flush(ann)
    assert ann.told["game"] is None and not {"game", "shelved"} & set(stranger.told)
    open_own(computer, ann, "lesson", game="zooloretto")
    press(computer, ann, 2**31)
    assert ann.turn["card"]["status"].startswith("Step 1 of")
