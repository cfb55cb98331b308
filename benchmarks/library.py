"""How long the list of saved games and the statistics take, read and unread: python benchmarks/library.py"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots.ratings import ratings_of
from game.registry import rules_for
from game.storage import paths
from game.storage.home import Home
from game.storage.library import Library
from game.storage.record import read_record
from game.storage.statistics import standings

GAME = "zooloretto"
GOLDEN = Path(__file__).resolve().parents[1] / "tests" / "golden"


def cpu_ms(work: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return median(times)


def list_games() -> None:
    with closing(Home()) as home:
        library = Library(home, rules_for)
        library.scan()
        library.read()
        assert library.summaries()


def statistics(count: int) -> None:
    """All that the screen needs, from opening the database."""
    with closing(Home()) as home:
        ratings = ratings_of(home, GAME)
        assert len(ratings.counted) == count and standings(ratings.counted, home.everybody())


def fill(home: str, count: int, pattern: str) -> list[Path]:
    os.environ["MENAGERIE_HOME"] = home
    paths.saves_folder().mkdir()
    files = [paths.saves_folder() / f"{number}.jsonl" for number in range(count)]
    for file, source in zip(files, cycle([path.read_bytes() for path in sorted(GOLDEN.glob(pattern))])):
        file.write_bytes(source)
    return files


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        files = fill(home, 1000, "*.jsonl")
        replaying = cpu_ms(lambda: all(read_record(file, rules_for) for file in files))
        first = cpu_ms(list_games)
        reading = cpu_ms(lambda: [file.read_bytes() for file in files], 15)
        later = cpu_ms(list_games, 15)
    print("1000 finished games, in CPU time")
    print(f"first listing  {first:7.1f} ms, {first / replaying:.2f} times replaying the files ({replaying:.1f} ms)")
    print(f"later listings {later:7.1f} ms, {later / reading:.2f} times reading their bytes ({reading:.1f} ms)")
    for count in (250, 500, 1000, 10_000):
        with tempfile.TemporaryDirectory() as home:
            fill(home, count, f"{GAME}-*.jsonl")
            unread, counted = cpu_ms(partial(statistics, count)), cpu_ms(partial(statistics, count), 7)
        print(f"statistics of {count:5} games: {unread:6.0f} ms unread, {counted:5.1f} ms once counted")


if __name__ == "__main__":
    main()
