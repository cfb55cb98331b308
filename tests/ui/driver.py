"""Plays the real app as a person would: through SDL's event queue, on a clock of its own."""

from math import dist
from pathlib import Path
from random import Random

import pygame

from game.core.header import COLOURS, Header, Seat, with_usual_names
from game.core.log import Log
from game.registry import rules_for
from game.room import opening
from game.storage import paths
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.settings_file import SettingsFile
from game.tables.dealer import Dealer
from game.tables.keeping import LastRoom
from game.tables.local_table import LocalTable
from game.ui.table import prompting
from game.window.input.pointers import DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS
from game.window.shell.app import App
from game.window.shell.window import Window
from tests.ui.reviews import ReviewsOnce

GOLDEN = Path(__file__).parents[1] / "golden"
NAMES = ("Ada", "小明", "Bartholomew", "Dee", "Eve")
FRAME = 1 / 60
PAD = {"next": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "confirm": pygame.CONTROLLER_BUTTON_A}


def no_lan():
    raise AssertionError("this test has no LAN")


def golden(name):
    return read_record(GOLDEN / f"{name}.jsonl", rules_for).whole()


def new_log(game, seats, options, dealer):
    rules = rules_for(game)
    completed = rules.complete_options(len(seats), options, Random(dealer.number_for("options")))
    return Log(rules, Header.new(game, with_usual_names(seats), completed).changed(chosen=options))


def same_picture(first, second):
    """Blending rounds differently at the edge of a clipped area, which no eye can see."""
    alike = pygame.mask.from_threshold(first, (0, 0, 0), (5, 5, 5), second)
    return alike.count() == first.width * first.height


class OpenApp(App):
    """Lets a test reach the shell's parts through the app as well."""

    def __getattr__(self, name):
        return getattr(self.shell, name)


class Driver:
    """`device` is what `press` uses: mouse, finger, keyboard or gamepad."""

    def __init__(self, size=(1280, 720), device="mouse", lan=no_lan, bots=None, phones=None, **settings):
        """`name` and `lessons` are the owner's."""
        self.home, name, lessons = Home(), settings.pop("name", ""), settings.pop("lessons", {})
        if name:
            self.home.set_owner(self.home.named(name).id)
        for game, done in lessons.items():
            self.home.set_lesson(self.home.owner().id, game, done)
        store = SettingsFile(paths.settings_file())
        store.override(**({"language": "en"} if store.now.language == "system" else {}) | settings)
        self.app = OpenApp(Window(size), store, self.home, bots or ReviewsOnce(), lan, phones)
        self.shell = self.app.shell
        self.device = device
        self._tapped = -1, (0, 0)
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.stack.top

    def close(self):
        self.app.close()
        self.app.window.system.destroy()

    # Time

    def tick(self, seconds=FRAME):
        return self.app.step(seconds, pygame.event.get())

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.tick(step)

    def until(self, condition, step=0.25, most=4000):
        for _ in range(most):
            if condition():
                return
            self.tick(step)
        raise AssertionError(f"it never happened, in {self.scene}")

    def picture(self, path):
        self.wait(0.3, 1 / 30)
        pygame.image.save(self.app.window.surface, str(path))

    def resize(self, size):
        self.app.window.system.size = size
        self.wait(0.4)

    # Devices. Positions are the window's pixels.

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.tick()

    def where(self, key):
        self.tick(0)
        return self.app.to_window(self.scene.targets()[key].center)

    def mouse(self, phase, position, **fields):
        kind = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}[phase]
        self.post(kind, **{"pos": position, "button": 1, "rel": (0, 0), "buttons": (0, 0, 0), "touch": False} | fields)

    def finger(self, phase, position, finger=0):
        kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}[phase]
        width, height = self.app.window.surface.size
        self.post(kind, touch_id=1, finger_id=finger, x=position[0] / width, y=position[1] / height, dx=0, dy=0)

    def point(self, phase, position):
        (self.finger if self.device == "finger" else self.mouse)(phase, position)

    def key(self, key, mod=0):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=mod, unicode="", scancode=0)

    def button(self, button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, instance_id=0, button=button)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def hover(self, key):
        self.mouse("move", self.where(key))

    def press(self, key):
        if self.device in ("mouse", "finger"):
            position = self.where(key)
            if self.device == "mouse":
                self.mouse("move", position)
            else:
                self._pause_between_taps(position)
            self.point("down", position)
            self.point("up", position)
        else:
            self.focus(key)
            self._command("confirm")
        self.tick()

    def _pause_between_taps(self, position):
        """Two in one place, with no time for a look between them, would be a double tap."""
        when, where = self._tapped
        if self.shell.time - when < DOUBLE_TAP_SECONDS and dist(where, position) < DOUBLE_TAP_PIXELS:
            self.shell.time += DOUBLE_TAP_SECONDS
        self._tapped = self.shell.time + FRAME, position

    def focus(self, key):
        self.tick(0)
        for _ in range(len(self.scene.targets()) + 2):
            if self.scene.focused() == key:
                return
            self._command("next")
        raise AssertionError(f"the focus never reaches {key}")

    def drag(self, source, target):
        start = self.where(source)
        self.point("down", start)
        self.point("move", (start[0] + 30, start[1] + 30))
        end = self.where(target)
        self.point("move", end)
        self.point("up", end)

    def _command(self, name):
        if self.device == "gamepad":
            self.button(PAD[name])
        else:
            self.key({"next": pygame.K_TAB, "confirm": pygame.K_RETURN}[name])

    # Games

    def open_menu(self):
        self.app.go.menu()
        self.tick()

    def last_played(self, game, kinds):
        """The next lobby opens with these seats, and the first of them starts."""
        seats = [self.home.named(NAMES[n]) if kind == "human" else Seat("", kind) for n, kind in enumerate(kinds)]
        self.home.keep("room", LastRoom(opening.new_room("last", game, seats), left=True))

    def open_game(self, game, kinds, seed=1, **options):
        seats = [Seat(NAMES[seat], kind, COLOURS[seat]) for seat, kind in enumerate(kinds)]
        dealer = Dealer.seeded(seed)
        return self.open_log(new_log(game, seats, options, dealer), seed=seed)

    def open_log(self, log, at=None, seed=1, save=None):
        """Sits down at a game after `at` moves, usually with no save. Gives the table."""
        return self.sit_down_at(log.branch(len(log.moves) if at is None else at, log.header), seed, save)

    def sit_down_at(self, log, seed=1, save=None):
        table = LocalTable.playing(log, Dealer.seeded(seed), self.app.bots, save, opening.room_of(log), rules_for)
        self.app.go.table(table)
        self.tick()
        if ("seating-done", 0) in self.scene.targets():
            self.press(("seating-done", 0))
        return table

    @property
    def answer(self):
        """What the table says to what was last pressed or is pointed at."""
        return prompting.answer(self.scene.viewer, self.scene.aim)

    def await_decision(self):
        """Lets animations, bots and forced moves pass. False once the game is over."""
        self.until(lambda: self.scene.viewer.deciding or self.scene.viewer.results)
        return self.scene.viewer.deciding

    def play(self, move, drag=False):
        """Points out a legal move on the board."""
        if self.scene.viewer.picker.picked:
            self.press("cancel")
        path = self.scene.viewer.picker.path_of(move)
        if drag and len(path) > 1:
            self.drag(*path[:2])
            path = path[2:]
        for key in path:
            self.press(key)
