"""A computer in this process, and phones that are only a socket, on loopback."""

import json
import socket
import time
import zlib
from http.client import HTTPConnection, HTTPException
from unittest import mock
from urllib.parse import urlsplit
from uuid import uuid4

from game.bots.worker import InlineThinker
from game.core.header import HUMAN, Aids, Seat
from game.registry import rules_for
from game.room import opening
from game.room.commands import Answer, SetAids, Start
from game.storage.home import Home
from game.tables.keeping import Keeper
from game.tables.local_table import LocalTable
from net.phones import limits
from net.phones.service import PhoneService
from net.protocol.limits import Rate
from tests.lan.programs import PATIENCE, wait_for

SEED = 7_355_608_123_456_789
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")
PING_SECONDS = 1
OPENING = 6  # moves that are made for two phones at Zooloretto, after which the first player has a choice
CUT_OFF = -1
ENDLESS = Rate(1000, 1000)


def patched(old, patch):
    entries, parts = [], iter(patch)
    for part in parts:
        entries += old[part : part + next(parts)] if isinstance(part, int) else [part]
    return entries


class Line:
    """The stream and the posts of one page. `ending` is 200 once the stream is over, or a failed post's status."""

    def __init__(self, url, source=None, agent="Safari"):
        address = urlsplit(url)
        place = (address.hostname, address.port), PATIENCE, source and (source, 0)
        self.key, self.ending, self.received = "", None, 0
        self.stream, self._posts = socket.create_connection(*place), HTTPConnection(*place[0], *place[1:])
        self._unpacker, self._text = zlib.decompressobj(16 + zlib.MAX_WBITS), b""
        # HTTP/1.0 spares reading chunks.
        headers = f"Host: {address.netloc}\r\nAccept-Encoding: gzip\r\nUser-Agent: {agent}"
        self.stream.sendall(f"GET /news/ HTTP/1.0\r\n{headers}\r\n\r\n".encode())
        head = b""
        while not head.endswith(b"\r\n\r\n") and (byte := self.stream.recv(1)):
            head += byte
        while not (self.key or self.ending):
            self.key = "".join(json.loads(text).get("key", "") for text in self._read())
        self.stream.setblocking(False)

    def send(self, body):
        if self.ending:
            return
        try:
            self._posts.request("POST", f"/say/{self.key}", body.encode() if isinstance(body, str) else body)
            with self._posts.getresponse() as answer:
                answer.read()
                self.ending = None if answer.status in (204, 410) else answer.status
        except (OSError, HTTPException):
            self.close()

    def news(self):
        """The texts that have come, without the heartbeats."""
        texts = []
        while more := self._read():
            texts += more
        return [text for text in texts if text != b"{}"]

    def close(self):
        self.ending = self.ending or CUT_OFF
        self.stream.close()
        self._posts.close()

    def _read(self):
        try:
            data = self.stream.recv(1 << 20)
        except BlockingIOError:
            return []
        except OSError:
            self.close()
            return []
        if not data:
            self.ending = self.ending or 200
        self.received += len(data)
        *events, self._text = (self._text + self._unpacker.decompress(data)).split(b"\n\n")
        return [event.removeprefix(b"data: ") for event in events]


def let_in(table):
    """The computer says yes to whoever knocks."""
    for knock in table.room.knocks if table else ():
        table.ask(Answer(knock.device.id))


