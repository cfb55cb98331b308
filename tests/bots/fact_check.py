"""Reads the coach's English and holds it against the rules. It imports nothing of the coach or of any strategy.

Each pattern's check must find its claim true after the better line, and not so after the other.
"""

import re
from itertools import permutations

from game.core.rules import CHANCE
from game.zooloretto.names import tile_name
from game.zooloretto.pieces import TILES
from game.zooloretto.state import ACT, PLACE

TILE_NAMED = {str(tile_name(tile)): tile for tile in TILES}
TILE = f"({'|'.join(sorted(TILE_NAMED, key=len, reverse=True))})"


class FalseWordError(AssertionError):
    pass


class Played:
    """A line, played under the rules. `stop` is the state after the player's own part, and `end` after all of it."""

    def __init__(self, rules, state, moves):
        self.start, self.seat, self.own, self.stop = state, rules.turn(state), [], None
        self.forced = True
        for move in moves:
            self.forced &= rules.turn(state) == self.seat
            rules.check(state, move)
            state, words = rules.apply(state, move), rules.format(move).split()
            if self.stop is None:
                self.own.append(words)
                if rules.id == "zooloretto":
                    over = rules.turn(state) != self.seat
                else:
                    over = words[0] not in ("wake", "sell") and not state.owed
                self.stop = state if over else None
        self.end, self.stop = state, self.stop or state
        self.winners = list(rules.winners(state)) if rules.turn(state) is None else None
        self.top = sorted(rules.scores(state), reverse=True)[:2]


class Case:
    def __init__(self, rules, state, names, better, other):
        self.rules, self.state, self.names, self.seat = rules, state, list(names), rules.turn(state)
        self.good, self.bad = Played(rules, state, better), Played(rules, state, other)

    def both(self, measure, better, other):
        return (measure(self.good), measure(self.bad)) == (int(better), int(other)) and better != other

    def only(self, test):
        return test(self.good) and not test(self.bad)

    def more(self, measure, better, other):
        return self.both(measure, better, other) and int(better) > int(other)


def ends(case, line, winner, points, other, shared=False):
    return (
        winner in (line.winners or ()) and (len(line.winners) > 1) == shared and line.top == [int(points), int(other)]
    )


ENDINGS = {
    r"you can then win, (-?\d+) to (-?\d+), and nobody can stop you": lambda c, *score: (
        c.good.forced and ends(c, c.good, c.seat, *score) and c.bad.winners != [c.seat]
    ),
    r"if play goes as expected, you win, (-?\d+) to (-?\d+)": lambda c, *score: (
        ends(c, c.good, c.seat, *score) and c.bad.winners != [c.seat]
    ),
    r"if play goes as expected, you share the win, (-?\d+) to (-?\d+)": lambda c, *score: (
        ends(c, c.good, c.seat, *score, shared=True) and c.seat not in (c.bad.winners or ())
    ),
    r"otherwise, if play goes as expected, (.+) wins, (-?\d+) to (-?\d+)": lambda c, name, *score: (
        ends(c, c.bad, c.names.index(name), *score) and c.good.winners is None and c.names[c.seat] != name
    ),
}


# Zooloretto


def kind(tile):
    return TILE_NAMED.get(tile, tile).split("-")[0]


def zoo(line):
    return line.stop.zoos[line.seat]


def herds(built, species):
    return [pen for pen in built.enclosures if pen.animals and kind(pen.animals[0]) == species]


def housed(built, species):
    return sum(len(pen.animals) for pen in herds(built, species))


def is_full(built, pen):
    return any(len(each.animals) == each.plan.spaces for each in built.enclosures[int(pen) - 1 : int(pen)])


def stored(built, tile):
    return kind(tile) in map(kind, built.barn)


def on_show(built, tile):
    return any(TILE_NAMED[tile] in pen.stalls for pen in built.enclosures)


