"""The computer's side, through real input, with phones that are only a socket."""

import socket
from random import Random

import pygame
import pytest
import zxingcpp

from game.bots.worker import InlineThinker
from game.commands.arguments import parse
from game.room import commands as c
from game.tables.keeping import last_room
from game.tables.table import Phase
from game.ui.canvas.looks import Label
from game.window.scenes.message import MessageScene
from game.window.scenes.review.scene import ReviewScene
from game.window.scenes.room.door import DoorScene
from game.window.scenes.room.game import GameScene
from game.window.scenes.room.lobby import LobbyScene
from game.window.scenes.room.phones import JoinScene
from game.window.shell.launch import open_first_scene
from net.phones.service import PhoneService
from tests.phones.household import url_of
from tests.phones.sockets import SocketPhone
from tests.ui.driver import golden
from tests.ui.lan.room import Room, names, visit


class Home(Room):
    def __init__(self, port=0, **keywords):
        self.connected = []
        super().__init__(phones=lambda home: PhoneService(InlineThinker(), home, "127.0.0.1", port), **keywords)

    def tick(self, *seconds):
        for phone in self.connected:
            phone.listen()
        return super().tick(*seconds)

    def close(self):
        for phone in self.connected:
            phone.socket.close()
        self.connected = []
        super().close()

    def run(self, *words):
        open_first_scene(self.app, parse(words))
        self.tick()

    def scan(self):
        """Reads the code off the screen, as a camera would."""
        self.wait(0.4)
        screen = self.app.window.surface
        grey = pygame.image.tobytes(pygame.transform.grayscale(screen), "RGB")[::3]
        [code] = zxingcpp.read_barcodes(memoryview(grey).cast("B", (screen.height, screen.width)))
        return code.text

    def connect(self, url, **keywords):
        self.connected.append(phone := SocketPhone(url, **keywords))
        self.soon(lambda: phone.told or phone.close_code)
        return phone

    def phone_joins(self, name, **who):
        phone = self.connect(self.scan())
        phone.enter(name=name, **who)
        self.lets_in = False
        self.soon(lambda: phone.room["name"] or phone.room["door"])
        if phone.room["door"]:
            self.let_in()
            self.soon(lambda: phone.room["name"])
        self.lets_in = True
        return phone

    def let_in(self):
        self.lets_in = False  # The answer is given on the screen.
        self.reach(DoorScene)
        self.wait(0.8)
        self.tap("let-in")
        self.lets_in = True

    def phone_moves(self, phone):
        log = self.scene.table.log
        count = len(log.moves)
        while len(log.moves) == count:
            self.soon(lambda: phone.options or len(log.moves) > count)
            if phone.options and len(log.moves) == count:
                phone.tap(next(iter(phone.options.values())))

    def on_the_form(self):
        return [item.look.text for item in self.scene.form.items if isinstance(item.look, Label)]

    def on_the_table(self):
        panels = self.scene.furniture()
        return [item.look.text for panel in panels for item in panel.sketch.items if isinstance(item.look, Label)]


@pytest.fixture
def open_home():
    homes = []
    yield lambda **keywords: homes.append(Home(size=(1280, 720), **keywords)) or homes[-1]
    for each in homes:
        each.close()


def test_each_phone_that_scans_at_the_set_up_gets_a_seat_and_the_screen_serves_the_room(open_home):
    here = open_home(name="")
    for key in ("play", "phones"):
        here.tap(key)
    phones = {name: here.phone_joins(name) for name in ("Ben", "小明", "Cleo")}
    here.tap("done")
    while here.table.room.first != here.table.room.seats[phones["Ben"].seats[0]].colour:
        here.change("first")
    here.tap("start")
    here.soon(lambda: phones["Ben"].options)
    header = here.scene.table.log.header
    assert [seat.name for seat in header.seats if not seat.is_bot] == list(phones)
    assert {name: header.names[phone.seats[0]] for name, phone in phones.items()} == {name: name for name in phones}
    assert "Ben's turn" in here.on_the_table() and not here.scene.viewer.deciding
    assert here.scan() == here.app.evening.phones_view.urls[0]
    here.phone_moves(phones["Ben"])
    here.soon(lambda: any("Ben draws" in text for text in here.on_the_table()))


