"""A deal is all that a game starts from: its seats, options and draws. It comes from a date, a code or a record."""

from collections.abc import Iterator
from datetime import date
from enum import IntEnum
from functools import lru_cache
from hashlib import sha256
from math import inf
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Aids, Header, Seat, with_usual_names
from game.core.log import Line, Log
from game.core.options import HEAD_START, MOST_STEPS, HeadStarts, Option, Pick, Switch
from game.core.people import Person
from game.core.rules import CHANCE, AnyRules, Options
from game.registry import PACKAGES, rules_for
from game.solo import codes
from game.tables.chain import LINKS, drawn, links_from
from game.tables.dealer import NUMBERS, SEED_BYTES, Dealer, tickets

# Codes that people have passed on depend on these three, on `Source`, and on the order of `Deal.code`'s digits.
_MOST_GAMES = 8
_LEVELS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "random", "easy", "medium")  # A seed fixes how they play.
_NO_MORE_DRAWS = 1 << 10  # more than any bag holds
_FOR_PEOPLE = "24356"  # by seat: the rung that stands in for each of the other people
_LAST_LINES = 20  # of a record, where its dealer's origin is noted. Hosting it again adds a few.
_USUAL_SEEDS = range(3000)  # Older releases did not keep the N of `--seed N`, so these are tried.
_DAILY_RUNGS = "23456"
_DAILY_PLAYERS, _DAILY_STEPS = 4, 3  # at most


class Source(IntEnum):
    """What a deal's number is."""

    NUMBER = 0  # of a numbered dealer
    SEED = 1  # twice what was given to `--seed`, and one more if that was negative
    WHOLE_SEED = 2  # from the file beside an older record
    DRAWS = 3  # every draw, as `_packed` gives them


_LIMITS = {Source.NUMBER: NUMBERS, Source.WHOLE_SEED: 256**SEED_BYTES}


class Deal(NamedTuple):
    game: str
    seats: tuple[str, ...]  # HUMAN once, and otherwise the bots' levels
    number: int
    chosen: Options  # The dealer draws the other options by lot.
    source: Source = Source.NUMBER
    chained: bool = False  # Its tiles came from a chain with no salts, as at a LAN table of one computer.

    @property
    def code(self) -> str:
        """Its parts as the digits of one number. Those that are usually 0 come last, and so take no room."""
        rules, players = rules_for(self.game), len(self.seats)
        digits = [
            (list(PACKAGES).index(self.game), _MOST_GAMES),
            (rules.player_counts.index(players), len(rules.player_counts)),
            (self.seats.index(HUMAN), players),
            *((_LEVELS.index(level), len(_LEVELS)) for level in self.seats if level != HUMAN),
            (self.number % NUMBERS, NUMBERS),
            (self.chained, 2),
            (self.source, len(Source)),
        ]
        for option in _in_order(rules):
            digits += _digits_of(option, self.chosen, players)
        number = self.number // NUMBERS
        for digit, base in reversed(digits):
            number = number * base + digit
        return codes.spelt(number)

    @property
    def plain_dealer(self) -> Dealer:
        """It gives the lots, the bots' choices and the game's id, but not always the tiles."""
        match self.source:
            case Source.NUMBER:
                return Dealer.numbered(self.number)
            case Source.WHOLE_SEED:
                return Dealer(self.number.to_bytes(SEED_BYTES))
        size, negative = divmod(self.number, 2)
        return Dealer.seeded(-size if negative else size)

    def options(self) -> dict[str, Any]:
        lots = Random(self.plain_dealer.number_for("options"))
        return rules_for(self.game).complete_options(len(self.seats), self.chosen, lots)

    def log(self, rules: AnyRules, person: Person, aids: Aids | None = None) -> Log:
        seats = [
            Seat(person.name, kind, colour, person.id) if kind == HUMAN else Seat("", kind, colour)
            for kind, colour in zip(self.seats, COLOURS, strict=False)
        ]
        return Log(rules, Header.new(self.game, with_usual_names(seats), self.options(), aids).changed(deal=self.code))

    def dealer(self, log: Log) -> Dealer:
        plain = self.plain_dealer
        if self.source is Source.DRAWS:
            return _Repeater(plain.seed, self.number, log)
        return _Chained(plain.seed) if self.chained else plain


