import pygame
import pytest

from game.core.text import tr
from game.ui.canvas.geometry import Box
from game.window.forms.field import Entry
from game.window.forms.keyboard import KeyboardScene
from game.window.forms.scene import FormScene

DEVICES = ("mouse", "finger", "keyboard", "gamepad")


class Sample(FormScene):
    def __init__(self, shell):
        super().__init__(shell)
        self.pressed, self.on, self.level, self.name, self.letter, self.listed = [], False, 50, "", "a", None

    def compose(self, form):
        rows = form.page(tr("Settings")).rows(9, 10)

        def setter(name):
            return lambda value: setattr(self, name, value)

        form.button("one", rows[0], "One", lambda: self.pressed.append("one"), about=tr("Hint"))
        form.button("two", rows[1], "Two", lambda: self.pressed.append("two"))
        form.button("off", rows[2], "Off", lambda: self.pressed.append("off"), why_not=tr("This game is over."))
        form.toggle("toggle", rows[3], "Toggle", self.on, setter("on"))
        form.slider("slider", rows[4], self.level, setter("level"))
        entry = Entry(tr("Your name"), self.name, setter("name"), suggestions=lambda: ["小明"])
        form.field("name", Box(*rows[5])._replace(w=400), entry)
        form.choice("letter", rows[6], {"a": "A", "b": "B", "c": "C"}, self.letter, setter("letter"))
        self.listed = form.paged("list", rows[7], 25, 10)


@pytest.fixture
def sample(launch):
    def make(device="mouse", turn=0, size=(800, 600)):
        driver = launch(size, device, reduced_motion=True)
        driver.app.stack.push(Sample(driver.shell), turn)
        driver.tick()
        return driver

    return make


@pytest.mark.parametrize(("device", "turn"), [*zip(DEVICES, range(4), strict=True), ("finger", 2), ("mouse", 3)])
def test_every_control_works_with_every_device_also_when_turned(sample, device, turn):
    driver = sample(device, turn)
    scene = driver.scene
    for key in ("two", "toggle", ("letter", "c"), ("list", "next"), ("list", "next"), "off"):
        driver.press(key)
    assert (scene.pressed, scene.on, scene.letter, scene.listed) == (["two"], True, "c", range(20, 25))
    assert str(scene.tip()) == "This game is over."


def test_a_resting_finger_blocks_nothing_and_presses_nothing(sample):
    driver = sample("finger")
    driver.finger("down", driver.where("toggle"), finger=7)
    driver.press("two")
    driver.wait(8, 1)
    driver.finger("up", driver.where("toggle"), finger=7)
    assert (driver.scene.pressed, driver.scene.on) == (["two"], False)


def test_two_fingers_press_two_buttons(sample):
    driver = sample("finger")
    for phase in ("down", "up"):
        driver.finger(phase, driver.where("one"), finger=1)
        driver.finger(phase, driver.where("two"), finger=2)
    assert driver.scene.pressed == ["one", "two"]


def test_a_long_press_explains_and_counts(sample):
    driver = sample("finger")
    driver.finger("down", driver.where("one"))
    driver.wait(0.8)
    assert str(driver.scene.tip()) == "Hint"
    driver.finger("up", driver.where("one"))
    assert driver.scene.pressed == ["one"]


def test_letting_go_elsewhere_presses_nothing(sample):
    driver = sample()
    driver.drag("one", "two")
    assert driver.scene.pressed == []


def test_the_slider_follows_a_drag_and_the_pad(sample):
    driver = sample("finger")
    driver.finger("down", driver.where("slider"))
    driver.finger("move", (799, 10))
    driver.finger("up", (799, 10))
    assert driver.scene.level == 100
    driver.device = "gamepad"
    driver.focus("slider")
    driver.button(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert driver.scene.level == 95


def test_the_wheel_and_page_keys_turn_pages(sample):
    driver = sample()
    driver.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert driver.scene.listed == range(10, 20)
    driver.key(pygame.K_PAGEUP)
    assert driver.scene.listed == range(10)


def test_the_focus_shows_only_for_keys(sample):
    driver = sample()
    before = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.key(pygame.K_F9)
    assert driver.scene.focused() == "one"
    assert pygame.image.tobytes(driver.app.window.surface, "RGB") != before


def test_typing_and_editing(sample):
    driver = sample("keyboard")
    driver.focus("name")
    driver.type("Ada ")
    driver.key(pygame.K_SPACE)
    driver.type("Lx")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    driver.type("I")
    assert driver.scene.name == "Ida L"
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.key(pygame.K_x, pygame.KMOD_CTRL)
    assert driver.scene.name == ""
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.key(pygame.K_RETURN)
    assert (driver.scene.name, driver.scene.focused()) == ("Ida L", ("letter", "a"))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u200b\u202e\ufe0f", ""),
        ("\u0301", ""),
        ("a\0b\ud800\x1b", "ab"),
        ("<img src=x>", "<img src=x>"),
        ("pygame-gui.Cancel", "pygame-gui.Cancel"),
        ("明" * 5000, "明" * 20),
    ],
    ids=["invisible", "accent", "controls", "markup", "key", "long"],
)
def test_typed_text_is_cleaned_and_stays_text(sample, typed, kept):
    driver = sample()
    driver.press("name")
    driver.type(typed)
    driver.press("two")
    assert driver.scene.name == kept


def test_a_draft_and_the_focus_outlive_a_resize_and_other_settings(sample):
    driver = sample()
    driver.press("name")
    driver.type("Ada ")
    driver.resize((600, 900))
    driver.app.change_settings(large_text=True, language="zh-Hant")
    driver.type("L")
    assert (driver.scene.name, driver.scene.focused()) == ("Ada L", "name")


@pytest.mark.parametrize(("turn", "density"), [(0, 1), (1, 1), (2, 2), (3, 2)])
def test_composition_shows_inline_with_candidates_beside_it(sample, monkeypatch, turn, density):
    driver, rects = sample("keyboard", turn), []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    monkeypatch.setattr(type(driver.app.window), "density", density)
    driver.focus("name")
    driver.type("小")
    before = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.post(pygame.TEXTEDITING, text="ming", start=4, length=0)
    assert pygame.image.tobytes(driver.app.window.surface, "RGB") != before
    on_screen = driver.shell.scene_frame().unpoint(pygame.Vector2(rects[-1].center) * density)
    assert driver.scene.targets()["name"].collidepoint(on_screen)
    for key in (pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_RETURN):  # These belong to the input method.
        driver.key(key)
    assert driver.scene.name == "小"
    driver.type("明")
    assert driver.scene.name == "小明"


@pytest.mark.parametrize("device", ["finger", "gamepad"])
def test_names_need_no_physical_keyboard(sample, device):
    driver = sample(device)
    scene = driver.scene
    driver.press("name")
    assert isinstance(driver.scene, KeyboardScene)
    for key in (("key", "j"), ("key", "o"), ("key", "p"), "erase", "done"):
        driver.press(key)
    assert scene.name == "Jo"
    for key in ("name", ("key", "x"), "cancel"):
        driver.press(key)
    assert scene.name == "Jo"
    driver.press("name")
    driver.press(("suggestion", "小明"))
    assert (scene.name, driver.scene) == ("小明", scene)


def test_closing_a_form_leaves_the_shared_pictures_whole(sample):
    driver = sample()
    before = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.app.stack.push(Sample(driver.shell))
    driver.tick()
    driver.button(pygame.CONTROLLER_BUTTON_B)
    driver.mouse("down", (1, 1))  # Hides the focus again.
    assert pygame.image.tobytes(driver.app.window.surface, "RGB") == before
