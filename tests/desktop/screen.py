"""A virtual screen with a window manager, and real programs on it that get real keys and clicks."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.lan.programs import PATIENCE, wait_for

NEEDS = ("Xvfb", "openbox", "xdotool", "wmctrl", "setxkbmap", "xwininfo")
SIZE = (1600, 1000)
WATCHED = Path(__file__).with_name("watched.py")


class Screen:
    def __init__(self, display=None):
        """It starts a server of its own, unless given one."""
        self._processes, self.display = [], display
        if display is None:
            # With no socket on disk, it cannot clash with a screen in another network namespace.
            command = f"Xvfb -displayfd 1 -nolisten tcp -nolisten unix -noreset -screen 0 {SIZE[0]}x{SIZE[1]}x24"
            self._processes.append(subprocess.Popen(command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
            self.display = f":{int(self._processes[0].stdout.readline())}"
        self._processes.append(subprocess.Popen(["openbox"], env=self.environment, stdout=subprocess.DEVNULL))
        wait_for(lambda: self.run("wmctrl", "-m", check=False), "the window manager")

    @property
    def environment(self):
        real = {name: value for name, value in os.environ.items() if name not in ("SDL_VIDEODRIVER", "XMODIFIERS")}
        return real | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}

    def run(self, *words, check=True):
        words = [str(word) for word in words]
        return subprocess.run(words, env=self.environment, check=check, capture_output=True, text=True).stdout

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.communicate()


class Shown:
    """The program in a window. `shown["scene"]` and the like are what watched.py last wrote."""

    def __init__(self, screen, report, *arguments, python=(sys.executable,), **variables):
        self.screen = screen
        report.write_text("")
        self._report, self._state, self._unread = report.open(), {}, ""
        command = [*python, WATCHED, report, *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, env=screen.environment | variables, **pipes)
        self.until(has_keys=True)
        self._window = screen.run("xdotool", "getactivewindow").strip()

    def __getitem__(self, name):
        *lines, self._unread = (self._unread + self._report.read()).split("\n")
        if lines:
            self._state = json.loads(lines[-1])
        return self._state.get(name)

    def until(self, condition=lambda: True, patience=PATIENCE, **wanted):
        began = time.monotonic()
        while not (all(self[name] == value for name, value in wanted.items()) and condition()):
            assert self.process.poll() is None, self.process.stderr.read1().decode(errors="replace")
            assert time.monotonic() - began < patience, f"waiting for {wanted}: {self._state | {'targets': ...}}"
            time.sleep(0.01)

    @property
    def area(self):
        """As X has it: left, top, width and height."""
        lines = dict(
            line.strip().partition(":")[::2] for line in self.screen.run("xwininfo", "-id", self._window).split("\n")
        )
        return tuple(int(lines[name]) for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def keys(self, *keys):
        """Numbers are X's codes for places on the keyboard. Each waits until the program has dealt with the last."""
        for key in keys:
            before = self["keys"]
            self.screen.run("xdotool", "key", key)
            self.until(lambda before=before: self["keys"] > before)

    def click(self, key):
        self.click_shown(repr(key))

    def click_shown(self, name):
        self.until(lambda: name in self["targets"])
        (x, y), (left, top, *_) = self["targets"][name], self.area
        self.screen.run("xdotool", "mousemove", round(left + x), round(top + y), "click", "--delay", 0, 1)

    def manage(self, *words):
        """Has the window manager do something to it, as its own keys and buttons would."""
        self.screen.run("wmctrl", "-i", "-r", self._window, *words)

    def quit(self):
        self.screen.run("wmctrl", "-i", "-c", self._window)
        assert self.process.wait(120) == 0, self.process.stderr.read1().decode(errors="replace")

    def close(self):
        self.process.kill()
        self.process.wait()
        for stream in (self._report, self.process.stdin, self.process.stdout, self.process.stderr):
            stream.close()
