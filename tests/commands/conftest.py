import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


@pytest.fixture
def menagerie(tmp_path):
    """Runs the program to its end, away from the checkout. Gives its status, output and errors."""

    def run(*words, input=b"", **variables):
        done = subprocess.run(
            [*PROGRAM, *map(str, words)],
            input=input,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | variables,
            timeout=120,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


@pytest.fixture
def start():
    """Starts the program with pipes, and ends it afterwards."""
    processes = []

    def start(*words, **settings):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        processes.append(subprocess.Popen([*PROGRAM, *map(str, words)], **pipes | settings))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
