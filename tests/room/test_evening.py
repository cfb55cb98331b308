"""An evening with phones, as its people meet it: through the room, the lobby's values and each screen's viewer."""

import pytest

from game.bots.worker import InlineThinker
from game.core.catalogue import speaking
from game.core.errors import InputError
from game.core.header import Seat
from game.core.players import credited, handovers
from game.registry import rules_for
from game.room import commands as c
from game.storage.home import Home
from game.storage.record import read_record
from game.tables.keeping import Keeper
from game.ui.room import words
from game.ui.room.lobby import lobby_of, standings
from game.ui.room.offers import Viewpoint
from game.ui.room.seats import seat_rows
from game.ui.room.viewer import GameViewer
from game.ui.table.audience import Audience
from game.ui.table.screen import Screen
from net.phones.gathering import Gathering
from net.phones.views.room import room_json
from tests.home.records import table as statistics
from tests.room.rooms import (
    all_want_a_rematch,
    audience_at,
    join,
    let_in,
    lobby,
    names,
    person,
    play_on,
    restarted,
    started,
)

ANN, BEN = person("Ann"), person("Ben")


def phones_lobby(game="jungle-rumble", bots=(), people=("Ann", "Ben")):
    table = lobby(game, ("phone",) * len(people) + bots, thinker=InlineThinker(0.001, 0.01))
    join(table, *people)
    return table


def phones_game(*arguments, **keywords):
    table = phones_lobby(*arguments, **keywords)
    table.ask(c.Start())
    return table


def viewers_of(table, *phones, languages=("en",) * 5):
    audience = Audience(table)
    return [
        GameViewer(audience_at(audience, phone), Screen((1000, 1400), language, animated=False))
        for phone, language in zip(phones, languages, strict=False)
    ]


def catch_up(*viewers):
    """Bots wait meanwhile."""
    viewers[0].audience.poll(bots_may_move=False)
    for _ in range(3 if viewers[0].table.log.finished else 0):
        for viewer in viewers:
            viewer.update(100)


def watch(table, viewers, until=10**6):
    play_on(table, until, wait=lambda: [viewer.update(100) for viewer in viewers])


def move_log(viewer):
    catch_up(viewer)
    return [viewer.say(entry.text) for entry in viewer.view.journal.entries]


def news(table):
    return [str(words.of_post(table.room, post)) for post in table.room.posts if post.topic != "came"]


def press(viewer, label):
    catch_up(viewer)
    [button] = (each for each in viewer.prompt().buttons if viewer.say(each.label) == label)
    button.action()


def lobby_at(table, phone):
    return lobby_of(Viewpoint(table.room, phone, table.device), "1")


def play(table, *moves):
    for move in moves:
        table.play(table.log.rules.parse(move), table.room.device_at(table.log.turn).id)


# Names


@pytest.mark.parametrize("moves", [None, 10, 10**6])
def test_a_slip_in_a_name_is_mended_at_any_time_and_everywhere(moves):
    home, table = Home(), phones_lobby(people=("Anm", "Ben"))
    home.remember(person("Anm"))
    keeper = Keeper(home)
    if moves:
        table.ask(c.Start())
        play_on(table, moves)
    keeper.follow(table)
    [offer] = (each for each in seat_rows(Viewpoint(table.room, "Anm", table.device))[0].offers if each.asks == "name")
    table.ask(c.Rename(offer.command.person.but(name=" Ann\n")), "Anm")
    keeper.follow(table)
    if not moves:
        table.ask(c.Start())
    play_on(table)
    record = read_record(table.record, rules_for).whole()
    assert names(table.room) == list(record.header.names) == ["Ann", "Ben"] and not handovers(record)
    assert {each.name for each in standings(table.room)} == {"Ann", "Ben"}
    assert {(row.name, row.played) for row in statistics(home, "jungle-rumble")} == {("Ann", 1), ("Ben", 1)}
    assert news(table) == ["Anm is now called Ann"]


def test_a_new_name_reaches_the_move_log_and_the_results_on_show():
    table = phones_game()
    [ben] = viewers_of(table, "Ben")
    play_on(table)
    table.ask(c.Rename(ANN.but(name="Anna")), "Ann")
    assert move_log(ben)[0] == "The game begins. Anna starts."
    assert [seat.name for seat in ben.results.seats] == ["Anna", "Ben"]


