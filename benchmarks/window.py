"""The window's speed: frames and launch as ratios to bare pygame in the same run, idle load, and memory.

    xvfb-run -s "-screen 0 3840x2160x24" python benchmarks/window.py [launch|frames|idle|memory]

It plays through input events, with real saves. Memory is read from Linux's /proc.

Frames: a late game is played on for about 2,000 drawn frames. A frame's time is the whole turn of the loop, against a
bare full-screen blit and flip timed in between. Launch: the median of 21 runs from cached bytecode, to the first frame.
Idle load: 10 s at 1080p. Memory: the window's resident size at 1080p.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

import game.window  # noqa: E402, F401, I001 (it sets SDL's variables, and so comes before pygame)
import pygame  # noqa: E402
from game.registry import strategy_for  # noqa: E402
from game.window.render.life import AWAKE_SECONDS  # noqa: E402
from game.window.shell.loop import run_loop  # noqa: E402
from tests.ui.driver import FRAME, Driver, golden  # noqa: E402

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
LATE_GAMES = ("zooloretto-5p-07", "jungle-rumble-4p-05")
FRAMES = 2000
BARE_LAUNCH = """
import os, pygame, pygame_gui
pygame.display.init(); pygame.font.init()
screen = pygame.display.set_mode((1280, 720))
manager = pygame_gui.UIManager((1280, 720))
pygame_gui.elements.UIButton(pygame.Rect(40, 40, 200, 60), "Play", manager)
manager.update(0); manager.draw_ui(screen); pygame.display.flip(); os._exit(0)
"""
OUR_LAUNCH = """
import os, main
from game.window.shell.window import Window
flip = Window.flip
Window.flip = lambda window: (flip(window), os._exit(0))
main.main()
"""


class TimedDriver(Driver):
    """Times every turn of the loop that draws, and a bare blit and flip after each tenth."""

    def __init__(self, size: tuple[int, int], tabletop: bool) -> None:
        super().__init__(size, tabletop=tabletop)
        self.ours: list[float] = []
        self.bare: list[float] = []
        self._picture = pygame.Surface(size).convert()

    def tick(self, seconds: float = FRAME) -> bool:
        start = time.perf_counter()
        drew = super().tick(seconds)
        if drew:
            self.ours.append(time.perf_counter() - start)
            if len(self.ours) % 10 == 0:
                start = time.perf_counter()
                self.app.window.surface.blit(self._picture)
                self.app.window.flip()
                self.bare.append(time.perf_counter() - start)
        return drew

    def where(self, key: object) -> tuple[int, int]:
        self.until(lambda: not self.scene.composing, FRAME)  # Or the rest of that work would be done untimed.
        return super().where(key)


def sit_down(driver: Driver, name: str, share: float) -> None:
    whole = golden(name)
    log = whole.branch(int(len(whole.moves) * share), whole.header)
    driver.app.go.play_on(log)
    driver.tick()
    if driver.app.settings.tabletop:
        driver.press(("seating-done", 0))


def play_a_move(driver: Driver, rng: Random, step: float) -> bool:
    driver.until(lambda: driver.scene.viewer.deciding or driver.scene.table.log.finished, step)
    log = driver.scene.table.log
    if log.finished:
        return False
    driver.play(strategy_for(log.header.game).easy(log.state, rng))
    return True


def frames() -> None:
    print("game                 layout    size       bare ms  median  99th percentile")
    for name, tabletop, size in product(LATE_GAMES, (False, True), (FULL_HD, ULTRA_HD)):
        driver, rng = TimedDriver(size, tabletop), Random(1)
        sit_down(driver, name, 0.7)
        driver.wait(0.5)
        driver.ours.clear()
        while len(driver.ours) < FRAMES and play_a_move(driver, rng, FRAME):
            pass
        bare, ours = median(driver.bare), driver.ours
        layout = "tabletop" if tabletop else "flat"
        ratios = f"{median(ours) / bare:5.2f}x  {quantiles(ours, n=100)[98] / bare:5.2f}x"
        print(
            f"{name:20} {layout:9} {size[0]}x{size[1]}  {bare * 1000:6.2f}  {ratios}  ({len(ours)} frames)", flush=True
        )
        driver.close()


def launch() -> None:
    # Both run from cached bytecode, as installed programs do, in windows of the same size.
    cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.environ["MENAGERIE_HOME"]}
    environment = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1"} | os.environ | cache

    def seconds(program: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", program, "--size", "1280x720"], cwd=ROOT, env=environment, check=True)
        return time.perf_counter() - start

    bare, ours = map(median, zip(*[(seconds(BARE_LAUNCH), seconds(OUR_LAUNCH)) for _ in range(21)], strict=True))
    print(f"launch to the menu: {ours:.3f} s, bare pygame_gui {bare:.3f} s, {ours / bare:.2f}x")


def idle() -> None:
    for name, rests in (("menu", True), *product(LATE_GAMES, (False, True))):
        driver = Driver(FULL_HD)
        if name == "menu":
            driver.open_menu()
        else:
            sit_down(driver, name, 0.7)
            driver.await_decision()
            driver.app.sound.play("turn")  # The mixer's thread counts too.
        driver.wait(AWAKE_SECONDS + 1 if rests else 20, 0.5)
        pygame.time.set_timer(pygame.QUIT, 10_000, 1)
        wall, cpu = time.perf_counter(), time.process_time()
        run_loop(driver.app)
        load = (time.process_time() - cpu) / (time.perf_counter() - wall)
        print(f"waiting at {name}, {'at rest' if rests else 'with life'}: {load:.1%} of a core")
        driver.close()


def megabytes(field: str = "VmRSS") -> int:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 // 1_000_000


def memory() -> None:
    driver, rng, marks = Driver(FULL_HD, animation_speed=8), Random(1), []
    for number in range(20):
        driver.open_menu()
        sit_down(driver, LATE_GAMES[number % 2], 0)
        while play_a_move(driver, rng, 0.1):
            pass
        driver.until(lambda: driver.scene.viewer.results and driver.scene.viewer.results.done)
        marks.append(megabytes())
    print("MB after each of 20 games:", *marks)
    sit_down(driver, LATE_GAMES[0], 0.7)
    marks = []
    for number in range(1, 101):
        driver.resize(FULL_HD if number % 10 == 0 else (rng.randint(1280, 1920), rng.randint(720, 1080)))
        marks.append(megabytes())
    print("MB after each 10 of 100 resizes:", *marks[9::10])
    print("MB at the peak:", megabytes("VmHWM"))
    driver.close()


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (launch, frames, idle, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", nargs="?", choices=measures, help="default: each, in a process of its own")
    chosen = parser.parse_args().measure
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MENAGERIE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        if chosen:
            measures[chosen]()
        else:
            for measure in measures:
                subprocess.run([sys.executable, __file__, measure], check=True)
