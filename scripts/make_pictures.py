"""Makes the README's screenshots and its animation, by playing the real program.

    python scripts/make_pictures.py

Needs the `pictures` and `test` extras and, for the phones, what `phone_pictures.py` needs.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame  # noqa: E402
from PIL import Image, ImageDraw, ImageFilter  # noqa: E402

from game.bots.worker import InlineThinker  # noqa: E402
from game.core.header import COLOURS, Seat, with_usual_names  # noqa: E402
from game.core.log import Log  # noqa: E402
from game.core.rules import CHANCE  # noqa: E402
from game.registry import rules_for, strategy_for  # noqa: E402
from game.tables.dealer import Dealer  # noqa: E402
from game.ui.canvas import easing  # noqa: E402
from scripts import phone_pictures  # noqa: E402
from tests.phones.test_window import Home  # noqa: E402
from tests.ui.driver import Driver, golden, new_log  # noqa: E402

FOLDER = ROOT / "docs" / "pictures"
NAMES = ("Mango", "小明", "Pepper", "Tofu", "Olive")
SIZE, FILM_SIZE = (1600, 900), (1280, 720)
FILM_STEP = 0.05
# The game, its seed, the first move and the seconds of a birth, of rivers being dug, and of a win from behind.
FILM = ("zooloretto", 6, 192, 9), ("jungle-rumble", 2, 115, 6.5), ("zooloretto", 6, -1, 14.2)
PANDA = "0" * 32  # an id whose face that is
POINTER = (0, 0), (0, 27), (7, 21), (12, 31), (17, 29), (12, 19), (21, 19)


def played(game: str, players: int, seed: int) -> Log:
    """A whole game among medium bots, in people's seats."""
    rules, dealer, rng = rules_for(game), Dealer.seeded(seed), Random(seed)
    log = new_log(game, [Seat(NAMES[seat], colour=COLOURS[seat]) for seat in range(players)], {}, dealer)
    while not log.finished:
        chance = log.turn == CHANCE
        log.play(dealer.deal(rules, log.state, log.draws) if chance else strategy_for(game).medium(log.state, rng))
    return log


def first(log: Log, verb: str, share: float) -> int:
    """The number of the first such move that was a choice, after that share of the game."""
    numbers = range(int(len(log.moves) * share), len(log.moves))
    rules = log.rules
    return next(
        n for n in numbers if rules.format(log.moves[n]).startswith(verb) and len(rules.legal(log.states[n])) > 1
    )


def snapshot(driver: Driver) -> Image.Image:
    screen = driver.app.window.surface
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def photograph(driver: Driver, name: str) -> None:
    driver.mouse("move", (0, 0))
    driver.app.toasts.waiting.clear()
    driver.scene.dirty = True
    driver.wait(0.5, 1 / 30)
    snapshot(driver).save(FOLDER / f"{name}.jpg", quality=88, subsampling=0, optimize=True)
    driver.close()


def screenshots() -> None:
    zoo, jungle, crowd = played("zooloretto", 3, 4), played("jungle-rumble", 4, 2), played("zooloretto", 5, 1)
    driver = Driver(SIZE)
    driver.open_menu()
    driver.wait(2)
    photograph(driver, "menu")

    driver, at = Driver(SIZE), first(zoo, "place", 0.7)
    driver.open_log(zoo, at)
    driver.press(driver.scene.viewer.picker.path_of(zoo.moves[at])[0])
    photograph(driver, "zooloretto")

    driver = Driver(SIZE, language="zh-Hant")
    driver.open_log(jungle, first(jungle, "act", 0.7))
    photograph(driver, "jungle-rumble")

    driver = Driver(SIZE, tabletop=True)
    driver.open_log(crowd, first(crowd, "take", 0.7))
    photograph(driver, "tabletop")

    driver = Driver(SIZE, bots=InlineThinker(review_seconds=5))
    driver.open_menu()
    driver.app.go.review(zoo)
    driver.press(("mistake", 0))
    photograph(driver, "review")


def room_display() -> Image.Image:
    shot, home = phone_pictures.SHOTS["zooloretto"], Home(size=SIZE)
    log = golden(shot.golden)
    log.header = log.header.changed(players=phone_pictures.NAMES[: shot.players])
    home.open_log(log, shot.moves)
    for key in ("pause", "phones"):
        home.tap(key)
    for name in log.header.names:
        home.phone_joins(name, answer="same")
    home.tap("done")
    home.mouse("move", (0, 0))
    home.wait(1)
    picture = snapshot(home)
    home.close()
    return picture


