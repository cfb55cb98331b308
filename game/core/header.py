"""A record's first line: the game, who sits where, and the table's options."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any, NamedTuple, Self, TypeVar
from uuid import uuid4

import msgspec

from game.core.catalogue import language, speaking
from game.core.cleaning import clean, folded
from game.core.errors import InputError
from game.core.options import HEAD_START, SHORT, steps_in, with_steps
from game.core.rules import AnyRules, Options
from game.core.strategy import LEVELS, LEVELS_AND_RUNGS, RUNGS, joined_level, split_level
from game.core.text import Text, tr, trc

T = TypeVar("T")

FORMAT = 1
# For a record with house rules. Releases that would skip those options, and so misread the game, refuse this format.
HOUSE_FORMAT = 1.1
HUMAN = "human"
COLOURS = ("red", "blue", "yellow", "green", "purple")
# Each usual name has the spellings that records give it in every language, so that no catalogue has to be loaded to
# know them. Only ever add to these.
_PLAYER_SPELLINGS = re.compile("(?:Player|玩家) ([1-9][0-9]?)")
_BOTS = {
    "red": (trc("a bot's name", "Pepper"), ("Pepper", "小辣椒")),
    "blue": (trc("a bot's name", "Bubbles"), ("Bubbles", "泡泡")),
    "yellow": (trc("a bot's name", "Sunny"), ("Sunny", "阳阳", "小太陽")),
    "green": (trc("a bot's name", "Clover"), ("Clover", "四叶草", "幸運草")),
    "purple": (trc("a bot's name", "Plum"), ("Plum", "小梅子")),
    "1": (trc("a bot's name", "Pip"), ("Pip", "皮皮")),
    "2": (trc("a bot's name", "Hops"), ("Hops", "跳跳")),
    "3": (trc("a bot's name", "Puddle"), ("Puddle", "呱呱")),
    "4": (trc("a bot's name", "Truffle"), ("Truffle", "松露")),
    "5": (trc("a bot's name", "Bramble"), ("Bramble", "小刺")),
    "6": (trc("a bot's name", "Mochi"), ("Mochi", "团子", "麻糬")),
    "7": (trc("a bot's name", "Juniper"), ("Juniper", "朵朵")),
    "8": (trc("a bot's name", "Rusty"), ("Rusty", "阿赤")),
    "9": (trc("a bot's name", "Professor"), ("Professor", "教授")),
    "10": (trc("a bot's name", "Rex"), ("Rex", "大王")),
}
RUNG_NAMES = {rung: _BOTS[rung][0] for rung in RUNGS}


class Seat(NamedTuple):
    name: str
    kind: str = HUMAN  # or a bot's level or rung
    colour: str = COLOURS[0]
    person: str = ""  # their id, where it is known
    stand_in: str = ""  # the level of the bot to which they have lent the seat
    head_start: int = 0  # in steps. A record keeps these in its options.

    @property
    def is_bot(self) -> bool:
        return self.kind != HUMAN


class Aids(msgspec.Struct, frozen=True):
    """Help that is the same for everyone at a table."""

    hints: bool = True
    bag: bool = True
    live_scores: bool = True


class Header:
    """Reads the keys that it knows from `fields`, and keeps them all, so that saving again loses nothing."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        _check_format(fields.get("format"))
        game, names, options = fields.get("game"), fields.get("players"), fields.get("options", {})
        if not isinstance(game, str):
            raise InputError(tr('the header needs "game", the name of a game'))
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise InputError(tr('the header needs "players", a list of names'))
        if not isinstance(options, dict):
            raise InputError(tr('the header\'s "options" must be an object'))
        if len(names) > len(COLOURS):
            raise InputError(tr("a table has at most {most} players, not {count}", most=len(COLOURS), count=len(names)))
        self.game = folded(game)
        self.fields: dict[str, Any] = {**fields, "game": self.game}
        self.options: Options = options
        self._stored = _read_seats(names, fields.get("seats"), steps_in(options, len(names)) or (0,) * len(names))
        self._seats: dict[str, tuple[Seat, ...]] = {}  # by language
        self.branched = fields.get("branched") is True  # It was played on from a position of another game.
        self.given = max(0, self.read("given", int) or 0)  # A stage's first moves only lead to its set position.
        self.aids = self.read("aids", Aids) or Aids()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """With the usual names in the language in force, unless two would then be alike."""
        if (code := language()) not in self._seats:
            seats = tuple(seat._replace(name=name_for_reader(seat.name, seat.is_bot)) for seat in self._stored)
            self._seats[code] = seats if len({seat.name for seat in seats}) == len(seats) else self._stored
        return self._seats[code]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @classmethod
    def new(cls, game: str, seats: Sequence[Seat], options: Options, aids: Aids | None = None) -> Self:
        return cls(
            {
                "format": format_for(options),
                "game": game,
                "players": [seat.name for seat in seats],
                "options": dict(options),
                "seats": described(seats),
                "aids": msgspec.to_builtins(aids or Aids()),
                "id": uuid4().hex,
                "started": datetime.now(UTC).isoformat(timespec="seconds"),
            }
        )

    def read(self, key: str, kind: type[T]) -> T | None:
        """None if the key is missing, or holds something else."""
        try:
            return msgspec.convert(self.fields.get(key), kind)
        except (msgspec.ValidationError, UnicodeError):
            return None

    def changed(self, **fields: Any) -> "Header":
        return Header(self.fields | fields)

    def seating(self, seats: Sequence[Seat]) -> "Header":
        """With other players, or in another order. A head start goes where its colour goes."""
        header = self.changed(players=[seat.name for seat in seats], seats=described(seats))
        steps = {seat.colour: seat.head_start for seat in self._stored}
        if any(steps.values()) and steps.keys() == {seat.colour for seat in seats}:
            return header.changed(options=with_steps(self.options, [steps[seat.colour] for seat in seats]))
        return header


