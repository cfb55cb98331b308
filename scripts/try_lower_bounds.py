"""Runs the tests with the oldest version that requirements.txt allows of each package.

python3 scripts/try_lower_bounds.py [ARGUMENTS]     any arguments go to pytest
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from run import ROOT, requirements


def main():
    own = requirements(testing=False)
    oldest = [line.split(",")[0].replace(">=", "==") for line in own]
    tools = [line for line in requirements(testing=True) if line not in own]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder) / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.run([python, "-m", "pip", "install", "--quiet", *oldest, *tools], check=True)
        return subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
