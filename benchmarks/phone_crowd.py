"""Five players' phones and twenty spectators', as sockets, for phones.py. With a URL it joins and only watches."""

import asyncio
import json
import sys
import time
import zlib
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlsplit

SPECTATORS = 20
PING_SECONDS = 2  # as the page does
QUIET_SECONDS = 0.05  # between taps, so that each is timed by itself


class Move(NamedTuple):
    """Seconds from the tap until the last other player had its animation, and the view after it."""

    began: float
    settled: float
    bytes_to_the_mover: int


class Stream(asyncio.Protocol):
    """The news for one phone, and when each piece of it came."""

    def __init__(self) -> None:
        self.received = 0
        self.events: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        self._unpacker, self._text = zlib.decompressobj(16 + zlib.MAX_WBITS), b""

    def data_received(self, data: bytes) -> None:
        now, body = time.perf_counter(), data if self.received else data.partition(b"\r\n\r\n")[2]
        self.received += len(data)
        *events, self._text = (self._text + self._unpacker.decompress(body)).split(b"\n\n")
        for event in events:
            self.events.put_nowait((now, event.removeprefix(b"data: ")))


class Phone:
    def __init__(self, url: str, language: str, plays: bool) -> None:
        self.url, self.language, self.plays = urlsplit(url), language, plays
        self.told: dict[str, Any] = {}
        self.moved_at: float | None = None  # when it first heard of a move, since this was cleared
        self.settled_at: float | None = None  # and of the view after it

    async def open(self) -> None:
        place: Any = self.url.hostname, self.url.port
        self._line, self.stream = await asyncio.get_running_loop().create_connection(Stream, *place)
        self._line.write(f"GET /news/ HTTP/1.0\r\nHost: {self.url.netloc}\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        self._posts, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, *place)
        self._key = json.loads((await self.stream.events.get())[1])["key"]
        self.send("hello", secret=self.url.path[1:], token=self.told.get("token", ""), language=self.language)
        self.told = {}
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._ping())]
        await until(lambda: "room" in self.told)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._line.close()
        self._posts.close()

    def send(self, do: str, **fields: object) -> None:
        body = json.dumps({"do": do, **fields})
        head = f"POST /say/{self._key} HTTP/1.1\r\nHost: {self.url.netloc}\r\nContent-Length: {len(body)}"
        self._posts.write(f"{head}\r\n\r\n{body}".encode())

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            self.send("ping")

    async def _listen(self) -> None:
        while True:
            heard_at, text = await self.stream.events.get()
            if b'"beats"' in text:
                self.moved_at = self.moved_at or heard_at
                continue
            if self.moved_at and b'"turn"' in text:
                self.settled_at = self.settled_at or heard_at
                if not self.plays:  # Reading it all would take the computer's own processor.
                    continue
            self.told |= (news := json.loads(text))
            if news.get("game"):
                self.told.pop("turn", None)
                self.send("shapes", game=news["game"]["number"], seat=0, shared=0)
            if "revision" in news and self.plays:
                self.send("seen", revision=news["revision"])


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.002)


@asynccontextmanager
async def crowd(url: str, players: int, languages: Sequence[str] = ("en",)) -> AsyncIterator[list[Phone]]:
    """The players come first."""
    phones = [Phone(url, languages[n % len(languages)], n < players) for n in range(players + SPECTATORS)]
    # Spectators join first, since they would have to knock once the last player has started the game.
    for number, phone in sorted(enumerate(phones), key=lambda each: each[1].plays):
        await phone.open()
        phone.send("enter", name=f"Phone {number}", watch=not phone.plays)
    try:
        yield phones
    finally:
        for phone in phones:
            phone.close()


async def play(phones: list[Phone], rng: Random, quiet: float = QUIET_SECONDS) -> AsyncIterator[Move]:
    """Taps to the end of the game."""
    players = [phone for phone in phones if phone.plays]

    def ready() -> Phone | None:
        turns = ((phone, phone.told.get("turn", {})) for phone in players)
        return next((phone for phone, turn in turns if turn.get("options") or turn.get("results")), None)

    while True:
        await until(ready)
        await asyncio.sleep(quiet)
        if (mover := ready()) is None:
            continue
        turn = mover.told.pop("turn")
        if turn["results"]:
            return
        main = [option for option in turn["options"] if not option["faint"]]
        option = rng.choice(main if main and rng.random() < 0.8 else turn["options"])
        for phone in phones:
            phone.moved_at = phone.settled_at = None
        before, sent_at = mover.stream.received, time.perf_counter()
        mover.send("tap", view=turn["view"], keys=[option["key"]])
        await until(lambda: "turn" in mover.told)
        if not mover.moved_at:
            continue
        with suppress(TimeoutError):  # The tap crossed a forced move, of which some had heard already.
            await asyncio.wait_for(until(lambda: all(phone.settled_at for phone in players)), 2)
            await until(ready)
            others = [(phone.moved_at or 0, phone.settled_at or 0) for phone in players if phone is not mover]
            began, settled = (max(times) - sent_at for times in zip(*others, strict=True))
            yield Move(began, settled, mover.stream.received - before)


async def _watch(url: str, players: int) -> None:
    async with crowd(url, players) as phones:
        await until(lambda: all("turn" in phone.told for phone in phones))
        print("ready", flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_watch(sys.argv[1], int(sys.argv[2])))
