"""Earlier releases as they really were, taken from git history."""

import io
import subprocess
import zipfile
from pathlib import Path

RELEASES = {"1.0.0": "ac8d362", "2.0.0": "70825dc"}
_ROOT = Path(__file__).resolve().parents[1]


def extract_release(version, folder):
    """Gives the folder, which then holds main.py. Raises LookupError where git or the history is missing."""
    command = ["git", "archive", "--format=zip", RELEASES[version]]
    try:
        archive = subprocess.run(command, cwd=_ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise LookupError(f"version {version} needs git, and commit {RELEASES[version]} in the history") from error
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return Path(folder)
