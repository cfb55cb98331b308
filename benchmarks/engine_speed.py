"""Moves a CPU second in random playouts, as a ratio to OpenSpiel's backgammon driven from Python in the same run.

    python benchmarks/engine_speed.py [GAME] [--seconds 1] [--rounds 5]

Chance moves count on both sides, and are drawn in the same way. Needs the `bench` extra.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import pyspiel

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots.selfplay import bot, play_out
from game.registry import GAMES, rules_for

BACKGAMMON = pyspiel.load_game("backgammon")


def backgammon_game(rng: Random) -> int:
    state, moves = BACKGAMMON.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, weights)[0])
        else:
            legal = state.legal_actions()
            state.apply_action(legal[int(rng.random() * len(legal))])
        moves += 1
    return moves


def our_game(game: str, players: int, rng: Random) -> int:
    rules = rules_for(game)
    start = rules.start(players, rules.complete_options(players, {}, rng))
    return len(play_out(rules, start, [bot(game, "random", rng, 0)] * players, rng).moves)


def speed(play: Callable[[Random], int], seconds: float, rng: Random) -> float:
    moves, started = 0, process_time()
    while process_time() - started < seconds:
        moves += play(rng)
    return moves / (process_time() - started)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", choices=GAMES)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each side of each round")
    parser.add_argument("--rounds", type=int, default=5, help="the median counts")
    arguments = parser.parse_args()
    rng = Random(1)
    for game in [arguments.game] if arguments.game else GAMES:
        for players in rules_for(game).player_counts:
            sides = (partial(our_game, game, players), backgammon_game)
            rounds = [[speed(side, arguments.seconds, rng) for side in sides] for _ in range(arguments.rounds)]
            ours, theirs = (median(column) for column in zip(*rounds, strict=True))
            ratios = [own / peer for own, peer in rounds]
            print(
                f"{game}, {players} players: {ours:,.0f} moves/s; backgammon {theirs:,.0f}; "
                f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
                flush=True,
            )


if __name__ == "__main__":
    main()
