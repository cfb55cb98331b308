"""Copies of the program with no screen, as separate processes."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 240  # seconds; only a fault or a very busy machine comes near it


def wait_for(condition, what=""):
    began = time.monotonic()
    while not (result := condition()):
        assert time.monotonic() - began < PATIENCE, f"still waiting for {what or condition}"
        time.sleep(0.02)
    return result


class Program:
    def __init__(self, folder, name, arguments, home, prefix, environment, root, window):
        self.record = folder / f"{name}.jsonl"
        self.home = folder / home
        self._out, self._err = folder / f"{name}.out", folder / f"{name}.err"
        script = [ROOT / "tests" / "lan" / "window_peer.py"] if window else [root / "main.py"]
        flags = ["--record", self.record] if window else ["--headless", "--record", self.record]
        self._command = list(map(str, [*prefix, sys.executable, *script, *arguments, *flags]))
        self._environment = os.environ | {"MENAGERIE_HOME": str(self.home)} | environment
        self.start()

    def start(self):
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(self._command, stdout=out, stderr=err, env=self._environment)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        return self._out.read_text("utf-8")

    @property
    def errors(self):
        return self._err.read_text("utf-8")

    @property
    def address(self):
        wait_for(lambda: "\n" in self.output or self.process.poll() is not None)
        assert self.output.startswith("listening on "), self.errors
        return self.output.splitlines()[0].removeprefix("listening on ")

    @property
    def lines(self):
        text = self.record.read_text("utf-8") if self.record.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1]]

    @property
    def moves(self):
        return [line["move"] for line in self.lines if "move" in line]

    @property
    def hosts(self):
        """Who has hosted its game, in order."""
        return [line["host"] for line in self.lines if "epoch" in line]

    def has_admitted(self, guests):
        """By its ticket, which has the address of each computer at the table."""
        return any(ticket.read_bytes().count(b'"address"') > guests for ticket in self.home.glob("tickets/*.json"))

    def reaches(self, count):
        wait_for(lambda: len(self.moves) >= count or self.process.poll() is not None)
        assert len(self.moves) >= count, self.errors

    def status(self):
        return self.process.wait(PATIENCE)


class Programs:
    """Starts them, and ends whichever of them are left."""

    def __init__(self, folder):
        self._folder = folder
        self._started = []

    def run(self, name, *arguments, home=None, prefix=(), environment=None, root=ROOT, window=False):
        """`root` is the checkout to run. See window_peer.py for `window`."""
        home = home or f"home-{name}"
        self._started.append(Program(self._folder, name, arguments, home, prefix, environment or {}, root, window))
        return self._started[-1]

    def host(self, *arguments, name="host", **keywords):
        return self.run(name, "host", *arguments, "--port", 0, "--bind", "127.0.0.1", **keywords)

    def join(self, name, address, *arguments, **keywords):
        seat = () if "--watch" in arguments or keywords.get("window") else ("--bot", "random")
        return self.run(name, "join", address, "--name", name, *seat, *arguments, **keywords)

    def close(self):
        for program in self._started:
            program.kill()


def assert_all_end_alike(*programs):
    assert [program.status() for program in programs] == [0] * len(programs), [each.errors for each in programs]
    assert len({program.record.read_bytes() for program in programs}) == 1
    # Wine fails an accept with that error if the caller has already hung up. Twisted prints it, and listens on.
    assert all(each.errors.count("Traceback") == each.errors.count("[WinError 10057]") for each in programs)