@pytest.mark.parametrize("second", ["Sam", "sam", "Ｓａｍ"])
def test_two_people_of_one_name_are_told_apart_also_in_the_tally(second):
    table = phones_lobby(people=("Sam", "Ben"))
    table.ask(c.Rename(BEN.but(name=second)), "Ben")
    table.ask(c.Start())
    play_on(table)
    assert names(table.room) == ["Sam", f"{second} 2"]
    assert {(each.name, each.games) for each in standings(table.room)} == {("Sam", 1), (f"{second} 2", 1)}


def test_lending_on_a_shared_phone_renames_nobody():
    table = phones_lobby(people=("Ann",), bots=("open",))
    table.ask(c.Sit(person("Kid")), "Ann")
    table.ask(c.Start())
    for command in (c.Lend(0, "1"), c.Lend(0, None), c.Stand(0), c.Sit(ANN, 0)):
        table.ask(command, "Ann")
        assert names(table.room) == list(table.log.header.names) == ["Ann", "Kid"]


@pytest.mark.parametrize("name", ["Cy", "Player 3"])
def test_taking_over_a_seat_renames_nobody(name):
    table = phones_game()
    let_in(table, c.Watch(person(name)), name)
    table.ask(c.Remove("Ann"))
    let_in(table, c.Sit(person(name), 0), name)
    assert names(table.room) == [name, "Ben"]


def test_somebody_who_comes_with_no_name_plays_on_under_the_seats():
    table = phones_game()
    table.ask(c.Remove("Ann"))
    join(table, "Player 1")
    assert names(table.room) == ["Ann", "Ben"] and not handovers(table.log)


def test_a_bot_keeps_its_name_when_its_twin_is_taken_over():
    table = phones_game(bots=("1", "1"))
    let_in(table, c.Sit(person("Cy"), 2), "Cy")
    assert names(table.room) == ["Ann", "Ben", "Cy", "Pip 2"]
    table.ask(c.Stand(2), "Cy")
    table.ask(c.SetBot(2, "1"))
    let_in(table, c.Watch(person("Pip")), "Pip")
    table.ask(c.Stand(0), "Ann")
    let_in(table, c.Sit(person("Pip"), 0), "Pip")
    assert names(table.room) == ["Pip 3", "Ben", "Pip", "Pip 2"]
    assert [change.seat for change in handovers(table.log)] == [2, 2, 0]


# The rematch


@pytest.mark.parametrize(
    "not_a_yes",
    [(c.Drop(),), (c.Drop(), c.Arrive()), (c.Leave(),), (c.Watch(BEN),), (c.Sit(BEN),), (c.Vote((1,), yes=False),)],
)
def test_only_a_yes_is_a_yes(not_a_yes):
    table = phones_game(bots=("1",))
    play_on(table)
    ann, ben = viewers_of(table, "Ann", "Ben")
    ann.agreeing.rematch_button(None).action()
    for command in not_a_yes:
        table.ask(command, "Ben")
    assert table.room.stage == "results" and ann.say(ann.agreeing.rematch_button(None).detail) == "Waiting for Ben"
    ben.agreeing.rematch_button(None).action()
    assert names(table.room) == ["Ben", "Pip", "Ann"] and not table.log.moves


def test_a_yes_can_be_withdrawn_and_counts_for_one_game():
    table = phones_game()
    play_on(table)
    for command, phone in [(c.Vote((0,)), "Ann"), (c.Vote((0,), yes=False), "Ann"), (c.Vote((1,)), "Ben")]:
        table.ask(command, phone)
    assert table.room.stage == "results"
    table.ask(c.Vote((0,)), "Ann")
    play_on(table)
    table.ask(c.Vote((0,)), "Ben")
    assert (table.room.stage, table.room.tally.games) == ("results", 2)


def test_nobody_waits_for_the_yes_of_somebody_who_has_been_removed():
    table = phones_game()
    play_on(table)
    table.ask(c.Vote((0,)), "Ann")
    table.ask(c.Remove("Ben"))
    assert table.room.stage == "lobby" and [str(row.name) for row in lobby_at(table, "Ann").seats] == [
        "Open seat",
        "Ann",
    ]


