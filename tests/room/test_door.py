"""Who gets in at once, and who knocks."""

import pytest

from game.core.errors import InputError
from game.room import commands as c
from game.room.decide import decide
from game.room.room import MOST_KNOCKS
from game.ui.room.door import at_the_door
from game.ui.room.offers import Viewpoint
from tests.room.short_games import short_rules
from tests.room.test_who_may import ASKERS, GUS, NEW, PIA, VAL, WES, open_seat, room_at

NEW_PHONE, STRANGER, WATCHER = ("host", "new phone"), ASKERS["x"], ASKERS["v"]


def ask(room, asker, command):
    return decide(room, c.Sender(*asker, room.revision), command, short_rules).checked()


def before_any_game(screen=True):
    return room_at("lobby", screen).but(removed=())


def under_way(screen=True):
    return room_at("playing", screen).but(removed=(), match="first")


def deserted(room):
    return room.but(devices=tuple(each.but(present=each.id == room.host) for each in room.devices))


def only_knocked(before, after, asker):
    return after.but(knocks=()) == before and [each.device.id for each in after.knocks] == [asker[1]]


@pytest.mark.parametrize("asker", [NEW_PHONE, STRANGER])
@pytest.mark.parametrize("command", [c.Sit(NEW), c.Watch(NEW), c.Arrive()])
def test_a_newcomer_knocks_once_a_game_has_begun_or_somebody_was_removed(asker, command):
    assert ask(before_any_game(), asker, command).device(asker[1])
    for room in (under_way(), before_any_game().but(match="first"), before_any_game().but(removed=("somebody",))):
        knocked = ask(room, asker, command)
        assert only_knocked(room, knocked, asker)
        assert ask(knocked, WATCHER, c.Answer(asker[1])).device(asker[1])
        assert ask(knocked, asker, c.Leave()) == room


def test_somebody_who_has_been_in_the_room_comes_back_without_knocking():
    room = ask(under_way(), WATCHER, c.Leave())
    assert not room.device("spectator") and ask(room, WATCHER, c.Watch(VAL)).person(VAL.id)


def test_a_stranger_who_is_refused_stays_out():
    room = ask(ask(under_way(), STRANGER, c.Sit(NEW)), WATCHER, c.Answer("stranger", yes=False))
    assert not room.knocks and not room.person(NEW.id)
    with pytest.raises(InputError, match="removed"):
        ask(room, STRANGER, c.Watch(NEW))


@pytest.mark.parametrize("given", [under_way, lambda: open_seat(under_way())])
def test_a_spectator_takes_no_seat_unasked(given):
    room = given()
    knocked = ask(room, WATCHER, c.Sit(VAL, 4))
    assert only_knocked(room, knocked, WATCHER)
    assert ask(knocked, ASKERS["P"], c.Answer("spectator")).seat_of(VAL.id) == 4
    refused = ask(knocked, ASKERS["P"], c.Answer("spectator", yes=False))
    assert refused.person(VAL.id) and refused.seats == room.seats and refused.posts[-1].topic == "no seat"


@pytest.mark.parametrize("given", [before_any_game, under_way])
def test_nobody_becomes_somebody_whose_phone_is_here_without_a_yes(given):
    room = given()
    knocked = ask(room, NEW_PHONE, c.Sit(PIA))
    assert only_knocked(room, knocked, NEW_PHONE)
    with pytest.raises(InputError):
        ask(knocked, WATCHER, c.Answer("new phone"))
    assert ask(knocked, ASKERS["G"], c.Answer("new phone")).seats_of("new phone") == [1]


def test_before_the_first_game_somebody_whose_phone_has_gone_just_moves_unless_the_computer_has_doubts():
    room = before_any_game().with_device("phone", present=False)
    assert ask(room, NEW_PHONE, c.Sit(PIA)).seats_of("new phone") == [1]
    assert only_knocked(room, ask(room, NEW_PHONE, c.Sit(PIA, knock=True)), NEW_PHONE)


def test_with_no_one_to_answer_nobody_is_locked_out_but_a_removal_still_holds():
    room = deserted(under_way(screen=False))
    assert ask(room, NEW_PHONE, c.Watch(NEW)).person(NEW.id)
    assert ask(room, NEW_PHONE, c.Sit(PIA)).seats_of("new phone") == [1]
    room = room.but(removed=("somebody",))
    assert only_knocked(room, ask(room, STRANGER, c.Watch(NEW)), STRANGER)


def test_only_so_many_can_knock():
    room = under_way()
    for number in range(MOST_KNOCKS):
        room = ask(room, ("host", f"phone {number}"), c.Watch(NEW))
    with pytest.raises(InputError, match="too many"):
        ask(room, NEW_PHONE, c.Watch(NEW))


def test_no_pause_outlasts_everybody_who_could_end_it():
    room = ask(under_way(screen=False), ASKERS["P"], c.Pause())
    for letter in "PGQ":
        room = ask(room, ASKERS[letter], c.Drop())
        assert room.paused_by == PIA.id
    assert ask(room, ASKERS["S"], c.Drop()).paused_by is None


def test_the_question_names_whom_it_is_about_and_reaches_only_those_who_may_answer(monkeypatch):
    monkeypatch.setattr("game.ui.room.offers.rules_for", short_rules)

    def asked(room, letter):
        caller = at_the_door(Viewpoint(room, *reversed(ASKERS[letter])))
        return caller and str(caller.title)

    assert asked(ask(under_way(), STRANGER, c.Watch(NEW)), "v") == "New would like to join"
    assert asked(ask(under_way(), NEW_PHONE, c.Sit(PIA)), "G") == "Is Pia on another phone now?"
    room = ask(under_way(), ASKERS["w"], c.Sit(WES, 4))
    assert [asked(room, letter) for letter in "Hvw"] == ["Wes would like a seat", None, None]


def test_a_phone_takes_the_place_of_somebody_whose_computer_is_away_only_after_a_yes():
    room = deserted(under_way(screen=False))
    knocked = ask(room, NEW_PHONE, c.Sit(GUS))
    assert only_knocked(room, knocked, NEW_PHONE)
    back = ask(knocked, ASKERS["P"], c.Arrive())
    assert ask(back, ASKERS["P"], c.Answer(NEW_PHONE[1])).seats_of(NEW_PHONE[1]) == [2]
