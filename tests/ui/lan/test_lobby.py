import socket

import pygame
import pytest

from game.core.catalogue import set_language
from game.room import commands as c
from game.tables.table import Phase
from game.ui.room.trouble import firewall_warning
from game.window.forms.keyboard import KeyboardScene
from game.window.scenes.room.game import GameScene
from game.window.scenes.room.lobby import LobbyScene
from net.protocol.address import Address
from net.system.transport import TwistedNetwork
from tests.ui.lan.room import chat, names


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_the_host_arranges_the_table_and_the_game_starts_as_arranged(room, device):
    here = room(device=device)
    address = here.host()
    here.change(("species", "zebra"))
    here.tap("start")
    assert "Every seat needs a player or a bot." in here.words()
    guest = here.friend_joins(address)
    here.change("add-bot")
    here.tap(("level", 2))
    here.change(("level", "3"))
    here.tap("add")
    here.write("name", "Cy")
    if device == "mouse":
        here.tap("new")
    here.soon(lambda: names(here.table)[3:] == ["Cy"])
    here.change(("colour", 0), ("aid", "hints"))
    here.start()
    here.soon(lambda: guest.started)
    header = guest.log.header
    assert [seat.kind for seat in header.seats] == ["human", "human", "3", "human"]
    assert [header.names[seat] for seat in (0, 1, 3)] == ["Ada", "Bo", "Cy"]
    assert header.seats[0].colour == "purple"  # The others are taken.
    assert "zebra" in header.options["species"]
    assert not header.aids.hints


def test_guests_and_spectators_are_removed_only_after_a_question(room):
    here = room()
    address = here.host()
    guest, spectator = here.friend_joins(address), here.friend_joins(address, "Cy", watch=True)
    for key in (
        ("remove", 1),
        "cancel",
        "people",
        ("remove", spectator.room.people_at(spectator.device)[0].id),
        "remove",
    ):
        here.tap(key)
    here.soon(lambda: spectator.link.phase is Phase.CLOSED)
    assert guest.link.phase is Phase.CONNECTED
    for key in ("back", ("remove", 1), "remove"):
        here.tap(key)
    here.soon(lambda: guest.link.phase is Phase.CLOSED and here.table.room.is_open(1))


def test_the_host_is_asked_before_closing_a_table_with_guests(room):
    here = room()
    guest = here.friend_joins(here.host())
    here.tap("back")
    here.tap("close")
    here.soon(lambda: guest.link.phase is Phase.CLOSED)


def test_chat_is_shown_as_typed(room):
    here = room()
    guest = here.friend_joins(here.host(), "{name}")
    guest.ask(c.Say("<b>{0}</b> 你好"))
    here.soon(lambda: "{name}: <b>{0}</b> 你好" in here.words())
    here.tap("chat")
    assert "{name}: <b>{0}</b> 你好" in here.words()
    here.write("message", "hello")
    here.enter()
    here.enter()
    here.tap(("phrase", 2))
    here.soon(lambda: chat(guest)[1:] == ["hello", "Let's go!"])


def test_the_game_starts_even_under_the_keyboard(room):
    here = room(device="finger")
    host = here.friend_hosts()
    here.join(host.link.addresses[0])
    here.tap("ready")
    here.tap("chat")
    here.tap("message")
    assert type(here.scene) is KeyboardScene
    here.friend_starts(host)
    here.reach(GameScene)
    assert here.table.room.stage == "playing"


@pytest.mark.parametrize("size", [(800, 450), (640, 480), (480, 640)])
def test_no_two_controls_of_a_full_lobby_overlap(room, size):
    here = room(size=size, large_text=True)
    address = here.host()
    here.friend_joins(address, "W" * 20)
    here.friend_joins(address, "Cy", watch=True)
    here.soon(lambda: here.table.room.agreed)
    here.change("add-bot", "add-bot")
    here.friend_joins(address, "Dee")
    here.soon(lambda: len(here.table.room.seats) == 5 and "people" in here.scene.targets())
    rects = list(here.scene.targets().values())
    assert all(rect.collidelistall(rects) == [index] for index, rect in enumerate(rects))
    assert all(here.app.window.surface.get_rect().contains(rect) for rect in rects)