# Making room


def test_bots_make_room_first_and_come_back():
    table = phones_game("zooloretto", ("1", "1", "1"))
    play_on(table)
    table.ask(c.NextGame(), "Ann")
    before = table.room.seats
    table.ask(c.ChooseGame("jungle-rumble"), "Ann")
    assert names(table.room) == ["Ben", "Pip", "Pip 2", "Ann"] and news(table)[-1] == "Ann chose Jungle Rumble"
    table.ask(c.ChooseGame("zooloretto"), "Ann")
    assert set(table.room.seats) == set(before) and table.room.seats_of("Ann") and table.room.seats_of("Ben")


def test_with_too_many_people_one_is_told_to_sit_out_and_gets_the_seat_back():
    table = phones_lobby("zooloretto", people=("Ann", "Ben", "Cy", "Di", "Ed"))
    before = table.room.seats
    table.ask(c.ChooseGame("jungle-rumble"), "Ann")
    shown = lobby_at(table, "Ed")
    assert news(table) == ["Ed has no seat for now, and stays in the room", "Ann chose Jungle Rumble"]
    assert str(shown.note.text) == "Jungle Rumble is for up to 4. Waiting for a seat: Ed"
    assert [(row.name, row.mine, str(row.status.text)) for row in shown.watchers] == [("Ed", True, "Next for a seat")]
    table.ask(c.ChooseGame("zooloretto"), "Ann")
    assert table.room.seats == before and not table.room.waiting


def test_whoever_has_just_come_is_not_the_one_to_sit_out():
    table = phones_game("zooloretto", people=("Ann", "Ben", "Cy", "Di"))
    play_on(table)
    table.ask(c.NextGame())
    join(table, "Ed")
    table.ask(c.ChooseGame("jungle-rumble"))
    assert table.room.waiting == (person("Di").id,)


def test_those_who_wait_are_shown_and_seated_in_turn():
    table = phones_game(bots=("1",))
    join(table, "Cy", "Di", "Ed")
    let_in(table, c.Watch(person("Wes")), "Wes")
    di, wes = viewers_of(table, "Di", "Wes")
    assert [each.say(each.prompt().remark.text) for each in (di, wes)] == [
        "You are in line for the next free seat",
        "You are watching",
    ]
    play_on(table)
    table.ask(c.NextGame(), "Ann")
    join(table, "Flo")
    [offer] = (each for each in lobby_at(table, "Wes").starts if each.key == "join")
    table.ask(offer.command, "Wes")
    assert names(table.room) == ["Ben", "Di", "Ann", "Cy"]
    assert [(row.name, str(row.status.text)) for row in lobby_at(table, "Ann").watchers] == [
        ("Ed", "Next for a seat"),
        ("Flo", "Number 2 for a seat"),
        ("Wes", "Number 3 for a seat"),
    ]
    table.ask(c.Leave(), "Ben")
    table.ask(c.ChooseGame("zooloretto"), "Ann")
    assert names(table.room) == ["Ed", "Di", "Ann", "Cy", "Flo"] and table.room.waiting == (person("Wes").id,)


def test_a_rematch_does_not_pass_over_somebody_for_whom_there_is_room():
    table = phones_game()
    join(table, "Cy")
    play_on(table)
    all_want_a_rematch(table)
    assert (table.room.stage, names(table.room)) == ("lobby", ["Ben", "Ann", "Cy"])


def test_a_full_table_has_its_rematch_and_the_line_stays():
    table = phones_game(people=("Ann", "Ben", "Cy", "Di"))
    join(table, "Ed")
    play_on(table)
    all_want_a_rematch(table)
    assert (table.room.stage, table.room.waiting) == ("playing", (person("Ed").id,))


# A lent seat


