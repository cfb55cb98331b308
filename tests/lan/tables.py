"""Tables of the window's kind, over real sockets on loopback."""

from game.core.header import Seat
from game.core.table import Rewritten
from game.tables.lan import Hosting, Joining, Phase
from tests.lan.programs import wait_for

HERE = Hosting(port=0, bind="127.0.0.1")
SEATS = (Seat("Mum"), Seat("", "open", "blue"))


def until(condition, *tables):
    """Polls the tables, and gives the notices of the first."""
    notices = []

    def met():
        first, *_ = (table.poll() for table in tables)
        notices.extend(first)
        return condition()

    wait_for(met)
    return notices


def lobby(lan, game="zooloretto", hosting=HERE):
    host = lan.host(game, SEATS, {}, hosting)
    until(lambda: host.view.phase is not Phase.CONNECTING, host)
    return host


def started(lan, game="zooloretto"):
    host = lobby(lan, game)
    guest = lan.join(host.view.addresses[0], Joining("Ada"))
    until(lambda: guest.view.phase is Phase.LOBBY, guest)
    guest.set_ready(True)
    until(lambda: host.view.why_no_start is None, host)
    host.start()
    notices = until(lambda: host.view.started and guest.view.started, guest, host)
    assert notices[0] == Rewritten(new_game=True)
    return host, guest


def play(moves, *tables):
    goal = len(tables[0].log.moves) + moves

    def done():
        for table in tables:
            seat = table.log.turn
            if len(table.log.moves) < goal and seat is not None and table.controls(seat):
                table.play(table.log.rules.legal(table.log.state)[0])
        return all(len(table.log.moves) >= goal and table.log.turn != -1 for table in tables)

    return until(done, *tables)
