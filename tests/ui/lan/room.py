"""One window and some friends, all with the real LAN service on loopback."""

import time
from uuid import uuid4

import pygame

from game.bots.worker import InlineThinker
from game.commands.arguments import parse
from game.core.header import COLOURS, Seat
from game.core.people import new_person
from game.registry import rules_for
from game.room import commands as c
from game.room import opening
from game.room.stages import why_no_start
from game.storage import paths
from game.tables.lan import Visit
from game.tables.table import Phase
from game.ui.canvas.looks import Label
from game.ui.room import words
from game.window.scenes.message import MessageScene
from game.window.scenes.room.game import GameScene
from game.window.scenes.room.lobby import LobbyScene
from net.frontend.service import LanService
from tests.ui.driver import Driver

PATIENCE = 60


def service():
    return LanService(rules_for, InlineThinker)


class LoopbackService(LanService):
    def __init__(self, friends=()):
        super().__init__(rules_for, InlineThinker)
        self._friends = friends

    def tables(self):
        """The friends' alone. Those of other tests come and go, and would shift the list under a click."""
        addresses = {address for friend in self._friends for address in friend.link.addresses}
        return tuple(listing for listing in super().tables() if listing.address in addresses)

    def host(self, room, visit, seed=None):
        return super().host(room, visit._replace(port=0, bind="127.0.0.1"), seed)

    def resume(self, record, visit, room=None):
        return super().resume(record, visit._replace(port=0, bind="127.0.0.1"), room)


def visit(name, **more):
    return Visit(new_person(name, []), name, **more)


def may_start(table):
    return why_no_start(table.room, table.device) is None


def names(table):
    return [seat.name for seat in table.room.players()]


def chat(table):
    return [str(words.said(post)) for post in table.room.posts if post.is_chat]


def remove(host, seat):
    host.ask(c.Remove(host.room.device_at(seat).id))


class Room(Driver):
    def __init__(self, lan=None, **keywords):
        keywords = {"size": (800, 450), "name": "Ada", "reduced_motion": True, "animation_speed": 8} | keywords
        self.friends, self.lets_in = [], True
        super().__init__(lan=lan or (lambda: LoopbackService(self.friends)), **keywords)
        self.lan = service()
        self.open_menu()

    def close(self):
        super().close()
        self.lan.close()

    @property
    def table(self):
        return self.app.evening.table

    def soon(self, condition):
        """Lets real time pass, for the network's sake."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for friend in self.friends:
                friend.poll()
            for table in filter(None, [*self.friends, self.table] if self.lets_in else ()):
                if table.room.knocks and table.room.host == table.device:
                    table.ask(c.Answer(table.room.knocks[0].device.id))
            self.tick(0.05)
            if found := condition():
                return found
            assert time.monotonic() < deadline, f"it never happened, in {self.scene}"
            time.sleep(0.005)

    def reach(self, kind):
        self.soon(lambda: type(self.scene) is kind or (kind is MessageScene and isinstance(self.scene, kind)))

    def tap(self, key):
        self.soon(lambda: key in self.scene.targets())
        self.press(key)

    def write(self, key, text):
        """Fills in a field as the device would. With a real keyboard, Enter is still to be pressed."""
        self.tap(key)
        if self.device in ("mouse", "keyboard"):
            self.type(text)
            return
        for letter in text.lower():
            self.press(("key", letter))
        self.press("done")

    def enter(self):
        self.key(pygame.K_RETURN)

    def friend_hosts(self, kinds=("human", "open"), game="zooloretto", name="Bo", seed=None, **more):
        hosting = visit(name, port=0, bind="127.0.0.1", **more)
        seats = [new_person("", []) if kind == "human" else Seat("", kind, COLOURS[n]) for n, kind in enumerate(kinds)]
        if "human" in kinds:
            seats[kinds.index("human")] = hosting.person
        return self._befriend(self.lan.host(opening.new_room(uuid4().hex, game, seats), hosting, seed))

    def friend_resumes(self, record):
        return self._befriend(self.lan.resume(record, visit("小明", port=0, bind="127.0.0.1")))

    def friend_joins(self, address, name="Bo", **more):
        table = self._befriend(self.lan.join(address, visit(name, **more)))
        if table.room.stage == "lobby" and (own := tuple(table.room.seats_of(table.device))):
            table.ask(c.Vote(own))
            self.soon(lambda: table.room.stage != "lobby" or table.room.seats[own[0]].person in table.room.agreed)
        if self.table:
            self.soon(lambda: self.table.room.device(table.device))
        return table

    def _befriend(self, table):
        self.friends.append(table)
        self.soon(lambda: table.link.phase is Phase.CONNECTED and table.room.seats)
        self.soon(lambda: table.link.addresses or table.room.host != table.device)
        return table

    def friend_asks(self, friend, *commands):
        """One after the other, since each must name the room as the last one left it."""
        for command in commands:
            before = friend.room
            friend.ask(command)
            self.soon(lambda before=before: friend.room != before)

    def friend_starts(self, host):
        self.soon(lambda: host.room.stage == "saved" or may_start(host))
        host.ask(c.Start())
        self.soon(lambda: host.started)

    def change(self, *keys):
        """Presses controls that each change the room, which takes a moment at a LAN table."""
        for key in keys:
            before = self.table.room
            self.tap(key)
            self.soon(lambda before=before: self.table.room != before)

    def host(self, game="zooloretto"):
        """Through the menus, as far as the lobby, with one seat open. Gives the address."""
        self.app.go.lan()
        for key in ("host", "open"):
            self.tap(key)
        self.reach(LobbyScene)
        self.tap(("game", game))
        self.soon(lambda: self.table.room.game == game)
        return self.table.link.addresses[0]

    def join(self, address, button="join"):
        self.app.go.lan()
        self.tap("address")
        self.write("text", address)
        self.tap(button)

    def start(self):
        self.soon(lambda: self.table.room.stage == "saved" or may_start(self.table))
        self.tap("start")
        self.sit_down()

    def be_guest_of(self, host):
        self.join(host.link.addresses[0])
        self.tap("ready")
        self.friend_starts(host)
        self.sit_down()

    def sit_down(self):
        self.reach(GameScene)
        if self.scene.viewer.choosing_seats:
            self.tap(("seating-done", 0))

    def news(self):
        return [str(entry.text) for entry in self.scene.view.journal.entries if entry.news]

    def play_until(self, condition):
        """Plays this machine's seats by pointing, with the last legal move each time."""
        while self.soon(lambda: condition() or self.scene.viewer.deciding) and not condition():
            self.move()

    def move(self, index=-1):
        self.soon(lambda: self.scene.viewer.deciding)
        log = self.scene.table.log
        made = len(log.moves)
        self.play(log.rules.legal(log.state)[index])
        self.soon(lambda: len(log.moves) > made)

    def words(self):
        """What a form says, its controls aside."""
        return {item.look.text for item in self.scene.form.items if isinstance(item.look, Label)}

    def message(self):
        """Reads the next dialog, and closes it."""
        self.reach(MessageScene)
        text = str(self.scene.text)
        self.tap("ok")
        return text

    def listing_of(self, host):
        return self.soon(lambda: [each for each in self.scene.listings if each.address == host.link.addresses[0]])[0]

    def save(self, name, lines):
        paths.saves_folder().mkdir(parents=True, exist_ok=True)
        path = paths.saves_folder() / name
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path


def arguments(*words):
    return parse(list(words))
