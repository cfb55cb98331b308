"""`simulate`: bots play each other, seats rotating."""

import json
import multiprocessing
import os
import shutil
import signal
import threading
from argparse import Namespace
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from tqdm import tqdm

from game.bots.selfplay import bot, play_out, rotated
from game.core.header import format_for
from game.core.judging.chances import win_shares
from game.core.options import HEAD_START, with_steps
from game.core.rules import Options
from game.core.strategy import DEFAULT_THINK_SECONDS, split_level
from game.registry import rules_for, strategy_for
from game.storage.record import encode_lines
from game.storage.textfile import create_file, writing
from game.tables.dealer import Dealer


class Outcome(NamedTuple):
    """One game. `wins` and `scores` are in the order of `--seats`."""

    wins: list[float]
    scores: list[int]
    moves: int
    finished: bool
    seconds: float
    process: int
    record: bytes


class Match(NamedTuple):
    game: str
    levels: list[str]
    options: Options
    seed: int
    think: float
    keep_records: bool

    def play(self, number: int) -> Outcome:
        """Depends on the number and the seed alone, so any process may play it."""
        rules, dealer = rules_for(self.game), Dealer.seeded(self.seed)
        if set(self.levels) != {"random"}:
            strategy_for(self.game)  # Loaded before the clock starts.
        entrants = rotated(len(self.levels), number)
        draws, choices = (Random(dealer.number_for(purpose, number)) for purpose in ("draws", "bots"))
        steps = self.options.get(HEAD_START, [0] * len(entrants))
        chosen = with_steps(self.options, [steps[entrant] for entrant in entrants])
        options = rules.complete_options(len(entrants), chosen, draws)
        players = [bot(self.game, self.levels[entrant], choices, self.think) for entrant in entrants]

        started = perf_counter()
        moves, end = play_out(rules, rules.start(len(entrants), options), players, draws)
        seconds = perf_counter() - started

        seats = [entrants.index(entrant) for entrant in range(len(entrants))]
        shares, scores = win_shares(rules, end), rules.scores(end)
        return Outcome(
            wins=[shares[seat] for seat in seats],
            scores=[scores[seat] for seat in seats],
            moves=len(moves),
            finished=rules.turn(end) is None,
            seconds=seconds,
            process=os.getpid(),
            record=self._record(entrants, options, moves) if self.keep_records else b"",
        )

    def _record(self, entrants: list[int], options: Options, moves: list[Any]) -> bytes:
        header = {
            "format": format_for(options),
            "game": self.game,
            "players": [f"{self.levels[entrant]} {entrant + 1}" for entrant in entrants],
            "options": options,
            "seats": [_seat(self.levels[entrant]) for entrant in entrants],
        }
        return encode_lines([header, *({"move": text} for text in map(rules_for(self.game).format, moves))])


def run(arguments: Namespace) -> int:
    seed = Random().randrange(10**9) if arguments.seed is None else arguments.seed
    folder: Path | None = arguments.records
    think = arguments.think or DEFAULT_THINK_SECONDS
    match = Match(arguments.game, arguments.seats, arguments.options, seed, think, keep_records=folder is not None)
    if folder:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    columns, rows = shutil.get_terminal_size()  # Left to itself, tqdm draws nothing on a terminal that gives no size.
    with closing(_outcomes(match, arguments.games, arguments.jobs)) as outcomes:
        bar = tqdm(outcomes, total=arguments.games, unit="game", ncols=min(columns - 1, 100), nrows=rows, disable=None)
        summary = _summary(match, bar, folder)
    print(json.dumps(summary) if arguments.json else "\n".join(_table(summary)))
    return 0


def _summary(match: Match, outcomes: Iterable[Outcome], folder: Path | None) -> dict[str, Any]:
    """Adds the games up as they come, and writes their records if there is a folder."""
    games = moves = unfinished = 0
    wins, points = [0.0] * len(match.levels), [0] * len(match.levels)
    microseconds: Counter[int] = Counter()
    for games, outcome in enumerate(outcomes, 1):
        moves += outcome.moves
        unfinished += not outcome.finished
        wins = [total + share for total, share in zip(wins, outcome.wins, strict=True)]
        points = [total + score for total, score in zip(points, outcome.scores, strict=True)]
        microseconds[outcome.process] += round(outcome.seconds * 1e6)
        if folder:
            with writing(folder):
                create_file(folder / f"{match.game}-{games:04}.jsonl", outcome.record)
    return {
        "game": match.game,
        "seats": match.levels,
        "seed": match.seed,
        "games": games,
        "unfinished": unfinished,
        "moves": moves,
        "seconds": max(microseconds.values()) / 1e6,  # of the busiest process
        "wins": wins,
        "mean_scores": [total / games for total in points],
    }


def _outcomes(match: Match, games: int, jobs: int) -> Generator[Outcome, None, None]:
    if min(jobs, games) == 1:
        yield from map(match.play, range(games))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, games), _follow_parent) as pool:
        batch = 1 if {"hard", "10"} & set(match.levels) else max(1, min(20, games // (jobs * 10)))
        yield from pool.imap(match.play, range(games), batch)


def _follow_parent() -> None:
    """Leaves Ctrl-C for the parent to answer, and ends when the parent does, even in the middle of a game."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _table(summary: dict[str, Any]) -> Iterator[str]:
    games = summary["games"]
    yield (
        f"{rules_for(summary['game']).title}, seed {summary['seed']}: {games} {'game' if games == 1 else 'games'}, "
        f"{summary['moves']} moves in {summary['seconds']:.2f} s"
    )
    yield f"{'bot':8}{'wins':>10}{'share':>8}{'mean score':>12}"
    for level, wins, score in zip(summary["seats"], summary["wins"], summary["mean_scores"], strict=True):
        yield f"{level:8}{wins:10.1f}{wins / games:8.1%}{score:12.1f}"
    if summary["unfinished"]:
        yield f"Stopped at the move limit and scored as they stood: {summary['unfinished']}"


def _seat(level: str) -> dict[str, str | int]:
    kind, rung = split_level(level)
    return {"kind": kind, "rung": rung} if rung else {"kind": kind}
