"""Version 1.0.0 as it really was, taken from git history. Tests get it through the `first_release` fixture."""

import io
import subprocess
import tarfile
from pathlib import Path

FIRST_RELEASE = "ac8d362"
_ROOT = Path(__file__).resolve().parents[1]


def extract_first_release(folder):
    """Gives the folder, which then holds main.py. Raises LookupError where git or the history is missing."""
    try:
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=_ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise LookupError(f"version 1.0.0 needs git, and commit {FIRST_RELEASE} in the history") from error
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    return Path(folder)
