"""How often one bot beats others, seats rotated, with the same CPU time for a move.

    python benchmarks/strength.py zooloretto hard medium --games 200 --think 0.1
    python benchmarks/strength.py jungle-rumble hard medium medium medium
    python benchmarks/strength.py zooloretto hard openspiel

`openspiel` is OpenSpiel's MCTS bot with random playouts on these rules, and needs the `bench` extra.
A line is printed after every round of seats, so a run that is cut short still counts.
"""

import sys
from argparse import ArgumentParser
from math import sqrt
from pathlib import Path
from random import Random
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots.selfplay import Player, bot, play_out, rotated
from game.core.judging.chances import win_shares
from game.core.strategy import LEVELS_AND_RUNGS
from game.registry import GAMES, rules_for, strategy_for


class Stopwatch:
    """The CPU time that an entrant really took for its choices."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.choices = 0

    def timing(self, player: Player) -> Player:
        def timed(state, legal):
            started = process_time()
            move = player(state, legal)
            self.seconds += process_time() - started
            self.choices += 1
            return move

        return timed

    def __str__(self) -> str:
        return f"{1000 * self.seconds / max(1, self.choices):.1f}"


def wilson(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def player_for(game: str, kind: str, players: int, rng: Random, seconds: float) -> Player:
    if kind == "openspiel":
        from openspiel_rival import mcts_player

        return mcts_player(rules_for(game), players, rng, seconds)
    return bot(game, kind, rng, seconds, process_time)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bots", nargs="+", choices=[*LEVELS_AND_RUNGS, "openspiel"], help="the first one is measured")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--think", type=float, default=0.1, help="CPU seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, kinds = arguments.game, arguments.bots
    rules, count = rules_for(game), len(kinds)
    if count not in rules.player_counts:
        parser.error(f"{game} cannot be played by {count}")
    strategy_for(game)

    print(f"{game}: {kinds[0]} against {', '.join(kinds[1:])}; {arguments.think} CPU s a move; seed {arguments.seed}")
    wins, points, watches = 0.0, [0] * count, [Stopwatch() for _ in kinds]
    for number in range(arguments.games):
        draws, choices = (Random(f"{purpose} {arguments.seed} {number}") for purpose in ("draws", "bots"))
        entrants = rotated(count, number)
        players = [
            watches[each].timing(player_for(game, kinds[each], count, choices, arguments.think)) for each in entrants
        ]
        end = play_out(rules, rules.start(count, rules.complete_options(count, {}, draws)), players, draws).end
        wins += win_shares(rules, end)[entrants.index(0)]
        for entrant, score in zip(entrants, rules.scores(end), strict=True):
            points[entrant] += score
        games = number + 1
        if games % count == 0 or games == arguments.games:
            low, high = wilson(wins, games)
            scores = "/".join(f"{total / games:.1f}" for total in points)
            print(
                f"{games} games: {wins / games:.1%} won (95%: {low:.1%} to {high:.1%}); mean scores {scores}; "
                f"CPU ms a choice {'/'.join(map(str, watches))}",
                flush=True,
            )


if __name__ == "__main__":
    main()