def babies(built, species):
    return [*built.barn, *(tile for pen in built.enclosures for tile in pen.animals)].count(f"{species}-baby")


def empty(built):
    return sum(not pen.animals for pen in built.enclosures)


def arrivals(case, state, seat, tile):
    """The states after each way to give the seat the tile, the barn aside."""
    if (tile := TILE_NAMED.get(tile, tile)) == "coin":
        return [state]
    waiting = state._replace(phase=PLACE, seat=seat, drawn=None, waiting=(tile,))
    moves = [move for move in case.rules.legal(waiting) if not case.rules.format(move).endswith("barn")]
    return [case.rules.apply(waiting, move) for move in moves]


def loads(case, line, seat):
    """What the seat could take, if it is still in the round."""
    state = line.stop
    assert state.round == case.state.round and case.rules.turn(state) is not None and state.truck_of(seat) is None
    return [truck.tiles for truck in state.trucks if truck.holder is None]


def odds(case, percent, test):
    count = sum(left for tile, left in case.state.bag_counts.items() if test(tile))
    return count and abs(100 * count / case.state.tiles_left - int(percent)) <= 0.5


def room_claim(case, species, better, other, percent):
    def room(line):
        (pen,) = herds(zoo(line), species)
        return pen.plan.spaces - len(pen.animals)

    more_to_come = case.good.stop.tiles_left >= 15
    return more_to_come and case.both(room, better, other) and odds(case, percent, lambda tile: kind(tile) == species)


def leaves_with(case, count):
    verb, *truck = case.bad.own[0]
    short = case.good.own == [["draw"]] and any(
        each.holder is None and each.size > int(count) for each in case.state.trucks
    )
    return short and verb == "take" and len(case.state.trucks[int(truck[0]) - 1].tiles) == int(count)


def fits(case):
    return lambda tile: bool(arrivals(case, case.state, case.seat, tile))


def may_spoil(case, percent):
    truck, own = case.state.trucks[int(case.good.own[0][1]) - 1], case.state.zoos[case.seat]
    spoils = odds(case, percent, lambda tile: not fits(case)(tile) and not stored(own, tile))
    return spoils and case.bad.own == [["draw"]] and len(truck.tiles) < truck.size


def offered(case, name, tile, use):
    seat, state, species = case.names.index(name), case.bad.stop, kind(tile)
    before, ways = state.zoos[seat], [way.zoos[seat] for way in arrivals(case, state, seat, tile)]
    useful = {
        " and fill an enclosure": lambda after: any(is_full(after, pen) > is_full(before, pen) for pen in "12345"),
        " and get a baby": lambda after: babies(after, species) > babies(before, species),
        " for a growing herd": lambda after: len(herds(after, species)) == len(herds(before, species)) > 0,
        "": lambda after: True,
    }[use]
    there = [any(TILE_NAMED[tile] in load for load in loads(case, line, seat)) for line in (case.good, case.bad)]
    return seat != case.seat and there == [False, True] and any(map(useful, ways))


def together(case, rich, poor, seat, first, second):
    def has_both(line):
        return any((TILE_NAMED[first], TILE_NAMED[second]) in permutations(load, 2) for load in loads(case, line, seat))

    ways = arrivals(case, rich.stop._replace(phase=ACT), seat, first)
    return has_both(rich) and not has_both(poor) and any(arrivals(case, way, seat, second) for way in ways)


def spoiled(case, rich, poor, seat, wanted, burden, fate):
    def is_clear(line):
        return any(TILE_NAMED[wanted] in load and TILE_NAMED[burden] not in load for load in loads(case, line, seat))

    state, ways = poor.stop, arrivals(case, poor.stop, seat, burden)
    new_herd = ways and all(empty(way.zoos[seat]) < empty(state.zoos[seat]) for way in ways)
    there = any(TILE_NAMED[wanted] in load for load in loads(case, poor, seat))
    fated = new_herd if fate.startswith("needs") else not ways
    return there and fated and is_clear(rich) and not is_clear(poor) and arrivals(case, state, seat, wanted)


