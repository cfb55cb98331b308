"""The page in Chromium, as a person with a phone, a keyboard or a screen reader meets it."""

import re

from axe_playwright_python.sync_playwright import Axe

from tests.lan.programs import wait_for
from tests.phones.household import PHONES, url_of
from tests.phones.sweep import FLAWS, SET_TEXT, flaws_on

MOVES = 8
SIZES = [(320, 568), (390, 664), (820, 1100), (844, 360)]
RECORD_WHAT_IS_SENT = """() => {
  const real = fetch;
  window.sent = [];
  window.fetch = (path, options) => { sent.push(options?.body ?? ""); return real(path, options); };
}"""
PAINT_TOO_SOON = """async () => {
  const { Panel } = await import(new URL("table/panel.js", document.querySelector("script[type=module]").src));
  const [panel, shapes] = [new Panel(), '<rect width="40" height="40" fill="red"/>'];
  panel.resize([40, 40], 1);
  const loaded = panel.change({ items: [[{ is: "Drawing", size: [40, 40], shapes }, [0, 0, 40, 40]]] });
  panel.paint();
  await loaded;
  panel.paint();
  return [...panel.element.firstChild.getContext("2d").getImageData(28, 28, 1, 1).data];
}"""
DEAD_SOCKETS = """
window.EventSource = class extends EventSource {
  constructor(url) { super(url); window.newest = this; }
  die() { this.onmessage = this.onerror = null; }
};
"""


def serious_faults(phone):
    found = Axe().run(phone.page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def assert_sound(phone, sizes):
    assert serious_faults(phone) == []
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.evaluate(FLAWS) == [], (width, height)


def ann_on_turn(visit):
    """She can draw a tile, or take truck 2."""
    host = visit.host_position("zooloretto-2p-01", MOVES, ["Ann", "Bob"], bots=[1])
    ann = visit.phone(host.url).join("Ann")
    ann.options()
    return host, ann


def test_a_double_tap_makes_one_move_and_the_move_is_announced(visit):
    _, ann = ann_on_turn(visit)
    truck = ann.page.get_by_role("button", name=re.compile("^Truck")).first
    box = truck.bounding_box()
    point = box["x"] + box["width"] * 0.85, box["y"] + box["height"] / 2
    tap = ann.finger()
    tap(point, 0)
    cancel = ann.page.get_by_role("button", name="Cancel")
    cancel.wait_for()
    ann.evaluate(RECORD_WHAT_IS_SENT)
    tap(point, 0.4)
    assert [text for text in ann.evaluate("sent") if "tap" in text] == []
    ann.tap("^Take")
    ann.page.get_by_role("log").get_by_text("Ann takes truck").wait_for(state="attached")


def test_a_double_tap_in_the_lobby_acts_once(visit):
    ann = visit.phone(visit.host(command="party").url).join("Ann")
    ann.tap("^Give up the seat")
    box = ann.page.get_by_role("button", name="Take a seat").first.bounding_box()
    point, tap = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), ann.finger(ahead=1)
    tap(point, 0)
    ann.page.get_by_role("button", name="Give up the seat").wait_for()
    ann.evaluate("document.addEventListener('click', () => (window.clicked = true))")
    tap(point, 0.2)
    assert ann.evaluate("window.clicked") is None


def test_the_question_about_ending_a_game_fits_the_smallest_screens(visit):
    ann = visit.phone(visit.host(command="party").url).join("Ann")
    ann.evaluate(SET_TEXT, True)
    for count in range(2, 6):
        ann.tap("^Add a bot")
        ann.page.locator(".seat", has_text="Bot: rung").nth(count - 2).wait_for()
    for name in ("^Start", "^Menu", "^Pause for all", "^End the game"):
        ann.tap(name)
    ann.sees("go back to the lobby")
    assert flaws_on(ann, [((320, 568), True), ((568, 320), True)]) == []


