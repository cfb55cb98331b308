"""A move's way from one guest to another, against a bare Twisted echo; bytes a move; and the time to rejoin.

    python benchmarks/lan.py [--against RELEASE]

Five players and 20 spectators on loopback, in three processes: the host, the four guests who play, and the spectators.
The echo has the same layout and as many peers, and its rounds alternate with the moves. Every peer saves to disk.

A move's time includes checking it and flushing it to disk, on the host and again on the guest. A run's figure is the
median of about 300 moves. Rejoining lasts from `join` until both the save and the host's log are replayed. Joining
is a newcomer's, until it is in the lobby. `--against 2.0.0` also runs that release's own benchmark, from git history.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from twisted.internet.endpoints import TCP4ClientEndpoint, connectProtocol
from twisted.internet.protocol import Factory
from twisted.protocols.basic import Int32StringReceiver

from game.bots.worker import InlineThinker
from game.core.header import Header, Seat
from game.core.log import Log
from game.core.people import new_person
from game.registry import rules_for
from game.room import opening
from game.room.commands import Answer, Start, Vote
from game.tables.lan import Visit
from net.frontend.runner import Runner
from net.protocol import begin
from net.protocol.address import Address
from net.protocol.environment import Observer
from net.protocol.history import History
from net.protocol.host.host import Host
from net.protocol.messages import Ask, Played, encode
from net.protocol.peer import ChosenMove, Peer
from net.system.loop import reactor, soon
from net.system.store import DiskStore
from net.system.tickets import TicketQuery
from net.system.transport import TwistedNetwork
from tests.releases import RELEASES, extract_release

GUESTS, SPECTATORS = 4, 20
USUAL_MOVES = 300
REST = 0.03  # between rounds, for the spectators to finish
HERE = {"port": 0, "bind": "127.0.0.1", "announce": False}


class Stopwatch:
    """Notes when each peer has a round's message."""

    def __init__(self):
        self.arrivals = {}
        self.everyone = threading.Event()

    def arrived(self, peer):
        self.arrivals.setdefault(peer, time.perf_counter())
        if len(self.arrivals) == GUESTS:
            self.everyone.set()

    def time(self, sender, send):
        """Seconds until the first of the other guests has it, and until the last has."""
        began = []
        time.sleep(REST)
        self.arrivals = {}
        self.everyone.clear()
        soon(lambda: (began.append(time.perf_counter()), send()))
        assert self.everyone.wait(30)
        others = [at - began[0] for peer, at in self.arrivals.items() if peer is not sender]
        return min(others), max(others)


class Timed(Observer):
    def __init__(self, stopwatch=None):
        self.stopwatch = stopwatch
        self.has_game = threading.Event()

    def moved(self, log):
        if self.stopwatch:
            self.stopwatch.arrived(self)

    def rewritten(self, log, notice):
        self.has_game.set()


class Relay(Int32StringReceiver):
    def connectionMade(self):
        self.transport.setTcpNoDelay(True)
        self.factory.peers.append(self)

    def stringReceived(self, string):
        for peer in self.factory.peers:
            peer.sendString(string)


class Listener(Int32StringReceiver):
    def __init__(self, port, stopwatch=None):
        self.stopwatch = stopwatch
        soon(connectProtocol, TCP4ClientEndpoint(reactor(), "127.0.0.1", port), self)

    def connectionMade(self):
        self.transport.setTcpNoDelay(True)

    def stringReceived(self, string):
        if self.stopwatch:
            self.stopwatch.arrived(self)


def wait_for(condition):
    while not (result := condition()):
        time.sleep(0.001)
    return result


def run(first, observer, name="Host", has_screen=True, **fields):
    """A peer with no window to feed."""
    network, visit = TwistedNetwork(), Visit(new_person(name), name, **fields)
    store = DiskStore(rules_for, TicketQuery(name, visit.watch, by_name=True))
    peer = Peer(network, store, observer, rules_for, InlineThinker(), visit, has_screen)
    runner = Runner(peer, network, lambda _: None)
    runner.start(first)
    return runner


def ask(runner, command):
    runner.do(lambda peer: peer.ask(Ask(command, peer.roster.room.revision)))


def join(port, observer, **fields):
    return run(lambda peer: begin.join(peer, Address("127.0.0.1", port)), observer, **fields)


def close(runner):
    runner.do(Peer.close)
    runner.ended.wait()


def serve(pipe):
    room = opening.new_room("benchmark", "zooloretto", [Seat("Host", "random"), *[Seat("", "open")] * GUESTS])
    runner = run(lambda peer: begin.host(peer, room, None), Observer(), **HERE)
    factory, ports = Factory.forProtocol(Relay), []
    factory.peers = []
    soon(lambda: ports.append(reactor().listenTCP(0, factory, interface="127.0.0.1").getHost().port))
    pipe.send((wait_for(lambda: runner.peer.listener.address).port, wait_for(lambda: ports)[0]))
    wait_for(lambda: len(factory.peers) == GUESTS + SPECTATORS == len(runner.peer.roster.members) - 1)
    wait_for(lambda: len(runner.peer.roster.room.agreed) == GUESTS)
    ask(runner, Start())
    threading.Event().wait()


def watch(table_port, echo_port):
    for number in range(SPECTATORS):
        join(table_port, Observer(), name=f"Spectator {number}", watch=True)
        Listener(echo_port)
    threading.Event().wait()


