import pygame
import pytest

from game.core import catalogue
from game.core.text import tr
from game.jungle_rumble import events as jungle
from game.jungle_rumble.pieces import EXPERTS, FOOD, GOLD
from game.registry import GAMES
from game.storage import paths
from game.ui.boards.zooloretto import keys
from game.ui.table.layout import SIDEBAR
from game.ui.table.prompts import Card
from game.ui.teaching.lesson import LEARNER, lesson_for
from game.ui.teaching.lesson_table import NUDGE
from game.window.table.lesson_card import draw_card
from game.zooloretto import events as zoo
from game.zooloretto.moves import Draw, Load, Take
from tests.ui.lessons.learner import await_task, do_task, open_lesson, play_through
from tests.ui.lettering_check import cramped

SMALL = (640, 360)
QUICK = {"animation_speed": 8, "reduced_motion": True}


def played(driver, game):
    """Plays the lesson through, and gives the events of the learner's own moves and of all that were shown."""
    scene, own, shown = open_lesson(driver, game), [], []
    add = scene.view.playback.add

    def watch(step):
        shown.extend(step.events)
        own.extend(step.events if step.seat == LEARNER else ())
        add(step)

    def look():
        targets = scene.targets()
        assert set(scene.table.step.points_at) <= set(targets)
        gestures = scene.view.board.gestures(scene.table.log.state)
        assert {scene.viewer.picker.move_of(path) for path, _ in gestures} - {None} == {scene.table.wanted} - {None}

    scene.view.playback.add = watch
    play_through(driver, look)
    assert list(scene.table.log.rules.winners(scene.table.log.state)) == [LEARNER]
    return own, shown


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_zooloretto_teaches_every_idea(launch):
    own, shown = played(launch(SMALL, **QUICK), "zooloretto")
    for kind in (Draw, Load, Take, zoo.CoinTileCashed, zoo.BabyBorn, zoo.GameEnded):
        assert of(kind, own), kind
    assert {moved.to.area for moved in of(zoo.TileMoved, own)} == {zoo.Area.ANIMALS, zoo.Area.STALLS, zoo.Area.BARN}
    assert [filled.bonus for filled in of(zoo.EnclosureFilled, own)] == [1, 2]
    moves = ";".join(step.moves for step in lesson_for("zooloretto").steps).split(";")
    assert {"move", "swap", "buy", "discard", "expand"} <= {word for move in moves for word in move.split()}
    assert sum(paid.amount for paid in of(zoo.CoinsPaid, own) if paid.payer == LEARNER) == 1 + 1 + 2 + 2 + 3
    assert of(zoo.LastRoundBegan, shown)


def test_jungle_rumble_teaches_every_idea(launch):
    own, shown = played(launch(SMALL, **QUICK), "jungle-rumble")
    for kind in (jungle.Followed, jungle.Rested, jungle.FieldPlaced, jungle.LastRoundBegan):
        assert of(kind, own), kind
    assert {woke.paid for woke in of(jungle.Woke, own)} == {0, 1}
    assert {taken.expert for taken in of(jungle.CardTaken, own)} == set(EXPERTS)
    assert {hired.role for hired in of(jungle.Hired, own)} == {"helper", "clerk"}
    assert {sold.good for sold in of(jungle.Sold, own)} == {FOOD, GOLD}
    assert of(jungle.RiverPlaced, own)[0].watered
    first_meal = next(fed for fed in of(jungle.Fed, shown) if fed.seat == LEARNER)
    assert (first_meal.watered, first_meal.paid) == (3, 1)
    assert LEARNER not in {hungry.seat for hungry in of(jungle.WentHungry, shown)}
    assert of(jungle.GameEnded, shown)


@pytest.mark.parametrize(
    ("game", "device", "size", "settings"),
    [
        ("zooloretto", "finger", (360, 640), {"large_text": True}),
        ("jungle-rumble", "finger", (360, 480), {"large_text": True, "tabletop": True}),
        ("zooloretto", "gamepad", SMALL, {"tabletop": True}),
        ("jungle-rumble", "keyboard", (480, 360), {}),
    ],
)
def test_it_saves_no_game_and_flows_into_one_against_easy(launch, game, device, size, settings):
    driver = launch(size, device, **QUICK, **settings)
    played(driver, game)
    assert driver.home.lessons(driver.home.owner().id) == {game: len(lesson_for(game).steps)}
    assert not list(paths.settings_file().parent.rglob("*.jsonl"))
    driver.press("play")
    table = driver.scene.table
    assert (table.log.header.game, [seat.kind for seat in table.log.header.seats]) == (game, ["human", "easy"])
    assert table.record.exists()


@pytest.mark.parametrize("game", GAMES)
def test_enter_alone_is_enough(launch, game):
    driver = launch(SMALL, "keyboard", **QUICK)
    scene = open_lesson(driver, game)
    for _ in range(100):
        await_task(driver)
        if scene.viewer.results:
            break
        driver.key(pygame.K_RETURN)
    assert scene.viewer.results


