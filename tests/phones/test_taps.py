"""Each tap does what it says, on any screen. benchmarks/phone_screens.py has the whole of the sweep sampled here."""

import re
from contextlib import closing
from random import Random

from game.solo.deals import deal_in
from game.storage.home import Home
from game.ui.teaching.lesson import lesson_for
from tests.lan.programs import wait_for
from tests.phones.sweep import SCREENS, Position, flaws_on, sit_down, sweep
from tests.phones.test_page import RECORD_WHAT_IS_SENT, serious_faults

RICH = Position("zooloretto-3p-04", 206, "act")  # with the coins for anything
ROW_OF_FIELDS = Position("jungle-rumble-4p-12", 310, "river")
# Taps stamped this far ahead are never mistaken for ones that came down before the screen last changed.
AHEAD = 600
WIPE_AND_RESTORE = """() => {
  const shown = [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility());
  const pictures = () => shown.map((canvas) => canvas.toDataURL());
  const before = pictures();
  for (const canvas of canvases) canvas.width += 0;
  const wiped = pictures();
  for (const canvas of canvases) canvas.dispatchEvent(new Event("contextrestored"));
  return pictures().map((picture, at) => picture === before[at] && picture !== wiped[at]);
}"""
COLLECT_CANVASES = """() => {
  const { getContext } = HTMLCanvasElement.prototype;
  window.canvases = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind) { canvases.add(this); return getContext.call(this, kind); };
}"""
FOLLOW_THE_HAND = """() => new Promise((done) => {
  const hand = document.querySelector(".over:has(.hand)")?.previousElementSibling.previousElementSibling;
  (document.querySelector(".choice .guided") ?? hand)?.click();
  setTimeout(done, 50);
})"""
KEEP_ASKS_FOR_SHAPES = """() => {
  const real = fetch;
  window.asks = [];
  window.fetch = (...ask) => { if (ask[1]?.body?.includes('"shapes"')) asks.push(ask); return real(...ask); };
}"""
ASK_AGAIN_AND_HOLD_PICTURES = """() => new Promise((held) => {
  Promise.all = () => new Promise(() => held());
  fetch(...asks[0]);
})"""
HOLD_ANIMATIONS = """Object.defineProperty(Animation.prototype, "ready", { get: () => new Promise(() => {}) }) && 0"""


def sample(seed, count):
    return Random(seed).sample(SCREENS, count)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def named(phone, pattern):
    return phone.page.get_by_role("button", name=re.compile(pattern)).first


def taps_sent(phone):
    return [text for text in phone.evaluate("sent") if '"tap"' in text]


def test_the_table_and_its_sheets_fit_and_pass_axe(visit):
    _, phone = sit_down(visit, RICH)
    assert all(phone.options()) and phone.page.locator("main").get_by_role("img").count() > 40
    assert sweep(phone, [((667, 331), True), ((320, 568), True), *sample(1, 1)], seed=1) == []
    assert serious_faults(phone) == []
    for sheet in ("book", "chat", "log", "seat"):
        phone.read(sheet)
        phone.page.locator("#sheet :is(li, summary, input)").first.wait_for()
        assert flaws_on(phone, [((320, 568), True)]) == []
        assert serious_faults(phone) == []


def test_a_village_fills_an_upright_phone_in_chinese_and_is_painted_again_when_wiped(visit):
    _, phone = sit_down(visit, Position("jungle-rumble-4p-12", 338, "prepare"), "zh-TW", size=(360, 740))
    assert phone.evaluate("document.documentElement.lang") == "zh-Hant"
    assert phone.page.locator(".panel.on-turn").bounding_box()["width"] >= 335
    phone.evaluate(COLLECT_CANVASES)
    assert sweep(phone, sample(2, 2), seed=2) + serious_faults(phone) == []
    assert phone.evaluate(WIPE_AND_RESTORE) == [True] * 5


def test_five_players_results_fit_with_their_totals_badge_and_code_in_view(visit):
    _, phone = sit_down(visit, Position("zooloretto-5p-07", 467, "results"))
    assert "win" in phone.prompt
    assert flaws_on(phone, [((667, 375), True), ((1180, 820), True), ((320, 568), True)]) + serious_faults(phone) == []
    phone.sees("New badge", ".praise.new")
    phone.tap("^Copy deal code")
    phone.sees("The code is copied")
    phone.evaluate("document.querySelector('#results').append(document.createElement('input'))")
    phone.page.get_by_role("textbox").press("Control+V")
    assert deal_in(phone.page.get_by_role("textbox").input_value()).game == "zooloretto"


def test_a_finger_on_an_unlit_side_a_river_or_a_field_digs_nothing_and_is_told_why(visit):
    host, phone = sit_down(visit, ROW_OF_FIELDS, size=(360, 640))
    assert flaws_on(phone, [((360, 640), False)]) == []
    tap, village = phone.finger(), phone.page.locator(".panel.on-turn")
    lit = [middle_of(side) for side in village.locator(".target:not(.side)").all()]
    for number, name in enumerate(["Place for a river", "Field at", "River "]):
        points = [middle_of(piece) for piece in village.locator(f".names > [aria-label^='{name}']").all()]
        in_view = [point for point in points if 0 < point[0] < 360]
        tap(min(in_view, key=lambda at: min(abs(complex(*at) - complex(*side)) for side in lit)), number)
        phone.options()
        phone.page.locator("#remark.bad").wait_for()
    assert len(host.moves) == ROW_OF_FIELDS.moves