def test_a_panel_that_is_painted_while_its_pictures_load_is_painted_again(visit):
    _, ann = ann_on_turn(visit)
    assert ann.evaluate(PAINT_TOO_SOON) == [255, 0, 0, 255]


def test_a_keyboard_plays(visit):
    host, ann = ann_on_turn(visit)
    keys, focus = ann.page.keyboard, ann.page.locator("main button:focus")
    while not focus.count():
        keys.press("Tab")
    first = focus.get_attribute("aria-label")
    assert "Draw a tile" in first and "Draw a tile" in ann.page.locator("#remark").inner_text()
    keys.press("Enter")
    ann.page.get_by_role("status").get_by_text("Load").wait_for()
    while "Load" not in focus.get_attribute("aria-label"):
        keys.press("ArrowRight")
    keys.press("Enter")
    host.reaches(MOVES + 3)
    assert [move.split()[0] for move in host.moves[MOVES : MOVES + 3]] == ["draw", "reveal", "load"]


def test_a_swipe_shows_a_rival_and_a_long_press_only_explains(visit):
    host, ann = ann_on_turn(visit)
    session, stack = ann.page.context.new_cdp_session(ann.page), ann.pickable.first.bounding_box()
    finger = {"x": stack["x"] + 20, "y": stack["y"] + 20}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    ann.page.locator("#remark").get_by_text("Draw a tile").wait_for()
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    y = ann.page.locator("#pager").bounding_box()["y"] + 100
    for kind, x in [("touchStart", 370), *(("touchMove", x) for x in range(340, 0, -40)), ("touchEnd", None)]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}] if x else []})
    ann.page.locator("[aria-current]", has_text="Bob").wait_for()
    assert len(host.moves) == MOVES


def test_names_and_chat_stay_text(visit):
    host, name = visit.host("jungle-rumble", "--seats", "phone,easy"), "<img src=x>{n}"
    phone = visit.phone(host.url).join(name)
    phone.options()
    assert phone.prompt.startswith(name)
    phone.read("chat")
    phone.page.get_by_role("textbox").fill("<b>{name}</b> $&")
    phone.page.keyboard.press("Enter")
    phone.page.locator("#sheet").get_by_text("<b>{name}</b> $&").wait_for()
    assert phone.page.locator("img[src=x]").count() == 0


def test_a_phone_comes_back_by_itself_whatever_happened(visit):
    host = visit.host("zooloretto", "--seats", "phone,phone", "--phone-port", 0)
    ann, bob = visit.phone(host.url), visit.phone(host.url)
    bob.page.get_by_role("textbox").evaluate("(box) => box.addEventListener('blur', () => (window.blurred = true))")
    ann.join("Ann")
    bob.page.get_by_text("On a phone").wait_for()
    assert not bob.evaluate("window.blurred"), "somebody else's joining closed the keyboard"
    bob.join("Bob").page.add_init_script(DEAD_SOCKETS)
    bob.page.reload()
    bob.page.get_by_role("status").get_by_text("Ann").wait_for()

    bob.evaluate("newest.die()")
    ann.tap("^Truck.*Load")
    assert bob.options() and bob.prompt.startswith("Bob")

    tab, bob.page = bob.page, bob.page.context.new_page()
    bob.page.goto(host.url)
    tab.get_by_text("open in another tab").wait_for()
    tab.close()
    assert bob.options()

    visit.household.switch.plug(PHONES, False)
    host.kill()
    bob.page.get_by_text("Looking for the computer").wait_for()
    before, again = len(host.moves), visit.host("--resume", host.record)
    assert url_of(again) == host.url
    visit.household.switch.plug(PHONES, True)
    bob.page.get_by_text("Looking for the computer").wait_for(state="detached")
    bob.tap("^The stack")
    wait_for(lambda: len(again.moves) > before)


def test_a_wrong_address_says_what_to_do_in_the_phones_language(visit):
    host = visit.host("zooloretto", "--seats", "phone,easy")
    phone = visit.phone(f"{host.url}x", locale="zh-CN")
    phone.page.get_by_text("请重新扫描").wait_for()
    assert phone.page.get_by_role("textbox").count() == 0
    assert "█" in host.output.split(host.url)[1]