class _Chained(Dealer):
    def __init__(self, seed: bytes) -> None:
        super().__init__(seed)
        self._links = links_from(seed)[1:]

    def deal(self, rules: AnyRules, state: Any, draws_so_far: int) -> Any:
        return drawn(rules, state, self._links[draws_so_far % LINKS], ())


class _Repeater(Dealer):
    """Takes the draws out of the number that `_packed` made. When there are none left, its seed deals."""

    def __init__(self, seed: bytes, draws: int, log: Log) -> None:
        super().__init__(seed)
        self._draws, self._log = draws, log

    def deal(self, rules: AnyRules, state: Any, draws_so_far: int) -> Any:
        rest = self._draws
        for before in (each for each in self._log.states if rules.turn(each) == CHANCE):
            if rest <= _NO_MORE_DRAWS:
                return super().deal(rules, state, draws_so_far)
            spans = tickets(rules, before)
            rest, ticket = divmod(rest, sum(map(len, spans.values())))
            move, span = next(each for each in spans.items() if ticket in each[1])
            rest = rest * len(span) + span.index(ticket)
        return move


@lru_cache(maxsize=8)
def daily(game: str, day: date) -> Deal:
    """A game with no bag differs from day to day by its opponents, the person's seat, and a start that all share."""
    rules, lots = rules_for(game), Dealer(sha256(f"menagerie daily {game} {day.isoformat()}".encode()).digest())
    counts = [count for count in rules.player_counts if count <= _DAILY_PLAYERS]
    players = counts[lots.number_for("players") % len(counts)]
    seats = sorted(_DAILY_RUNGS, key=lots.number_for)[: players - 1]
    seats.insert(lots.number_for("seat") % players, HUMAN)
    steps = 0 if rules.has_bag else lots.number_for("steps") % (_DAILY_STEPS + 1)
    return deal_in(Deal(game, tuple(seats), lots.number_for("number") % NUMBERS, {HEAD_START: [steps] * players}).code)


def deal_in(code: str) -> Deal:
    """Raises InputError."""
    rest = codes.number_in(code)

    def digit(base: int) -> int:
        nonlocal rest
        rest, last = divmod(rest, base)
        return last

    if (index := digit(_MOST_GAMES)) >= len(PACKAGES):
        raise InputError(codes.MISTYPED)
    rules = rules_for(list(PACKAGES)[index])
    players = rules.player_counts[digit(len(rules.player_counts))]
    own = digit(players)
    seats = tuple(HUMAN if seat == own else _LEVELS[digit(len(_LEVELS))] for seat in range(players))
    number, chained, source = digit(NUMBERS), bool(digit(2)), Source(digit(len(Source)))
    chosen: dict[str, Any] = {}
    for option in _in_order(rules):
        match option:
            case Switch():
                chosen[option.key] = bool(digit(2))
            case HeadStarts():
                chosen[option.key] = [digit(MOST_STEPS + 1) for _ in seats]
            case Pick():
                chosen[option.key] = [thing for thing in option.things if digit(2)]
                if len(chosen[option.key]) > option.needed(players):
                    raise InputError(codes.MISTYPED)
    number += rest * NUMBERS
    if number >= _LIMITS.get(source, inf):
        raise InputError(codes.MISTYPED)
    return Deal(rules.id, seats, number, chosen, source, chained)


