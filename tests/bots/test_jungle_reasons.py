"""Each reason that the coach gives in Jungle Rumble, checked by playing both lines under the rules."""

import re
from random import Random

from game.core.header import Header, Seat
from game.core.log import Log
from game.core.strategy import Deadline
from game.jungle_rumble.pieces import FOOD, GOLD
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.strategy import STRATEGY

NAMES = ["Ann", "Bob", "Cy", "Di"]
MEASURES = {
    "points? from your shops": lambda village: 2 * village.sold(FOOD) + 3 * village.sold(GOLD),
    "points? from rivers": lambda village: village.land.river_points,
    "kittens?": lambda village: len(village.helpers) + len(village.clerks),
    "gold": lambda village: village.gold,
    "food": lambda village: village.food,
    "watered fields? to feed your kittens": lambda village: village.land.watered,
    "fields?": lambda village: village.land.field_bits.bit_count(),
    "shops?": lambda village: len(village.clerks),
    "helpers? awake": lambda village: village.awake,
}


class Played:
    def __init__(self, log, line):
        after, start = log.copy(), len(log.moves)
        for move in line.moves:
            after.play(move)
        self.end, self.winners = after.state, RULES.winners(after.state) if after.finished else ()
        self.moves = [
            f"{NAMES[state.mover]} {move}" for state, move in zip(after.states[start:], line.moves, strict=False)
        ]

    def has(self, pattern):
        return any(re.fullmatch(pattern, move) for move in self.moves)


def more(state, good, bad, count, what):
    measure = next(measure for name, measure in MEASURES.items() if re.fullmatch(name, what))
    return measure(good.end.villages[state.mover]) - measure(bad.end.villages[state.mover]) == int(count)


def hunger(played, seat):
    return played.end.villages[seat].hunger


CLAIMS = {
    r"it can end the game in round (\d+), with you ahead": lambda s, good, bad, n: (
        s.mover in good.winners and good.end.round == int(n)
    ),
    r"otherwise the game can end in round (\d+), with (\w+) ahead": lambda s, good, bad, n, who: (
        NAMES.index(who) in bad.winners and bad.end.round == int(n)
    ),
    r"otherwise (\d+) more of your kittens goe?s? hungry.*": lambda s, good, bad, n: (
        hunger(bad, s.mover) - hunger(good, s.mover) == int(n)
    ),
    r"it leaves (\w+) short of food.*": lambda s, good, bad, who: (
        hunger(good, NAMES.index(who)) > hunger(bad, NAMES.index(who))
    ),
    r"you can then send (\d) helpers? to the (\w+)": lambda s, good, bad, n, card: good.has(
        f"{NAMES[s.mover]} act {card} {n}"
    ),
    r"the (\w+)'s card has (\d+) food on it": lambda s, good, bad, card, n: (
        s.card(card).food == int(n) and good.has(f"{NAMES[s.mover]} act {card} .")
    ),
    r"otherwise (\w+) takes the (\w+), for .*": lambda s, good, bad, who, card: (
        bad.has(f"{who} act {card} .") and good.has(f"{NAMES[s.mover]} act {card} .")
    ),
    r"at the (\w+), (\w+) would follow you .*": lambda s, good, bad, card, who: (
        bad.has(f"{NAMES[s.mover]} act {card} .") and bad.has(f"{who} follow")
    ),
    r"by the end of the next round you have (\d+) more (.*)": lambda s, good, bad, *gain: (
        not good.winners and more(s, good, bad, *gain)
    ),
    r"you finish the game with (\d+) more (.*)": lambda s, good, bad, *gain: good.winners and more(s, good, bad, *gain),
}


def test_every_line_is_legal_and_every_reason_is_true_of_its_lines():
    asked, answered, seen = 0, 0, set()
    for players in 2, 3:
        log, rng = Log(RULES, Header.new(RULES.id, list(map(Seat, NAMES[:players])), {})), Random(players)
        while not log.finished:
            state, move = log.state, STRATEGY.easy(log.state, rng)
            best, *others = STRATEGY.lines(state, rng, Deadline.counted(4), [move])
            for other in [line for line in others if len(line.moves) > 1 and best.lead - line.lead > 1]:
                asked += 1
                if reason := STRATEGY.reason(state, best, other, NAMES):
                    answered += 1
                    ((claim, match),) = [(each, m) for each in CLAIMS if (m := re.fullmatch(each, str(reason.text)))]
                    assert CLAIMS[claim](state, Played(log, best), Played(log, other), *match.groups()), str(
                        reason.text
                    )
                    seen.add(claim)
            log.play(move)
    assert answered > 0.8 * asked and len(seen) >= len(CLAIMS) - 2
