"""The log is the game: a header, the lines after it, and the state after each move."""

from typing import Any, NamedTuple, TypeAlias

from game.core.errors import IllegalMoveError
from game.core.header import Header, check_player_count
from game.core.rules import CHANCE, AnyRules
from game.core.text import tr

MAX_MOVES = 20_000
Line: TypeAlias = dict[str, Any]


class Step(NamedTuple):
    """One move with all that a screen needs to show it. `number` counts the moves before it."""

    number: int
    seat: int
    move: Any
    before: Any
    after: Any
    events: list[Any]


class Log:
    def __init__(self, rules: AnyRules, header: Header) -> None:
        check_player_count(rules, len(header.seats))
        self.rules = rules
        self.header = header
        self.lines: list[Line] = []  # as in the record: moves with their other keys, and lines with no move
        self.moves: list[Any] = []
        self.states: list[Any] = [rules.start(len(header.seats), header.options)]
        self.draws = 0

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def turn(self) -> int | None:
        """None once the game is over, or has reached the move limit and is scored as it stands."""
        return self.rules.turn(self.state) if len(self.moves) < MAX_MOVES else None

    @property
    def finished(self) -> bool:
        return self.turn is None

    def play(self, move: Any, keys: Line | None = None) -> None:
        """Appends a move, with any other `keys` on its line. Raises IllegalMoveError, and then nothing changes."""
        self.rules.check(self.state, move)
        if len(self.moves) >= MAX_MOVES:
            raise IllegalMoveError(tr("a game may have at most {most} moves", most=MAX_MOVES))
        self.draws += self.turn == CHANCE
        self.states.append(self.rules.apply(self.state, move))
        self.moves.append(move)
        text = self.rules.format(move)
        self.lines.append({"move": text} | (keys or {}) | {"move": text})

    def note(self, line: Line) -> None:
        """Appends a line that is no move."""
        self.lines.append(line)

    def step(self, number: int) -> Step:
        before, move = self.states[number], self.moves[number]
        events: list[Any] = []
        after = self.rules.apply(before, move, events)
        seat = self.rules.turn(before)
        assert seat is not None
        return Step(number, seat, move, before, after, events)

    def rewind(self, count: int) -> None:
        """Keeps the first `count` moves, and every line that is no move."""
        self.draws -= sum(self.rules.turn(state) == CHANCE for state in self.states[count:-1])
        move_lines = [index for index, line in enumerate(self.lines) if "move" in line]
        for index in reversed(move_lines[count:]):
            del self.lines[index]
        del self.moves[count:]
        del self.states[count + 1 :]

    def copy(self) -> "Log":
        twin = object.__new__(type(self))  # A guest copies before every move, and copy.copy takes thrice as long.
        vars(twin).update(vars(self))
        twin.lines, twin.moves, twin.states = list(self.lines), list(self.moves), list(self.states)
        return twin

    def branch(self, count: int, header: Header) -> "Log":
        """A game of its own that starts with this one's first `count` moves."""
        branch = Log(self.rules, header)
        for move in self.moves[:count]:
            branch.play(move)
        return branch