def grows(case, species, count, spaces):
    sizes = [(len(pen.animals), pen.plan.spaces) for pen in herds(zoo(case.good), species)]
    others = (zoo(case.bad), case.state.zoos[case.seat])
    return (count, spaces) in sizes and all(housed(zoo(case.good), species) > housed(each, species) for each in others)


def starts(case, species, pen):
    place = zoo(case.good).enclosures[int(pen) - 1]
    return place in herds(zoo(case.good), species) and grows(case, species, 1, place.plan.spaces)


BURDEN = rf"take the {TILE} without the {TILE}, which (needs an empty enclosure|would go to the barn)"
PAIR = rf"the {TILE} and (?:the|another) {TILE}"
EARLY = r"otherwise you leave the round with only (\d) tiles?, while "
ZOO = {
    r"you can fill enclosure (\d)": lambda c, pen: (
        c.only(lambda line: is_full(zoo(line), pen)) and not is_full(c.state.zoos[c.seat], pen)
    ),
    r"your (\w+)s can have a baby": lambda c, species: (
        babies(zoo(c.good), species) > max(babies(zoo(c.bad), species), babies(c.state.zoos[c.seat], species))
    ),
    r"you can start a herd of (\w+)s in enclosure (\d)": starts,
    r"your herd of (\w+)s can grow to (\d) of (\d)": lambda c, species, *size: grows(c, species, *map(int, size)),
    r"otherwise an empty enclosure is used up for (\w+)s": lambda c, species: (
        empty(zoo(c.good)) > empty(zoo(c.bad)) and len(herds(zoo(c.bad), species)) > len(herds(zoo(c.good), species))
    ),
    r"enclosure (\d) makes room for another herd": lambda c, pen: c.only(
        lambda line: len(zoo(line).enclosures) >= int(pen)
    ),
    r"your (\w+)s have room for (\d) more, not (\d), and the chance to draw one is (\d+)%": lambda c, *parts: (
        room_claim(c, *parts) and parts[1] > parts[2]
    ),
    r"your (\w+)s need only (\d) more to fill up, not (\d), and the chance to draw one is (\d+)%": lambda c, *parts: (
        room_claim(c, *parts) and parts[1] < parts[2]
    ),
    rf"otherwise the {TILE} goes to your barn, which costs 2 points": lambda c, tile: (
        c.only(lambda line: not stored(zoo(line), tile)) and not stored(c.state.zoos[c.seat], tile)
    ),
    rf"no {TILE} is left in your barn, which saves 2 points": lambda c, tile: (
        c.only(lambda line: not stored(zoo(line), tile)) and stored(c.state.zoos[c.seat], tile)
    ),
    rf"the {TILE} is a new kind for you, worth 2 points": lambda c, tile: (
        c.only(lambda line: on_show(zoo(line), tile)) and not on_show(c.state.zoos[c.seat], tile)
    ),
    r"you (keep|then have) (\d+) coins?, not (\d+)": lambda c, verb, *coins: (
        c.more(lambda line: zoo(line).coins, *coins)
        and (verb == "keep") == (int(coins[0]) <= c.state.zoos[c.seat].coins)
    ),
    r"your score is then (-?\d+), not (-?\d+)": lambda c, *scores: c.more(
        lambda line: c.rules.scores(line.stop)[c.seat], *scores
    ),
    EARLY + "any tile that comes would fit your zoo": lambda c, count: leaves_with(c, count) and odds(c, 100, fits(c)),
    EARLY + r"the chance to draw one that fits is (\d+)%": lambda c, count, percent: (
        leaves_with(c, count) and odds(c, percent, fits(c))
    ),
    r"a draw could spoil it: the chance of a new kind for your barn is (\d+)%": may_spoil,
    rf"otherwise (.+) can take the {TILE}( and fill an enclosure| and get a baby| for a growing herd|)": offered,
    rf"{PAIR} are then on one truck, and you can use both": lambda c, *pair: together(c, c.good, c.bad, c.seat, *pair),
    rf"otherwise {PAIR} are on one truck, and (.+) can use both": lambda c, first, second, name: together(
        c, c.bad, c.good, c.names.index(name), first, second
    ),
    rf"otherwise you cannot {BURDEN}": lambda c, *parts: spoiled(c, c.good, c.bad, c.seat, *parts),
    rf"(.+) then cannot {BURDEN}": lambda c, name, *parts: spoiled(c, c.bad, c.good, c.names.index(name), *parts),
}


