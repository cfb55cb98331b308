"""The games on offer. A game's package has `rules.RULES` and `strategy.STRATEGY`, each loaded when first asked for."""

from importlib import import_module

from game.core.cleaning import quoted
from game.core.errors import InputError
from game.core.rules import AnyRules
from game.core.strategy import AnyStrategy
from game.core.text import tr

PACKAGES = {"zooloretto": "zooloretto", "jungle-rumble": "jungle_rumble"}
GAMES = tuple(PACKAGES)


def rules_for(game: str) -> AnyRules:
    if game not in PACKAGES:
        raise InputError(tr("unknown game {game}; the games are {games}", game=quoted(game), games=GAMES))
    rules: AnyRules = import_module(f"game.{PACKAGES[game]}.rules").RULES
    return rules


def strategy_for(game: str) -> AnyStrategy:
    strategy: AnyStrategy = import_module(f"game.{PACKAGES[game]}.strategy").STRATEGY
    return strategy
