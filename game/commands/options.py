"""A flag for each option that a game declares. Making them loads every game's rules."""

from argparse import Action, ArgumentParser, Namespace
from typing import Any

from game.commands import values
from game.registry import GAMES, rules_for


class _Choose(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, chosen: Any, flag: str | None = None) -> None:
        namespace.options = getattr(namespace, "options", {}) | {self.dest: chosen}


def add_options(parser: ArgumentParser) -> None:
    """What is given goes into `options`, by its key."""
    for key, meanings in declared().items():
        meaning = f"{'; '.join(meanings)} (default: at random)".replace("%", "%%")
        words = values.list_of(str.strip)
        parser.add_argument(f"--{key}", dest=key, action=_Choose, type=words, metavar="A,B,...", help=meaning)


def declared() -> dict[str, list[str]]:
    """Each option's key, and what it means in each game that has it."""
    meanings: dict[str, list[str]] = {}
    for rules in map(rules_for, GAMES):
        for pick in rules.options:
            meaning = f"{rules.title}'s {pick.key}"
            meanings.setdefault(pick.key, []).append(f"{meaning}, {pick.how_many}" if pick.how_many else meaning)
    return meanings
