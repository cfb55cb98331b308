"""A person is their id. Their name and face are labels, which they can change."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count
from random import sample
from uuid import uuid4

from game.core.cleaning import MAX_NAME, clean
from game.core.header import Seat, is_unnamed, stored_name
from game.core.text import trc
from game.core.value import Id, Value, Words

# Each with its name, and its picture under assets/art.
NAMED_FACES = {
    "panda": (trc("zoo", "panda"), "zoo/panda-figure"),
    "tiger": (trc("a face", "tiger"), "jungle/tiger"),
    "flamingo": (trc("zoo", "flamingo"), "zoo/flamingo-figure"),
    "raccoon": (trc("a face", "raccoon"), "jungle/raccoon"),
    "elephant": (trc("zoo", "elephant"), "zoo/elephant-figure"),
    "kitten": (trc("a face", "kitten"), "jungle/kitten-ginger-awake"),
    "zebra": (trc("zoo", "zebra"), "zoo/zebra-figure"),
    "beaver": (trc("a face", "beaver"), "jungle/beaver"),
    "kangaroo": (trc("zoo", "kangaroo"), "zoo/kangaroo-figure"),
    "buffalo": (trc("a face", "buffalo"), "jungle/buffalo"),
    "leopard": (trc("zoo", "leopard"), "zoo/leopard-figure"),
    "camel": (trc("zoo", "camel"), "zoo/camel-figure"),
}
FACES = {face: picture for face, (_, picture) in NAMED_FACES.items()}


class Person(Value, frozen=True):
    id: Id
    name: Words  # "Player 2", in English, for somebody who has given none
    face: Words = ""

    @property
    def picture(self) -> str:
        return FACES.get(self.face) or list(FACES.values())[int(self.id, 16) % len(FACES)]


def new_person(name: str, others: Iterable[Person] = ()) -> Person:
    """With a name and a face that none of the others has. An empty name gives "Player 1" or the next free number."""
    others = list(others)
    worn = [other.picture for other in others]
    faces = list(FACES) if others else sample(list(FACES), len(FACES))  # Or every home's first would look alike.
    face = min(faces, key=lambda face: worn.count(FACES[face]))
    return Person(uuid4().hex, free_name(clean(name), [other.name for other in others]), face)


def identity(name: str) -> str:
    """What names that count as the same have in common: capitals, width and emoji style make no difference."""
    return (
        unicodedata.normalize("NFKC", stored_name(name, is_bot=False))
        .casefold()
        .translate({0xFE0E: None, 0xFE0F: None})
    )


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name or, if it is taken, the same with a number."""
    used = set(map(identity, taken))
    if name and identity(name) not in used:
        return stored_name(name, is_bot=False)
    stem, first = ("Player", 1) if is_unnamed(name) else (clean(name, MAX_NAME - 3), 2)
    return next(each for number in count(first) if identity(each := f"{stem} {number}") not in used)


def id_of_name(name: str) -> str:
    """Stands for a person in a record that has only their name. Each home knows whom it means by it."""
    return hashlib.sha256(identity(name).encode("utf-8", "replace")).hexdigest()[:32]


def person_in(seat: Seat) -> str:
    """The id of whoever has the seat, also while a bot stands in for them. Empty for a bot's own."""
    return seat.person or ("" if seat.is_bot else id_of_name(seat.name))
