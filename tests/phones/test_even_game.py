"""Head starts and the short game on phones."""

from tests.phones.test_page import assert_sound

COVERED_BY_TOASTS = """(toasts) => toasts.flatMap((toast) => {
  const { left, top, width, height } = toast.getBoundingClientRect();
  const under = [0.1, 0.5, 0.9].map((down) => document.elementFromPoint(left + width / 3, top + height * down));
  return width ? under.flatMap((each) => each.closest("button")?.textContent ?? []) : [];
})"""


def test_a_phone_makes_it_even_and_the_others_see_it(visit):
    host = visit.host("--phones", command="party")
    ann, bob = visit.phone(host.url).join("Ann"), visit.phone(host.url).join("Bob")
    for name in ("Add a bot", "Short game", "Put a player ahead"):
        ann.tap(name)
    ann.page.get_by_role("group", name="Bob").get_by_role("button", name="2").tap()
    bob.page.get_by_role("img", name="2 steps ahead: 1 coin, 1 animal").wait_for()
    bob.sees("Our house rule")
    assert_sound(ann, [(320, 568), (667, 375)])
    assert bob.page.get_by_role("button", name="Start").count() == 1
    bob.tap("Make it even")
    ann.page.get_by_text("2 steps ahead").first.wait_for(state="detached")
    for phone in ann, bob:  # in a sheet, and in the lobby
        phone.page.get_by_role("button", name="Make it even").last.press("Enter")
        phone.sees("The ratings call for no change", "#toasts")
        assert phone.page.locator(".toast").evaluate_all(COVERED_BY_TOASTS) == []
