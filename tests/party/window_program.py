"""A window as a program of its own, so that it can be killed. Its player points out random moves.

    python -m tests.party.window_program NAME LANGUAGE

Each line of its input is an expression about `here`, the window, and is answered by "= " and its value.
"""

import re
import sys
from queue import Empty, Queue
from random import Random
from threading import Thread

from game.bots.worker import InlineThinker
from game.storage import library
from game.ui.canvas.looks import Label
from game.window.scenes.table import TableScene
from net.phones.service import PhoneService
from tests.ui.lan.room import Room


class Player(Room):
    def __init__(self, name, language):
        self.plays = False
        self.read = []  # the records that its lists and statistics have opened
        read_record = library.read_record
        library.read_record = lambda path, rules: self.read.append(path.name) or read_record(path, rules)
        super().__init__(
            name=name, language=language, size=(640, 360), phones=lambda home: PhoneService(InlineThinker(), home)
        )
        self.lets_in = False
        self.app._draw = lambda seconds: None  # Nobody looks, and painting would be most of the work.

    @property
    def names(self):
        return [seat.name for seat in self.table.room.players()]

    @property
    def on_turn(self):
        return dict(enumerate(self.names)).get(self.table.log.turn)

    def shown(self):
        """What a form and its controls say."""
        self.scene.targets()
        form = self.scene.form
        items = [*form.items, *(item for widget in form.widgets.values() for item in widget.items(widget.box))]
        return " | ".join(str(item.look.text) for item in items if isinstance(item.look, Label))

    def deciders(self):
        """Who has made each move that was not forced, and then who has to decide now, if anybody."""
        log, names, seats = self.table.log, self.names, range(len(self.names))
        turns = [(log.rules.turn(state), state) for state in log.states]
        chose = [names[seat] if seat in seats and log.rules.legal(state)[1:] else None for seat, state in turns]
        return [*filter(None, chose[:-1]), chose[-1]]

    def live(self, rng):
        """Tells whether there was anything to do."""
        self.tick(0.2)
        if not isinstance(self.scene, TableScene):
            return False
        if self.plays and self.scene.viewer.deciding:
            log = self.scene.table.log
            self.move(rng.randrange(len(log.rules.legal(log.state))))
            return True
        return self.scene.viewer.hurry()


def main():
    here, lines, rng = Player(*sys.argv[1:]), Queue(), Random(1)
    reader = Thread(target=lambda: list(map(lines.put, sys.stdin)), daemon=True)
    reader.start()
    while reader.is_alive():
        try:
            line = lines.get(timeout=0 if here.live(rng) else 0.02)
        except Empty:
            continue
        print("=", ascii(eval(line, {"here": here, "re": re})), flush=True)


if __name__ == "__main__":
    main()
