"""Phones' speed, with 5 players (4 at Jungle Rumble) and 20 spectators.

    python benchmarks/phones.py [latency|frames|memory|page|comeback]

The last two need Chromium, and root for network namespaces. Memory is read from Linux's /proc.

Taps are the median of 60 moves at a headless host, which syncs each move to disk before it tells anybody; the echo goes
over the same transport and does not. The window draws 600 frames at 1080p with SDL's dummy driver. The page's frames
are those that Chromium's compositor reports, for 20 s of a spectator's view at twice the pixel density. The first load
counts packet headers. Memory is over 20 games, with the last 60 moves of each tapped and 50 reconnections after it.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path[0] = str(ROOT)

from benchmarks.phone_crowd import QUIET_SECONDS, Move, crowd, play, until  # noqa: E402
from game.bots.worker import InlineThinker  # noqa: E402
from game.core.catalogue import LANGUAGES  # noqa: E402
from game.room.commands import Sit, Stand  # noqa: E402
from net.phones.service import PhoneService  # noqa: E402
from tests.lan.programs import Programs  # noqa: E402
from tests.phones.household import COMPUTER, PHONES, Household, Visit, url_of  # noqa: E402

TABLES = {"zooloretto": 5, "jungle-rumble": 4}
LATE_GAMES = {"zooloretto-5p-07": 300, "jungle-rumble-4p-05": 120}
SUMMARIES = {"median": median, "mean": mean, "99th percentile": lambda times: quantiles(times, n=100)[98]}
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve"]
OUTAGES = [(False, seconds) for seconds in (5, 15, 28, 70)] + [(True, seconds) for seconds in (28, 70, 200)]
# The same transport with nothing behind it: it passes each tap on to everybody.
# Given a file, it first syncs the tap to that, as a table does with a move.
BARE_ECHO = """
import os, sys
from twisted.internet import reactor
from net.phones.messages import Hello, Tap
from net.phones.web.site import Site
everybody, disk = [], sys.argv[1:] and os.open(sys.argv[1], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
class Echo:
    note_reached = closed = lambda *_: None
    def received(self, connection, message):
        if isinstance(message, Hello):
            everybody.append(connection)
            connection.send({"room": 0})
        elif isinstance(message, Tap):
            if disk:
                os.write(disk, b"tap"), os.fsync(disk)
            for each in everybody:
                each.send({"beats": message})
print(reactor.listenTCP(0, Site(Echo()), interface="127.0.0.1").getHost().port, flush=True)
reactor.run()
"""
# A computer that starts the game which each line of its input names, with all but its last 60 moves made at random.
ENDLESS_TABLE = """
import random, sys, threading
from game.room.commands import Start
from tests.phones.sockets import Computer
computer, woken, wanted, rng = Computer(), threading.Event(), [], random.Random(1)
computer.phones.wake = woken.set
threading.Thread(target=lambda: [wanted.append(line.split()) for line in sys.stdin], daemon=True).start()
while True:
    if wanted:
        game, players = wanted.pop()
        computer.table and computer.table.close()
        table = computer.lobby(game, ("phone",) * int(players))
        computer.until(lambda: not any(map(table.room.is_open, range(int(players)))))
        table.ask(Start())
        log = table.log
        while not log.finished:
            log.play(rng.choice(log.rules.legal(log.state)))
        log.rewind(max(n for n in range(len(log.moves) - 59) if log.rules.turn(log.states[n]) >= 0))
        print("playing", flush=True)
    woken.wait(0.05), woken.clear(), computer.step()
"""


@contextmanager
def python(*arguments: object) -> Iterator[Any]:
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def folder() -> Path:
    return Path(tempfile.mkdtemp(dir=os.environ["MENAGERIE_HOME"]))


async def echo_seconds(players: int, *file: Path) -> float:
    with python("-c", BARE_ECHO, *file) as server:
        async with crowd(f"http://127.0.0.1:{server.stdout.readline().strip()}/", players) as phones:
            times = []
            for number in range(60):
                await asyncio.sleep(QUIET_SECONDS)
                for phone in phones:
                    phone.moved_at = None
                mover, sent_at = phones[number % players], time.perf_counter()
                mover.send("tap", view=1, keys=[1])
                await until(lambda: all(phone.moved_at for phone in phones))
                times.append(max(phone.moved_at or 0 for phone in phones[:players] if phone is not mover) - sent_at)
            return median(times)


async def tap_seconds(game: str, languages: tuple[str, ...]) -> list[Move]:
    with closing(Programs(folder())) as programs:
        host = programs.host(game, "--seats", ",".join(["phone"] * TABLES[game]), "--seed", 1, "--phone-port", 0)
        async with crowd(url_of(host), TABLES[game], languages) as phones:
            moves = []
            async for move in play(phones, Random(1)):
                moves.append(move)
                if len(moves) == 60:
                    break
            return moves


def latency() -> None:
    for game, players in TABLES.items():
        bare, synced = (asyncio.run(echo_seconds(players, *file)) for file in ([], [folder() / "taps"]))
        print(f"{game}: a bare echo takes {bare * 1000:.2f} ms, and {synced * 1000:.2f} ms if it syncs to disk")
        for languages in (("en",), tuple(LANGUAGES)):
            began, settled, sizes = zip(*asyncio.run(tap_seconds(game, languages)), strict=True)
            move, view = (f"{median(times) * 1000:.1f} ms, {median(times) / bare:.1f}x" for times in (began, settled))
            print(f"  in {len(languages)} language(s): the move {move}; the view after it {view};", end=" ")
            print(f"{median(sizes):.0f} bytes, at most {max(sizes)}", flush=True)


def frame_seconds(name: str, with_phones: bool) -> list[float]:
    """Of the frames that draw, while the same moves are played out in real time."""
    import game.window  # noqa: F401 (it sets SDL's variables)
    from tests.ui.driver import FRAME, Driver, golden

    driver = Driver((1920, 1080), phones=lambda home: PhoneService(InlineThinker(), home, "127.0.0.1", 0))
    whole, app, rng = golden(name), driver.app, Random(1)
    players, times, evening = len(whole.header.seats), [], app.evening
    table = driver.open_log(whole, LATE_GAMES[name])
    evening.phones.start()
    # Both runs show the room's display: where no phones come, the seats are at phones that are only names.
    for seat in range(players):
        table.ask(Stand(seat))
    for seat in range(0 if with_phones else players):
        table.ask(Sit(driver.home.named(f"Phone {seat}")), f"phone {seat}")

    def frame() -> None:
        start = time.perf_counter()
        if driver.tick():
            times.append(time.perf_counter() - start)
        evening.serve_until(start + FRAME)

    joining = ("benchmarks/phone_crowd.py", evening.phones_view.urls[0], players) if with_phones else ("-c", "print()")
    with python(*joining) as phones:
        os.set_blocking(phones.stdout.fileno(), False)
        while not phones.stdout.readline():
            frame()
        driver.wait(20, 0.5)  # The notes of who has joined go away.
        times.clear()
        while len(times) < 600:
            if not driver.scene.viewer.view.playback.busy:
                table.play(rng.choice(table.log.rules.legal(table.log.state)), table.room.device_at(table.log.turn).id)
                evening.serve()
            frame()
    driver.close()
    return times


def frames() -> None:
    for name in LATE_GAMES:
        alone, joined = (frame_seconds(name, with_phones) for with_phones in (False, True))
        for label, summary in SUMMARIES.items():
            before, after = summary(alone) * 1000, summary(joined) * 1000
            print(f"{name:20} {label:16} {before:5.2f} ms alone, {after:5.2f} ms with phones, {after / before:.2f}x")


async def print_megabytes() -> None:
    with python("-c", ENDLESS_TABLE) as computer:
        url, rng = computer.stdout.readline().split()[-1], Random(1)

        async def begin(number: int) -> None:
            print(*list(TABLES.items())[number % 2], file=computer.stdin, flush=True)
            await asyncio.to_thread(computer.stdout.readline)

        async with crowd(url, 5) as phones:
            await begin(0)
            for number in range(1, 21):
                async for _ in play(phones, rng, quiet=0.01):
                    pass
                await begin(number)
                for phone in phones * 2:
                    phone.close()
                    await phone.open()
                status = Path(f"/proc/{computer.pid}/status").read_text()
                print(int(status.split("VmRSS:")[1].split()[0]) * 1024 // 1_000_000, end=" ", flush=True)


def memory() -> None:
    print("MB after each of 20 games, with 50 reconnections each:", end=" ")
    asyncio.run(print_megabytes())
    print()


@contextmanager
def visits() -> Iterator[Household]:
    with closing(Household(folder())) as household:
        yield household.open()


def watch_bots(visit: Visit, name: str) -> Any:
    """A spectator, whose board follows the turn, at a game between bots."""
    players = int(name.split("-")[-2][0])
    return visit.host_position(name, LATE_GAMES[name], NAMES[:players], range(players), pace=1.5)


def page() -> None:
    with visits() as household:
        for name in LATE_GAMES:
            with closing(household.visit(folder())) as visit:
                host, before = watch_bots(visit, name), household.bytes_to_the_phones()
                phone = visit.phone(host.url, density=2, motion="no-preference").join("Sofa")
                phone.page.locator("main [role=img]").first.wait_for(state="attached")
                phone.page.wait_for_timeout(1000)  # The network is never idle, since the stream stays open.
                loaded = household.bytes_to_the_phones() - before
                phone.page.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
                household.browser.start_tracing(page=phone.page, categories=["cc", "benchmark"])
                phone.page.wait_for_timeout(20_000)
                shown = frames_shown(json.loads(household.browser.stop_tracing())["traceEvents"])
                pace = f"{60 * mean(shown):.1f} frames a second over {len(shown)} refreshes"
                print(f"{name:20} first load {loaded / 1000:.0f} KB, {pace}")


def frames_shown(events: list[dict[str, Any]]) -> list[bool]:
    """For each refresh of the screen while something moves, whether Chromium had a new picture for it."""
    shown: dict[tuple[int, int], bool] = {}
    for event in events:
        report = event["args"].get("frame_reporter", {}) if event["name"] == "PipelineReporter" else {}
        if report.get("has_compositor_animation") and report["state"] != "STATE_NO_UPDATE_DESIRED":
            refresh = report["frame_source"], report["frame_sequence"]
            shown[refresh] = shown.get(refresh, False) or report["state"] != "STATE_DROPPED"
    return list(shown.values())


def comeback() -> None:
    with visits() as household, closing(household.visit(folder())) as visit:
        host = visit.host_position("zooloretto-2p-01", 8, NAMES[:2], bots=[1])
        phone = visit.phone(host.url).join("Ann")
        phone.options()
        for silent_throughout, seconds in OUTAGES:
            if silent_throughout:  # As behind a firewall. Otherwise the phone's system soon says that nobody is there.
                household.switch.ip(PHONES, f"neigh change 10.77.1.{COMPUTER} dev eth0 nud permanent")
            household.switch.plug(PHONES, False)
            time.sleep(seconds)
            household.switch.plug(PHONES, True)
            start = time.perf_counter()
            phone.page.wait_for_function("() => !document.getElementById('trouble').textContent", polling=20)
            back = time.perf_counter()
            phone.page.reload()
            phone.options()
            print(
                f"{seconds} s with no signal{', silent throughout' * silent_throughout}: "
                f"back in {back - start:.2f} s, and from a reload in {time.perf_counter() - back:.2f} s"
            )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (latency, frames, memory, page, comeback)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", nargs="?", choices=measures, help="default: each, in a process of its own")
    chosen = parser.parse_args().measure
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MENAGERIE_HOME": home, "MENAGERIE_DISCOVERY": "loopback", "SDL_AUDIODRIVER": "dummy"}
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        if chosen:
            measures[chosen]()
        else:
            for measure in measures:
                subprocess.run([sys.executable, __file__, measure], check=True)
