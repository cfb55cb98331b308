"""What differs once the player's turn in two lines is played. The rules give each claim, and the judge its worth.

To weigh one thing, the judge rates the worse position with that thing alone taken from the better.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any

from game.core.judging.claims import Claim, cause
from game.core.strategy import lead
from game.jungle_rumble.feeding import feeding_bill
from game.jungle_rumble.legal import most_helpers
from game.jungle_rumble.moves import Move, Sell, Wake
from game.jungle_rumble.pieces import FOOD, GOLD, HUNGER_POINTS, SALE_POINTS
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, WORK, State, Village
from game.jungle_rumble.strategy.judge import POINTS_PER_UNIT, Judge
from game.jungle_rumble.strategy.sketch import ENDED, Position, points, sketch


class Kind(Enum):
    HUNGER = auto()
    SALES = auto()
    WATERED = auto()
    RIVER_POINTS = auto()
    FIELDS = auto()
    WATERS_TWO = auto()  # these four are about what the next field or river can do
    WITHIN_REACH = auto()
    WET_SPOTS = auto()
    SEAMS = auto()
    KITTENS = auto()
    CLERKS = auto()
    HELPERS = auto()
    AWAKE = auto()
    FOOD = auto()  # about whether this turn's feeding is paid, and the next one's bill if the other line falls short
    GOLD = auto()
    CARD = auto()  # about an expert
    NO_FOLLOWING = auto()


def claims(judge: Judge, state: State, better: Sequence[Move], worse: Sequence[Move], gap: float) -> tuple[Claim, ...]:
    good, bad = _after_the_turn(state, better), _after_the_turn(state, worse)
    # If only one line brings on the end, that outweighs whatever else differs.
    if good is None or bad is None or good.supply.exhausted != bad.supply.exhausted:
        return ()
    comparison = _Comparison(judge, state, good, bad)
    return cause([*comparison.of_land(), *comparison.of_kittens(), *comparison.of_goods(), *comparison.of_cards()], gap)


def _after_the_turn(state: State, moves: Sequence[Move]) -> State | None:
    for move in moves:
        state = RULES.apply(state, move)
        if state.phase is not WORK and not isinstance(move, Wake | Sell):
            return state
    return None


class _Comparison:
    def __init__(self, judge: Judge, state: State, good: State, bad: State) -> None:
        self._judge, self._state, self._seat, self._good, self._bad = judge, state, state.mover, good, bad
        self._before, self._own, self._other = (each.villages[state.mover] for each in (state, good, bad))
        # In these the leader has fed already, since no follower can change the bill.
        self._best, self._worst = sketch(good), sketch(bad)
        self._home, self._less = self._best.homes[state.mover], self._worst.homes[state.mover]
        self._feeds = state.mover == state.leader and state.round > 1
        self._goes_on = not good.supply.exhausted
        self._leads_again = self._goes_on or not (state.mover == state.leader or state.has_led(state.mover))

    def of_land(self) -> Iterator[Claim]:
        was, own, other = self._before.land, self._home.plot, self._less.plot
        # What more watered fields have just saved at the feeding is part of their worth.
        saved = max(0, min(own.watered - other.watered, self._home.food - self._less.food)) * self._feeds
        worth, scored = self._with(plot=own, food=self._less.food + saved), own.points - other.points
        gains = own.points - was.river_points, other.points - was.river_points
        yield Claim(Kind.RIVER_POINTS, self._seat, scored, (), *gains)
        # The rest of the land's worth goes to the first of these that is greater.
        measures = [(Kind.WATERED, own.watered - was.watered, other.watered - was.watered)] * self._leads_again
        if self._goes_on:
            fields = was.field_bits.bit_count()
            measures.append((Kind.FIELDS, own.fields - fields, other.fields - fields))
            kinds = Kind.WATERS_TWO, Kind.WITHIN_REACH, Kind.WET_SPOTS
            measures += zip(kinds, reversed(own.prospects), reversed(other.prospects), strict=True)
            measures.append((Kind.SEAMS, own.seams, other.seams))
        for kind, more, fewer in measures:
            if more > fewer:
                yield Claim(kind, self._seat, worth - max(0, scored), (), int(more), int(fewer))
                return

    def of_kittens(self) -> Iterator[Claim]:
        seat, own, other = self._seat, self._own, self._other
        helpers, fewer = len(own.helpers), len(other.helpers)
        worth = self._with(
            shops=self._home.shops, awake=min(other.awake, helpers), asleep=max(0, helpers - other.awake)
        )
        if len(own.clerks) > len(other.clerks) and self._leads_again:
            yield Claim(Kind.CLERKS, seat, worth, (), len(own.clerks), len(other.clerks))
        elif own.kittens > other.kittens:
            yield Claim(Kind.KITTENS, seat, worth, (), own.kittens, other.kittens)
        elif helpers > fewer and self._leads_again:
            yield Claim(Kind.HELPERS, seat, worth, (), helpers, fewer)
        if own.awake > other.awake:
            worth = self._with(awake=min(own.awake, fewer), asleep=max(0, fewer - own.awake))
            yield Claim(Kind.AWAKE, seat, worth, (self._leads_again,), own.awake, other.awake)

    def of_goods(self) -> Iterator[Claim]:
        seat, home, less = self._seat, self._home, self._less
        bill, other_bill = feeding_bill(self._own), feeding_bill(self._other)
        if self._feeds:
            worth = HUNGER_POINTS * (bill.hungry - other_bill.hungry)
            yield Claim(Kind.HUNGER, seat, worth, (), bill.hungry, other_bill.hungry)
        sold, unsold = (_sales(village) - _sales(self._before) for village in (self._own, self._other))
        yield Claim(Kind.SALES, seat, sold - unsold, (), sold, unsold)
        if home.food > less.food:
            short = self._leads_again and less.food < bill.to_pay == other_bill.to_pay
            about = self._feeds, bill.to_pay * short
            yield Claim(Kind.FOOD, seat, self._with(food=home.food), about, home.food, less.food)
        if home.gold > less.gold:
            yield Claim(Kind.GOLD, seat, self._with(gold=home.gold), (self._leads_again,), home.gold, less.gold)

    def of_cards(self) -> Iterator[Claim]:
        state, good, bad, players = self._state, self._good, self._bad, len(self._state.villages)
        if not (good.phase is FOLLOW and bad.phase is FOLLOW and good.expert and bad.expert not in (None, good.expert)):
            return
        if (rival := (state.leader + 1) % players) != state.start_player:
            yield Claim(Kind.CARD, rival, self._gain(self._worst._replace(cards=self._best.cards)), (good.expert,))
        village = state.villages[rival]
        if most_helpers(village, bad.supply, bad.expert) and not most_helpers(village, good.supply, good.expert):
            worth = self._gain(self._worst._replace(card=self._best.card))
            yield Claim(Kind.NO_FOLLOWING, rival, worth, (good.expert,))

    def _with(self, **parts: Any) -> float:
        homes = list(self._worst.homes)
        homes[self._seat] = self._less._replace(**parts)
        return self._gain(self._worst._replace(homes=tuple(homes)))

    def _gain(self, position: Position) -> float:
        return self._lead(position) - self._lead(self._worst)

    def _lead(self, position: Position) -> float:
        if position.card == ENDED:
            return points(position.homes[self._seat])
        return lead([POINTS_PER_UNIT * each for each in self._judge.ratings(position)], self._seat, POINTS_PER_UNIT)


def _sales(village: Village) -> int:
    return sum(SALE_POINTS[good] * village.sold(good) for good in (FOOD, GOLD))
