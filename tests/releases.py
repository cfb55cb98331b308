"""Earlier releases as they really were, taken from git history."""

import io
import subprocess
import tarfile
from pathlib import Path

RELEASES = {"1.0.0": "ac8d362", "2.0.0": "70825dc"}
_ROOT = Path(__file__).resolve().parents[1]


def extract_release(version, folder):
    """Gives the folder, which then holds main.py. Raises LookupError where git or the history is missing."""
    try:
        archive = subprocess.run(["git", "archive", RELEASES[version]], cwd=_ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise LookupError(f"version {version} needs git, and commit {RELEASES[version]} in the history") from error
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    return Path(folder)
