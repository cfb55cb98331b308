"""Fills up a game's puzzles from self-play, and writes them to assets/puzzles.

    python scripts/mine_puzzles.py zooloretto

A puzzle's first move beats every other by more than the review's noise, at a glance and again after a search, and its
line shows one of the game's themes. Within a theme, grades go by how many rungs find it. Searches count their steps,
so a seed gives the same puzzles on any machine. Those that there are stay, and Ctrl-C keeps what has been found.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import msgspec

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots import levels
from game.bots.puzzles import FOLDER, GRADE_NAMES, Puzzle, retired, shipped, to_pay_off
from game.bots.review import slips
from game.bots.selfplay import bot, play_out
from game.core.header import Header, Seat
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.strategy import Deadline, Line, Theme, first_turns
from game.registry import GAMES, rules_for, strategy_for

WANTED = 108
MOST_A_THEME = 24
MOST_AN_ANSWER = 20
SEARCH = 200  # steps
AS_GOOD = 0.6  # slips
MOVES_APART = 12
MOST_CHOICES = 7  # that the solver has to make
GLANCE = 12  # moves
LEAST_CHANCE = 0.1  # Nobody cares for the best move in a game that is lost.
CHANCE_SLIP = 0.3  # Throwing away so much of a win is a mistake, however few points it costs.
FEW = 4  # legal moves. A choice among so few is no puzzle if all the gentle rungs find it.
GENTLE = "111222"
FINDERS = "1122334567"


class Mine:
    def __init__(self, game: str) -> None:
        self.game, self.rules, self.strategy = game, rules_for(game), strategy_for(game)
        self.found = {puzzle.log().state: puzzle for puzzle in shipped(game) if puzzle.theme}

    @property
    def themes(self) -> Counter[str]:
        return Counter(puzzle.theme for puzzle in self.found.values())

    def dig(self, log: Log, number: int) -> bool:
        """Keeps the position if it makes a puzzle that is still wanted. The cheapest tests come first."""
        state, rules = log.states[number], self.rules
        if rules.turn(state) == CHANCE or len(rules.legal(state)) < 2 or state in self.found:
            return False
        legal = rules.legal(state)
        if not self._is_promising(state, [self._ordinary(state), *([move] for move in legal)]):
            return False
        best = self.strategy.hard(state, Random(0), Deadline.counted(0))
        if not self._is_promising(state, [[best, *self._ordinary(rules.apply(state, best))]]):
            return False
        answers = [rules.format(best)]
        if self._is_overused(answers) or (len(legal) <= FEW and not self._misses(state, answers, GENTLE)):
            return False
        if self.strategy.win_chances(state)[rules.turn(state)] < LEAST_CHANCE:
            return False
        if puzzle := self._puzzle(log, number, 0) and self._puzzle(log, number, SEARCH):
            self.found[state] = puzzle
            print(dict(self.themes), flush=True)
        return state in self.found

    def graded(self) -> Iterator[Puzzle]:
        for theme in self.strategy.themes:
            ranked = sorted((state for state in self.found if self.found[state].theme == theme.id), key=self._hardness)
            for rank, state in enumerate(ranked):
                yield msgspec.structs.replace(self.found[state], grade=1 + len(GRADE_NAMES) * rank // len(ranked))

    def _ordinary(self, state: Any) -> list[Any]:
        moves: list[Any] = []
        while self.rules.turn(state) not in (CHANCE, None) and len(moves) < GLANCE:
            moves.append(self.strategy.medium(state, Random(0)))
            state = self.rules.apply(state, moves[-1])
        return moves

    def _is_promising(self, state: Any, lines: list[list[Any]]) -> bool:
        """Whether the rules alone show a theme that is still wanted in one of the lines."""
        themes = self.themes
        wanted = [theme for theme in self.strategy.themes if themes[theme.id] < MOST_A_THEME]
        return any(theme.amount(state, line) > 0 for theme in wanted for line in lines)

    def _behind(self, best: Line, line: Line) -> float:
        return max(slips(self.strategy, best, line), (best.chance - line.chance) / CHANCE_SLIP)

    def _puzzle(self, log: Log, number: int, steps: int) -> Puzzle | None:
        state, rules, strategy = log.states[number], self.rules, self.strategy
        lines = strategy.lines(state, Random(0), Deadline.counted(steps))
        best = lines[0]
        answers = [line.moves[0] for line in lines if self._behind(best, line) < AS_GOOD]
        wrong = [line for line in lines if line.moves[0] not in answers]
        if len(wrong) < len(answers) or any(self._behind(best, line) < 1 for line in wrong):
            return None
        if any(rules.turn(rules.apply(state, move)) == CHANCE for move in answers):  # Nothing could be seen to pay off.
            return None
        better, worse = (to_pay_off(rules, state, line.moves) for line in (best, wrong[0]))
        return self.themed(log, number, answers, better, worse)

    def themed(
        self, log: Log, number: int, answers: Sequence[Any], better: Sequence[Any], worse: Sequence[Any]
    ) -> Puzzle | None:
        """The puzzle ends with the turn in which its idea pays off."""
        state, rules = log.states[number], self.rules

        def shows(theme: Theme, moves: Sequence[Any]) -> bool:
            return theme.amount(state, moves) > (max(0, theme.amount(state, worse)) if theme.compared else 0)

        theme = next((theme for theme in self.strategy.themes if shows(theme, better)), None)
        if not theme or self.themes[theme.id] >= MOST_A_THEME:
            return None
        cuts = (first_turns(rules, state, better, turns) for turns in count(1))
        line = Line(tuple(next(moves for moves in cuts if shows(theme, moves))), 0)
        puzzle = Puzzle.at(log, number, answers, line, Line(tuple(worse), 0), 1)
        if self._choices(state, line) > MOST_CHOICES or self._is_overused(puzzle.answers, theme.id):
            return None
        return msgspec.structs.replace(puzzle, theme=theme.id)

    def _is_overused(self, answers: Sequence[str], theme: str = "") -> bool:
        uses = [(answer, puzzle.theme) for puzzle in self.found.values() for answer in puzzle.answers]
        overall = Counter(answer for answer, _ in uses)
        return any(overall[each] >= MOST_AN_ANSWER or uses.count((each, theme)) >= MOST_A_THEME / 2 for each in answers)

    def _misses(self, state: Any, answers: Sequence[str], rungs: str) -> int:
        rng = Random(0)
        tries = (levels.choose(self.game, state, rung, rng, Deadline(0)) for rung in rungs)
        return sum(self.rules.format(move) not in answers for move in tries)

    def _choices(self, state: Any, line: Line) -> int:
        seat, choices = self.rules.turn(state), 0
        for move in line.moves:
            choices += self.rules.turn(state) == seat and len(self.rules.legal(state)) > 1
            state = self.rules.apply(state, move)
        return choices

    def _hardness(self, state: Any) -> int:
        """How many of the finders miss the first move, and how many choices there are to make."""
        puzzle = self.found[state]
        line = Line(tuple(map(self.rules.parse, puzzle.better)), 0)
        return self._misses(state, puzzle.answers, FINDERS) + self._choices(state, line)


def games(game: str, rng: Random) -> Iterator[Log]:
    """The gentle rungs are quick, and leave the kind of muddle that learners have to get out of."""
    rules = rules_for(game)
    for number in count():
        players = (2, 3, 2, 4)[number % 4]
        seats, options = [Seat(name) for name in "ABCD"[:players]], rules.complete_options(players, {}, rng)
        log = Log(rules, Header.new(game, seats, options))
        for move in play_out(rules, log.state, [bot(game, rng.choice("1234"), rng, 0) for _ in seats], rng).moves:
            log.play(move)
        yield log


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--last", type=int, default=1000, metavar="N", help="look only at each game's last N moves")
    arguments = parser.parse_args()
    game, mine = arguments.game, Mine(arguments.game)
    with suppress(KeyboardInterrupt):
        for puzzle in shipped(game):  # One that has lost its theme may fit another.
            mine.dig(puzzle.log(), len(puzzle.moves))
        for log in games(game, Random(arguments.seed)):
            if len(mine.found) >= WANTED:
                break
            number = len(log.moves) - 1
            while number >= max(0, len(log.moves) - arguments.last):
                number -= MOVES_APART if mine.dig(log, number) else 1
    puzzles = list(mine.graded())
    gone = (retired(game) | {puzzle.id for puzzle in shipped(game)}) - {puzzle.id for puzzle in puzzles}
    (FOLDER / f"{game}-retired.txt").write_text("".join(f"{id}\n" for id in sorted(gone)), encoding="utf-8")
    (FOLDER / f"{game}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(puzzles))


if __name__ == "__main__":
    main()