def test_after_one_press_the_screen_follows_the_phones_through_an_evening(open_home):
    here = open_home()
    here.tap("phones")
    ben, cleo = (here.phone_joins(name) for name in ("Ben", "Cleo"))
    table = here.table
    assert not table.room.people_at(table.device) and {"Ben", "Cleo"} <= set(here.on_the_form())
    cleo.ask(**cleo.in_lobby("Jungle Rumble"))
    here.soon(lambda: "Cleo chose Jungle Rumble" in here.on_the_form() and ben.room["game"] == "jungle-rumble")
    ben.ask(**ben.in_lobby("Start"))
    here.reach(GameScene)
    here.soon(lambda: "Ben started the game" in here.on_the_table())
    for move in golden("jungle-rumble-2p-07").moves:
        table.play(move, table.room.device_at(table.log.turn).id)
    here.soon(lambda: cleo.turn and "Next game" in cleo.offers())
    cleo.choose("Next game")
    here.reach(LobbyScene)
    here.soon(lambda: "Cleo has gone on to the next game" in here.on_the_form())
    here.tap("set-up")
    here.tap(("game", "zooloretto"))
    here.soon(lambda: ben.room["game"] == "zooloretto")
    ben.ask(**ben.in_lobby("Start"))
    here.reach(GameScene)
    assert here.scene.table.log.header.game == "zooloretto"


def test_the_display_comes_out_of_a_review_for_a_rematch_and_names_no_open_seat_as_first(open_home):
    here = open_home()
    here.tap("phones")
    phones, table = [here.phone_joins(name) for name in ("Ben", "Cleo")], here.table
    table.ask(c.AddSeat())
    table.ask(c.ChooseFirst(2))
    here.wait(0.3)
    assert not [text for text in here.on_the_form() if text.endswith("starts")]
    for command in c.DropSeat(2), c.ChooseGame("jungle-rumble"), c.Start():
        table.ask(command)
    here.reach(GameScene)
    for move in golden("jungle-rumble-2p-07").moves:
        table.play(move, table.room.device_at(table.log.turn).id)
    here.tap("review")
    here.reach(ReviewScene)
    for phone in phones:
        here.soon(lambda phone=phone: phone.turn and "Rematch" in phone.offers())
        phone.choose("Rematch")
    here.reach(GameScene)
    assert not table.log.finished


def test_a_party_in_a_window_is_the_same_room_when_it_is_started_again(open_home, capsys):
    words = "party", "--port", "0", "--bind", "127.0.0.1", "--no-announce"
    here = open_home()
    here.run(*words)
    url, phone, printed = here.scan(), here.phone_joins("Ben"), capsys.readouterr().out
    assert printed == f"listening on {here.table.link.listening}\nphones at {url}\n"
    here.close()

    again = open_home()
    again.run(*words)
    back = again.connect(url, token=phone.told["token"])
    again.soon(lambda: back.seats == [0])
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("name", ["", "Ada"])
def test_looking_at_the_code_changes_no_seat(open_home, name):
    here = open_home(name=name)
    here.tap("play")
    before = here.table.room.players()
    here.tap("phones")
    here.wait(0.3)
    here.tap("done")
    here.tick()
    assert here.table.room.players() == before


def test_a_seat_goes_to_a_phone_to_another_and_back_in_mid_game(open_home):
    here = open_home()
    log = here.open_game("jungle-rumble", ["human", "human"]).log
    for key in ("pause", "phones"):
        here.tap(key)
    first, second = here.phone_joins("Ada", answer="same"), here.phone_joins("Zed", watch=True)
    assert (first.seats, second.seats) == ([0], [])
    here.tap(("stand", 0))
    here.soon(lambda: second.room["seats"][0]["free"])
    second.choose("Take a seat")
    here.let_in()
    here.soon(lambda: second.seats == [0] and not first.seats)
    here.tap("done")
    here.press(("card", log.state.cards[0].expert))
    assert not here.scene.viewer.picker.picked
    for key in ("pause", "phones", ("here", 0), "done"):
        here.tap(key)
    here.soon(lambda: here.scene.viewer.deciding and not second.seats)
    here.play(log.rules.legal(log.state)[0])
    assert log.moves