@pytest.mark.parametrize("device", ["mouse", "finger"])
@pytest.mark.parametrize("game", GAMES)
def test_a_double_click_goes_on_by_one_step_and_makes_no_move(launch, game, device):
    driver = launch(SMALL, device, **QUICK)
    scene = open_lesson(driver, game)
    position = driver.where("next")
    for phase in ("down", "up", "down", "up"):
        driver.point(phase, position)
        driver.tick(0.05)
    assert (scene.table.number, scene.table.log.moves) == (1, [])


def test_the_hand_leaves_a_buttons_words_in_sight(launch):
    driver = launch(lessons={"jungle-rumble": 9}, **QUICK)
    scene = open_lesson(driver, "jungle-rumble")
    await_task(driver)
    driver.wait(0.5)
    button = scene.targets()[scene.viewer.guide()[0][0]]

    def hand_in(rect):
        return pygame.mask.from_threshold(driver.app.window.surface.subsurface(rect), "#ffe3c2", (1, 1, 1)).count()

    assert hand_in(button.move(0, -button.h)) > 200
    assert hand_in(button.inflate(0, -button.h // 3)) < 10


def beckons(driver):
    driver.open_menu()
    return "#gold" in driver.scene.form.widgets["learn"].object_ids


def test_whoever_has_begun_a_lesson_is_no_newcomer(launch):
    assert not beckons(launch(SMALL, lessons={"zooloretto": 1}))


def test_only_a_newcomer_is_pointed_to_the_lessons(launch):
    driver = launch(SMALL)
    assert beckons(driver)
    driver.press("play")
    driver.press("start")
    assert not beckons(driver)


def test_a_wrong_click_or_drag_gets_a_nudge_and_changes_nothing(launch):
    driver = launch(SMALL, lessons={"zooloretto": 2}, **QUICK)
    scene = open_lesson(driver, "zooloretto")
    before = scene.table.log.state
    for stray in (lambda: driver.press(keys.Truck(0)), lambda: driver.drag(keys.DRAWN, keys.Truck(1))):
        scene.viewer.remark(None)
        stray()
        assert driver.answer.text == NUDGE
        assert scene.table.log.state == before
    driver.drag(keys.DRAWN, keys.Truck(2))
    assert scene.table.log.state.trucks[2].tiles == ("panda-male",)


@pytest.mark.parametrize("game", GAMES)
def test_going_back_reaches_the_position_at_which_each_step_began(launch, game):
    driver = launch(SMALL, **QUICK)
    scene, began = open_lesson(driver, game), {}
    await_task(driver)
    while True:
        began.setdefault(scene.table.number, scene.table.log.state)
        if scene.table.number == len(scene.table.steps) - 1:
            break
        do_task(driver)
        await_task(driver)
    for number in reversed(range(len(began) - 1)):
        driver.press("previous")
        await_task(driver)
        assert (scene.table.number, scene.view.playback.settled) == (number, began[number])
    driver.press("previous")
    assert scene.table.number == 0


def test_a_lesson_is_left_and_picked_up_after_a_restart(launch):
    driver = launch(SMALL, **QUICK)
    scene = open_lesson(driver, "zooloretto")
    for _ in range(3):
        do_task(driver)
        await_task(driver)
    state = scene.table.log.state
    driver.press("pause")
    driver.press("leave")

    driver = launch(SMALL, **QUICK)
    driver.open_menu()
    driver.press("learn")
    driver.press(("lesson", "zooloretto"))
    await_task(driver)
    assert (driver.scene.table.number, driver.scene.table.log.state) == (3, state)
    driver.press("pause")
    driver.press("restart")
    assert (driver.scene.table.number, driver.scene.table.log.moves) == (0, [])


@pytest.mark.parametrize("done", [len(lesson_for("zooloretto").steps), 10**9])
def test_a_finished_or_impossible_step_starts_afresh(launch, done):
    driver = launch(SMALL, lessons={"zooloretto": done})
    driver.open_menu()
    driver.press("learn")
    driver.press(("lesson", "zooloretto"))
    assert driver.scene.table.number == 0


@pytest.mark.parametrize("size", [SMALL, (480, 360), (840, 360), (360, 480), (360, 640)])
def test_every_step_fits_its_card(launch, size):
    driver = launch(size, large_text=True)
    for game in GAMES:
        scene = open_lesson(driver, game)
        room, steps = scene.view.layout.frames[SIDEBAR].size, scene.table.steps
        for language in ("zh-Hans", "zh-Hant", "en"):
            catalogue.set_language(language)
            status = tr("Step {number} of {count}", number=1, count=len(steps))
            cards = [Card(step.picture, step.title, step.text, status) for step in steps]
            items = [item for card in cards for item in draw_card(room, card, []).items]
            assert cramped(items, driver.app.text_scale, 0.7) == []


def test_the_learner_has_their_own_face(launch):
    driver = launch()
    learner = driver.home.learner()
    for face in "tiger", "panda":
        driver.home.remember(learner := learner.but(face=face))
        assert open_lesson(driver, "zooloretto").viewer.prompt().face.picture == learner.picture
