"""Runs one peer on the network's thread."""

import logging
import threading
from collections.abc import Callable

from game.core.errors import InputError
from game.core.text import tr
from net.protocol.peer import Peer
from net.system.loop import soon
from net.system.transport import TwistedNetwork

_log = logging.getLogger(__name__)


class Runner:
    def __init__(self, peer: Peer, network: TwistedNetwork, ticked: Callable[[Peer], None]) -> None:
        """`ticked` is called after anything may have changed."""
        self.peer = peer
        self.released = threading.Event()  # closed, and its files are free
        self.ended = threading.Event()  # closed, and the goodbyes have gone out
        self._network = network
        self._ticked = ticked

    def start(self, first: Callable[[Peer], object]) -> None:
        self.do(first)
        soon(self._network.drive, self._tick)

    def do(self, action: Callable[[Peer], object]) -> None:
        """From any thread."""
        soon(self._do, action)

    def _do(self, action: Callable[[Peer], object]) -> None:
        if self.peer.reason is None:
            self._guarded(action)
            self._tick()

    def _tick(self) -> None:
        self._guarded(Peer.tick)
        self._ticked(self.peer)
        if self.peer.reason is None:
            return
        self.released.set()
        if self._network.quiet:
            self._network.drive(None)
            self.ended.set()
        else:
            self._network.wake(0.01)

    def _guarded(self, action: Callable[[Peer], object]) -> None:
        try:
            action(self.peer)
        except InputError as error:
            self.peer.close(error.reason)
        except Exception:
            # Leaving lets the others go on without this peer, where limping on could hang them all.
            _log.exception("A LAN table failed")
            self.peer.close(tr("Something went wrong at this table. The game is saved, and can be joined again."))
