"""Whether every sentence of the coach is true by the rules, and how many hints have a reason.

    python benchmarks/coach.py zooloretto --hints 2000 --reviews 200

Games are among rungs 2 to 4, at every size of table in turn. The checker is that of the tests.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from strength import wilson

from game.bots.report import report
from game.bots.worker import InlineThinker
from game.core.strategy import Deadline
from game.core.text import Text
from game.registry import GAMES
from tests.bots.coached import checked_hint, checked_moment, choices, game_of, hint_at


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hints", type=int, default=2000)
    parser.add_argument("--reviews", type=int, default=200)
    parser.add_argument("--think", type=float, default=0.01, help="CPU seconds for a hint")
    parser.add_argument("--review-think", type=float, default=0.2, help="seconds for a review, beyond its glances")
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print every Nth sentence")
    parser.add_argument("--seed", type=int, default=100)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()

    def check(kind: str, where: str, text: Text, claims_of: Callable[[], list[str]]) -> None:
        tally[kind] += 1
        try:
            has_reason = bool(claims_of())
        except AssertionError:
            tally["false"] += 1
            print(f"FALSE, {where}: {text}")
            return
        tally[f"{kind} with a reason"] += has_reason
        tally[f"{kind} with a reason, and a move about as good"] += has_reason and str(text).endswith("as good")
        if arguments.read and tally[kind] % arguments.read == 0:
            print(f"{where}: {text}")

    games = ((seed, game_of(arguments.game, seed)) for seed in count(arguments.seed))
    for seed, log, at in islice(((*game, at) for game in games for at in choices(game[1])), arguments.hints):
        hint = hint_at(log, at, Deadline(arguments.think, process_time))
        check("hints", f"seed {seed} at {at}", hint.text, partial(checked_hint, log, at, hint))
    for seed, log in islice(games, arguments.reviews):
        analysis = InlineThinker(review_seconds=arguments.review_think).analyse(log)
        tally["reviews"] += 1
        for moment in (each for seat in range(len(log.header.seats)) for each in report(analysis, seat).moments):
            where = f"seed {seed} at {moment.number}"
            check(f"moments ({moment.kind})", where, moment.story, partial(checked_moment, analysis, moment))
    print(*(f"{number:6} {what}" for what, number in sorted(tally.items()) if number), sep="\n")
    if tally["hints"]:
        low, high = wilson(tally["hints with a reason"], tally["hints"])
        print(f"Hints with a reason: {tally['hints with a reason'] / tally['hints']:.1%} ({low:.1%} to {high:.1%})")
    print(f"{tally['false']} false [{process_time():.0f} s]")
    sys.exit(bool(tally["false"]))


if __name__ == "__main__":
    main()
