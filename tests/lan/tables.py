"""Tables of the window's kind, over real sockets on loopback."""

from game.core.header import Seat
from game.core.people import Person, id_of_name
from game.core.table import Rewritten
from game.room import opening
from game.room.commands import Answer, Start, Vote
from game.room.room import OPEN
from game.tables.lan import Visit
from game.tables.table import Phase
from tests.lan.programs import wait_for


def visit(name, **fields):
    return Visit(Person(id_of_name(name), name), **fields)


HERE = visit("Mum", port=0, bind="127.0.0.1")


def until(condition, *tables):
    """Polls the tables, and gives the notices of the first."""
    notices = []

    def met():
        first, *_ = (table.poll() for table in tables)
        notices.extend(first)
        return condition()

    wait_for(met)
    return notices


def own_seats(table):
    return table.room.seats_of(table.device)


def arrived(table):
    """Or was turned away."""
    until(lambda: table.link.phase is not Phase.CONNECTING, table)
    return table


def let_in(host):
    until(lambda: host.room.knocks, host)
    host.ask(Answer(host.room.knocks[0].device.id))
    until(lambda: not host.room.knocks, host)


def lobby(lan, game="zooloretto", hosting=HERE):
    return arrived(lan.host(opening.new_room("evening", game, [hosting.person, Seat("", OPEN)]), hosting))


def started(lan, game="zooloretto"):
    host = lobby(lan, game)
    guest = arrived(lan.join(host.link.addresses[0], visit("Ada")))
    guest.ask(Vote((1,)))
    until(lambda: host.room.agreed, host)
    host.ask(Start())
    notices = until(lambda: host.started and guest.started, guest, host)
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