def test_everybody_sees_who_plays_a_lent_seat_and_nobody_can_take_it():
    table = phones_game()
    ann, ben = viewers_of(table, "Ann", "Ben")
    table.ask(c.Lend(0, "1"), "Ann")
    catch_up(ben)
    assert ben.say(ben.bulletin[0].text) == "A bot now plays for Ann" and ben.badge(0) == ann.badge(0) != "icons/phone"
    table.ask(c.Drop(), "Ann")
    join(table, "Cy")
    for command, phone in [(c.Sit(person("Cy"), 0), "Cy"), (c.SetBot(0, "2"), "Ben"), (c.Lend(0, None), "Ben")]:
        with pytest.raises(InputError):
            table.ask(command, phone)
    table.ask(c.Arrive(), "Ann")
    assert table.room.bot_in(0) == "1"
    press(ann, "Take back")
    assert ben.say(ben.bulletin[0].text) == "Ann has the seat back" and ben.badge(0) == "icons/phone"
    assert ann.seats == [0]


def test_a_stand_in_that_the_others_chose_stops_when_its_person_is_back():
    table = phones_game()
    [ben] = viewers_of(table, "Ben")
    table.ask(c.Drop(), "Ann")
    press(ben, "Let a bot play")
    assert table.room.bot_in(0)
    table.ask(c.Arrive(), "Ann")
    assert not table.room.bot_in(0) and names(table.room) == ["Ann", "Ben"]


@pytest.mark.parametrize("lent_after", [0, 20])
def test_when_the_bot_finishes_the_game_its_owner_is_still_in_the_evening_under_one_name(lent_after):
    table = phones_game()
    viewers = viewers_of(table, "Ann", "Ben")
    play_on(table, lent_after)
    table.ask(c.Lend(0, "3"), "Ann")
    play_on(table)
    catch_up(*viewers)
    for viewer in viewers:
        assert [seat.name for seat in viewer.results.seats] == ["Ann", "Ben"]
        assert viewer.say(viewer.results.headline) == "Ann wins!"
    assert [(each.name, each.wins) for each in standings(table.room)] == [("Ann", 1), ("Ben", 0)]
    for viewer in reversed(viewers):
        assert table.room.stage == "results"
        viewer.agreeing.rematch_button(None).action()
    assert table.log.header.names == ("Ben", "Ann") and viewers[0].seats == [1]


# A take-back


@pytest.fixture
def asked():
    """Ann would like a move back, and Ben has moved since."""
    table = phones_game(people=("Ann", "Ben", "Cy"))
    viewers = viewers_of(table, "Ann", "Ben", "Cy")
    play(table, "act tiger 1", "follow")
    viewers[1].update_out_of_sight()
    catch_up(*viewers)
    viewers[0].undo()
    return table, viewers


@pytest.mark.parametrize("meanwhile", [(), (c.Lend(1, "1"),), (c.Drop(), c.Arrive()), (c.Rename(BEN.but(name="B")),)])
def test_the_question_lasts_until_it_is_answered(asked, meanwhile):
    table, viewers = asked
    for command in meanwhile:
        table.ask(command, "Ben")
    catch_up(*viewers)
    assert [each.agreeing.must_answer for each in viewers] == [False, True, False]
    assert {each.say(each.prompt().title) for each in viewers} == {"Ann would like to take a move back"}
    press(viewers[1], "Agree")
    assert not table.log.moves and all("Ann takes a move back" in move_log(each) for each in viewers)
    assert table.log.header.seats[1].stand_in == "".join(each.after.kind for each in handovers(table.log))


OFF = "The take-back is off, and the move stands"


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ([(c.Vote((1,), yes=False), "Ben")], "Ben said no, so the move stands"),
        ([(c.Vote((0,), yes=False), "Ann")], OFF),
        ([(c.Stand(0), "Ann")], OFF),
        ([(c.Stand(1), "Ben")], OFF),
        ([(c.Remove("Ben"), "")], OFF),
        ([(c.Drop(), "Ann"), (c.Leave(), "Ben")], OFF),  # Cy could neither answer nor play on.
    ],
)
def test_the_end_of_the_question_is_told_to_everybody(asked, ending, told):
    table, viewers = asked
    for command, phone in ending:
        table.ask(command, phone)
    assert not table.room.stopped and len(table.log.moves) == 2
    assert all(told in move_log(each) for each in viewers)


def test_a_question_that_a_kill_has_ended_is_told_too(asked):
    table = restarted(asked[0], Home())
    assert not table.room.stopped and news(table) == [OFF]


# Words


