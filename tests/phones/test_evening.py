"""A whole evening through real input: windows as programs of their own, and two phones in Chromium.

Each step is something that once went wrong. Ada hosts, Bo is her LAN guest, Sam's phone is English and Ming's Chinese.
"""

import re
from contextlib import closing

import pygame
import pytest

from game.storage.home import Home
from tests.home.records import save
from tests.phones.evening import (
    LOST,
    PAST,
    Window,
    chinese,
    fill_the_home,
    play_until,
    ratings_after,
    results_in,
    tally_on,
)

EMOJI_NAMES = (
    "Alexandra Johnson 👩\u200d🚀",
    "Alexandra Johnsonn 🇬🇧",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f ❤\ufe0f",
)
# Since Sam's phone last decided, Ming has. It is on turn again, so the game stands still.
SAM_CAN_ASK_MING = "re.search('(Sam|Kid) (Bo |小明 )*小明 (Bo )*(Sam|Kid)$', ' '.join(map(str, here.deciders())))"


def test_an_evening_with_a_window_a_lan_guest_and_two_phones(evening):
    # Ada looks through her games.
    evening.match_me_goes_by_all_300_games_at_once()
    evening.the_statistics_read_each_record_once()
    evening.deleting_a_game_changes_no_result()
    evening.a_game_that_comes_later_counts_after_one_from_next_year()
    evening.a_record_of_zooloretto_with_a_capital_opens()
    evening.two_windows_each_set_a_persons_language()

    # Phones come while she finishes it.
    evening.a_second_sam_is_asked_and_told_apart()
    evening.a_kill_at_the_results_gives_back_the_same_room()
    evening.those_who_waited_or_watched_get_seats()
    evening.sam_moves_from_the_scanners_browser_to_his_own()
    evening.names_keep_their_emoji_whole()
    evening.a_slip_in_a_name_is_mended()

    # Bo and Kid join for Jungle Rumble.
    evening.the_table_opens_to_the_lan()
    evening.bots_make_room_first_and_whoever_sits_out_stays()
    evening.everybody_reads_their_own_language()
    evening.a_take_back_reaches_whoever_reads_or_lets_a_bot_play()
    evening.a_lent_seat_is_seen_by_all_and_stays_its_owners()
    evening.on_a_shared_phone_only_a_rename_renames()
    evening.bots_finish_the_game_in_their_peoples_names()
    evening.only_a_yes_is_a_yes()

    # All five play Zooloretto.
    evening.the_tally_equals_the_records()
    evening.the_host_is_killed_and_continue_finds_tonights_game()


@pytest.fixture
def evening(household, visit, home, tmp_path):
    fill_the_home()
    with (
        closing(Window(household, home, "Ada")) as ada,
        closing(Window(household, tmp_path / "Bo", "", "zh-Hans")) as bo,
    ):
        yield Evening(visit, ada, bo)