# Jungle Rumble


def village(line):
    return line.stop.villages[line.seat]


def kittens(home):
    return home.awake + home.asleep + len(home.clerks)


def banks(river):
    x, y, side = river
    return {(x, y), (x, y - 1) if side == "n" else (x - 1, y)}


def wet(home):
    return {cell for river in home.land.rivers for cell in banks(river)}


def fields(home):
    return set(home.land.fields)


def watered(home):
    return len(wet(home) & fields(home))


def river_points(home):
    return sum(len(banks(river) & fields(home)) for river in home.land.rivers)


def seams(home):
    sides = {(x, y, side) for x, y in fields(home) for side in "nw"} - set(home.land.rivers)
    return sum(banks(side) <= fields(home) for side in sides)


def next_rivers(case, line):
    """The dry fields that each river that could be dug next would water."""
    beaver = next(card.expert for card in line.stop.cards if card.expert == "beaver")
    digging = line.stop._replace(phase=type(line.stop.phase)("work"), expert=beaver, mover=line.seat, owed=1)
    dry = fields(village(line)) - wet(village(line))
    return [banks((move.x, move.y, move.side)) & dry for move in case.rules.legal(digging)]


def fed(case, line):
    """The leader's village once the others have rested and it has fed."""
    state = line.stop
    assert case.seat == case.state.leader and case.state.round > 1
    while state.phase == "follow":
        state = case.rules.apply(state, case.rules.parse("rest"))
    home = state.villages[case.seat]
    # Whoever leads the next turn too, with nobody to wake, has been given a food for that.
    given = state.phase == "prepare" and state.leader == case.seat and not village(line).asleep
    return home._replace(food=home.food - given)


def hunger(case):
    return lambda line: fed(case, line).hunger - case.state.villages[case.seat].hunger


def gains(measure, lasting=False):
    def check(case, *amounts):
        before = measure(case.state.villages[case.seat])
        return has(lambda home: measure(home) - before, lasting)(case, *amounts)

    return check


def has(measure, lasting=False):
    """`lasting` claims promise a use in a later feeding or turn."""
    return lambda c, *amounts: c.more(lambda line: measure(village(line)), *amounts) and (goes_on(c) or not lasting)


def goes_on(case):
    """Whether the player leads again."""
    state, players = case.state, len(case.names)
    later = (case.seat - state.start_player) % players > (state.leader - state.start_player) % players
    return later or all(case.good.stop.supply[:3])


def food_claim(case, when, better, other, bill):
    measure = (lambda line: fed(case, line).food) if when.startswith("after") else lambda line: village(line).food
    need = 2 * kittens(village(case.good)) - watered(village(case.good))
    return case.more(measure, better, other) and (bill is None or (int(bill) == need and goes_on(case)))


def takes_first(case, name, card):
    rival = case.names.index(name)
    taken = case.only(lambda line: any(each.expert == card and each.taken_by is not None for each in line.stop.cards))
    return taken and rival == (case.seat + 1) % len(case.names) != case.state.start_player


def cannot_follow(case, name, card):
    def may(line):
        return case.rules.parse("follow") in case.rules.legal(line.stop._replace(mover=case.names.index(name)))

    return case.good.stop.expert == card and may(case.bad) and not may(case.good)