def test_the_screens_about_people_fit_and_pass_axe(visit):
    host = visit.host("jungle-rumble", "--seats", "phone,phone,phone,easy")
    first, second = visit.phone(host.url).join("Bartholomew Wentworth"), visit.phone(host.url)
    second.sees("Who are you?")
    assert_sound(second, SIZES[::3])
    second.tap("^Bartholomew")
    second.sees("Is that you?")
    assert_sound(second, SIZES[::3])
    second.tap("^No, I am another")
    second.sees("You", ".seat.mine")
    assert_sound(second, SIZES[::3])
    second.tap("Options")
    assert_sound(second, SIZES[::3])
    second.tap("Close")
    first.tap("Two on this phone")
    assert_sound(first, SIZES[::3])
    first.write("Kid")
    second.tab("^Kid,")
    second.read("seat")
    second.tap("^Name and face")
    assert_sound(second, SIZES[::3])
    second.page.get_by_role("radio", name="camel").check()
    second.write("Bart")
    first.tab("^Bart,")
    first.sees("is now called Bart", "#toasts")
    late = visit.phone(host.url)
    late.write("Gran")
    late.sees("You have knocked")
    first.sees("Gran would like to join")
    assert_sound(first, SIZES[::3])
    first.tap("Let them in")
    late.sees("Next for a seat", "footer")
    assert_sound(late, SIZES[::3])


def test_a_question_reaches_somebody_who_reads_the_rulebook_and_its_end_is_told(visit):
    host = visit.host_position("jungle-rumble-2p-01", 4, ["Ann", "Bob"])
    ann, bob = visit.phone(host.url).join("Ann"), visit.phone(host.url).join("Bob")
    bob.read("book")
    bob.page.locator("summary").first.wait_for()
    ann.tap("^Undo")
    bob.page.get_by_role("dialog").wait_for(state="hidden")
    bob.sees("Ann would like to take a move back")
    bob.read("book")
    ann.tap("^Cancel")
    bob.sees("The take-back is off", "#sheet")


def test_chinese_and_english_at_a_host_table_each_read_their_own(visit):
    host = visit.host("zooloretto", "--seats", "phone,phone,easy")
    chinese, english = visit.phone(host.url, locale="zh-CN").join(""), visit.phone(host.url).join("Ann")
    for phone, word in (chinese, "玩家"), (english, "Player"):
        for number in 1, 3:
            phone.tab(f"^{word} {number},")
    chinese.read("chat")
    chinese.tap("走得漂亮")
    english.sees("Player 1: Nice move!")
    chinese.read("pause")
    english.sees("Player 1 has paused the game")
    english.tap("Resume")
    chinese.read("bot")
    english.tab("^Player 1,.*Bot")  # A command is refused if its sender has not yet seen the last change of seats.
    english.read("bot")
    chinese.page.get_by_role("log").get_by_text("玩家 3").first.wait_for(state="attached")
    chinese.read("log")
    chinese.sees("玩家 3", "#sheet")
    assert "Player" not in chinese.page.locator("#sheet").inner_text()


def test_a_lesson_is_taken_in_the_lobby_and_back_leaves_it(visit):
    host = visit.host("zooloretto", "--headless", "--seats", "phone,phone")
    ann = visit.phone(host.url).join("Ann")
    for name in ("^Menu", "^Learn", "^Start the lesson", "^Next step"):
        ann.tap(name)
    ann.sees("Step 2 of")
    assert_sound(ann, [(360, 640), (667, 375)])
    ann.tap("^Draw")
    ann.sees("Step 3 of")
    ann.page.go_back()
    for name in ("^Menu", "^Learn"):
        ann.page.locator("#entrance").wait_for()
        ann.tap(name)
    ann.sees("Continue the lesson")
