"""Puzzles: those that come with a game, those made of one's own mistakes, and which of them are solved."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

from game.bots.hints import why
from game.bots.review import Decision
from game.core.assets import ASSETS
from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Header, Seat, bot_name
from game.core.log import Log
from game.core.people import Person
from game.core.strategy import Line, Reason
from game.core.text import tr, trc
from game.registry import rules_for, strategy_for
from game.storage.home import Home

OWN = 0  # The grade of a puzzle that was one's own mistake.
GRADE_NAMES = {
    1: trc("puzzles", "Gentle"),
    2: trc("puzzles", "Tricky"),
    3: trc("puzzles", "Tough"),
    OWN: trc("puzzles", "From your games"),
}
MOST_OWN = 20  # for each game


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True):
    """The position after `moves`. Any of `answers` solves it. The reason comes from comparing two lines."""

    game: str
    players: int
    options: dict[str, Any]
    moves: tuple[str, ...]
    answers: tuple[str, ...]
    better: tuple[str, ...]
    worse: tuple[str, ...]
    grade: int
    seats: tuple[Seat, ...] = ()  # of the game in which it was a mistake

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

    def reason(self, log: Log) -> Reason:
        better, worse = (Line(tuple(map(log.rules.parse, moves)), 0) for moves in (self.better, self.worse))
        return why(log.rules, strategy_for(self.game), log.state, better, [worse], log.header.names)


@cache
def shipped(game: str) -> list[Puzzle]:
    """The gentlest first. scripts/mine_puzzles.py finds them."""
    path = ASSETS / "puzzles" / f"{game}.jsonl"
    return msgspec.json.Decoder(Puzzle).decode_lines(path.read_bytes()) if path.exists() else []


class Progress:
    """One person's, as it stood when this was made or last changed."""

    def __init__(self, home: Home, person: Person) -> None:
        self.home, self.person = home, person
        self._load()

    def puzzles(self, game: str, grade: int) -> list[Puzzle]:
        own = list({each.id: each for each in self._own.values() if each.game == game}.values())[-MOST_OWN:]
        return [each for each in (*shipped(game), *own) if each.grade == grade]

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._solved

    def next_after(self, puzzle: Puzzle) -> Puzzle | None:
        """The next of its grade that is still unsolved, round and round."""
        peers = self.puzzles(puzzle.game, puzzle.grade)
        start = peers.index(puzzle) + 1 if puzzle in peers else 0
        return next(
            (each for each in peers[start:] + peers[:start] if each != puzzle and not self.is_solved(each)), None
        )

    def mark_solved(self, puzzle: Puzzle) -> None:
        self.home.note(self.person.id, "solved", {puzzle.id: True})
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
        self._own = self.home.notes(self.person.id, "puzzle", Puzzle)