def sales(home):
    return sum(clerk.sold * (3 if clerk.good == "gold" else 2) for clerk in home.clerks)


def with_land_to_come(check):
    return lambda c, *parts: all(c.good.stop.supply[:3]) and check(c, *parts)


NOT = r", not (\d+)"
NOT_OR_NONE = r"(?:, not ([1-9]\d*))?"  # Where it is left out, the other move gains none.
JUNGLE = {
    r"you avoid (\d) hunger markers?, at −3 points(?: each)?": lambda c, count: c.both(hunger(c), "0", count),
    rf"you get (\d) hunger markers?{NOT}": lambda c, *counts: c.both(hunger(c), *counts) and counts[0] < counts[1],
    rf"you can sell for (\d+) points? this turn{NOT}": gains(sales),
    rf"you gain (\d) watered fields?{NOT_OR_NONE}, and each gives 1 food at every feeding": gains(
        watered, lasting=True
    ),
    rf"you gain (\d+) points? from rivers{NOT_OR_NONE}": gains(river_points),
    rf"you gain (\d) fields?{NOT_OR_NONE}, and a field gives food once it is watered": with_land_to_come(
        gains(lambda home: len(fields(home)))
    ),
    "one river can then water two dry fields": with_land_to_come(
        lambda c: c.only(lambda line: 2 in map(len, next_rivers(c, line)))
    ),
    rf"your next river can reach (\d+) dry fields?{NOT}": with_land_to_come(
        lambda c, *counts: c.more(lambda line: len(set().union(*next_rivers(c, line))), *counts)
    ),
    rf"you have (\d+) empty spots? beside a river{NOT}, and a field there is watered at once": with_land_to_come(
        has(lambda home: len(wet(home) - fields(home)))
    ),
    rf"you have (\d+) free sides? between two fields{NOT}, and a river there scores 2 points": with_land_to_come(
        has(seams)
    ),
    rf"you then have (\d+) kittens?{NOT}, and each scores 3 points": has(kittens),
    rf"you then have (\d) clerks?{NOT}, and a clerk can sell a good every turn": has(lambda h: len(h.clerks), True),
    rf"you then have (\d) helpers?{NOT}, and only helpers can be sent to work": has(lambda h: h.awake + h.asleep, True),
    rf"you then have (\d) helpers? awake{NOT}": has(lambda home: home.awake),
    rf"you then have (\d) helpers? awake{NOT}, and only helpers that are awake can work": has(
        lambda home: home.awake, True
    ),
    rf"you then have (\d+) gold{NOT}": has(lambda home: home.gold),
    rf"you then have (\d+) gold{NOT}, and gold hires kittens or is sold": has(lambda home: home.gold, True),
    rf"(after feeding you|you then) have (\d+) food{NOT}(?:, and your kittens need (\d+) each round)?": food_claim,
    r"(.+) leads next, and then cannot take the (\w+)": takes_first,
    r"(.+) cannot follow you to the (\w+)": cannot_follow,
}
CLAIMS = {"zooloretto": ZOO | ENDINGS, "jungle-rumble": JUNGLE | ENDINGS}


def clauses_of(reason):
    """Where one "otherwise" serves two claims, each gets its own."""
    require(reason.count("otherwise") <= 1, reason)
    for comma in re.finditer(", and ", reason):
        pair = [reason[: comma.start()], f"otherwise {reason[comma.end() :]}"]
        if reason.startswith("otherwise") and "; and " not in reason and all(map(is_zoo_claim, pair)):
            return pair
    return reason.split("; and ")


def is_zoo_claim(clause):
    return any(re.fullmatch(each, clause) for each in ZOO)


