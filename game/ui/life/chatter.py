"""What the ten bots say now and then. Each speaks only of itself and its own game, and never of another player's."""

from typing import Any

from game.core.log import Log
from game.core.text import Text, tr
from game.ui.life.faces import mood_of
from game.ui.table.prompts import Remark

QUIET_SECONDS = 45  # at least, between two lines
_MOODS = ("thinking", "cheering", "sulking")
_LINES: dict[str, tuple[Text, Text, Text]] = {
    "1": (tr("Peep? So many buttons!"), tr("Peep peep! Did I do that?"), tr("Back into my shell…")),
    "2": (tr("This way? That way? Boing!"), tr("Hop, hop, hooray!"), tr("My ears have gone all floppy.")),
    "3": (tr("Look before you leap…"), tr("What a splash!"), tr("Oh well. I like rainy days.")),
    "4": (tr("I smell something good…"), tr("Oink! Delicious!"), tr("I need a snack.")),
    "5": (tr("A prickly question…"), tr("Sharp, if I say so myself!"), tr("I shall curl up for a bit.")),
    "6": (
        tr("I'm not asleep. I'm thinking."),
        tr("That was worth waking up for."),
        tr("Nothing that a nap won't fix."),
    ),
    "7": (tr("Softly, one step at a time."), tr("Everything is in bloom!"), tr("Oh, deer.")),
    "8": (tr("I have a cunning plan…"), tr("Just as I planned!"), tr("That was not in the plan.")),
    "9": (tr("Let me consult my notes."), tr("The theory holds!"), tr("Hoo! I must check my sums.")),
    "10": (tr("A king takes his time."), tr("A royal move!"), tr("My crown has slipped a little.")),
}


class Chatter:
    """No line is said twice."""

    def __init__(self) -> None:
        self._said: set[Text] = set()
        self._next = QUIET_SECONDS / 3

    def remark(self, log: Log, state: Any, time: float) -> Remark | None:
        if time < self._next or log.rules.turn(state) is None:
            return None
        for number, seat in enumerate(log.header.seats):
            if seat.kind not in _LINES or seat.person or (mood := mood_of(log, state, number)) not in _MOODS:
                continue
            if (line := _LINES[seat.kind][_MOODS.index(mood)]) not in self._said:
                self._said.add(line)
                self._next = time + QUIET_SECONDS
                return Remark(tr("{name}: {text}", name=seat.name, text=line), f"rungs/{seat.kind}")
        return None