def lay_down(table: Image.Image, screen: Image.Image, height: int, corner: tuple[int, int], angle: float) -> None:
    """As a device with a dark rim and a shadow."""
    screen, rim = screen.convert("RGB").resize((screen.width * height // screen.height, height), Image.LANCZOS), 16
    device, glass = Image.new("RGBA", (screen.width + 2 * rim, height + 2 * rim)), Image.new("L", screen.size)
    ImageDraw.Draw(device).rounded_rectangle((0, 0, device.width - 1, device.height - 1), 40, "#24160f")
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, height - 1), 24, 255)
    device.paste(screen, (rim, rim), glass)
    device, shadow = device.rotate(angle, Image.BICUBIC, expand=True), Image.new("L", table.size)
    shadow.paste(110, (corner[0] + 8, corner[1] + 18), device)
    table.paste("#24160f", mask=shadow.filter(ImageFilter.GaussianBlur(18)))
    table.paste(device, corner, device)


def phones_at_a_table() -> None:
    table = Image.new("RGB", (3040, 1300), "#ecd5a8")
    lay_down(table, room_display(), 940, (668, 150), 0)
    with tempfile.TemporaryDirectory() as folder:
        shots = phone_pictures.phone_pictures(Path(folder))
        lay_down(table, Image.open(shots["zooloretto"]), 1060, (36, 90), 5)
        lay_down(table, Image.open(shots["zooloretto-unloading"]), 1060, (2366, 90), -5)
    table.resize((1824, 780), Image.LANCZOS).save(FOLDER / "phones.jpg", quality=88, subsampling=0, optimize=True)


class Replay(InlineThinker):
    """The bots make the moves of a game that has been played already."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._moves = dict(zip(log.states, log.moves, strict=False))

    def choose(self, game: str, state: Any, level: str, seed: int) -> Any:
        return SimpleNamespace(answer=lambda: self._moves[state], hurry=bool, cancel=bool)


class Camera(Driver):
    """Films the window, with a pointer that glides to whatever is pressed."""

    def __init__(self, log: Log) -> None:
        super().__init__(FILM_SIZE, bots=Replay(log))
        self.frames: list[Image.Image] = []
        self._pointer = pygame.Vector2(FILM_SIZE[0] / 2, FILM_SIZE[1] + 2)

    def roll(self) -> None:
        self.wait(FILM_STEP, FILM_STEP / 3)
        self.frames.append(snapshot(self))
        arrow = [tuple(self._pointer + corner) for corner in POINTER]
        ImageDraw.Draw(self.frames[-1]).polygon(arrow, "white", "#24160f", 2)

    def press(self, key: Any) -> None:
        start, end = self._pointer, self.where(key)
        for step in range(1, 12):
            self._pointer = start.lerp(end, easing.smooth(min(1, step / 8)))
            self.mouse("move", tuple(self._pointer))
            self.roll()
        super().press(key)
        self.mouse("move", (0, 0))  # Or a tip would come up under the resting pointer.


def shot(game: str, seed: int, at: int, seconds: float) -> list[Image.Image]:
    """A person and two bots, from that move on. A negative one counts from the end."""
    whole = played(game, 3, seed)
    seats = [Seat(NAMES[0], colour=COLOURS[0], person=PANDA), Seat("", "2", COLOURS[1]), Seat("", "8", COLOURS[2])]
    whole.header = whole.header.seating(with_usual_names(seats))
    camera = Camera(whole)
    log = camera.open_log(whole, at % len(whole.moves), seed).log
    camera.wait(0.6, 1 / 30)
    camera.app.toasts.waiting.clear()
    while len(camera.frames) * FILM_STEP < seconds:
        if camera.scene.viewer.deciding and len(camera.frames) * FILM_STEP >= 0.4:
            camera.play(whole.moves[len(log.moves)])
        camera.roll()
    camera.close()
    return camera.frames[: round(seconds / FILM_STEP)]


def film() -> None:
    frames: list[Image.Image] = []
    for each in FILM:
        new = shot(*each)
        frames += [Image.blend(frames[-1], new[0], share) for share in (0.25, 0.5, 0.75) if frames] + new
    options = {"duration": round(FILM_STEP * 1000), "quality": 75, "kmin": len(frames), "kmax": len(frames) + 1}
    frames[0].save(FOLDER / "play.webp", save_all=True, append_images=frames[1:], method=4, **options)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MENAGERIE_HOME"] = home
        screenshots()
        film()
        phones_at_a_table()
