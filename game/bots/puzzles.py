"""Puzzles: those that come with a game, those made of one's own mistakes, and which of them are solved."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from game.bots.hints import why
from game.bots.review import Decision
from game.core.assets import ASSETS
from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Header, Seat, bot_name
from game.core.log import Log
from game.core.people import Person
from game.core.rules import AnyRules
from game.core.strategy import Line, Reason, Theme, first_turns
from game.core.text import tr, trc
from game.registry import rules_for, strategy_for
from game.storage.home import Home

OWN = 0  # The grade of a puzzle that was one's own mistake.
GRADE_NAMES = {1: trc("puzzles", "Gentle"), 2: trc("puzzles", "Tricky"), 3: trc("puzzles", "Tough")}
OWN_THEME = Theme(
    "",
    trc("puzzles", "From your games"),
    tr("There was a better move here than the one played. Can you find it?"),
    "icons/review",
    lambda state, moves: 0,
)
MOST_OWN = 20  # for each game
FOLDER = ASSETS / "puzzles"
_SHORT_LINE = 10  # moves
# In grades: how far a puzzle solved at the first try moves a person up, and how far a miss moves them down.
_UP, _DOWN = 1 / 3, 1 / 2


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True):
    """The position after `moves`. It begins with any of `answers`, and `better` is a solution.

    It holds no words: the reason comes from comparing that line with `worse`.
    """

    game: str
    players: int
    options: dict[str, Any]
    moves: tuple[str, ...]
    answers: tuple[str, ...]
    better: tuple[str, ...]
    worse: tuple[str, ...]
    grade: int
    seats: tuple[Seat, ...] = ()  # of the game in which it was a mistake
    theme: str = ""

    @classmethod
    def at(cls, log: Log, number: int, answers: Sequence[Any], better: Line, worse: Line, grade: int) -> "Puzzle":
        header, spelled = log.header, (log.moves[:number], answers, better.moves, worse.moves)
        before, right, best, other = (tuple(map(log.rules.format, moves)) for moves in spelled)
        return cls(header.game, len(header.seats), dict(header.options), before, right, best, other, grade)

    @classmethod
    def of_mistake(cls, log: Log, decision: Decision) -> "Puzzle":
        puzzle = cls.at(log, decision.number, decision.as_good, decision.best, decision.played, OWN)
        return msgspec.structs.replace(puzzle, seats=log.header.seats)

    @property
    def id(self) -> str:
        return sha256(msgspec.json.encode((self.game, self.options, self.moves), order="sorted")).hexdigest()[:16]

    @property
    def topic(self) -> Theme:
        return next((theme for theme in strategy_for(self.game).themes if theme.id == self.theme), OWN_THEME)

    def log(self, solver: str = "") -> Log:
        """The game so far, with the solver on turn. Raises InputError."""
        rules, colours = rules_for(self.game), COLOURS[: self.players]
        strangers = [Seat(bot_name(colour), "hard", colour) for colour in colours]
        log = Log(rules, Header.new(self.game, self.seats or strangers, self.options))
        for move in self.moves:
            log.play(rules.parse(move))
        seats = list(log.header.seats)
        if log.turn is None or log.turn < 0:
            raise InputError(tr("the game is over"))
        name = seats[log.turn].name if self.seats else solver or str(tr("You"))
        seats[log.turn] = seats[log.turn]._replace(name=name, kind=HUMAN)
        log.header = log.header.seating(seats)
        return log

    def solution(self, log: Log) -> Sequence[Any]:
        """From the position that `log` gives. Raises InputError."""
        rules, trial = log.rules, log.copy()
        for move in self.better:
            trial.play(rules.parse(move))
        if not self.better:
            raise InputError(tr("it has no solution"))
        return to_pay_off(rules, log.state, trial.moves[len(log.moves) :])

    def reason(self, log: Log) -> Reason:
        better, worse = (Line(tuple(map(log.rules.parse, moves)), 0) for moves in (self.better, self.worse))
        return why(log.rules, strategy_for(self.game), log.state, better, [worse], log.header.names)


def to_pay_off(rules: AnyRules, state: Any, moves: Sequence[Any]) -> Sequence[Any]:
    """All of a line that is short or ends the game. Of a longer one, the first turn: the rest is mere guesswork."""
    is_whole = len(moves) <= _SHORT_LINE or rules.turn(reduce(rules.apply, moves, state)) is None
    return first_turns(rules, state, moves, len(moves) if is_whole else 1)


@cache
def shipped(game: str) -> list[Puzzle]:
    """By theme, the gentlest first. scripts/mine_puzzles.py finds them."""
    path = FOLDER / f"{game}.jsonl"
    return msgspec.json.Decoder(Puzzle).decode_lines(path.read_bytes()) if path.exists() else []


def retired(game: str) -> set[str]:
    """The ids of puzzles that earlier versions came with. Whoever solved one still has it counted."""
    path = FOLDER / f"{game}-retired.txt"
    return set(path.read_text(encoding="utf-8").split()) if path.exists() else set()


class Shelf(NamedTuple):
    theme: Theme
    puzzles: list[Puzzle]


class Progress:
    """One person's, as it stood when this was made or last changed."""

    def __init__(self, home: Home, person: Person) -> None:
        self.home, self.person = home, person
        self._load()

    def own(self, game: str) -> list[Puzzle]:
        return list({each.id: each for each in self._own.values() if each.game == game}.values())[-MOST_OWN:]

    def puzzles(self, game: str) -> list[Puzzle]:
        return [*shipped(game), *self.own(game)]

    def shelves(self, game: str) -> list[Shelf]:
        """One for each theme, and last the person's own mistakes."""
        themes = strategy_for(game).themes
        shelves = [Shelf(theme, [each for each in shipped(game) if each.theme == theme.id]) for theme in themes]
        return [*(shelf for shelf in shelves if shelf.puzzles), Shelf(OWN_THEME, self.own(game))]

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._solved

    def count_solved(self, game: str) -> int:
        return len(self._solved.keys() & (retired(game) | {puzzle.id for puzzle in self.puzzles(game)}))

    def grade(self, game: str) -> int:
        """The one that suits the person. What they solved before tries were noted counts as solved at once."""
        ids = retired(game) | {puzzle.id for puzzle in shipped(game)}
        record = {id: True for id in self._solved if id not in self._tries} | self._tries
        level = 1.0
        for id, at_once in record.items():
            if id in ids:
                level = min(max(GRADE_NAMES) + _DOWN, level + _UP) if at_once else max(1, level - _DOWN)
        return int(round(level, 6))

    def next_for(self, game: str, after: Puzzle | None = None) -> Puzzle | None:
        """An unsolved one of the person's grade: in the theme in hand, or else in the one that they know least.

        Those that they have had to be shown come round again last.
        """
        if after and not after.theme:
            own = [each for each in self.own(game) if each != after and not self.is_solved(each)]
            return min(own, key=lambda each: each.id in self._tries, default=None)
        grade, known = self.grade(game), Counter(each.theme for each in shipped(game) if self.is_solved(each))

        def misfit(puzzle: Puzzle) -> tuple[int, ...]:
            strays = after is not None and puzzle.theme != after.theme
            return puzzle.id in self._tries, abs(puzzle.grade - grade), strays, known[puzzle.theme]

        unsolved = (each for each in shipped(game) if each != after and not self.is_solved(each))
        return min(unsolved, key=misfit, default=None)

    def mark_solved(self, puzzle: Puzzle) -> None:
        self._note_try(puzzle, at_once=True)
        self.home.note(self.person.id, "solved", {puzzle.id: True})
        self._load()

    def mark_missed(self, puzzle: Puzzle) -> None:
        self._note_try(puzzle, at_once=False)

    def _note_try(self, puzzle: Puzzle, at_once: bool) -> None:
        """Only the first try at a puzzle says how well it suited."""
        if puzzle.id not in self._tries and not self.is_solved(puzzle):
            self.home.note(self.person.id, "tried", {puzzle.id: at_once})
            self._load()

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        """The oldest make way."""
        known = {puzzle.id for puzzle in self._own.values()}
        self.home.note(self.person.id, "puzzle", {puzzle.id: puzzle for puzzle in puzzles if puzzle.id not in known})
        self._load()
        for game in {puzzle.game for puzzle in puzzles}:
            oldest = [key for key, puzzle in self._own.items() if puzzle.game == game][:-MOST_OWN]
            self.home.note(self.person.id, "puzzle", dict.fromkeys(oldest))
        self._load()

    def _load(self) -> None:
        self._solved = self.home.notes(self.person.id, "solved", bool)
        self._tries = self.home.notes(self.person.id, "tried", bool)
        self._own = self.home.notes(self.person.id, "puzzle", Puzzle)
