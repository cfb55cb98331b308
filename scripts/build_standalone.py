"""Builds Menagerie for people with no Python, for the system that this runs on.

    python3 scripts/build_standalone.py [FOLDER]      FOLDER is dist unless given

Needs only Python: it installs PyInstaller in an environment of its own, under build/.
What goes in is decided in standalone.spec.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "standalone"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What players get, and the program in it that a terminal can talk to.
PRODUCT, PROGRAM = {
    "win32": ("Menagerie", "menagerie-console.exe"),
    "darwin": ("Menagerie.app", "Contents/MacOS/Menagerie"),
}.get(sys.platform, ("Menagerie", "Menagerie"))


def run(*words, **settings):
    subprocess.run([str(word) for word in words], check=True, **settings)


def install_tools():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = ["-r", ROOT / "requirements.txt", *project["optional-dependencies"]["standalone"]]
    run(sys.executable, "-m", "venv", "--clear", WORK / "venv")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", *wanted)


def freeze(folder):
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath", folder, "--workpath", WORK]
    run(PYTHON, "-m", "PyInstaller", *options, ROOT / "scripts" / "standalone.spec")


def check(program):
    """Uses each part that is loaded by name or read from a file, which PyInstaller cannot see is needed."""
    with tempfile.TemporaryDirectory() as scratch:
        variables = os.environ | {"MENAGERIE_HOME": scratch, "MENAGERIE_DISCOVERY": "loopback"}
        for game in ("zooloretto", "jungle-rumble"):
            host = f"host {game} --headless --bind 127.0.0.1 --port 0 --no-announce --seats hard,easy --think 0.01"
            host += f" --phones --phone-port 0 --record {game}.jsonl"
            for command in (host, f"picture {game}.jsonl --lang zh-Hant --out table.png", "people --json"):
                settings = {"cwd": scratch, "env": variables, "capture_output": True, "timeout": 300}
                done = subprocess.run([program, *command.split()], **settings)
                # A bots' process that fails is only warned of, since the game goes on without it.
                if done.returncode or done.stderr:
                    sys.exit(f"The build fails at `{command}`:\n{done.stderr.decode(errors='replace')}")


def check_window(program):
    """Bots begin a game in the window, which deals and saves in ways of its own."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home, deadline = Path(scratch), time.monotonic() + 300
        variables = os.environ | {"MENAGERIE_HOME": scratch, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen([program, "play", "zooloretto", "--seats", "easy,easy"], env=variables) as window:
            try:
                while not any(b'"move"' in save.read_bytes() for save in home.glob("saves/*.jsonl")):
                    errors = [log.read_text("utf-8") for log in home.glob("logs/*.log")]
                    if errors or window.poll() is not None or time.monotonic() > deadline:
                        sys.exit("\n".join(["The build cannot start a game in its window.", *errors]))
                    time.sleep(0.2)
            finally:
                window.kill()


def check_lan(program):
    """A game between two copies, which loads TLS and the proof of a table's code."""
    with tempfile.TemporaryDirectory() as scratch:
        settings = {"env": os.environ | {"MENAGERIE_HOME": scratch, "MENAGERIE_DISCOVERY": "loopback"}, "text": True}
        flags = ["--headless", "--code", "panda"]
        host = [program, "host", "jungle-rumble", "--seats", "open,easy", "--bind", "127.0.0.1", "--port", "0", *flags]
        with subprocess.Popen(host, stdout=subprocess.PIPE, **settings) as hosting:
            try:
                address = hosting.stdout.readline().split()[-1]
                run(
                    program,
                    "join",
                    address,
                    "--bot",
                    "easy",
                    *flags,
                    stdout=subprocess.DEVNULL,
                    timeout=300,
                    **settings,
                )
            finally:
                hosting.kill()


def pack(folder):
    """Gives an archive that keeps links and permissions on the systems that have them."""
    name = folder / f"Menagerie-{platform.system().replace('Darwin', 'macOS')}-{platform.machine()}"
    if sys.platform == "darwin":
        run("ditto", "-c", "-k", "--keepParent", folder / PRODUCT, f"{name}.zip")
        return f"{name}.zip"
    return shutil.make_archive(str(name), "zip" if os.name == "nt" else "gztar", folder, PRODUCT)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    folder = parser.parse_args().folder.resolve()
    # PyInstaller deletes what is in its way, which could be a checkout of the same name.
    built = folder / "Menagerie"
    if built.exists() and not (built / "_internal").is_dir():
        sys.exit(f"{built} is in the way, and is not an earlier build.")
    print("Installing the tools", flush=True)
    install_tools()
    print("Building", flush=True)
    freeze(folder)
    print("Checking", flush=True)
    check(folder / PRODUCT / PROGRAM)
    check_window(folder / PRODUCT / PROGRAM)
    check_lan(folder / PRODUCT / PROGRAM)
    print(f"Built {folder / PRODUCT}, and packed it as {pack(folder)}")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"The build failed: {error}")