def test_phone_seats_show_the_code_until_they_are_taken_and_come_back_after_a_restart(open_home, capsys):
    here = open_home()
    here.run("play", "zooloretto", "--seats", "phone,human")
    assert isinstance(here.scene, JoinScene)
    assert f"phones at {here.scan()}\n" in capsys.readouterr().out
    url, phone = here.scan(), here.phone_joins("Ben")
    here.reach(GameScene)
    here.soon(lambda: phone.options)
    here.close()

    again = open_home()
    again.tap("continue")
    back = again.connect(url, token=phone.told["token"])
    again.soon(lambda: back.seats == [0] and back.options)
    assert again.scene.viewer.seats == [1]
    again.phone_moves(back)


def test_a_removed_phone_cannot_come_back_by_the_old_code(open_home):
    here = open_home()
    here.run("play", "zooloretto", "--seats", "phone,phone")
    url, phone = here.scan(), here.phone_joins("Ben")
    for key in (("remove", 0), "remove"):
        here.tap(key)
    here.soon(lambda: phone.close_code)
    again = here.connect(url, token=phone.told["token"])
    here.soon(lambda: again.close_code)
    assert "room" not in again.told
    assert here.scan() != url


def test_phones_take_open_seats_in_the_lobby_and_play(open_home):
    here = open_home()
    here.host()
    here.tap("phones")
    ben, cleo = (here.phone_joins(name) for name in ("Ben", "Cleo"))
    here.tap("done")
    here.reach(LobbyScene)
    here.soon(lambda: names(here.table) == ["Ada", "Ben", "Cleo"])
    here.start()
    here.soon(lambda: (ben.seats, cleo.seats) == ([1], [2]))
    assert here.scene.viewer.seats == [0]


def test_the_computer_and_its_phones_chat_at_a_local_table(open_home):
    here = open_home()
    here.run("play", "zooloretto", "--seats", "human,phone")
    phone = here.phone_joins("Ben")
    here.reach(GameScene)
    phone.ask("say", text="<b>hi</b>")
    here.soon(lambda: "Ben: <b>hi</b>" in here.on_the_table())
    table = here.scene.table
    for key in ("chat", ("phrase", 0)):
        here.tap(key)
    here.soon(lambda: phone.posts[-1] == "Nice move!")
    assert not table.room.stopped


def test_when_no_phone_gets_through_the_screen_says_what_to_try(open_home):
    here = open_home()
    for key in ("play", "phones"):
        here.tap(key)
    here.wait(35, 5)
    assert any("No phone has got through" in getattr(item.look, "text", "") for item in here.scene.form.items)
    here.tap("help")
    assert "firewall" in str(here.scene.text)


