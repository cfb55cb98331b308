"""A window as a program of its own, so that it can be killed. Its player points out random moves.

    python -m tests.party.window_program NAME

Each line of its input is an expression about `here`, the window, and is answered by "= " and its value.
"""

import sys
import time
from queue import Queue
from random import Random
from threading import Thread

from game.bots.worker import InlineThinker
from game.window.scenes.table import TableScene
from net.phones.service import PhoneService
from tests.ui.lan.room import Room


class Player(Room):
    goal = 0  # the moves up to which it plays

    def play_up_to(self, moves):
        self.goal = moves

    def live(self, rng):
        log = self.scene.table.log if isinstance(self.scene, TableScene) else None
        if log and len(log.moves) < self.goal and self.scene.viewer.deciding:
            self.move(rng.randrange(len(log.rules.legal(log.state))))
        elif not (log and self.scene.viewer.hurry()):
            time.sleep(0.02)
        self.tick(0.2)


def main():
    here = Player(name=sys.argv[1], size=(640, 360), phones=lambda home: PhoneService(InlineThinker(), home))
    here.app._draw = lambda seconds: None  # Nobody looks, and painting would be most of the work.
    lines, rng = Queue(), Random(1)
    reader = Thread(target=lambda: list(map(lines.put, sys.stdin)), daemon=True)
    reader.start()
    while reader.is_alive():
        if lines.empty():
            here.live(rng)
        else:
            print("=", ascii(eval(lines.get(), {"here": here})), flush=True)


if __name__ == "__main__":
    main()