def measure_moves():
    spawn = multiprocessing.get_context("spawn")
    pipe, theirs = spawn.Pipe()
    spawn.Process(target=serve, args=(theirs,), daemon=True).start()
    table_port, echo_port = pipe.recv()
    moves, echoes = Stopwatch(), Stopwatch()
    observers = [Timed(moves) for _ in range(GUESTS)]
    runners = [join(table_port, each, name=f"Guest {number}") for number, each in enumerate(observers)]
    listeners = [Listener(echo_port, echoes) for _ in range(GUESTS)]
    wait_for(lambda: all(runner.peer.roster and runner.peer.roster.people() == GUESTS for runner in runners))
    for runner in runners:
        ask(runner, Vote(tuple(runner.peer.roster.seats_of(runner.peer.me))))
    spawn.Process(target=watch, args=(table_port, echo_port), daemon=True).start()
    wait_for(lambda: all(each.has_game.is_set() for each in observers))

    rng, ours, bare = Random(1), [], []
    while not (log := runners[0].peer.history.log).finished:
        movers = [n for n, runner in enumerate(runners) if log.turn in runner.peer.roster.seats_of(runner.peer.me)]
        count = len(log.moves)
        time.sleep(REST)
        if not movers or any(len(runner.peer.history.log.moves) != count for runner in runners):
            continue
        peer, listener = runners[movers[0]].peer, listeners[movers[0]]
        wish = ChosenMove(count, log.state, rng.choice(log.rules.legal(log.state)))
        bare.append(echoes.time(listener, lambda listener=listener: listener.sendString(b"x" * 80)))
        ours.append(moves.time(observers[movers[0]], lambda peer=peer, wish=wish: (peer.choose(wish), peer.tick())))

    print(f"{len(ours)} moves by guests; medians:")
    for column, who in enumerate(["the first other guest", "the last other guest"]):
        move, echo = (1000 * median(row[column] for row in rows) for rows in (ours, bare))
        print(f"  to {who}: move {move:.2f} ms, echo {echo:.2f} ms, ratio {move / echo:.1f}")
    lines = [line for line in log.lines if "move" in line]
    sizes = [4 + len(encode(Played(line["rev"], line["move"], "0" * 16, line.get("link")))) for line in lines]
    print(f"bytes a move to each peer: mean {sum(sizes) / len(sizes):.0f}, most {max(sizes)}")


def endless_game(length):
    """Jungle Rumble between players who never use up the supply, and so never end the game."""
    rules, rng = rules_for("jungle-rumble"), Random(1)
    log = Log(
        rules, Header.new(rules.id, [Seat("Host"), Seat("Guest", colour="blue")], rules.complete_options(2, {}, rng))
    )
    while len(log.moves) < length:
        outcomes = [(move, rules.apply(log.state, move)) for move in rules.legal(log.state)]
        log.play(rng.choice([move for move, after in outcomes if after.supply == log.state.supply and not after.owed]))
    return log


def measure_rejoining(length):
    """From a restarted guest's `join` to its having the game: it replays its own save and the host's log, and saves."""
    history = History(endless_game(length))
    host = run(lambda peer: begin.resume(peer, history), Observer(), **HERE)
    port = wait_for(lambda: isinstance(host.peer.role, Host) and host.peer.listener.address).port
    ask(host, Start())
    seconds = []
    for _ in range(10):
        observer, began = Timed(), time.perf_counter()
        guest = join(port, observer, name="Guest")
        if not seconds:  # The first time it has to knock, and is not counted.
            ask(host, Answer(wait_for(lambda: host.peer.roster.room.knocks)[0].device.id))
        assert observer.has_game.wait(30)
        seconds.append(time.perf_counter() - began)
        close(guest)
    size = len(encode(host.peer.history.record()))
    print(f"rejoining {length} moves ({size / 1000:.0f} kB): median {1000 * median(seconds[1:]):.0f} ms")
    close(host)


def measure_joining(code):
    room = opening.new_room("benchmark", "zooloretto", [Seat("Host", "random"), Seat("", "open")])
    host = run(lambda peer: begin.host(peer, room, None), Observer(), code=code, **HERE)
    port, seconds = wait_for(lambda: host.peer.listener.address).port, []
    for number in range(10):
        began = time.perf_counter()
        guest = join(port, Observer(), name=f"Newcomer {code} {number}", code=code)
        wait_for(lambda guest=guest: guest.peer.roster)
        seconds.append(time.perf_counter() - began)
        close(guest)
    print(f"joining {'with a' if code else 'with no'} code: median {1000 * median(seconds):.0f} ms")
    close(host)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", choices=RELEASES)
    release = parser.parse_args().against
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ |= {"MENAGERIE_HOME": folder, "MENAGERIE_DISCOVERY": "loopback"}
        for code in "", "panda":
            measure_joining(code)
        for length in USUAL_MOVES, 10 * USUAL_MOVES:
            measure_rejoining(length)
        measure_moves()
        for child in multiprocessing.active_children():
            child.terminate()
            child.join()
        if release:
            print(f"Release {release}:", flush=True)
            checkout = extract_release(release, Path(folder, "release"))
            subprocess.run([sys.executable, checkout / "benchmarks" / "lan.py"], check=True)


if __name__ == "__main__":
    main()