@pytest.mark.parametrize("hosts_language", ["en", "zh-Hans"])
def test_phrases_bots_and_unnamed_players_become_words_at_each_reader(hosts_language):
    with speaking(hosts_language):
        table = phones_game(bots=("1", "1"), people=("玩家 1", "Player 2"))
        english, chinese = viewers_of(table, "Player 2", "玩家 1", languages=("en", "zh-Hant"))
        table.ask(c.Say(phrase="nice"), "玩家 1")
        table.ask(c.Say("Nice move!"), "Player 2")
        table.ask(c.Lend(1, "1"), "Player 2")
        watch(table, (english, chinese), 30)
        table.ask(c.Pause(), "玩家 1")
        logs = ["\n".join(move_log(each)) for each in (english, chinese)]
        titles = [each.say(each.prompt().title) for each in (english, chinese)]
    assert logs[0].isascii() and all(name in logs[0] for name in ("Player 1: Nice move!", "Player 2", "Pip 2"))
    assert all(name in logs[1] for name in ("玩家 1", "玩家 2", "皮皮 2"))
    assert "Pip" not in logs[1] and "Player" not in logs[1] and logs[1].count("Nice move!") == 1
    assert titles[0] == "Player 1 has paused the game" and "玩家 1" in titles[1]
    rows = seat_rows(Viewpoint.at(chinese.table))
    assert [chinese.say(row.name) for row in rows] == ["玩家 1", "玩家 2", "皮皮", "皮皮 2"]
    table.ask(c.Resume())
    play_on(table)
    catch_up(english, chinese)
    assert [seat.name for seat in english.results.seats] == ["Player 1", "Player 2", "Pip", "Pip 2"]
    assert [seat.name for seat in chinese.results.seats] == ["玩家 1", "玩家 2", "皮皮", "皮皮 2"]


def test_a_person_who_has_a_bots_name_keeps_it_in_every_language():
    table = phones_game(people=("Pip", "Ben"))
    [ben] = viewers_of(table, "Ben", languages=("zh-Hans",))
    table.ask(c.Lend(0, "2"), "Pip")
    watch(table, [ben], 6)
    log = "".join(move_log(ben))
    assert "Pip" in log and "皮皮" not in log


# A kill


def test_a_kill_at_the_results_gives_the_same_room():
    table = phones_game(bots=("1", "1"))
    play_on(table)
    all_want_a_rematch(table)
    table.ask(c.Lend(0, "1"), "Ben")
    join(table, "Cy")
    play_on(table)
    table.ask(c.Say("Good game"), "Ann")
    table.ask(c.Vote((3,)), "Ann")
    before, table = table.room, restarted(table, Home())
    for phone in ("Ann", "Ben", "Cy"):
        assert not table.room.is_present(phone)
        table.ask(c.Arrive(), phone)
    assert table.room == before and (before.stage, before.tally.games) == ("results", 2)


def test_a_kill_gives_no_seat_back_to_somebody_who_had_left_it():
    table = phones_game(people=("Ann", "Ben", "Cy"))
    table.ask(c.Remove("Ann"))
    table.ask(c.Stand(1), "Ben")
    before, after = table.room, restarted(table, Home()).room
    assert (after.seats, after.people) == (before.seats, before.people)


def test_a_bot_does_not_become_the_stand_in_of_somebody_who_once_had_its_name():
    table = phones_game(people=("Pip", "Ben"))
    table.ask(c.Remove("Pip"))
    table.ask(c.SetBot(0, "1"))
    assert restarted(table, Home()).room.seats[0] == Seat("Pip", "1", "red")


def test_a_game_that_was_on_a_lan_is_played_on_here_with_nobody_twice():
    table = started("jungle-rumble", ("human", "1"))
    table.obey(c.Sender("far", "far", table.room.revision), c.Sit(BEN, 1))
    table.ask(c.Answer("far"))
    table = restarted(table, Home())
    assert table.room.players() == [Seat("Ada", "human", "red", person("Ada").id), Seat("Ben", "human", "blue", BEN.id)]
    assert table.room.seats_of(table.device) == [0, 1] and len(table.room.people) == 2


