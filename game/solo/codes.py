"""A number as letters and digits that are easy to read aloud, with a check against slips."""

import unicodedata
from itertools import pairwise

from game.core.cleaning import quoted
from game.core.errors import InputError
from game.core.text import tr

LONGEST = 200  # as typed, with its spaces
READ_ALOUD = 24  # Only a code that spells its draws out is longer.
MISTYPED = tr("That is not a deal's code. Check it letter by letter.")
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_GROUP, _SHORTEST = 4, 12
# Every code leaves this remainder by this prime. One wrong letter, or two neighbours swapped, always changes it.
_PRIME, _REMAINDER = 1021, 500


def spelt(number: int) -> str:
    rest, letters = number * _PRIME + _REMAINDER, ""
    while rest or len(letters) < _SHORTEST:
        rest, digit = divmod(rest, len(_LETTERS))
        letters += _LETTERS[digit]
    groups = len(letters) // _GROUP
    return " ".join(
        letters[start:end] for start, end in pairwise(len(letters) * n // groups for n in range(groups + 1))
    )


def number_in(code: str) -> int:
    """Case, spaces and dashes make no difference. Raises InputError."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_LOOK_ALIKES)
    total = 0
    for letter in reversed(list(filter(str.isalnum, typed))):
        if letter not in _LETTERS:
            raise InputError(
                tr("A code has only the letters A to Z and digits, and no {letter}.", letter=quoted(letter))
            )
        total = total * len(_LETTERS) + _LETTERS.index(letter)
    number, remainder = divmod(total, _PRIME)
    if remainder != _REMAINDER:
        raise InputError(MISTYPED)
    return number
