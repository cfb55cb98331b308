import socket

import pygame
import pytest

from game.core.errors import InputError
from game.registry import rules_for
from game.tables.lan import Listing
from game.tables.table import Phase
from game.window.scenes.lan.browser import LanScene
from game.window.scenes.lan.connecting import ConnectingScene
from game.window.scenes.lan.entering import open_from_arguments
from game.window.scenes.lan.questions import AddressScene, CodeScene
from game.window.scenes.message import MessageScene
from game.window.scenes.room.lobby import LobbyScene
from tests.ui.lan.room import arguments, names, remove


@pytest.fixture
def port():
    """A socket of the test's own, which refuses connections until it listens."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "gamepad"])
def test_a_table_appears_by_itself_and_is_joined_with_its_code(room, device):
    here = room(device=device)
    host = here.friend_hosts(("human", "open", "open"), code="otter")
    here.tap("lan")
    listing = here.listing_of(host)
    assert (listing.host, listing.free, listing.seats, listing.locked) == ("Bo", 4, 5, True)  # The lobby grows.
    here.tap(("join", listing.id))
    here.reach(CodeScene)
    here.write("text", "otter")
    if device in ("mouse", "keyboard"):
        here.tap("join")
    here.tap("ready")
    here.soon(lambda: host.room.seats[1].person in host.room.agreed)
    assert names(host)[1] == "Ada"


def test_a_wrong_code_is_named_and_asked_for_again(room):
    here = room()
    host = here.friend_hosts(code="otter")
    here.join(host.link.addresses[0])
    here.reach(CodeScene)
    here.type("badger")
    here.enter()
    here.reach(CodeScene)
    assert "wrong code" in str(here.scene.note)
    here.type("otter")
    here.enter()
    here.reach(LobbyScene)


def test_at_a_full_table_a_newcomer_waits_in_line_and_may_only_watch(room):
    here = room(device="finger")
    host = here.friend_hosts(("human",) * 4, "jungle-rumble")
    here.join(host.link.addresses[0])
    here.reach(LobbyScene)
    here.soon(lambda: any(text.endswith("Waiting for a seat: Ada") for text in here.words()))
    ada = here.home.owner().id
    for key in ("people", ("watch", ada), "back"):
        here.tap(key)
    here.soon(lambda: host.room.person(ada) and not host.room.waiting and "join" in here.scene.targets())
    assert "ready" not in here.scene.targets()


def test_nobody_there(room, port):
    here, address = room(), f"127.0.0.1:{port.getsockname()[1]}"
    here.join(address)
    assert here.message() == f"Nobody is hosting a table at {address}."
    assert type(here.scene) is LanScene


def test_what_is_no_address_stays_in_its_dialog(room):
    here = room()
    here.join("not an address")
    assert type(here.scene) is AddressScene
    assert "not an address" in str(here.scene.note)


def test_connecting_can_be_cancelled(room, port):
    port.listen()
    here = room()
    here.join(f"127.0.0.1:{port.getsockname()[1]}")
    assert type(here.scene) is ConnectingScene
    table = here.scene.table
    here.key(pygame.K_ESCAPE)
    table.poll()
    assert (type(here.scene), table.link.phase) == (LanScene, Phase.CLOSED)


def test_many_tables_are_paged_and_say_what_they_are(room, monkeypatch):
    here = room()
    usual = Listing("", "127.0.0.1:1", "zooloretto", "{name}", 4, 1, False, False, False, "")
    listings = [usual._replace(id=str(number)) for number in range(9)]
    listings[0] = listings[0]._replace(other_version="9.9")
    monkeypatch.setattr(here.app.lan(), "tables", lambda: tuple(listings))
    here.tap("lan")
    assert {"{name}'s table", "Another version: 9.9", "1 of 4 seats is free"} <= here.words()
    assert ("join", "8") not in here.scene.targets()
    here.key(pygame.K_PAGEDOWN)
    here.key(pygame.K_PAGEDOWN)
    assert ("join", "8") in here.scene.targets()


def test_the_name_is_remembered(room):
    here = room(name="")
    here.tap("lan")
    here.type("小明")
    assert here.home.owner().name == "小明"


def test_host_from_the_command_line_says_that_the_draws_are_seeded(room):
    here = room()
    open_from_arguments(
        here.shell,
        here.app.lan(),
        arguments("host", "zooloretto", "--seats", "human,open,easy", "--seed", "3"),
    )
    here.reach(LobbyScene)
    assert [seat.kind for seat in here.table.room.seats] == ["human", "open", "easy"] and here.table.controls(0)
    assert any("--seed" in text for text in here.words())


def test_join_from_the_command_line(room):
    here = room()
    with pytest.raises(InputError):
        open_from_arguments(here.shell, here.app.lan(), arguments("join", "127.0.0.1:seven"))
    host = here.friend_hosts(code="otter")
    open_from_arguments(
        here.shell,
        here.app.lan(),
        arguments("join", host.link.addresses[0], "--name", "Cy", "--code", "otter"),
    )
    here.reach(LobbyScene)
    here.soon(lambda: names(host)[1] == "Cy")
    remove(host, 1)
    here.reach(MessageScene)
    assert here.message() == "You have been removed from this table."


def test_a_dialog_that_follows_another_lies_on_the_same_ground(room, port):
    here = room()
    here.tap("lan")
    here.tap("address")
    corner = here.app.window.surface.get_at((2, 2))
    here.type(f"127.0.0.1:{port.getsockname()[1]}")
    here.enter()
    here.reach(MessageScene)
    assert here.app.window.surface.get_at((2, 2)) == corner


def test_a_table_with_a_game_from_a_later_release_is_listed_and_says_why_it_cannot_be_joined(room):
    here = room()
    host = here.friend_hosts()
    host.runner.peer.rules_for = lambda game: rules_for("zooloretto")
    host.runner.do(lambda peer: peer.role.connections.update(peer.roster.but(room=peer.roster.room.but(game="chess"))))
    here.soon(lambda: host.room.game == "chess")
    here.tap("lan")
    listing = here.listing_of(host)
    here.soon(lambda: "A game that this computer does not have" in here.words())
    here.tap(("join", listing.id))
    assert "chess" in here.message()
