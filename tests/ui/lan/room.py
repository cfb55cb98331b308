"""One window and some friends, all with the real LAN service on loopback."""

import time

import pygame

from game.bots.worker import InlineThinker
from game.commands.arguments import parse
from game.core.header import COLOURS, Seat
from game.registry import rules_for
from game.storage import paths
from game.tables.lan import Hosting, Joining, Phase
from game.ui.canvas.looks import Label
from game.window.scenes.lan.lobby import LobbyScene
from game.window.scenes.message import MessageScene
from game.window.scenes.table import TableScene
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
        addresses = {address for friend in self._friends for address in friend.view.addresses}
        return tuple(listing for listing in super().tables() if listing.address in addresses)

    def host(self, game, seats, options, hosting, aids=None, seed=None):
        return super().host(game, seats, options, hosting._replace(port=0, bind="127.0.0.1"), aids, seed)

    def resume(self, record, hosting):
        return super().resume(record, hosting._replace(port=0, bind="127.0.0.1"))


class Room(Driver):
    def __init__(self, lan=None, **keywords):
        keywords = {"size": (800, 450), "name": "Ada", "reduced_motion": True, "animation_speed": 8} | keywords
        self.friends = []
        super().__init__(lan=lan or (lambda: LoopbackService(self.friends)), **keywords)
        self.lan = service()
        self.open_menu()

    def close(self):
        super().close()
        self.lan.close()

    @property
    def view(self):
        return self.scene.table.view

    def soon(self, condition):
        """Lets real time pass, for the network's sake."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for friend in self.friends:
                friend.poll()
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

    def friend_hosts(self, kinds=("human", "open"), game="zooloretto", name="Bo", seed=None, **hosting):
        seats = [Seat(name if seat == 0 else "", kind, COLOURS[seat]) for seat, kind in enumerate(kinds)]
        table = self.lan.host(game, seats, {}, Hosting(name, 0, "127.0.0.1", **hosting), seed=seed)
        self.friends.append(table)
        self.soon(lambda: table.view.addresses)
        return table

    def friend_resumes(self, record):
        table = self.lan.resume(record, Hosting("小明", 0, "127.0.0.1"))
        self.friends.append(table)
        self.soon(lambda: table.view.addresses)
        return table

    def friend_joins(self, address, name="Bo", **joining):
        table = self.lan.join(address, Joining(name, **joining))
        self.friends.append(table)
        self.soon(lambda: table.view.phase in (Phase.LOBBY, Phase.PLAYING))
        table.set_ready(True)
        return table

    def host(self, seats=2, game="zooloretto"):
        """Through the menus, as far as the lobby. Gives the address."""
        self.app.go.lan()
        for key in ("host", ("game", game), ("seats", seats), "open"):
            self.tap(key)
        self.reach(LobbyScene)
        return self.view.addresses[0]

    def join(self, address, button="join"):
        self.app.go.lan()
        self.tap("address")
        self.write("text", address)
        self.tap(button)

    def start(self):
        self.soon(lambda: self.view.why_no_start is None)
        self.tap("start")
        self.sit_down()

    def be_guest_of(self, host):
        self.join(host.view.addresses[0])
        self.tap("ready")
        self.soon(lambda: host.view.why_no_start is None)
        host.start()
        self.sit_down()

    def sit_down(self):
        self.reach(TableScene)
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
        return self.soon(lambda: [each for each in self.scene.listings if each.address == host.view.addresses[0]])[0]

    def save(self, name, lines):
        paths.saves_folder().mkdir(parents=True, exist_ok=True)
        path = paths.saves_folder() / name
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path


def arguments(*words):
    return parse(list(words))
