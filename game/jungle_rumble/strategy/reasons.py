"""Why one line is better than another: the weightiest thing that happens in the one and not in the other."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.core.strategy import Line, Reason
from game.core.text import Text, tr, trn
from game.jungle_rumble.moves import Act, Follow
from game.jungle_rumble.names import EXPERT_NAMES, haul
from game.jungle_rumble.pieces import FOOD, GOLD, SALE_POINTS
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import OVER, State, Village

# A reason, and about how many points it stands for.
Weighed = tuple[float, Reason]
_WORTH_SAYING = 0.6


class _Story:
    def __init__(self, state: State, line: Line) -> None:
        self.states = list(accumulate(line.moves, RULES.apply, initial=state))
        self.steps = list(zip(self.states, line.moves, strict=False))
        self.acts = [(before, move) for before, move in self.steps if isinstance(move, Act)]
        self.end = self.states[-1]
        self.winners = RULES.winners(self.end) if self.end.phase is OVER else ()

    def own_act(self, seat: int) -> tuple[State, Act] | None:
        return next((step for step in self.acts if step[0].mover == seat), None)

    def followers(self) -> list[int]:
        """Of the first act."""
        first = self.acts[0][0]
        turn = [step for step in self.steps if (step[0].round, step[0].leader) == (first.round, first.leader)]
        return [before.mover for before, move in turn if isinstance(move, Follow)]


def reason(state: State, better: Line, worse: Line, names: Sequence[str]) -> Reason | None:
    good, bad = _Story(state, better), _Story(state, worse)
    found = [*_of_the_end(state, good, bad, names), *_of_turns(state, good, bad, names)]
    if good.end.round == bad.end.round and good.end.phase is bad.end.phase:
        found += _of_villages(state, good.end, bad.end)
    weight, weightiest = max(found, key=lambda weighed: weighed[0], default=(0, None))
    return weightiest if weight >= _WORTH_SAYING else None


def _of_the_end(state: State, good: _Story, bad: _Story, names: Sequence[str]) -> Iterator[Weighed]:
    seat = state.mover
    if seat in good.winners and seat not in bad.winners:
        yield 10, Reason(tr("it can end the game in round {round}, with you ahead", round=good.end.round))
    elif bad.winners and seat not in bad.winners and not good.winners:
        text = tr(
            "otherwise the game can end in round {round}, with {name} ahead",
            round=bad.end.round,
            name=names[bad.winners[0]],
        )
        yield 6, Reason(text)
    if (hungry := bad.end.villages[seat].hunger - good.end.villages[seat].hunger) > 0:
        yield (
            4 * hungry,
            Reason(
                trn(
                    "otherwise {n} more of your kittens goes hungry, for −{points} points",
                    "otherwise {n} more of your kittens go hungry, for −{points} points",
                    hungry,
                    points=3 * hungry,
                )
            ),
        )
    for rival, (village, other) in enumerate(zip(good.end.villages, bad.end.villages, strict=True)):
        if rival != seat and village.hunger > other.hunger:
            yield 2.5, Reason(tr("it leaves {name} short of food at a feeding", name=names[rival]))


def _of_turns(state: State, good: _Story, bad: _Story, names: Sequence[str]) -> Iterator[Weighed]:
    seat, own, other = state.mover, good.own_act(state.mover), bad.own_act(state.mover)
    if own is None or other is None:
        return
    (before, act), expert = own, EXPERT_NAMES[own[1].expert]
    if own != good.steps[0] and (more := act.helpers - other[1].helpers) > 0:
        yield (
            1.5 * more,
            Reason(
                trn(
                    "you can then send {n} helper to the {expert}",
                    "you can then send {n} helpers to the {expert}",
                    act.helpers,
                    expert=expert,
                )
            ),
        )
    if before.round != state.round or state.expert is not None:
        return
    food = state.card(act.expert).food
    if (extra := food - state.card(other[1].expert).food) > 0:
        yield (
            0.6 * extra,
            Reason(
                trn(
                    "the {expert}'s card has {n} food on it",
                    "the {expert}'s card has {n} food on it",
                    food,
                    expert=expert,
                )
            ),
        )
    for when, theirs in bad.acts:
        if when.round == state.round and when.mover != seat and theirs.expert is act.expert and theirs.helpers:
            text = tr(
                "otherwise {name} takes the {expert}, for {haul}",
                name=names[when.mover],
                expert=expert,
                haul=haul(act.expert, theirs.helpers),
            )
            yield 0.9 * theirs.helpers + 0.4 * food, Reason(text)
    if not good.followers() and (followers := bad.followers()):
        text = tr(
            "at the {expert}, {name} would follow you and get {haul} too",
            expert=EXPERT_NAMES[other[1].expert],
            name=names[followers[0]],
            haul=haul(other[1].expert, 1),
        )
        yield 1.2, Reason(text)


def _of_villages(state: State, good: State, bad: State) -> Iterator[Weighed]:
    own, other = good.villages[state.mover], bad.villages[state.mover]

    def by_then(weight: float, gain: Text) -> Weighed:
        if good.phase is OVER:
            return weight, Reason(tr("you finish the game with {gain}", gain=gain))
        return weight, Reason(tr("by the end of the next round you have {gain}", gain=gain))

    n = _sales(own) - _sales(other)
    yield by_then(0.6 * n, trn("{n} more point from your shops", "{n} more points from your shops", n))
    n = own.land.river_points - other.land.river_points
    yield by_then(0.8 * n, trn("{n} more point from rivers", "{n} more points from rivers", n))
    n = own.kittens - other.kittens
    yield by_then(2 * n, trn("{n} more kitten", "{n} more kittens", n))
    n = own.gold - other.gold
    yield by_then(0.8 * n, trn("{n} more gold", "{n} more gold", n))
    n = own.food - other.food
    yield by_then(0.35 * n, trn("{n} more food", "{n} more food", n))
    if good.phase is not OVER:
        n = own.land.watered - other.land.watered
        yield by_then(
            1.3 * n,
            trn("{n} more watered field to feed your kittens", "{n} more watered fields to feed your kittens", n),
        )
        n = own.land.field_bits.bit_count() - other.land.field_bits.bit_count()
        yield by_then(0.9 * n, trn("{n} more field", "{n} more fields", n))
        n = len(own.clerks) - len(other.clerks)
        yield by_then(2.1 * n, trn("{n} more shop", "{n} more shops", n))
        n = own.awake - other.awake
        yield by_then(0.6 * n, trn("{n} more helper awake", "{n} more helpers awake", n))


def _sales(village: Village) -> int:
    return sum(SALE_POINTS[good] * village.sold(good) for good in (FOOD, GOLD))
