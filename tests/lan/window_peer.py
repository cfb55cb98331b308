"""`host` or `join` as a window does them, with people who play any legal move, let anybody in, and never take over.

Each change of phase or of the addresses on its screen is printed with its time.
"""

import random
import sys
import time
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.bots.worker import InlineThinker
from game.commands.arguments import parse
from game.core.errors import InputError
from game.core.header import Aids
from game.registry import rules_for
from game.room.commands import Answer, Start, Vote
from game.storage.home import Home
from game.tables.keeping import person_from_flags, room_from_flags
from game.tables.lan import Visit
from game.tables.table import Phase
from net.frontend.service import LanService


def main():
    flags, lan, home = parse(sys.argv[1:]), LanService(rules_for, InlineThinker), Home()
    visit = Visit.from_flags(flags, person_from_flags(flags, home))
    if flags.command == "join":
        table = lan.join(flags.address, visit)
    else:
        table = lan.host(room_from_flags(flags, home, Aids()), visit)
    phase, addresses, moved_at = None, (), 0
    while phase is not Phase.CLOSED:
        time.sleep(0.05)
        table.poll()
        link, room = table.link, table.room
        if (link.phase, link.addresses) != (phase, addresses):
            phase, addresses = link.phase, link.addresses
            print(time.time(), phase.name, *addresses, flush=True)
        if phase is Phase.CONNECTED and room.stage == "lobby":
            with suppress(InputError):
                table.ask(Start() if room.host == table.device else Vote(tuple(room.seats_of(table.device))))
        for knock in room.knocks:
            with suppress(InputError):
                table.ask(Answer(knock.device.id))
        rested = time.time() - moved_at > (flags.pace or 0)
        if (
            rested
            and phase is Phase.CONNECTED
            and table.started
            and table.log.turn is not None
            and table.controls(table.log.turn)
        ):
            table.play(random.choice(table.log.rules.legal(table.log.state)))
            moved_at = time.time()


main()