def test_a_half_made_move_outlasts_a_turned_phone_another_language_and_back(visit):
    host, phone = sit_down(visit, RICH, size=(390, 664))
    phone.tap("^Swap")
    phone.sees("Pick the first herd")
    phone.tap("^Enclosure")
    picked = phone.page.locator(".ring.picked")
    picked.wait_for()
    assert flaws_on(phone, [((390, 750), False), ((750, 390), False)]) == []
    assert picked.count() == 1

    phone.read("book")
    phone.page.go_back()
    phone.page.get_by_role("dialog").wait_for(state="hidden")
    phone.page.locator("#menu").press("Enter")
    phone.page.locator("[lang=zh-Hans]").press("Enter")
    phone.page.keyboard.press("Escape")
    phone.sees("换", "#prompt")
    phone.page.wait_for_function("() => history.state === null")
    assert picked.count() == 1 and phone.page.url == host.url


def test_a_tap_that_closes_a_sheet_or_hurries_the_game_never_moves(visit):
    position = Position("zooloretto-2p-01", 2, "load")
    _, phone = sit_down(visit, position, size=(820, 1180), motion="no-preference")
    phone.evaluate(RECORD_WHAT_IS_SENT)
    tap = phone.finger(AHEAD)
    phone.page.locator("#menu").press("Enter")
    named(phone, "^Close").hover()
    cross = middle_of(named(phone, "^Close"))
    tap(cross, 0)
    phone.page.get_by_role("dialog").wait_for(state="hidden")
    tap(cross, 0.12)
    assert taps_sent(phone) == []

    stack = middle_of(phone.page.get_by_role("img", name=re.compile("^The stack")))
    phone.evaluate(HOLD_ANIMATIONS)
    named(phone, "^Truck.*Load").press("Enter")
    phone.page.locator(".moving #air .piece").first.wait_for(state="attached")
    assert serious_faults(phone) == []
    taps, seconds = taps_sent(phone), 2
    while not phone.pickable.count():
        assert seconds < 200, "the turn never comes back"
        tap(stack, seconds := seconds + 0.5)
    for _ in range(3):
        tap(stack, seconds := seconds + 0.5)
    assert taps_sent(phone) == taps
    tap(stack, seconds + 1.1)
    assert len(taps_sent(phone)) == len(taps) + 1


def test_a_wrong_try_show_me_and_the_end_of_a_lesson_are_wholly_in_view(visit):
    party = visit.host(command="party")
    phone = visit.phone(party.url, size=(360, 640)).join("Ann")
    page, village = phone.page, phone.page.locator(".panel.on-turn")

    def press(name, within="body"):
        page.locator(within).get_by_role("button", name=re.compile(name)).last.press("Enter")

    for name in "^Menu", "^Learn", "^Puzzles":
        press(name)
    press("^1$", ".shelf:has-text('Finish in front')")
    phone.options()
    own = page.locator(".panel:has(.target)").first.element_handle()
    assert own.bounding_box()["width"] > 360
    village.locator(".target:not(.side)").first.press("Enter")
    phone.sees("There is a better move")
    assert flaws_on(phone, [((360, 640), False)]) == [] and own.bounding_box()["width"] <= 360
    press("^Try again")
    page.set_viewport_size({"width": 667, "height": 375})
    phone.options()
    press("^Show me")
    page.locator("#beside canvas").wait_for()
    assert flaws_on(phone, [((667, 375), False)]) == []
    assert page.locator("#beside .panel").bounding_box()["height"] > 200

    with closing(Home(party.home)) as home:
        home.set_lesson(home.named("Ann").id, "jungle-rumble", len(lesson_for("jungle-rumble").steps) - 1)
    page.go_back()
    page.locator("#entrance").wait_for()
    for name in "^Menu", "^Learn", "^Continue the lesson":
        press(name)
    page.locator("[data-own=lesson] #card h2").wait_for()
    wait_for(lambda: phone.evaluate(FOLLOW_THE_HAND) or page.locator("#results").is_visible())
    assert flaws_on(phone, [((320, 568), True), ((390, 664), False), ((667, 331), True)]) == []
    press("^On to the journey")
    phone.sees("Stage 1 of")


def test_nothing_can_be_picked_while_new_shapes_wait_for_their_pictures(visit):
    _, phone = sit_down(visit, Position("jungle-rumble-2p-01", 149, "field"))
    phone.evaluate(KEEP_ASKS_FOR_SHAPES)
    assert flaws_on(phone, [((915, 412), False), ((412, 915), False)]) == []
    assert phone.page.locator("main .target:enabled").count()
    phone.evaluate(ASK_AGAIN_AND_HOLD_PICTURES)
    assert not phone.page.locator("main .target:enabled").count()