def test_a_stand_in_that_the_others_chose_outlasts_a_kill_until_its_person_is_back():
    table = phones_game()
    table.ask(c.Drop(), "Ann")
    table.ask(c.Lend(0, "1"), "Ben")
    table = restarted(table, Home())
    assert table.room.bot_in(0) == "1" and len(handovers(table.log)) == 1
    table.ask(c.Arrive(), "Ann")
    assert not table.room.bot_in(0)


# Changing one's mind


def test_when_every_seat_has_been_given_up_anybody_may_go_on_to_the_next_game():
    table = phones_game(bots=("1",), people=("Ann",))
    table.ask(c.Stand(0), "Ann")
    table.ask(c.Lend(0, "1"))
    play_on(table)
    [onward] = room_json(Gathering("", room=table.room, computer=table.device), "Ann")["onward"]
    table.ask(onward.command, "Ann")
    table.ask(c.Sit(ANN), "Ann")
    assert table.room.stage == "lobby" and table.room.seats_of("Ann")


def test_somebody_who_changes_seats_never_has_two_and_counts_once():
    table = phones_game(bots=("1",))
    play_on(table, 75)
    table.ask(c.Stand(0), "Ann")
    with pytest.raises(InputError, match="your own seat is still free"):
        table.ask(c.Sit(ANN, 2), "Ann")
    table.ask(c.SetBot(0, "2"))
    let_in(table, c.Sit(ANN, 2), "Ann")
    play_on(table)
    assert sum(player.person == ANN.id for players in credited(table.log) for player in players) == 2
    assert [each.games for each in table.room.tally.players if each.person == ANN.id] == [1]


def test_a_phone_that_tells_of_an_undo_in_its_own_way_has_no_remark_about_it():
    table = phones_game()
    ann, ben = viewers_of(table, "Ann", "Ben")
    ben.screen.shows_posts = True
    play_on(table, 1)
    table.ask(c.Undo(0, 1), "Ann")
    ann.update(0.1)
    assert ann.bulletin and not ben.bulletin


def test_a_yes_to_ending_a_game_lasts_only_as_long_as_the_pause():
    table = phones_game()
    for command, phone in [(c.Pause(), "Ann"), (c.Vote((0,)), "Ann"), (c.Resume(), "Ben"), (c.Pause(), "Ben")]:
        table.ask(command, phone)
    table.ask(c.Vote((1,)), "Ben")
    assert table.room.stage == "playing"
    table.ask(c.Vote((0,)), "Ann")
    assert (table.room.stage, table.room.tally.games) == ("lobby", 0)
    assert restarted(table, Home()).room.stage == "lobby"


def test_somebody_who_asks_for_a_bots_seat_is_told_that_the_players_are_asked():
    table = phones_game(bots=("1",))
    let_in(table, c.Watch(person("Wes")), "Wes")
    table.ask(c.Sit(person("Wes"), 2), "Wes")
    assert [str(row.status.text) for row in lobby_at(table, "Wes").watchers] == ["Waiting for a player to say yes"]


def test_the_players_need_not_wait_for_somebody_who_is_away_to_end_a_game():
    table = phones_game()
    [ann] = viewers_of(table, "Ann")
    for command, phone in [(c.Drop(), "Ben"), (c.Pause(), "Ann"), (c.Vote((0,)), "Ann")]:
        table.ask(command, phone)
    [skip] = (each for each in ann.prompt().buttons if str(each.label) == "Don't wait")
    skip.action()
    assert table.room.stage == "lobby" and table.room.seats_of("Ben")


def test_the_question_about_ending_a_game_outlasts_chat_but_not_the_pause():
    table = phones_game()
    [ann] = viewers_of(table, "Ann")

    def keys_after(*commands):
        for command in commands:
            table.ask(command, "Ben")
            ann.update(0.1)
        return [button.key for button in ann.prompt().buttons]

    assert keys_after(c.Pause()) == ["resume", "ask-to-end"]
    ann.prompt().buttons[1].action()
    assert keys_after(c.Say("Tea?")) == ["end-game", "resume"]
    assert keys_after(c.Resume(), c.Pause()) == ["resume", "ask-to-end"]


def test_a_room_takes_up_a_name_that_was_changed_in_the_home_meanwhile():
    table, home = phones_game(), Home()
    home.remember(ANN.but(name="Annie"))
    Keeper(home).follow(table)
    assert table.room.person(ANN.id).name == "Annie"
