"""Sets Menagerie up in .venv, if it has not been, and starts it.

    python3 scripts/run.py [ARGUMENTS]          the game; any arguments go to it
    python3 scripts/run.py test [ARGUMENTS]     the tests; any arguments go to pytest

Needs only Python. Written so that an old Python can still read it, and say that it is too old.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
# Written last, so that an install which was cut short is done again.
RECEIPT = VENV / "installed.txt"


def fail(message):
    sys.exit(f"menagerie: {message}")


def tell(message):
    print(message, file=sys.stderr, flush=True)


def requirements(testing):
    lines = [line.strip() for line in (ROOT / "requirements.txt").read_text("utf-8").splitlines()]
    wanted = [line for line in lines if line and not line.startswith("#")]
    if testing:
        import tomllib

        wanted += tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"][
            "test"
        ]
    return wanted


def succeeds(*command, output=None):
    """Standard input and output are left to the game, which may be talking to another program."""
    try:
        words = [str(word) for word in command]
        return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=output or sys.stderr, stderr=output) == 0
    except OSError:
        return False


def venv_runs(code):
    return succeeds(PYTHON, "-c", code, output=subprocess.DEVNULL)


def make_venv():
    tell(f"Making a virtual environment in {VENV}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        fail(
            f"cannot make {VENV}. Check that the folder can be written to; "
            "on Debian or Ubuntu, also install the package python3-venv."
        )


def prepare(wanted):
    installed = RECEIPT.read_text("utf-8") if RECEIPT.exists() else ""
    # An upgrade of the system's Python can leave the environment without its interpreter or its packages.
    if set(wanted) <= set(installed.splitlines()) and venv_runs("import platformdirs"):
        return
    usable = venv_runs(f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})")
    if not (usable and (venv_runs("import pip") or venv_runs("import ensurepip; ensurepip.bootstrap()"))):
        make_venv()
        installed = ""
    # An install that was cut short may have left half a package, which pip would take for a whole one.
    afresh = [] if installed else ["--ignore-installed"]
    RECEIPT.unlink(missing_ok=True)
    tell("Installing what Menagerie needs. This is done once, and needs the internet.")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *afresh, *wanted):
        # pip fetches everything before it changes anything, so what worked offline before still does.
        RECEIPT.write_text(installed, "utf-8")
        fail("the install failed, for the reason given above. Mend that, and run this again.")
    RECEIPT.write_text("\n".join(wanted), "utf-8")


def become(*arguments):
    command = [str(word) for word in (PYTHON, *arguments)]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl-C reaches the child too, which answers it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        fail("needs Python {}.{} or later, and this is {}.{}".format(*OLDEST_PYTHON, *sys.version_info))
    testing = arguments[:1] == ["test"]
    prepare(requirements(testing))
    if testing:
        os.chdir(ROOT)
        # The tests start hundreds of programs, which would each compile everything anew.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # One worker more than there are cores, since many tests wait for other programs.
        workers = min((os.cpu_count() or 1) + 1, 8)
        become("-m", "pytest", f"--numprocesses={workers}", "--dist=worksteal", *arguments[1:])
    become(ROOT / "main.py", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        fail(error)