def test_a_port_in_use_is_named(open_home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        here = open_home(port=taken.getsockname()[1])
        for key in ("play", "phones"):
            here.tap(key)
        assert isinstance(here.scene, MessageScene) and str(taken.getsockname()[1]) in str(here.scene.text)


def test_the_computer_pauses_the_phones_and_a_phone_ends_the_pause(open_home):
    here = open_home()
    here.run("play", "jungle-rumble", "--seats", "phone,human")
    phone = here.phone_joins("Ben")
    here.reach(GameScene)
    here.soon(lambda: phone.options)
    for key in ("pause", "pause-all"):
        here.tap(key)
    here.soon(lambda: phone.turn["actions"] and not phone.options)
    phone.choose("Resume")
    here.soon(lambda: phone.options)
    phone.choose("Pause for all")
    here.soon(lambda: "Ben has paused the game" in here.on_the_table())
    here.tap("resume")
    here.phone_moves(phone)


def test_a_tabletop_with_two_phones_goes_on_with_another_guests_phone_when_the_host_dies(
    open_home, computers, programs, tmp_path
):
    host = programs.host("zooloretto", "--seats", "open,open,open,open,easy", "--pace", 0)
    here, dad = open_home(tabletop=True), computers(home=tmp_path / "dad")
    here.join(host.address)
    here.tap("phones")
    phones = [here.phone_joins(name) for name in ("Ben", "小明")]
    here.soon(lambda: all(phone.seats for phone in phones))
    dad.table = here.lan.join(host.address, visit("Dad", watch=True))
    here.soon(lambda: dad.step() or dad.table.room.device(dad.table.device))
    phones.append(dad.join("Kid"))
    here.soon(lambda: dad.step() or all(phone.turn for phone in phones))
    here.sit_down()
    rng, log = Random(1), here.scene.table.log

    def play_until_every_seat_has_moved():
        start = len(log.moves)
        while not {log.rules.turn(state) for state in log.states[start:-1]} >= {0, 1, 2, 3, 4}:
            here.soon(lambda: dad.step() or here.scene.viewer.deciding or any(each.options for each in phones))
            for phone in (each for each in phones if each.options):
                phone.tap(rng.choice([option["key"] for option in phone.turn["options"]]))
            if here.scene.viewer.deciding:
                here.move()

    play_until_every_seat_has_moved()
    host.kill()
    seen = list(log.moves)
    here.soon(lambda: dad.step() or here.table.link.phase is Phase.ASKED_TO_HOST)
    here.tap(("take-over", 0))
    play_until_every_seat_has_moved()
    assert log.moves[: len(seen)] == seen
    here.soon(lambda: dad.step() or dad.table.log.moves == log.moves)


def test_the_players_end_a_game_from_the_pause_and_it_can_still_be_continued(open_home):
    here = open_home()
    here.run("play", "jungle-rumble", "--seats", "human,phone")
    ben = here.phone_joins("Ben")
    here.soon(lambda: ben.turn and hasattr(here.scene, "viewer"))
    table, record = here.scene.table, here.scene.table.record
    for key in ("pause", "pause-all", "ask-to-end", "end-game"):
        here.tap(key)
    here.soon(lambda: ben.turn["prompt"]["text"].endswith("would like to end this game"))
    assert table.room.stage == "playing"
    ben.choose("End the game")
    here.reach(LobbyScene)
    here.soon(lambda: ben.told["game"] is None and ben.room["lobby"])
    assert here.scene.table is table and len(table.room.people) == 2
    here.tap("back")
    if "close" in here.scene.targets():
        here.tap("close")
    here.tap("continue")
    here.soon(lambda: hasattr(here.scene, "viewer"))
    assert here.scene.table.record == record


def test_a_phone_whose_computer_is_lost_gets_its_seat_back_at_the_next_host(open_home, programs):
    host = programs.host("jungle-rumble", "--seats", "open,phone", "--phones", "--pace", 0)
    here = open_home()
    here.join(host.address)
    ann = here.connect(url_of(host))
    ann.enter(name="Ann")
    here.soon(lambda: ann.turn and hasattr(here.scene, "viewer"))
    seats = ann.seats
    host.kill()
    here.soon(lambda: here.table.link.phase is Phase.ASKED_TO_HOST)
    here.tap("take-over")
    here.soon(lambda: here.table.link.phase is Phase.CONNECTED)
    for key in ("pause", "phones"):
        here.tap(key)
    again = here.connect(here.scan())
    [face] = (each for each in again.room["faces"] if each["name"] == "Ann")
    here.lets_in = False
    again.enter(person=face["id"])
    here.soon(lambda: again.room["door"] == "knocking")
    here.let_in()
    here.soon(lambda: again.seats == seats and again.turn)
    assert [each.called for each in here.app.evening.table.room.people].count("Ann") == 1


def test_a_lobby_that_was_opened_to_other_computers_between_games_outlasts_a_kill(open_home):
    here = open_home()
    here.open_log(golden("jungle-rumble-2p-01"))
    here.until(lambda: "next-game" in here.scene.targets())
    for key in ("next-game", "invite", "open"):
        here.tap(key)
    here.soon(lambda: isinstance(here.scene, LobbyScene) and here.table.link.addresses)
    here.friend_joins(here.table.link.addresses[0], "Cy")
    here.soon(lambda: len(here.table.room.devices) == 2)
    before, last = here.table.room, last_room(here.home)
    again = open_home()
    again.home.keep("room", last)
    again.open_menu()
    again.tap("continue")
    room = again.scene.table.room
    assert (room.id, room.stage, room.tally, len(room.devices)) == (before.id, "lobby", before.tally, 1)
