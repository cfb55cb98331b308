"""Seeded random input and resizes on every scene must raise nothing."""

import os
from random import Random

import platformdirs
import pygame
import pytest

from game.bots.worker import InlineThinker
from game.core.errors import InputError
from game.core.text import tr
from game.registry import GAMES
from game.storage import paths
from game.storage.record import encode_record
from game.window.input.controls import BUTTONS, KEYS
from tests.phones.test_window import Home
from tests.ui.driver import golden
from tests.ui.lan.room import LoopbackService

# MONKEY_ROUNDS=20 makes a longer run with other seeds.
ROUNDS = int(os.environ.get("MONKEY_ROUNDS", "1"))
SIZES = [(640, 480), (800, 450), (480, 800), (1000, 430), (701, 699)]
TYPED = ["a", "小明", " ", "\0", "\u200b", "\u202e", "<b>{n}", "\ud800", "é" * 300, "😀"]
OTHER_KEYS = [pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_a, pygame.K_z]


class FencedService(LoopbackService):
    """Whatever the monkey types or picks, it reaches no table but this test's own."""

    known = ()

    def tables(self):
        return ()

    def join(self, address, visit):
        if address not in self.known:
            raise InputError(tr("out of bounds"))
        return super().join(address, visit)

    def rejoin(self, record, visit):
        raise InputError(tr("out of bounds"))


def through(*keys):
    return lambda room: [room.tap(key) for key in keys]


def at_table(name, share):
    def sit(room):
        log = golden(name)
        room.open_log(log, int(len(log.moves) * share))
        room.until(lambda: share < 1 or (room.scene.viewer.results and room.scene.viewer.results.done))

    return sit


def paused(room):
    at_table("zooloretto-2p-01", 0.5)(room)
    room.key(pygame.K_p)


def on_screen_keyboard(room):
    room.tap("lan")
    room.tap("address")
    room.key(pygame.K_F1)
    room.key(pygame.K_F1)
    for phase in ("down", "up"):
        room.finger(phase, room.where("text"))


def lan_table(*keys):
    def sit(room):
        room.friend_joins(room.host())
        room.start()
        for key in keys:
            room.key(key) if isinstance(key, int) else room.tap(key)

    return sit


def as_guest(code):
    def join(room):
        address = room.friend_hosts(code=code).link.addresses[0]
        room.app.lan().known = [address]
        room.join(address)
        room.soon(lambda: {"ready", "text"} & set(room.scene.targets()))

    return join


STARTS = {
    "MenuScene": through(),
    "LobbyScene": through("play"),
    "OpponentsScene": through("play", ("level", 1)),
    "TimerScene": through("play", "timer"),
    "SettingsScene": through("settings"),
    "LearnScene": through("learn"),
    "LibraryScene": through("library"),
    "StatisticsScene": through("library", "statistics"),
    "PersonScene": through("library", "people", "page"),
    "HouseholdScene": through("library", "people"),
    "EditPersonScene": through("settings", "people", "edit"),
    "ChoosePersonScene": through("learn", "learner"),
    "KeysScene": lambda room: room.key(pygame.K_F1),
    "MessageScene": lambda room: room.post(pygame.DROPFILE, file=__file__),
    "KeyboardScene": on_screen_keyboard,
    "PauseScene": paused,
    "OwnSeatScene": lambda room: (paused(room), room.tap("own")),
    "JoinScene lobby": through("play", "phones"),
    "JoinScene table": lambda room: (paused(room), room.tap("phones")),
    "GameScene zoo": at_table("zooloretto-5p-07", 0.6),
    "GameScene jungle": at_table("jungle-rumble-4p-05", 0.6),
    "GameScene results": at_table("jungle-rumble-2p-01", 1),
    "ReviewScene": lambda room: room.app.go.review(golden("zooloretto-2p-01")),
    **{f"LessonScene {game}": lambda room, game=game: room.app.go.lesson(game) for game in GAMES},
    **{f"RulebookScene {game}": lambda room, game=game: room.app.go.rulebook(game) for game in GAMES},
    "LanScene": through("lan"),
    "AddressScene": through("lan", "address"),
    "HostScene": through("lan", "host"),
    "SavedScene": through("lan", "saved"),
    "CodeScene": as_guest("owl"),
    "LobbyScene guest": as_guest(""),
    "LobbyScene host": lambda room: room.friend_joins(room.host()),
    "GameScene LAN": lan_table(),
    "ChatScene": lan_table(pygame.K_c),
    "WhoPlaysScene": lan_table(pygame.K_p, "who-plays"),
}


def fumble(driver, rng):
    targets = list(driver.scene.targets().values())
    width, height = driver.app.window.surface.size
    anywhere = rng.uniform(-20, width + 20), rng.uniform(-20, height + 20)
    where = driver.app.to_window(rng.choice(targets).center) if targets and rng.random() < 0.8 else anywhere
    phase, finger = rng.choice(["down", "move", "up"]), rng.randrange(3)
    actions = [
        (8, lambda: [driver.mouse(phase, where) for phase in ("down", "up")]),
        (5, lambda: [driver.finger(phase, where, finger) for phase in ("down", "up")]),
        (3, lambda: driver.mouse(phase, where, button=rng.choice([1, 1, 2, 3]))),
        (3, lambda: driver.finger(phase, where, finger)),
        (
            5,
            lambda: driver.key(
                rng.choice([*KEYS, *OTHER_KEYS]), rng.choice([0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
            ),
        ),
        (3, lambda: [driver.key(key) for key in (pygame.K_TAB, pygame.K_RETURN)]),
        (3, lambda: driver.button(rng.choice(list(BUTTONS)))),
        (1, lambda: driver.post(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(4), value=rng.randint(-32768, 32767))),
        (
            1,
            lambda: driver.post(
                rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=rng.choice(TYPED), start=0, length=0
            ),
        ),
        (1, lambda: driver.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-3, 3))),
        (3, lambda: driver.tick(rng.random())),
        (0.5, lambda: driver.post(pygame.WINDOWFOCUSLOST)),
        (0.5, lambda: driver.resize(rng.choice(SIZES))),
        (0.3, lambda: driver.app.change_settings(tabletop=rng.random() < 0.5, large_text=rng.random() < 0.5)),
        (0.3, lambda: driver.app.change_settings(language=rng.choice(["en", "zh-Hans", "zh-Hant"]))),
    ]
    rng.choices([action for _, action in actions], [weight for weight, _ in actions])[0]()


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("start", STARTS)
def test_random_input_raises_nothing(start, seed, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    paths.saves_folder().mkdir(parents=True)
    whole = golden("jungle-rumble-2p-01")
    for name, count in (("finished", len(whole.moves)), ("unfinished", 20)):
        (paths.saves_folder() / f"{name}.jsonl").write_bytes(encode_record(whole.branch(count, whole.header)))
    room = Home(
        lan=FencedService,
        size=(640, 480),
        bots=InlineThinker(0.002, 0.05),
        reduced_motion=bool(seed % 2),
        animation_speed=2,
    )
    rng = Random(f"{start} {seed}")
    try:
        STARTS[start](room)
        room.tick()
        assert type(room.scene).__name__ == start.split()[0]
        first = room.scene
        for _ in range(150 if "GameScene" in start else 60):
            fumble(room, rng)
            if not room.app.stack:
                room.open_menu()
            elif first in room.app.stack and first is not room.scene and rng.random() < 0.2:
                room.app.stack.pop()
                room.tick(0)
    finally:
        room.close()
