"""Phones run the room: its lobby, its door, and a headless party through kills."""

import pytest

from game.room.room import Timer
from net.phones import limits
from tests.lan.programs import wait_for
from tests.phones.household import url_of
from tests.phones.sockets import SocketPhone


def press(computer, phone, label):
    before = phone.room
    phone.ask(**phone.in_lobby(label))
    computer.until(lambda: phone.room != before)


def knock(computer, name, **who):
    phone = computer.connect()
    phone.enter(name=name, **who)
    computer.until(lambda: phone.room["door"] == "knocking")
    return phone


def answer(computer, phone, yes):
    computer.until(lambda: phone.room["caller"])
    phone.ask(**phone.room["caller"]["offers"][yes]["command"])


def test_a_seated_phone_sets_the_whole_game_up_and_the_others_are_told(computer):
    table = computer.lobby(kinds=("open", "open"))
    ann, gran = computer.join("Ann"), computer.join("Gran", watch=True)
    for label in ("Add a bot", "Add a bot", "Panda", "Hints", "1 minute", "At random", "Ann"):
        press(computer, ann, label)
    level = next(offer["command"] for offer in ann.room["seats"][2]["offers"] if offer["asks"] == "level")
    ann.ask(**level | {"level": "hard"})
    computer.flush(ann)
    assert not gran.room["lobby"]["starts"] and all(game["why_not"] for game in gran.room["lobby"]["games"])
    press(computer, ann, "Start")
    header = table.log.header
    assert [seat.kind for seat in header.seats] == ["human", "2", "hard"] and "panda" in header.options["species"]
    assert not header.aids.hints and table.room.timer == Timer(60)
    computer.until(lambda: "Ann started the game" in gran.posts)
    assert {"Ann changed the aids", "Ann chose another bot: Hard"} < set(gran.posts)


@pytest.mark.parametrize("yes", [False, True])
def test_whoever_knocks_sees_nothing_until_a_phone_says_yes(computer, yes):
    _, ann, bob = computer.play()
    zed = knock(computer, "Zed")
    zed.ask("say", text="let me in")
    computer.flush(bob)
    assert not {"game", "posts"} & set(zed.told) and (zed.room["seats"], zed.room["faces"]) == ([], [])
    assert ann.room["caller"]["title"] == "Zed would like to join" and "let me in" not in ann.posts
    answer(computer, bob, yes)
    computer.until(lambda: not ann.room["caller"] and (zed.turn if yes else zed.room["door"] == "keptOut"))
    assert ("game" in zed.told, "Zed" in [each.name for each in computer.home.people()]) == (yes, yes)


def test_a_knock_goes_with_its_phone(computer):
    _, ann, _ = computer.play()
    zed = knock(computer, "Zed")
    computer.until(lambda: ann.room["caller"])
    computer.leave(zed)
    computer.until(lambda: not ann.room["caller"])


def test_with_nobody_to_answer_a_seat_is_claimed_once_its_phone_has_been_silent_for_a_while(computer, monkeypatch):
    table, ann = computer.play(kinds=("phone", "easy"))
    table.room = table.room.with_device(table.device, screen=False)
    computer.leave(ann)
    computer.until(lambda: table.room.is_away(0))
    spare = knock(computer, "Ann", answer="same")
    monkeypatch.setattr(limits, "LOST_SECONDS", 0)
    computer.until(lambda: spare.seats == [0] and spare.turn)


def test_a_players_phone_removes_another(computer):
    _, ann, _ = computer.play()
    gran = computer.join("Gran", watch=True)
    computer.until(lambda: ann.room["watchers"])
    assert not any(seat["offers"] for seat in gran.room["seats"])
    [remove] = ann.room["watchers"][0]["offers"]
    assert remove["asks"] == "confirmation" and ann.room["watchers"][0]["warning"].startswith("Gran will leave")
    ann.ask(**remove["command"])
    computer.until(lambda: gran.told.get("refused") == "removed" and not ann.room["watchers"])


def test_a_headless_party_outlives_kills_in_the_lobby_and_in_mid_game_and_takes_a_computer(programs):
    flags = "--port", 0, "--phone-port", 0, "--bind", "127.0.0.1", "--no-announce"
    party = programs.run("party", "party", *flags)
    url, address = url_of(party), party.address
    ann = SocketPhone(url)

    def until(condition):
        return wait_for(lambda: ann.listen() or condition(), condition)

    def restart():
        token = ann.told["token"]
        party.kill()
        party.start()
        assert (url_of(party), party.address) == (url, address)
        return SocketPhone(url, token)

    until(lambda: "room" in ann.told)
    ann.enter(name="Ann")
    until(lambda: ann.seats)
    ann.ask(**ann.in_lobby("Jungle Rumble"))
    until(lambda: ann.room["game"] == "jungle-rumble")
    second = programs.run("second", "party", *flags, home="home-party")
    assert second.status() == 2 and "open already" in second.errors

    ann = restart()
    programs.join("Bot", address)
    until(lambda: ann.seats and ann.room["seats"][1]["name"] == "Bot")
    assert ann.room["game"] == "jungle-rumble"
    ann.ask(**ann.in_lobby("Ann"))
    ann.ask(**ann.in_lobby("Start"))
    while len(party.moves) < 2:
        until(lambda: ann.options or len(party.moves) >= 2)
        if ann.options:
            ann.tap(next(iter(ann.options.values())))
    moves = party.moves

    ann = restart()
    until(lambda: ann.options and not ann.room["seats"][1]["away"])
    assert party.moves[: len(moves)] == moves and ann.rows == [("Ann", "You"), ("Bot", "At a computer")]
    ann.socket.close()
