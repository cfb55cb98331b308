"""Idle life on a phone."""

CANVAS = "document.querySelector('#pager canvas').toDataURL()"


def test_a_board_lives_by_itself_until_motion_is_reduced_and_a_reaction_can_be_sent(visit):
    host = visit.host_position("jungle-rumble-2p-01", 120, ["Ann", "Ben"], bots=[1])
    phone = visit.phone(host.url, motion="no-preference")
    with phone.page.expect_response("**/life/jungle-rumble.json") as natures:
        phone.join("Ann")
    assert natures.value.ok
    phone.options()
    phone.page.wait_for_function(
        f"(first) => {CANVAS} !== first", arg=phone.evaluate(CANVAS), timeout=9000, polling=200
    )
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    seen = set()
    for _ in range(8):
        phone.page.wait_for_timeout(150)
        seen.add(phone.evaluate(CANVAS))
    assert len(seen) > 1 and not [url for url in fetched if url.endswith((".json", ".svg"))]
    phone.page.emulate_media(reduced_motion="reduce")
    phone.page.wait_for_timeout(400)
    still = phone.evaluate(CANVAS)
    phone.page.wait_for_timeout(400)
    assert phone.evaluate(CANVAS) == still
    phone.tap("Menu")
    phone.tap("Chat")
    phone.tap("Wow")
    phone.sees("Wow!", ".talk")
