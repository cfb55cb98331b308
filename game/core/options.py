"""The choices that a game offers before it starts. Forms, flags and checks are all made from these."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from game.core.errors import InputError
from game.core.text import Text, tr

# Two keys that mean the same in every game, so that records and ratings can allow for them.
HEAD_START: Final = "head-start"
SHORT: Final = "short"
MOST_STEPS: Final = 5


class Pickable(NamedTuple):
    name: Text
    picture: str  # under assets/art


class Pick(NamedTuple):
    """Some of several things. By default none is picked, and the game draws the rest by lot."""

    key: str  # in a record's options, and as a flag
    title: Text
    things: Mapping[str, Pickable]
    needed: Callable[[int], int]  # for that many players
    how_many: str = ""  # the same in English words, for --help

    def picked(self, chosen: Mapping[str, object], players: int) -> tuple[str, ...]:
        """Those that the game knows and has room for. The one picked first makes room."""
        words = chosen.get(self.key)
        known = [word for word in words if isinstance(word, str)] if isinstance(words, list | tuple) else []
        return tuple(word for word in dict.fromkeys(known) if word in self.things)[-self.needed(players) :]


class Switch(NamedTuple):
    """A house rule, which is off unless it is chosen. Its key is in a record's options only when it is on."""

    key: str
    on: Text
    off: Text
    about: Text  # what it changes

    def is_on(self, options: Mapping[str, object]) -> bool:
        """Raises InputError."""
        if not isinstance(on := options.get(self.key, False), bool):
            raise InputError(tr('the option "{key}" must be true or false', key=self.key))
        return on

    def kept(self, chosen: Mapping[str, object]) -> dict[str, Any]:
        """Its part of a new record's options."""
        return {self.key: True} if self.is_on(chosen) else {}


class Gift(NamedTuple):
    """So many of one thing. `words` include the amount."""

    picture: str
    amount: int
    words: Text


# What a step is worth in rungs, by players: to somebody below rung 3, from there up to rung 6, and from there on.
Worth: TypeAlias = Mapping[int, tuple[float, float, float]]


class HeadStarts(NamedTuple):
    """Steps for each seat, of which one is worth about a rung of the ladder."""

    gifts: Callable[[int, Mapping[str, object], int], Sequence[Gift]]  # by players, the other options, and steps
    worth: Worth | None = None  # By default, one rung everywhere.
    key: str = HEAD_START

    def steps(self, options: Mapping[str, object], players: int) -> tuple[int, ...]:
        """Raises InputError."""
        if (steps := steps_in(options, players)) is None:
            reason = tr(
                'the option "{key}" must be a list of {players} whole numbers from 0 to {most}, one for each seat',
                key=self.key,
                players=players,
                most=MOST_STEPS,
            )
            raise InputError(reason)
        return steps

    def kept(self, chosen: Mapping[str, object], players: int) -> dict[str, Any]:
        """Its part of a new record's options."""
        return with_steps({}, self.steps(chosen, players))


Option: TypeAlias = Pick | Switch | HeadStarts


def short_game(about: Text) -> Switch:
    """For a game that has a variant of about half the moves."""
    return Switch(SHORT, tr("Short game"), tr("Full game"), about)


def steps_in(options: Mapping[str, object], players: int) -> tuple[int, ...] | None:
    """Each seat's head start, or None if the option holds something else."""
    steps = options.get(HEAD_START, (0,) * players)
    if not isinstance(steps, list | tuple) or len(steps) != players:
        return None
    return tuple(steps) if all(type(each) is int and 0 <= each <= MOST_STEPS for each in steps) else None


def with_steps(options: Mapping[str, Any], steps: Sequence[int]) -> dict[str, Any]:
    """If nobody has a head start, the key is left out."""
    others = {key: value for key, value in options.items() if key != HEAD_START}
    return others | {HEAD_START: list(steps)} if any(steps) else others
