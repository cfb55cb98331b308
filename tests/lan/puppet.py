"""A computer with a screen, on another machine of the switch, that does what a test tells it."""

import os
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from multiprocessing import Pipe
from multiprocessing.connection import Connection

from game.bots.worker import InlineThinker
from game.core.table import Announcement
from game.registry import rules_for
from game.room.decide import STALE
from game.storage.home import Home
from net.frontend.service import LanService
from net.phones.service import PhoneService
from net.protocol import messages as m
from tests.lan.programs import ROOT, wait_for


class Puppet:
    """`puppet.do("name", ...)` calls a method of the `_Computer` in the other process."""

    def __init__(self, prefix, home):
        self._pipe, theirs = Pipe()
        command = [*prefix, sys.executable, "-m", "tests.lan.puppet"]
        environment = os.environ | {"MENAGERIE_HOME": str(home)}
        self._process = subprocess.Popen(command, stdin=theirs.fileno(), cwd=ROOT, env=environment)
        theirs.close()

    def do(self, name, *arguments):
        self._pipe.send((name, arguments))
        return self._pipe.recv()

    room = property(lambda self: self.do("get", "room"))
    link = property(lambda self: self.do("get", "link"))
    device = property(lambda self: self.do("get", "device"))

    def may(self, command):
        """Whether the host grants it. It is sent unchecked, as a modified program would."""
        before, refusals = self.room, self.do("refusals")
        self.do("ask", command)
        wait_for(lambda: self.room != before or self.do("refusals") > refusals, command)
        return self.do("refusals") == refusals

    def close(self):
        self._process.kill()
        self._process.wait()
        self._pipe.close()


class _Computer:
    def __init__(self):
        self._lan, self._phones = LanService(rules_for, InlineThinker), PhoneService(InlineThinker(), Home())
        self._table, self._refusals = None, 0

    def step(self):
        for notice in self._table.poll() if self._table else ():
            self._refusals += isinstance(notice, Announcement) and notice.text == STALE
        self._phones.serve(self._table)

    def open(self, how, *arguments):
        """`how` is a method of the LAN's service."""
        self.leave()
        self._table = getattr(self._lan, how)(*arguments)

    def leave(self):
        if self._table:
            self._table.close()
            self._table.runner.ended.wait()
        self._table = None

    def get(self, name):
        return getattr(self._table, name)

    def refusals(self):
        return self._refusals

    def moves(self):
        return len(self._table.log.moves) if self._table.started else None

    def ask(self, command):
        ask = m.Ask(command, self._table.room.revision)
        self._table.runner.do(lambda peer: peer.ask(ask))

    def propose(self):
        """As a guest, a legal move for whoever is on turn, unchecked."""
        log = self._table.log
        move = log.rules.format(log.rules.legal(log.state)[0])
        self._table.runner.do(lambda peer: peer.role._channel.send(m.Propose(peer.mark, log.turn, move)))

    def invite_phones(self):
        self._phones.start()
        return self._phones.view.urls[0]

    def change_secret(self):
        self._phones.change_secret()
        self.step()
        return self._phones.view.urls[0]


if __name__ == "__main__":
    pipe, computer = Connection(0), _Computer()
    with redirect_stdout(StringIO()):
        while True:
            computer.step()
            if pipe.poll(0.02):
                name, arguments = pipe.recv()
                pipe.send(getattr(computer, name)(*arguments))
