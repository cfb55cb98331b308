"""The code that a simulated computer runs: today's, or that of 1.0.0 loaded beside it."""

import sys
from functools import cache
from importlib import import_module
from types import SimpleNamespace

from game.registry import GAMES, rules_for
from net.protocol import begin, messages, reasons
from net.protocol.environment import Loss
from net.protocol.history import History
from net.protocol.peer import ChosenMove, Peer

TODAY = SimpleNamespace(
    Peer=Peer,
    ChosenMove=ChosenMove,
    History=History,
    Loss=Loss,
    begin=begin,
    messages=messages,
    reasons=reasons,
    rules_for=rules_for,
    role="role",
)


@cache
def load_first_release(checkout):
    """Its packages have the same names as today's, so those step aside while it is imported."""
    today = _unload()
    sys.path.insert(0, str(checkout))
    try:
        peer, registry = import_module("net.peer"), import_module("game.registry")
        return SimpleNamespace(
            Peer=peer.Peer,
            ChosenMove=peer.Wish,
            History=import_module("net.history").History,
            Loss=import_module("net.world").Loss,
            begin=import_module("net.begin"),
            messages=import_module("net.messages"),
            reasons=import_module("net.reasons"),
            rules_for={game: registry.rules_for(game) for game in GAMES}.get,
            role="part",
        )
    finally:
        sys.path.remove(str(checkout))
        _unload()
        sys.modules.update(today)


def _unload():
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] in ("game", "net")}