def check_reason(case, reason):
    """Gives the patterns of its claims."""
    if plan := re.match(r"with (\d) helpers? sent to the (\w+), ", reason):
        require(["act", plan[2], plan[1]] in case.good.own, reason)
    elif plan := re.match("with the moves that follow, ", reason):
        require(len(case.good.own) > 1, reason)
    used = []
    for clause in clauses_of(reason[plan.end() if plan else 0 :]):
        found = [(each, match) for each in CLAIMS[case.rules.id] if (match := re.fullmatch(each, clause))]
        parts = found and found[0][1].groups("0" if clause.startswith("you gain") else None)
        require(len(found) == 1 and CLAIMS[case.rules.id][found[0][0]](case, *parts), clause)
        used.append(found[0][0])
    return used


def check_other(case, words, better, other):
    """Whether the words name the other move, in whole or by all in which it differs."""
    whole, first = (str(case.rules.describe(case.state, move, case.names)) for move in (other, better))
    require(better != other, words)
    if words == "at the cross":
        require(whole == first, words)
    elif words != whole:
        numbers, spelled = (
            re.findall(r"\d+|barn|clerk|helper$|tiger|buffalo|beaver|raccoon|monkey", words),
            case.rules.format(other),
        )
        require(numbers and all(each in spelled.split() or each in whole.split() for each in numbers), words)


def check_hint(rules, state, names, text, lines):
    """`lines` are the moves that Show me plays. Gives the patterns of the claims made."""
    advice = str(rules.describe(state, lines[0][0], names))
    require(text.startswith(advice), text)
    rest = text.removeprefix(advice).removesuffix(". A third move is about as good")
    if rest == ": the order makes no difference":
        require(set(rules.legal(state)) <= set(lines[0]), text)
        return []
    case, said = Case(rules, state, names, *lines), re.fullmatch(r"(?:, or| rather than) (.+?): (.+)", rest)
    require(said, text)
    check_other(case, said[1], lines[0][0], lines[1][0])
    return [] if said[2] in ("the two are close", "no single reason stands out") else check_reason(case, said[2])


def check_moment(log, at, text, lines, chances):
    """`lines` are the better and the other, if the moment compares two. `chances` is the graph."""
    rules, state, names = log.rules, log.states[at], log.header.names
    seat, played = rules.turn(state), str(rules.describe(state, log.moves[at], names))
    require(len(rules.legal(state)) > 1, text)
    if turn := re.fullmatch(r"(.+)\. That took (.+)'s chance to win from (\d+%) to (\d+%)\.", text):
        stop = at + 1 + turn[1].endswith("the tile left no choice")
        require(stop == at + 1 or len(rules.legal(log.states[stop])) == 1, text)
        while stop < len(log.moves) and len(rules.legal(log.states[stop])) == 1:
            stop += 1
        require(seat == CHANCE or turn[1].startswith(f"{names[seat]} chose to {played}"), text)
        require([f"{chances[each][names.index(turn[2])]:.0%}" for each in (at, stop)] == [turn[3], turn[4]], text)
        return []
    case, chose = Case(rules, state, names, *lines), re.escape(f"{names[seat]} chose to ")
    if said := re.fullmatch(rf"Well spotted! {chose}{re.escape(played)} rather than (.+?)(?:: (.+))?\.", text):
        require(lines[0][0] == log.moves[at], text)
        check_other(case, said[1], lines[0][0], lines[1][0])
    else:
        better = str(rules.describe(state, lines[0][0], names))
        if better == played:
            played, better = "use the place with the cross", "use the place under the hand"
        said = re.fullmatch(rf"{chose}{re.escape(played)}\. It was better to ({re.escape(better)})(?:: (.+))?\.", text)
        require(said and lines[0][0] != lines[1][0] == log.moves[at], text)
    if said[2] is None:
        return []
    if not any(re.fullmatch(ending, said[2]) for ending in ENDINGS):
        made = next(line for line, moves in zip((case.good, case.bad), lines, strict=True) if moves[0] == log.moves[at])
        require(made.stop in log.states[at:], text)
    return check_reason(case, said[2])


def require(holds, words):
    if not holds:
        raise FalseWordError(words)