class Evening:
    def __init__(self, visit, ada, bo):
        self.visit, self.ada, self.bo = visit, ada, bo

    @property
    def phones(self):
        return {"Sam": self.sam, "Kid": self.sam, "小明": self.ming}

    def match_me_goes_by_all_300_games_at_once(self):
        rung = ratings_after(PAST).even_rung(["Ada"])
        assert rung != ratings_after(PAST[-9:]).even_rung(["Ada"])
        self.ada.tap("play", ("game", "jungle-rumble"))
        self.ada.soon("here.scene.even_rung")
        self.ada.tap("match")
        assert self.ada("here.table.room.seats[1].kind") == rung
        self.ada.tap("back", "library")

    def the_statistics_read_each_record_once(self):
        self._statistics_count(PAST)
        read = self.ada("here.read")
        self._statistics_count(PAST)
        assert self.ada("here.read") == read and len(read) == len(set(read))

    def deleting_a_game_changes_no_result(self):
        self.ada.tap(("finished", True), ("delete", "old-298.jsonl"), "delete")
        assert not (self.ada.home / "saves" / "old-298.jsonl").exists()
        self._statistics_count(PAST)
        self.ada.tap(("strike", "next-year.jsonl"))
        self._statistics_count(PAST[:-1])
        self.ada.tap(("strike", "next-year.jsonl"))

    def a_game_that_comes_later_counts_after_one_from_next_year(self):
        save("later", LOST)
        assert ratings_after([*PAST, LOST]).rating("Ada") != ratings_after([*PAST[:-1], LOST, PAST[-1]]).rating("Ada")
        self._statistics_count([*PAST, LOST])

    def a_record_of_zooloretto_with_a_capital_opens(self):
        self.ada.tap(("finished", False), ("open", "zoo.jsonl"))
        self.ada.soon("here.table and here.table.room.game == 'zooloretto' and here.scene.viewer.deciding")
        self.room = self.ada("here.table.room.id")

    def two_windows_each_set_a_persons_language(self):
        with closing(Window(self.visit.household, self.ada.home, "Ada")) as second:
            second.tap("library", ("finished", False), ("open", "grans.jsonl"))
            for window in self.ada, second:
                window.tap("pause", "own")
            self.ada.tap(("language", "zh-Hans"), "back")
            second.tap(("language", "zh-Hant"), "back")
        home = Home()
        assert [home.own(home.named(name).id).language for name in ("Ada", "Gran")] == ["zh-Hans", "zh-Hant"]

    def a_second_sam_is_asked_and_told_apart(self):
        self.ada.tap("pause", "phones", "done")
        self.url = self.ada("here.app.evening.phones_view.urls[0]")
        self.sam, self.ming = self.visit.phone(self.url), self.visit.phone(self.url, (320, 568), "zh-CN")
        self.sam.write("Sam")
        self.ada.let_in()
        self.sam.sees("Next for a seat", "footer")
        self.ming.page.get_by_role("textbox").fill("sam")
        self.ming.page.locator('#entrance [data-id="icons/watch"]').tap()
        self.ming.page.locator('#sheet [data-id="icons/plus"]').tap()
        self.ada.let_in()
        self.ada.soon("[each.called for each in here.table.room.people] == ['Ada', 'Sam', 'sam 2']")

    def a_kill_at_the_results_gives_back_the_same_room(self):
        the_room = "here.table.room.id, here.table.room.tally.games, [each.id for each in here.table.room.people]"
        self.ada("here.play_until(lambda: 'next-game' in here.scene.targets())")
        before = self.ada(the_room)
        self.ada.close()
        self.ada.start()
        self.ada.tap("continue")
        self.ada.soon("'next-game' in here.scene.targets()")
        assert self.ada(the_room) == before and before[:2] == (self.room, 1)
        self.ada.soon("sum(each.present for each in here.table.room.devices) == 3")

    def those_who_waited_or_watched_get_seats(self):
        self.ada.tap("next-game")
        self._phones_leave_the_scores()
        self.sam.sees("You", ".seat.mine")
        self.sam.sees("Watching", ".seats")
        self.ming.tap(chinese("Take a seat"))
        self.ada.soon("{'Ada', 'Sam', 'sam 2'} < set(here.names)")

    def sam_moves_from_the_scanners_browser_to_his_own(self):
        names = self.ada("here.names")
        self.sam.page.close()
        self.sam = self.visit.phone(self.url)
        self.sam.tap("^Sam$")
        self.sam.tap("Yes, that is me")
        self.ada.let_in()
        self.sam.sees("Sam", ".seat.mine")
        assert self.ada("here.names") == names

    def names_keep_their_emoji_whole(self):
        for name in EMOJI_NAMES:
            self._ming_becomes(name, name)
        self._ming_becomes(f"{EMOJI_NAMES[1]}🇬🇧", EMOJI_NAMES[1])

    def a_slip_in_a_name_is_mended(self):
        self._ming_becomes("小明", "小明")

    def the_table_opens_to_the_lan(self):
        self.ada.tap("invite", "open")
        self.ada.soon("here.table and here.table.link.addresses")
        self.ada.soon("sum(each.present for each in here.table.room.devices) == 3")
        self.ming.sees(re.compile(r"皮皮 \d"), ".seats")
        self.sam.sees(re.compile(r"Pip \d"), ".seats")
        self.bo(f"here.join({self.ada('here.table.link.addresses[0]')!r})")
        self.ada.let_in()
        self.bo.soon("'ready' in here.scene.targets()")

    def bots_make_room_first_and_whoever_sits_out_stays(self):
        ada, others = self.ada, ["Player 1", "Sam", "小明"]
        ada.soon("'Player 1' in here.names")
        with_a_bot = ada("here.names")
        ada.tap(("game", "jungle-rumble"))
        ada.seats("Ada", *others)
        ada.tap(("game", "zooloretto"))
        ada.seats(*with_a_bot)
        self.sam.tap("Two on this phone")
        self.sam.write("Kid")
        ada.seats("Ada", "Kid", *others)
        ada.tap(("game", "jungle-rumble"))
        ada.seats("Kid", *others)
        ada.sees("Waiting for a seat: Ada")
        self.sam.sees("Next for a seat", ".seats")
        ada("here.change('first', ('short', True))")  # With no lots to draw, the seats always have one order.
        self.bo.soon("here.table.room.is_on('short')")
        self.bo.tap("ready")
        ada("here.start()")

    def everybody_reads_their_own_language(self):
        self.bo("here.sit_down()")
        self.sam.tab("^Player 1,")
        self.ming.tab("^玩家 1,")
        self.sam.read("chat")
        self.sam.tap("Nice move!")
        self.ming.sees(chinese("Nice move!"), "#toasts")
        self.sam.page.keyboard.press("Escape")
        self.bo.tap("pause", "pause-all")
        self.sam.sees("Player 1 has paused the game")
        self.bo.tap("resume", "pause", "who-plays", ("rename", self.bo.seat_of("Player 1")), "name")
        self.bo("here.type('Bo')")
        self.bo.tap("done", "back")
        self.ming.tab("^Bo,")

    def a_take_back_reaches_whoever_reads_or_lets_a_bot_play(self):
        play_until(SAM_CAN_ASK_MING, [self.ada, self.bo], self.phones)
        self.sam.options()
        self.ming.read("book")
        self.ming.page.locator("summary").first.wait_for()
        self.sam.tap("^Undo")
        self.ming.page.get_by_role("dialog").wait_for(state="hidden")
        self.ming.read("bot")
        self.ming.tab("^小明,.*机器人")
        self.ming.tap(f"^{chinese('No')}$")
        self.sam.sees("小明 said no, so the move stands")

    def a_lent_seat_is_seen_by_all_and_stays_its_owners(self):
        seat = self.ada.seat_of("小明")
        self.sam.tab("^小明,.*Bot")
        self.ada(f"here.key({pygame.K_ESCAPE})")
        self.ada.tap("who-plays")
        assert self.ada(f"('sit', {seat}) in here.scene.targets()") is False
        self.ada.tap("back")
        self.ming.tap(f"^{chinese('Take back')}")
        self.sam.tab("^小明,(?!.*Bot)")
        self.bo.soon(f"not here.table.room.bot_in({seat})")

    def on_a_shared_phone_only_a_rename_renames(self):
        names, seat = self.ada("here.names"), self.ada.seat_of("Sam")
        self.sam.read("seat")
        for button, then in (
            ("^Give up the seat.*Sam", f"is_open({seat})"),
            ("^Sit here.*Sam", f"sitter({seat})"),
            ("^Let a bot play.*Sam", f"bot_in({seat})"),
            ("^Take back.*Sam", f"bot_in({seat}) == ''"),
        ):
            self.sam.tap(button)
            self.ada.soon(f"here.table.room.{then}")
        assert self.ada("here.names") == names
        self.sam.page.keyboard.press("Escape")

    def bots_finish_the_game_in_their_peoples_names(self):
        # A command is refused if its sender has not yet seen the last change of seats.
        self.bo.soon(f"here.table.room.revision == {self.ada('here.table.room.revision')}")
        self.bo.tap("pause", "who-plays", ("lend", self.bo.seat_of("Bo")), "back")
        for lent, name in ("Bo", "Sam"), ("Sam", "Kid"):
            self.sam.tab(f"^{lent},.*Bot")
            self.sam.tap("^Menu")
            self.sam.tap(f"^Let a bot play for {name}")
        self.ming.tab("^Kid,.*机器人")
        self.ming.read("bot")
        self.ada.soon("all(map(here.table.room.bot_in, range(4)))")
        for phone in self.sam, self.ming:  # Into the pocket, or the bots would wait for it to show each move.
            phone.page.goto("about:blank")
        play_until("here.table.log.finished", [self.ada], {})
        for phone in self.sam, self.ming:
            phone.page.goto(self.url)
            for name in "Bo", "Sam", "Kid", "小明":
                phone.sees(name, "#results thead")

    def only_a_yes_is_a_yes(self):
        self.bo.tap("rematch")
        self.sam.tap("Rematch")
        self.sam.sees("Waiting for 小明")
        self.ming.page.goto("about:blank")
        self.sam.tab("^小明,.*Away")
        self.ming.page.goto(self.url)
        self.ming.sees("Sam", "#results thead")
        assert self.ada("here.table.room.stage") == "results"

    def the_tally_equals_the_records(self):
        self.bo.tap("next-game", ("game", "zooloretto"))
        self.bo.seats("Ada", "Bo", "Sam", "Kid", "小明")
        self._phones_leave_the_scores()
        expected, at_bos = results_in(self.ada.home, self.room), results_in(self.bo.home, self.room)
        assert tally_on(self.sam) == expected
        assert at_bos == {name: expected[name] for name in ("Bo", "Sam", "Kid", "小明")}

    def the_host_is_killed_and_continue_finds_tonights_game(self):
        ada, bo, phones = self.ada, self.bo, self.phones
        bo.tap("ready")
        self.sam.tap("^Start")
        bo.soon("here.table.started")
        ada.soon("here.table.started")
        play_until("len(here.table.log.moves) >= 3", [ada, bo], phones)
        ada.close()
        bo.tap("take-over")
        bo.soon("here.table.room.host == here.table.device")
        ada.start()
        ada.tap("continue")
        play_until("{'Ada', 'Bo', 'Sam', '小明'} <= set(here.deciders()[:-1])", [ada, bo], phones)
        assert ada("here.table.room.id, here.table.room.tally.games") == (self.room, 2)

    def _statistics_count(self, games):
        self.ada.tap("statistics")
        self.ada.sees(f"Ada | {ratings_after(games).rating('Ada')} | {len(games)} |")
        self.ada.tap("back")

    def _phones_leave_the_scores(self):
        for phone in self.sam, self.ming:
            phone.page.locator(".lobby").wait_for()
            phone.page.keyboard.press("Escape")

    def _ming_becomes(self, typed, name):
        self.ming.tap(f"^{chinese('Name and face')}")
        self.ming.write(typed)
        self.ada.soon(f"{name!r} in here.names")
        self.sam.sees(name, ".seats")
