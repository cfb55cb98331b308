"""The move log in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.log import Log
from game.core.rules import CHANCE
from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, shown, words
from game.ui.canvas.sketch import Sketch
from game.window.render import wrapping

_MOST_MOVES = 1500
_INDENT = 28


class Entry(NamedTuple):
    """`moves` counts the moves made by then. Only a move's first line has the mover's `colour`."""

    moves: int
    text: Text
    colour: str | None = None
    news: bool = False
    warning: bool = False


def last_mover(log: Log, count: int) -> int | None:
    """Who made the last of the first `count` moves. A revealed tile counts as the move of who drew it."""
    turns = (log.rules.turn(log.states[number]) for number in reversed(range(count)))
    return next((seat for seat in turns if seat != CHANCE), None)


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []

    @property
    def last_deed(self) -> Entry | None:
        """What a player last did, without what came of it."""
        return next((entry for entry in reversed(self.entries) if entry.colour and not entry.news), None)

    def rewrite(self, log: Log, count: int | None = None) -> None:
        """For the log's first `count` moves. News that is no move stays."""
        count = len(log.moves) if count is None else count
        news = [entry._replace(moves=min(entry.moves, count)) for entry in self.entries if entry.news]
        self.entries = [Entry(0, tr("The game begins. {name} starts.", name=log.header.names[0]))]
        for number in range(max(0, count - _MOST_MOVES), count):
            self.add_move(log, number)
        self.entries = sorted(self.entries + news, key=lambda entry: entry.moves)

    def add_move(self, log: Log, number: int) -> None:
        state = log.states[number]
        seat = last_mover(log, number + 1)
        colour = None if seat is None else log.header.seats[seat].colour
        for index, text in enumerate(log.rules.narrate(state, log.moves[number], log.header.names)):
            self.entries.append(Entry(number + 1, text, None if index else colour))

    def add_news(self, text: Text, colour: str | None = None, warning: bool = False) -> None:
        """The same news twice running is told once, unless somebody said it."""
        entry = Entry(self.entries[-1].moves if self.entries else 0, text, colour, True, warning)
        if colour or self.entries[-1:] != [entry]:
            self.entries.append(entry)


def draw_entries(sketch: Sketch, box: Box, entries: Sequence[Entry], size: float, text_scale: float) -> int:
    """As many of the last entries as fit, the newest at the bottom. Gives how many that was."""
    width, line = box.w - _INDENT, size * text_scale * wrapping.LINE_HEIGHT
    fitting: list[tuple[Entry, str, float]] = []
    used = 0.0
    for entry in reversed(entries):
        # The label is given these very lines. Left to wrap by itself, it might need fewer and leave a gap.
        lines = wrapping.wrap(shown(entry.text), size * text_scale, width - 4, entry.colour is not None)
        height = min(box.h - 5, len(lines) * line + 1)
        if used + height + 4 > box.h:
            break
        fitting.append((entry, "\n".join(lines), height))
        used += height + 4
    y = box.y + used
    for entry, text, height in fitting:
        y -= height + 4
        if entry.colour:
            sketch.add(Art(palette.emblem(entry.colour)), Box.around((box.x + 11, y + line / 2), 22))
        colour = palette.RED if entry.warning else palette.DARK_GREEN if entry.news else palette.INK
        label = words(text, size, colour, align="left", bold=entry.colour is not None, top=True)
        sketch.add(label, Box(box.x + _INDENT, y, width, height))
    return len(fitting)
