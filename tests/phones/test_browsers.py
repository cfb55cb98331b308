"""What phones' browsers and networks do unasked."""

from tests.lan.programs import wait_for
from tests.phones.household import COMPUTER, url_of
from tests.phones.test_page import ann_on_turn

NO_SOCKETS = "window.WebSocket = class { close() {} };"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });"
PLAYING = "() => { const video = document.querySelector('video'); return video?.videoWidth > 0 && !video.paused; }"


def test_it_plays_awake_with_no_sockets_and_no_storage_and_old_tabs_let_go(visit):
    host = visit.host_position("zooloretto-2p-01", 8, ["Ann", "Bob"], bots=[1])
    ann = visit.phone("about:blank")
    context = ann.page.context
    context.add_init_script(NO_SOCKETS + NO_STORAGE)
    ann.page.goto(f"{host.url}.")
    ann.join("Ann").options()
    ann.page.reload()
    assert ann.options() and ann.page.url == host.url
    ann.page.wait_for_function(PLAYING)

    context.new_page().goto(host.url)
    ann.sees("open in another tab")
    assert not ann.evaluate(PLAYING)
    ann.tap("Play here")
    assert ann.options()


def test_a_phone_comes_back_while_the_browser_holds_up_its_probes(visit):
    _, ann = ann_on_turn(visit)
    ann.page.route("**/are-you-there", lambda route: None)
    ann.evaluate("dispatchEvent(new Event('pagehide'))")
    ann.sees("Looking for the computer")
    ann.page.get_by_text("Looking for the computer").wait_for(state="detached")


def test_a_computer_says_that_it_has_no_network_and_at_a_new_address_knows_its_phones(visit):
    switch = visit.household.switch
    try:
        switch.lease(COMPUTER, None)
        host = visit.host("zooloretto", "--seats", "phone,easy")
        wait_for(lambda: "on no network" in host.output)
        assert "█" not in host.output
        switch.lease(COMPUTER, "10.77.1.50")
        wait_for(lambda: "█" in host.output)
        ann = visit.phone(url_of(host).replace("127.0.0.1", "10.77.1.50")).join("Ann")
        ann.options()
        ann.page.goto("about:blank")
    finally:
        switch.lease(COMPUTER, f"10.77.1.{COMPUTER}")
    url = url_of(host).replace("127.0.0.1", f"10.77.1.{COMPUTER}")
    wait_for(lambda: f"phones at {url}\n" in host.output)
    ann.page.goto(url)
    assert ann.options() and ann.prompt.startswith("Ann")
