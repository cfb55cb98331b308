"""A computer in this process, and phones that are only a socket, on loopback."""

import json
import time
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.bots.worker import InlineThinker
from game.core.header import COLOURS, HUMAN, Seat
from game.registry import rules_for
from game.tables.dealer import Dealer
from game.tables.local_table import LocalTable, new_log
from net.phones.service import PhoneService
from tests.lan.programs import wait_for

SEED = 7_355_608_123_456_789
PING_SECONDS = 1
OPENING = 6  # moves that are made for two phones at Zooloretto, after which the first player has a choice
DIRECTLY = {"proxy": None, "legacy": True}


def patched(old, patch):
    entries, parts = [], iter(patch)
    for part in parts:
        entries += old[part : part + next(parts)] if isinstance(part, int) else [part]
    return entries


class SocketPhone:
    """It keeps the newest of each part that it is sent in `told`, and all that it was sent in `heard`."""

    def __init__(self, url, token="", language="en", shapes=(0, 0)):
        address = urlsplit(url)
        self.told, self.heard, self.panels, self.close_code = {}, [], {}, None
        self._shapes, self._sent_at = shapes, 0
        self.socket = connect(f"ws://{address.netloc}/socket", origin=f"http://{address.netloc}", **DIRECTLY)
        self.send("hello", secret=address.path[1:], token=token, language=language)

    def send(self, do, **fields):
        self._sent_at = time.monotonic()
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps({"do": do, **fields}))

    def listen(self):
        """Takes in what has come, and answers as the page does."""
        try:
            while True:
                self._take(self.socket.recv(timeout=0))
        except TimeoutError:
            if time.monotonic() - self._sent_at > PING_SECONDS:
                self.send("ping")
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd.code if closed.rcvd else 1006

    @property
    def turn(self):
        return self.told.get("turn")

    @property
    def seats(self):
        return [number for number, seat in enumerate(self.told.get("room", {}).get("seats", ())) if seat["mine"]]

    @property
    def options(self):
        return {option["name"]: option["key"] for option in self.turn["options"]} if self.turn else {}

    def tap(self, key):
        self.send("tap", view=self.told.pop("turn")["view"], keys=[key])

    def press(self, tool):
        self.send("press", view=self.told.pop("turn")["view"], tool=tool)

    def _take(self, text):
        news = json.loads(text)
        self.heard.append(news)
        self.told |= news
        if game := news.get("game"):
            self.panels = {}
            self.told.pop("turn", None)
            self.send("shapes", game=game["number"], seat=self._shapes[0], shared=self._shapes[1])
        for changes in (*news.get("beats", ()), news):
            for panel, layers in changes.get("panels", {}).items():
                for layer, patch in layers.items():
                    self.panels[panel, layer] = patched(self.panels.get((panel, layer), []), patch)
        if "revision" in news:
            self.send("seen", revision=news["revision"])


class Computer:
    """It does for its `place` what the window's loop does."""

    def __init__(self, window=True, game=None):
        self.phones = PhoneService(InlineThinker(), "127.0.0.1", 0, window)
        self.phones.start(game)
        self.place, self.named, self.connected = None, [], []

    @property
    def url(self):
        return self.phones.view.urls[0]

    def play(self, game="zooloretto", kinds=("phone", "phone"), names=("Ann", "Bob", "Cat", "Dan", "Eve"), aids=None):
        seats = [Seat(names[n], HUMAN if kind == "phone" else kind, COLOURS[n]) for n, kind in enumerate(kinds)]
        dealer = Dealer.seeded(SEED)
        self.place = LocalTable.start(new_log(rules_for(game), seats, {}, dealer, aids), dealer, InlineThinker())
        if (game, kinds) == ("zooloretto", ("phone", "phone")):
            for move in ("draw", "load 2") * 2:
                self.place.play(rules_for(game).parse(move))
        self.step()
        for seat, kind in enumerate(kinds):
            if kind == "phone":
                self.phones.offer(seat)
        return self.place

    def step(self):
        if hasattr(self.place, "poll"):
            self.place.poll(self.phones.caught_up)
        self.named += self.phones.serve(self.place)
        for phone in self.connected:
            phone.listen()

    def until(self, condition):
        return wait_for(lambda: self.step() or condition(), condition)

    def connect(self, url=None, **keywords):
        """Waits for the first answer."""
        phone = SocketPhone(url or self.url, **keywords)
        self.connected.append(phone)
        self.until(lambda: phone.told or phone.close_code)
        return phone

    def join(self, name, do="sit", **keywords):
        phone = self.connect(**keywords)
        phone.send(do, name=name)
        self.until(lambda: phone.told["room"]["name"] and (phone.turn or not phone.told.get("game")))
        return phone

    def leave(self, phone):
        self.connected.remove(phone)
        phone.socket.close()

    def flush(self, phone):
        """Waits until all that the phone has sent has been dealt with."""
        text = str(time.monotonic())
        phone.send("say", text=text)
        self.until(lambda: any(line["text"] == text for line in phone.told["chat"]))

    def close(self):
        for phone in list(self.connected):
            self.leave(phone)
        self.phones.close()
        if hasattr(self.place, "close"):
            self.place.close()