class SocketPhone:
    """It keeps the newest of each part that it is sent in `told`, and all that it was sent in `heard`."""

    def __init__(self, url, token="", language="en", shapes=(0, 0), **line):
        """`line` may give its own address as `source`, such as 127.0.0.2, and its browser as `agent`."""
        self.told, self.heard, self.panels, self.close_code = {}, [], {}, None
        self._shapes, self._sent_at = shapes, 0
        self.socket = Line(url, **line)
        self.send("hello", secret=urlsplit(url).path[1:], token=token, language=language)

    def send(self, do, **fields):
        self._sent_at = time.monotonic()
        self.socket.send(json.dumps({"do": do, **fields}))

    def listen(self):
        """Takes in what has come, and answers as the page does."""
        for text in self.socket.news():
            self._take(text)
        self.close_code = self.socket.ending
        if time.monotonic() - self._sent_at > PING_SECONDS:
            self.send("ping")

    @property
    def turn(self):
        return self.told.get("turn")

    @property
    def seats(self):
        return [number for number, seat in enumerate(self.told.get("room", {}).get("seats", ())) if seat["mine"]]

    @property
    def options(self):
        return {option["name"]: option["key"] for option in self.turn["options"]} if self.turn else {}

    @property
    def room(self):
        return self.told["room"]

    @property
    def rows(self):
        """Each seat, and then everybody without one."""
        return [(row["name"], row["status"]) for row in (*self.room["seats"], *self.room["watchers"])]

    @property
    def posts(self):
        return [post["text"] for post in self.told.get("posts", ())]

    def enter(self, **who):
        self.send("enter", revision=self.room["revision"], **who)

    def ask(self, do, **fields):
        self.send("ask", command={"do": do, **fields}, revision=self.room["revision"])

    def offers(self):
        """The commands behind the page's buttons, by their labels."""
        rows = [row for row in (*self.room["seats"], *self.room["watchers"]) if row["mine"]]
        buttons = [*(self.turn["actions"] + self.turn["offers"] if self.turn else ()), *self.room["onward"]]
        return {each["label"]: each["command"] for each in buttons + [each for row in rows for each in row["offers"]]}

    def in_lobby(self, label):
        """The command behind the first of the lobby's buttons with that label."""
        lobby = self.room["lobby"]
        groups = [lobby[name] for name in ("games", "additions", "starts", "first", "aids", "times")]
        groups += [option["things"] for option in lobby["options"]]
        return next(offer["command"] for group in groups for offer in group if offer["label"] == label)

    def choose(self, label):
        self.ask(**self.offers()[label])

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
    """It does for its `table` what the window's loop does."""

    def __init__(self, room="", home=None, chat=ENDLESS):
        self.home = Home(home)
        self.phones = PhoneService(InlineThinker(), self.home, "127.0.0.1", 0)
        with mock.patch.object(limits, "CHAT", chat):  # `flush` talks more than any person, and all from one address.
            self.phones.start(room)
        self.table, self.connected, self._keeper = None, [], Keeper(self.home)

    @property
    def url(self):
        return self.phones.view.urls[0]

    def lobby(self, game="zooloretto", kinds=("phone", "phone"), names=NAMES):
        """Each `human` is at the computer."""
        seats = [self.home.named(names[n]) if kind == HUMAN else Seat("", kind) for n, kind in enumerate(kinds)]
        self.table = LocalTable(opening.new_room(uuid4().hex, game, seats), rules_for, InlineThinker(), SEED)
        self.step()
        return self.table

    def play(self, game="zooloretto", kinds=("phone", "phone"), names=NAMES, aids=None):
        """Gives the table, and a phone for each `phone` seat."""
        table = self.lobby(game, kinds, names)
        phones = [self.join(names[n]) for n, kind in enumerate(kinds) if kind == "phone"]
        table.ask(SetAids(aids or Aids()))
        table.ask(Start())
        if (game, kinds) == ("zooloretto", ("phone", "phone")):
            self.move("draw", "load 2", "draw", "load 2")
        self.until(lambda: all(phone.turn for phone in phones))
        return table, *phones

    def move(self, *moves):
        """For whoever is on turn."""
        table = self.table
        for move in moves:
            table.play(table.log.rules.parse(move) if isinstance(move, str) else move, self.on_turn)

    def finish(self):
        """With the first legal move each time, whoever is on turn."""
        table = self.table
        while not table.log.finished:
            if table.room.mover_in(table.log.turn):
                table.poll()
            else:
                self.move(table.log.rules.legal(table.log.state)[0])
        players = [phone for phone in self.connected if phone.room["name"]]
        self.until(lambda: all(phone.turn and phone.turn["results"] for phone in players))

    @property
    def on_turn(self):
        return self.table.room.device_at(self.table.log.turn).id

    def step(self):
        if self.table:
            self.table.poll(self.phones.caught_up)
        self.phones.serve(self.table)
        self._keeper.follow(self.table)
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

    def join(self, name, watch=False, answer="", **keywords):
        phone = self.connect(**keywords)
        phone.enter(name=name, watch=watch, answer=answer)
        self.until(lambda: let_in(self.table) or (phone.room["name"] and (phone.turn or not phone.told.get("game"))))
        return phone

    def leave(self, phone):
        self.connected.remove(phone)
        phone.socket.close()

    def flush(self, phone):
        """Waits until all that the phone has sent has been dealt with."""
        text = str(time.monotonic())
        phone.ask("say", text=text)
        self.until(lambda: text in phone.posts)

    def close(self):
        for phone in list(self.connected):
            self.leave(phone)
        self.phones.close()
        if self.table:
            self.table.close()
