"""Plays at a URL in WebKit, the engine of every iPhone: `xvfb-run python -m tests.phones.webkit_phone URL PLAN`.

It is a program of its own, since Selenium must be on the same network as its browser. It prints "cut" when it wants
to lose touch and "mend" when it has noticed, and at the end the totals that it showed. PLAN is `game` or `evening`.
"""

import json
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service

from tests.lan.programs import wait_for
from tests.phones.tapping import play_an_evening, play_to_the_end, totals_on


class WebKitPhone:
    def __init__(self, url):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        self.driver = webdriver.WebKitGTK(options=options, service=Service(shutil.which("WebKitWebDriver")))
        self.driver.set_window_size(390, 800)
        self.driver.get(url)

    def join(self, name):
        wait_for(lambda: self.driver.find_elements("tag name", "input"))[0].send_keys(name, Keys.ENTER)

    def evaluate(self, script, argument=None):
        return self.driver.execute_script(f"return ({script})(arguments[0])", argument)

    def touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


def main(url, plan):
    phone = WebKitPhone(url)

    def mishaps(picks):
        if picks == 8:
            phone.driver.refresh()
        elif picks == 16:
            print("cut", flush=True)
            wait_for(lambda: phone.evaluate("() => document.getElementById('trouble').textContent"))
            print("mend", flush=True)

    try:
        phone.join("Safari")
        if plan == "evening":
            totals = play_an_evening(phone, lambda: print("cut", flush=True), lambda: print("mend", flush=True))
        else:
            play_to_the_end([phone], mishaps)
            totals = totals_on(phone)
        print(json.dumps(totals), flush=True)
    finally:
        phone.driver.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