def code_of(log: Log, record: Path | None = None) -> str:
    """Empty for a stage, and for a game that is not over. Whoever takes it up gets the first person's seat.

    For an older game, the seed file beside its `record` may make it shorter.
    """
    header, rules = log.header, log.rules
    if not log.finished or "stage" in header.fields:
        return ""
    if code := header.read("deal", str):
        try:
            return deal_in(code[: codes.LONGEST]).code
        except InputError:
            pass  # Somebody has edited the record, which still has its draws.
    kinds = [seat.kind if seat.kind in (HUMAN, *_LEVELS) else "9" for seat in header.seats]
    own = kinds.index(HUMAN) if HUMAN in kinds else 0
    bots = [_FOR_PEOPLE[seat] if kind == HUMAN else kind for seat, kind in enumerate(kinds)]
    seats = (*bots[:own], HUMAN, *bots[own + 1 :])
    options = rules.complete_options(len(seats), header.options, Random(0))
    picks = [each.key for each in rules.options if isinstance(each, Pick)]
    unpicked = {key: value for key, value in options.items() if key not in picks}
    draws, chained = list(_draws_of(log)), any("link" in line for line in log.lines)
    spelt_out = Deal(header.game, seats, _packed(log), options, Source.DRAWS).code
    for source, number in _sources_of(log, record):
        deal = Deal(header.game, seats, number, unpicked, source, chained)
        dealer = deal.dealer(log)
        if all(dealer.deal(rules, state, count) == move for count, (state, move) in enumerate(draws)):
            code = (deal if deal.options() == options else deal._replace(chosen=options)).code
            return min(code, spelt_out, key=len) if draws else code
    return spelt_out


def _sources_of(log: Log, record: Path | None) -> Iterator[tuple[Source, int]]:
    """What may have dealt the game, the likeliest first. A record can be edited, so each has to be tried."""
    for line in filter(lambda line: "move" not in line, log.lines[-_LAST_LINES:]):
        yield from _sources_in(line)
    if not log.draws:  # Any number will do.
        yield Source.NUMBER, Dealer(ascii(log.moves).encode()).number_for("number") % NUMBERS
    if record:
        kept = Dealer.kept_beside(record)
        guesses = (each.origin for each in map(Dealer.seeded, _USUAL_SEEDS) if each.seed == kept.seed)
        yield from _sources_in(kept.origin or next(guesses, {}))
        yield Source.WHOLE_SEED, int.from_bytes(kept.seed)


def _sources_in(origin: Line) -> Iterator[tuple[Source, int]]:
    number, seed = origin.get("number"), origin.get("seed")
    if isinstance(number, int):
        yield Source.NUMBER, number % NUMBERS
    if isinstance(seed, int) and abs(seed) < _LIMITS[Source.WHOLE_SEED]:
        yield Source.SEED, 2 * abs(seed) + (seed < 0)


def _draws_of(log: Log) -> Iterator[tuple[Any, Any]]:
    return (
        (state, move) for state, move in zip(log.states, log.moves, strict=False) if log.rules.turn(state) == CHANCE
    )


def _packed(log: Log) -> int:
    """Every draw in one number, in which a likely tile takes less room than a rare one (asymmetric numeral systems)."""
    number = _NO_MORE_DRAWS
    for state, move in reversed(list(_draws_of(log))):
        spans = tickets(log.rules, state)
        number, index = divmod(number, len(spans[move]))
        number = number * sum(map(len, spans.values())) + spans[move][index]
    return number


def _in_order(rules: AnyRules) -> list[Option]:
    return sorted(rules.options, key=lambda option: (Switch, HeadStarts, Pick).index(type(option)))


def _digits_of(option: Option, chosen: Options, players: int) -> list[tuple[int, int]]:
    match option:
        case Switch():
            return [(option.is_on(chosen), 2)]
        case HeadStarts():
            return [(steps, MOST_STEPS + 1) for steps in option.steps(chosen, players)]
    return [(thing in option.picked(chosen, players), 2) for thing in option.things]
