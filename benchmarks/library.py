"""How long the list of 1,000 saved games takes, as a ratio to reading the same files: python benchmarks/library.py"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.registry import rules_for
from game.storage import paths
from game.storage.library import Library
from game.storage.record import read_record

RECORDS = 1000
GOLDEN = Path(__file__).resolve().parents[1] / "tests" / "golden"


def cpu_ms(work: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return median(times)


def list_games() -> None:
    library = Library(rules_for)
    library.scan()
    library.read()
    assert len(library.summaries()) == RECORDS


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["MENAGERIE_HOME"] = home
        paths.saves_folder().mkdir()
        files = [paths.saves_folder() / f"{number}.jsonl" for number in range(RECORDS)]
        for file, source in zip(files, cycle(sorted(GOLDEN.glob("*.jsonl")))):
            file.write_bytes(source.read_bytes())
        replaying = cpu_ms(lambda: all(read_record(file, rules_for) for file in files))
        first = cpu_ms(list_games)
        reading = cpu_ms(lambda: [file.read_bytes() for file in files], 15)
        later = cpu_ms(list_games, 15)
    print(f"{RECORDS} finished games, in CPU time")
    print(f"first listing  {first:7.1f} ms, {first / replaying:.2f} times replaying the files ({replaying:.1f} ms)")
    print(f"later listings {later:7.1f} ms, {later / reading:.2f} times reading their bytes ({reading:.1f} ms)")


if __name__ == "__main__":
    main()
