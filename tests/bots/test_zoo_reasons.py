"""Each reason that the coach gives in Zooloretto, checked against its position by the rules alone."""

import re
from functools import reduce
from itertools import takewhile
from random import Random

from game.core.strategy import Deadline
from game.zooloretto import events
from game.zooloretto.moves import BARN, Draw, Load, Place, Take
from game.zooloretto.names import tile_name
from game.zooloretto.pieces import SPECIES_OF, TILES
from game.zooloretto.rules import RULES
from game.zooloretto.state import PLACE
from game.zooloretto.strategy import STRATEGY
from tests.zooloretto.positions import play, table, walk, zoo

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
TILE_NAMED = {str(tile_name(tile)): tile for tile in TILES}


def arrivals(state, seat, tile):
    """What would happen at each enclosure that can take the tile."""
    waiting = state._replace(phase=PLACE, seat=seat, drawn=None, waiting=(TILE_NAMED.get(tile, tile),))
    found = {move.to: [] for move in RULES.legal(waiting) if move.to != BARN}
    for to, happened in found.items():
        RULES.apply(waiting, Place(waiting.waiting[0], to), happened)
    return {to: set(map(type, happened)) for to, happened in found.items()}


class Case:
    def __init__(self, state, better, worse):
        self.state, self.seat, self.better, self.worse = state, state.seat, better.moves[0], worse.moves[0]
        self.zoo = state.zoos[state.seat]
        self.good, self.bad = (
            reduce(RULES.apply, [line.moves[0], *takewhile(lambda move: type(move) is Place, line.moves[1:])], state)
            for line in (better, worse)
        )
        self.load = state.trucks[self.better.truck].tiles if type(self.better) is Take else (state.drawn,)

    def who(self, name):
        seat = self.seat if name in ("you", "your") else NAMES.index(name)
        assert self.state.truck_of(seat) is None
        return seat

    def at_hand(self, tile):
        return TILE_NAMED[tile] in self.load

    def gain(self, measure):
        return measure(self.good.zoos[self.seat]) - measure(self.bad.zoos[self.seat])

    def points(self, other):
        return RULES.scores(self.good)[self.seat] - RULES.scores(other)[self.seat]

    def joins(self, name, tile):
        seat = self.who(name)
        return any(self.state.zoos[seat].enclosures[to].animals for to in arrivals(self.state, seat, tile))

    def in_bag(self, plural):
        return sum(count for tile, count in self.state.bag_counts.items() if f"{SPECIES_OF.get(tile)}s" == plural)

    def homeless(self):
        return sum(
            n
            for tile, n in self.state.bag_counts.items()
            if tile != "coin" and not arrivals(self.state, self.seat, tile)
        )

    def room(self, truck):
        size, tiles, holder = self.state.trucks[truck]
        return size - len(tiles) if holder is None else 0


def empty(built):
    return sum(not each.animals for each in built.enclosures)


def housed(built):
    return sum(len(each.animals) for each in built.enclosures)


