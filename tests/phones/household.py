"""A computer and phones on a network of their own. Browsers trust loopback, which would hide what plain HTTP lacks."""

import json
import os
import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.lan.programs import PATIENCE, ROOT, Programs, wait_for
from tests.lan.switch import Switch

COMPUTER, PHONES = 1, 2
# Each window would load web pages for its own toolbar, at over a second of CPU.
TOOLBAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton"
# Playwright switches these off too, but only the last such flag counts.
UNWANTED = "PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,AimEnabled"
# With no graphics card, imitating one costs far more than doing without.
FLAGS = ["--disable-gpu", f"--disable-features={TOOLBAR},{UNWANTED}"]
# Chromium now and then logs an icon that it has loaded as a forbidden connection, so icons are watched by themselves.
FAULT = re.compile(r"^(?!Connecting to 'data:image).*Content Security|^Broken icon")
REPORT_BROKEN_ICONS = """
addEventListener("error", ({ target }) => target.src?.startsWith("data:") && console.log("Broken icon"), true);
"""
# Every phone has a font for Chinese, and without one its words would measure too short.
FONTS = """<fontconfig>
  <alias><family>sans-serif</family><prefer><family>Noto Sans CJK TC</family></prefer></alias>
  <include>/etc/fonts/fonts.conf</include>
  <dir>{}</dir>
  <dir>{}</dir>
</fontconfig>"""
PICKABLE = "main button:enabled"


class Household:
    def __init__(self, folder):
        self.folder = folder
        self.switch = Switch()
        self._exits = ExitStack()

    def open(self):
        """Raises OSError or CalledProcessError where Chromium or namespaces are not to be had."""
        self._exits.callback(self.switch.close)
        self.switch.build(2)
        # An IPv6 address would come up a second later, and Chromium drops what it is loading when the network changes.
        self.switch.ip(PHONES, "-6 addr flush dev eth0")
        chromium = self.on_the_phones("chromium")
        playwright = self._exits.enter_context(sync_playwright())
        simplified = Path(find_spec("pygame_gui").origin).with_name("data")
        (fonts := self.folder / "fonts.conf").write_text(FONTS.format(ROOT / "assets" / "fonts", simplified))
        self.browser = playwright.chromium.launch(
            executable_path=chromium,
            args=FLAGS,
            env=os.environ | {"FONTCONFIG_FILE": str(fonts)},
            timeout=PATIENCE * 1000,
        )
        self._exits.callback(self.browser.close)
        return self

    def close(self):
        self._exits.close()

    def on_the_phones(self, program):
        """A script that runs the program on the phones' side of the network."""
        if (path := shutil.which(program)) is None:
            raise FileNotFoundError(f"{program} is not installed")
        script = self.folder / program
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.switch.on(PHONES)["prefix"], path])} "$@"\n')
        script.chmod(0o755)
        return script

    def bytes_to_the_phones(self):
        """So far, with the headers of every packet."""
        command = [*self.switch.on(PHONES)["prefix"], "cat", "/sys/class/net/eth0/statistics/rx_bytes"]
        return int(subprocess.check_output(command))

    def visit(self, folder):
        return Visit(self, folder)


class Visit:
    """One test's programs and phones."""

    def __init__(self, household, folder):
        self.household, self.folder = household, folder
        self._programs = Programs(folder)
        self.phones = []

    def host(self, *arguments, root=ROOT, command="host"):
        """A headless one, whose `url` is that of its QR code."""
        place = self.household.switch.on(COMPUTER)
        program = self._programs.run("host", command, *arguments, "--no-announce", root=root, **place)
        program.url = url_of(program)
        return program

    def host_position(self, golden, moves, names, bots=(), pace=0):
        """Goes on from a position of a recorded game. Phones get the seats by giving their names."""
        record = self.folder / "position.jsonl"
        write_position(record, golden, moves, names, bots)
        return self.host("--resume", record, "--phones", "--think", 0.05, "--pace", pace)

    def phone(self, url, size=(390, 844), locale="en-GB", density=1, motion="reduce"):
        context = self.household.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            locale=locale,
            is_mobile=True,
            has_touch=True,
            reduced_motion=motion,
        )
        context.set_default_timeout(PATIENCE * 1000 / 4)
        self.phones.append(Phone(context.new_page()))
        self.phones[-1].page.goto(url)
        return self.phones[-1]

    def close(self):
        self.household.switch.plug(PHONES, True)
        for phone in self.phones:
            phone.page.context.close()
        self._programs.close()


class Phone:
    def __init__(self, page):
        self.page = page
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: FAULT.search(line.text) and self.faults.append(line.text))
        page.add_init_script(REPORT_BROKEN_ICONS)

    def join(self, name):
        self.write(name)
        self.page.get_by_role("status").wait_for(state="attached")
        return self

    def evaluate(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def finger(self, ahead=0):
        """Gives `tap(point, seconds)`. The page goes by the events' own times, however busy the machine is."""
        session, start = self.page.context.new_cdp_session(self.page), self.evaluate("Date.now() / 1000") + ahead

        def tap(point, seconds):
            for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
                session.send("Input.dispatchTouchEvent", event)

        return tap

    @property
    def prompt(self):
        return self.page.get_by_role("status").inner_text()

    @property
    def pickable(self):
        return self.page.locator(PICKABLE)

    def options(self):
        """Their names, once there are any."""
        self.pickable.first.wait_for()
        return self.pickable.evaluate_all("(buttons) => buttons.map((button) => button.ariaLabel)")

    def tap(self, name):
        """A button anywhere on the page. It pauses first, as a finger does, or this might be half of a double tap."""
        self.page.wait_for_timeout(500)
        self.page.get_by_role("button", name=re.compile(name), disabled=False).first.tap()

    def sees(self, text, within="body"):
        self.page.locator(within).get_by_text(text).filter(visible=True).first.wait_for()

    def tab(self, name):
        """Waits for a player's tab whose name matches."""
        self.page.locator("nav").get_by_role("button", name=re.compile(name)).wait_for()

    def write(self, text):
        self.page.get_by_role("textbox").fill(text)
        self.page.keyboard.press("Enter")

    def read(self, sheet):
        """Opens the menu, and then what stands at that place in it."""
        self.page.keyboard.press("Escape")
        self.page.locator("#menu").press("Enter")
        self.page.locator(f'#sheet [data-id="icons/{sheet}"]').press("Enter")


def write_position(record, golden, moves, names, bots):
    header, *lines = (ROOT / "tests" / "golden" / f"{golden}.jsonl").read_text("utf-8").splitlines()
    seats = [{"kind": "easy" if seat in bots else "human"} for seat in range(len(names))]
    header = json.dumps(json.loads(header) | {"players": names, "seats": seats})
    record.write_text("\n".join([header, *lines[:moves], ""]), "utf-8")


def url_of(program):
    found = wait_for(
        lambda: re.search(r"^phones at (\S+)\n", program.output, re.M) or program.process.poll() is not None
    )
    assert found is not True, program.errors
    return found[1]
