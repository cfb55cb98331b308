"""Claims: what the rules say differs between two lines, and which of those differences is the cause of the verdict."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from game.core.text import Text, tr

_MOST = 0.5  # of the difference between the lines, which the claims must account for
_FEW = 2


class Claim(NamedTuple):
    """Something about a seat that comes to `better` after the one line, and to `other` after the other.

    `worth` is how many points of the better line's lead would go if this alone did not differ.
    """

    kind: Enum
    seat: int
    worth: float
    about: tuple[Any, ...] = ()
    better: int = 1
    other: int = 0

    @property
    def topic(self) -> tuple[Any, ...]:
        """Its kind and what it is about, to match on."""
        return self.kind, *self.about


def cause(claims: Iterable[Claim], gap: float) -> tuple[Claim, ...]:
    """The weightiest claim, or two, if that accounts for most of a gap in points. Otherwise none."""
    ranked = sorted((claim for claim in claims if min(claim.worth, gap) > 0), key=lambda claim: -claim.worth)
    firsts = (tuple(ranked[: count + 1]) for count in range(_FEW))
    return next((each for each in firsts if sum(claim.worth for claim in each) > _MOST * gap), ())


def joined(said: list[Text]) -> Text:
    return said[0] if len(said) == 1 else tr("{first}; and {second}", first=said[0], second=said[1])
