"""`host` or `join` as a window does them, with people who play any legal move and leave every question open.

    python window_peer.py CHECKOUT ARGUMENTS...

The checkout may be that of 1.0.0. Each change of phase or of the addresses on its screen is printed with its time.
"""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, sys.argv[1])

from game.bots.worker import InlineThinker
from game.commands.arguments import parse
from game.core.header import COLOURS, Seat
from game.registry import rules_for

if Path(sys.argv[1], "net", "service.py").exists():
    from game.core.lan import Hosting, Joining, Phase
    from net.service import LanService
else:
    from game.tables.lan import Hosting, Joining, Phase
    from net.frontend.service import LanService


def main():
    flags, lan = parse(sys.argv[2:]), LanService(rules_for, InlineThinker)
    if flags.command == "join":
        table = lan.join(flags.address, Joining.from_flags(flags))
    else:
        seats = [Seat("", kind, colour) for kind, colour in zip(flags.seats, COLOURS, strict=False)]
        table = lan.host(flags.game, seats, flags.options, Hosting.from_flags(flags))
    phase, addresses, moved_at = None, (), 0
    while phase is not Phase.CLOSED:
        time.sleep(0.05)
        table.poll()
        view = table.view
        if (view.phase, view.addresses) != (phase, addresses):
            phase, addresses = view.phase, view.addresses
            print(time.time(), phase.name, *addresses, flush=True)
        if phase is Phase.LOBBY:
            table.start() if view.hosting else table.set_ready(True)
        rested = time.time() - moved_at > (flags.pace or 0)
        if rested and phase is Phase.PLAYING and not table.log.finished and table.controls(table.log.turn):
            table.play(random.choice(table.log.rules.legal(table.log.state)))
            moved_at = time.time()


main()