def test_leaving_one_screen_wipes_no_button_of_the_next(room):
    here = room()
    here.tap("lan")
    here.mouse("move", (0, 0))
    before = pygame.image.tobytes(here.app.window.surface.subsurface(here.scene.targets()["back"]), "RGB")
    here.tap("saved")
    here.key(pygame.K_ESCAPE)
    here.mouse("down", (0, 0))
    assert pygame.image.tobytes(here.app.window.surface.subsurface(here.scene.targets()["back"]), "RGB") == before


def test_a_quick_phrase_is_read_in_the_readers_language_and_typed_words_stay_as_typed(room):
    here = room()
    guest = here.friend_joins(here.host())
    for key in ("chat", ("phrase", 0), "chat"):
        here.tap(key)
    here.write("message", "Hello!")
    here.enter()
    here.soon(lambda: len(chat(guest)) == 2)
    set_language("zh-Hans")
    assert chat(guest) == ["大家好！", "Hello!"]
    guest.ask(c.Say(phrase="hello"))
    set_language("en")
    here.soon(lambda: "Bo: Hello!" in here.words())


def enter_again(here):
    """And waits until the table has dealt with whatever that asked of it."""
    here.enter()
    said = len(chat(here.table))
    here.table.ask(c.Say("done"))
    here.soon(lambda: len(chat(here.table)) > said)


@pytest.mark.parametrize(
    "keys",
    [
        [("sit", 1), "name", "new"],
        [("bot", 1)],
        [("bot", 0)],
        [("drop", 0)],
        [("drop", 2)],
        [("rename", 0), "name", "done"],
    ],
)
def test_pressing_enter_again_changes_no_seat(room, keys):
    here = room(device="keyboard")
    here.host()
    here.change("add-bot", "add-bot")
    before = here.table.room.players()
    for key in keys:
        here.write(key, "Zed") if key == "name" else here.tap(key)
    after = here.soon(lambda: here.table.room.players() != before and here.table.room.players())
    for _ in range(3):
        enter_again(here)
        assert here.table.room.players() == after


def test_pressing_enter_again_leaves_a_guest_ready(room):
    here = room(device="keyboard")
    here.join(here.friend_hosts().link.addresses[0])
    here.tap("ready")
    here.soon(lambda: here.table.room.agreed)
    enter_again(here)
    assert here.table.room.agreed


def test_the_lobby_says_who_cannot_be_reached(room, monkeypatch):
    here = room()
    address = here.host()
    here.friend_joins(address, "Cy")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(TwistedNetwork, "listen", lambda *_: Address(*closed.getsockname()))
        guest = here.friend_joins(address)
        here.soon(lambda: any(words.startswith("Other computers cannot reach Bo,") for words in here.words()))
    assert str(here.soon(lambda: firewall_warning(guest.room, guest.link, guest.device))).startswith(
        "The others cannot reach this computer"
    )


def test_a_lobby_at_one_computer_is_opened_to_others_as_it_stands(room):
    here = room()
    for key in ("play", ("game", "jungle-rumble"), "invite"):
        here.tap(key)
    local = here.table.room
    here.write("text", "otter")
    here.tap("open")
    here.soon(lambda: type(here.scene) is LobbyScene and here.table.link.addresses)
    guest = here.friend_joins(here.table.link.addresses[0], code="otter")
    assert (guest.room.id, guest.room.game, names(guest)) == (local.id, "jungle-rumble", ["Ada", "Hops", "Bo"])
    here.start()


def test_a_guest_leaves_their_seat_to_watch_and_takes_it_again(room):
    here = room()
    host = here.friend_hosts()
    here.join(host.link.addresses[0])
    here.tap(("stand", 1))
    here.soon(lambda: "join" in here.scene.targets() and host.room.is_open(1))
    here.tap("join")
    here.soon(lambda: names(host) == ["Bo", "Ada"])