def format_for(options: Options) -> float:
    return HOUSE_FORMAT if options.get(SHORT) or options.get(HEAD_START) else FORMAT


def is_lan_game(header: Header) -> bool:
    """Whether a record was played at a LAN table, so that `Lan.rejoin` and `Lan.resume` give its seats back."""
    lan = header.fields.get("lan")
    return isinstance(lan, dict) and isinstance(lan.get("table"), str)


def check_player_count(rules: AnyRules, count: int) -> None:
    if count not in rules.player_counts:
        fewest, most = rules.player_counts[0], rules.player_counts[-1]
        reason = tr(
            "{game} is for {fewest} to {most} players, not {count}",
            game=rules.title,
            fewest=fewest,
            most=most,
            count=count,
        )
        raise InputError(reason)


def default_name(seat: int) -> str:
    return str(tr("Player {number}", number=seat + 1))


def bot_name(colour: str) -> str:
    return str(_BOTS[colour][0])


def usual_name(seat: Seat, number: int) -> str:
    if seat.kind in RUNGS:
        return str(RUNG_NAMES[seat.kind])
    return bot_name(seat.colour) if seat.is_bot else default_name(number)


def name_in_words(name: str, is_bot: bool) -> Text | str:
    """A usual name, from any language, as words for each reader. A name that somebody chose stays as it is."""
    if number := _PLAYER_SPELLINGS.fullmatch(name):
        return tr("Player {number}", number=int(number[1]))
    stem, twin = (name[:-2], name[-1]) if re.search(" [2-5]$", name) else (name, "")
    for usual, spellings in _BOTS.values() if is_bot else ():
        if stem in spellings:
            return trc("one of two bots alike", "{name} {number}", name=usual, number=twin) if twin else usual
    return name


def name_for_reader(name: str, is_bot: bool) -> str:
    """In the language in force."""
    return str(name_in_words(name, is_bot))


def stored_name(name: str, is_bot: bool) -> str:
    """The one spelling in which a usual name travels and is compared."""
    with speaking("en"):
        return name_for_reader(name, is_bot)


def is_unnamed(name: str) -> bool:
    return not name or _PLAYER_SPELLINGS.fullmatch(name) is not None


def person_id_in(entry: Mapping[str, Any]) -> str:
    """The "person" of a seat as a record describes it, or nothing."""
    person = entry.get("person")
    return person if isinstance(person, str) and re.fullmatch("[0-9a-f]{32}", person) else ""


def with_usual_names(seats: Sequence[Seat]) -> list[Seat]:
    """For those that have none. Two bots of one rung are "Pip" and "Pip 2"."""
    named, taken = [], {seat.name.casefold() for seat in seats}
    for number, seat in enumerate(seats):
        usual = usual_name(seat, number)
        numbered = (f"{usual} {twin}" if twin > 1 else usual for twin in count(1))
        name = seat.name or next(each for each in numbered if not seat.is_bot or each.casefold() not in taken)
        named.append(seat._replace(name=name))
        taken.add(name.casefold())
    return named


def _check_format(version: object) -> None:
    if isinstance(version, bool) or not isinstance(version, int | float) or not version >= 1:
        raise InputError(tr('the header needs "format": {known}', known=FORMAT))
    if version > HOUSE_FORMAT:
        reason = tr(
            "format {version} is newer than this program, which reads format {known}",
            version=clean(str(version)),
            known=str(HOUSE_FORMAT),
        )
        raise InputError(reason)


def described(seats: Sequence[Seat]) -> list[dict[str, Any]]:
    """The header's "seats"."""
    levels = [split_level(seat.kind) for seat in seats]
    return [
        {"kind": kind, "colour": seat.colour}
        | {key: value for key, value in (("rung", rung), ("person", seat.person), ("stand_in", seat.stand_in)) if value}
        for seat, (kind, rung) in zip(seats, levels, strict=True)
    ]


def _read_seats(names: list[str], described: object, steps: Sequence[int]) -> tuple[Seat, ...]:
    """Seats not described are human, and no two share a colour."""
    entries = described if isinstance(described, list) else []
    free = list(COLOURS)
    seats = []
    for index, name in enumerate(names):
        entry = entries[index] if index < len(entries) and isinstance(entries[index], dict) else {}
        colour, kind, stand_in = (folded(entry.get(key)) for key in ("colour", "kind", "stand_in"))
        colour = colour if colour in free else free[0]
        free.remove(colour)
        kind = joined_level(kind, entry.get("rung")) if kind in LEVELS else HUMAN
        person = person_id_in(entry) if kind == HUMAN else ""
        stand_in = stand_in if kind == HUMAN and stand_in in LEVELS_AND_RUNGS else ""
        seats.append(Seat(clean(name) or default_name(index), kind, colour, person, stand_in, steps[index]))
    return tuple(seats)