TILE = f"({'|'.join(TILE_NAMED)})"
CLAIMS = {
    rf"the {TILE} (?:that )?would fill (\w+)(?:'s)? enclosure (\d)": lambda c, tile, who, pen: (
        c.at_hand(tile) and events.EnclosureFilled in arrivals(c.state, c.who(who), tile)[int(pen) - 1]
    ),
    rf"the {TILE} (?:that )?would give (\w+) a baby": lambda c, tile, who: (
        c.at_hand(tile) and any(events.BabyBorn in each for each in arrivals(c.state, c.who(who), tile).values())
    ),
    rf"the {TILE} would join (your)": lambda c, tile, who: c.at_hand(tile) and c.joins(who, tile),
    rf"the {TILE} that (\w+) collects": lambda c, tile, who: c.at_hand(tile) and c.joins(who, tile),
    rf"the {TILE} would be a new kind of stall": lambda c, tile: (
        arrivals(c.state, c.seat, tile) and all(TILE_NAMED[tile] not in each.stalls for each in c.zoo.enclosures)
    ),
    rf"(\w+)(?:, who has| have) no room for the {TILE}": lambda c, who, tile: not arrivals(c.state, c.who(who), tile),
    r"you can always use a coin": lambda c: "coin" in c.load,
    rf"from truck (\d), the {TILE} would go to your barn": lambda c, truck, tile: (
        c.worse == Take(int(truck) - 1) and TILE_NAMED[tile] in c.bad.zoos[c.seat].barn
    ),
    r"(?:off|on it,|^|and) ?truck (\d) ?(?:suits you|would be a|can still|, which)": lambda c, truck: (
        c.worse == Load(int(truck) - 1)
    ),
    r"(?:best truck for|gift|tile for|prize for|, and) (Ann|Bob|Cy|Di|Ed)": lambda c, who: c.who(who) != c.seat,
    r"it closes truck (\d)": lambda c, truck: c.better == Load(int(truck) - 1) and c.room(c.better.truck) == 1,
    r"it is full": lambda c: c.room(c.better.truck) == 0,
    r"no room for (\d+) of the (\d+) tiles": lambda c, count, left: (
        0 < int(count) <= c.homeless() and int(left) == c.state.tiles_left
    ),
    r"(\d+) of the (\d+) tiles left would help": lambda c, count, left: (
        int(count) + c.homeless() <= int(left) == c.state.tiles_left
    ),
    r"nobody can take a truck": lambda c: (
        sum(truck.holder is not None for truck in c.state.trucks) == c.state.players - 1
    ),
    r"room for (\d+) more tile": lambda c, n: (
        c.better == Draw() and int(n) == sum(map(c.room, range(len(c.state.trucks))))
    ),
    r"(\d+) coins? more": lambda c, n: c.gain(lambda built: built.coins) == int(n),
    r"(\d+) animals? more": lambda c, n: c.gain(housed) == int(n),
    r"use up an empty enclosure|keeps an enclosure empty": lambda c: c.gain(empty) > 0,
    r"you have (\d+) points? more": lambda c, n: c.points(c.bad) == int(n),
    r"it gains (\d+) points? at once": lambda c, n: c.points(c.state) == int(n),
    r"with (\d+) more (\w+) in the bag": lambda c, n, animals: c.in_bag(animals) == int(n),
    r"your (\w+) room to grow, with (\d+) more": lambda c, animals, n: c.in_bag(animals) == int(n),
    r"it fills your enclosure (\d)": lambda c, pen: c.good.zoos[c.seat].enclosures[int(pen) - 1].room == 0,
    r"you stay in the round": lambda c: c.good.truck_of(c.seat) is None and c.good.round == c.state.round,
}


def test_every_reason_is_true_of_its_position():
    asked, answered, seen = 0, 0, set()
    for players, seed in (2, 1), (2, 2), (3, 3), (4, 4):
        for state, _ in walk(players, seed, STRATEGY.medium):
            if RULES.turn(state) < 0 or len(RULES.legal(state)) < 2:
                continue
            best, *others = STRATEGY.lines(state, Random(0), Deadline.counted(0))
            for other in [line for line in others[:3] if best.lead - line.lead > 0.3]:
                asked += 1
                if reason := STRATEGY.reason(state, best, other, NAMES):
                    answered += 1
                    found = {claim: match for claim in CLAIMS if (match := re.search(claim, str(reason.text)))}
                    assert found, reason.text
                    for claim, match in found.items():
                        assert CLAIMS[claim](Case(state, best, other), *match.groups()), (str(reason.text), state)
                    assert all(move in RULES.legal(where) for where, move in reason.shown)
                    seen |= set(found)
    assert answered > 0.9 * asked and len(seen) >= len(CLAIMS) - 2


def test_a_truck_is_taken_from_under_a_rivals_nose():
    own, rival = zoo("zebra zebra", "panda panda panda"), zoo("leopard", "panda " * 4)
    state = table(own, rival, players=2, trucks=["", "panda zebra", ""], bag={"monkey": 6, "kangaroo": 6})
    take, draw = RULES.parse("take 2"), RULES.parse("draw")
    lines = {line.moves[0]: line for line in STRATEGY.lines(state, Random(0), Deadline.counted(200), [take, draw])}
    reason = STRATEGY.reason(state, lines[take], lines[draw], NAMES)
    assert lines[take].lead > lines[draw].lead
    assert str(reason.text) == "it holds the panda that would fill Bob's enclosure 2"
    ((where, move),) = reason.shown
    assert play(where, RULES.format(move)).zoos[1].enclosures[1].room == 0
