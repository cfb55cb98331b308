"""The coach's claims in words, told to the player on turn."""

from collections.abc import Sequence
from operator import ne

from game.core.judging.claims import Claim, joined
from game.core.text import Text, tr, trn
from game.zooloretto.moves import BARN, Draw, Load, Move, Place, Swap, Take
from game.zooloretto.names import species_plural, tile_name
from game.zooloretto.pieces import COIN, PLANS
from game.zooloretto.state import PLACE, State
from game.zooloretto.strategy.needs import Need, Use
from game.zooloretto.strategy.reasons import Kind


def reason(state: State, turn: Sequence[Move], claims: Sequence[Claim], names: Sequence[str]) -> Text:
    full, short = ([_words(state, claim, names, again) for claim in claims] for again in (False, True))
    if len(claims) == 2 and all(map(ne, full, short)):
        # One "otherwise" serves both. Leaving early comes last, because its words go on to speak of drawing.
        first, second = sorted((0, 1), key=lambda number: claims[number].kind is Kind.MAY_IMPROVE)
        text = tr("{harm}, and {further}", harm=full[first], further=short[second])
    else:
        text = joined(full)
    # Whoever is last in a round takes several turns running.
    if any(not isinstance(move, Place | Draw) for move in turn[1:]):
        return tr("with the moves that follow, {reason}", reason=text)
    return text


def _words(state: State, claim: Claim, names: Sequence[str], again: bool = False) -> Text:
    """`again` leaves out the word "otherwise", which the clause before has said."""
    n, other = claim.better, claim.other

    def chance(tiles: int) -> str:
        return f"{tiles / state.tiles_left:.0%}"

    match claim.topic:
        case Kind.FILLS, pen, _:
            return tr("you can fill enclosure {enclosure}", enclosure=pen + 1)
        case Kind.BREEDS, _, kind:
            return tr("your {animals} can have a baby", animals=species_plural(kind))
        case Kind.GROWS, pen, kind if n == 1:
            return tr("you can start a herd of {animals} in enclosure {pen}", animals=species_plural(kind), pen=pen + 1)
        case Kind.GROWS, pen, kind:
            herd = tr("{count} of {spaces}", count=n, spaces=PLANS[pen].spaces)
            return tr("your herd of {animals} can grow to {herd}", animals=species_plural(kind), herd=herd)
        case Kind.STAYS_EMPTY, _, kind if again:
            return tr("an empty enclosure is used up for {animals}", animals=species_plural(kind))
        case Kind.STAYS_EMPTY, _, kind:
            return tr("otherwise an empty enclosure is used up for {animals}", animals=species_plural(kind))
        case Kind.OPENS, pen:
            return tr("enclosure {enclosure} makes room for another herd", enclosure=pen + 1)
        case Kind.ROOM | Kind.NEARER, kind, supply:
            if claim.kind is Kind.ROOM:
                herd = tr("your {animals} have room for {n} more", animals=species_plural(kind), n=n)
            else:
                herd = tr("your {animals} need only {n} more to fill up", animals=species_plural(kind), n=n)
            odds = chance(supply)
            return tr("{herd}, not {other}, and the chance to draw one is {odds}", herd=herd, other=other, odds=odds)
        case Kind.NOT_STORED, kind if again:
            return tr("the {tile} goes to your barn, which costs 2 points", tile=tile_name(kind))
        case Kind.NOT_STORED, kind:
            return tr("otherwise the {tile} goes to your barn, which costs 2 points", tile=tile_name(kind))
        case Kind.CLEARED, kind:
            return tr("no {tile} is left in your barn, which saves 2 points", tile=tile_name(kind))
        case Kind.STALL, kind:
            return tr("the {tile} is a new kind for you, worth 2 points", tile=tile_name(kind))
        case (Kind.COINS,) if n <= state.zoos[state.seat].coins:
            return trn("you keep {n} coin, not {other}", "you keep {n} coins, not {other}", n, other=other)
        case (Kind.COINS,):
            return trn("you then have {n} coin, not {other}", "you then have {n} coins, not {other}", n, other=other)
        case (Kind.POINTS,):
            extra = state.extra_points[state.seat]
            return tr("your score is then {score}, not {other}", score=n + extra, other=other + extra)
        case Kind.MAY_IMPROVE, tiles, load:
            early = trn(
                "otherwise you leave the round with only {n} tile",
                "otherwise you leave the round with only {n} tiles",
                load,
            )
            if again:
                early = trn("you leave the round with only {n} tile", "you leave the round with only {n} tiles", load)
            if tiles == state.tiles_left:
                return tr("{early}, while any tile that comes would fit your zoo", early=early)
            return tr("{early}, while the chance to draw one that fits is {odds}", early=early, odds=chance(tiles))
        case Kind.MAY_SPOIL, tiles:
            return tr("a draw could spoil it: the chance of a new kind for your barn is {odds}", odds=chance(tiles))
    return _of_trucks(claim, None if claim.seat == state.seat else names[claim.seat], again)


def _of_trucks(claim: Claim, name: str | None, again: bool) -> Text:
    """`name` is the rival's, if it is about one."""
    want, *rest = claim.about
    tile = tile_name(want.tile)
    if claim.kind is Kind.OFFER:
        assert name is not None
        prize = {
            Use.FILLS: tr("the {tile} and fill an enclosure", tile=tile),
            Use.BREEDS: tr("the {tile} and get a baby", tile=tile),
            Use.JOINS: tr("the {tile} for a growing herd", tile=tile),
        }.get(want.use, tr("the {tile}", tile=tile))
        if again:
            return tr("{name} can take {prize}", name=name, prize=prize)
        return tr("otherwise {name} can take {prize}", name=name, prize=prize)
    second = tile_name(rest[0].tile)
    if claim.kind is Kind.TOGETHER:
        both = tr("the {tile} and the {other}", tile=tile, other=second)
        both = tr("the {tile} and another {tile}", tile=tile) if tile == second else both
        if name is None:
            return tr("{both} are then on one truck, and you can use both", both=both)
        if again:
            return tr("{both} are on one truck, and {name} can use both", both=both, name=name)
        return tr("otherwise {both} are on one truck, and {name} can use both", both=both, name=name)
    if rest[0].use is Use.NEW_HERD:
        burden = tr("the {tile}, which needs an empty enclosure", tile=second)
    else:
        burden = tr("the {tile}, which would go to the barn", tile=second)
    if name is not None:
        return tr("{name} then cannot take the {tile} without {burden}", name=name, tile=tile, burden=burden)
    if again:
        return tr("you cannot take the {tile} without {burden}", tile=tile, burden=burden)
    return tr("otherwise you cannot take the {tile} without {burden}", tile=tile, burden=burden)


def instead(better: Move, other: Move) -> Text | None:
    """The other move in brief, where it differs only in its truck or its place."""
    match better, other:
        case (Load(), Load(truck)) | (Take(), Take(truck)):
            return tr("truck {truck}", truck=truck + 1)
        case _, Swap(first, second):
            return tr("swap enclosures {first} and {second}", first=first + 1, second=second + 1)
        case Place(tile), Place(same, to) if tile == same:
            return tr("the barn") if to == BARN else tr("enclosure {enclosure}", enclosure=to + 1)
    return None


def marks(state: State, claim: Claim) -> list[tuple[State, Move]]:
    """The place to which a tile that the claim speaks of would go."""
    want = next(iter(claim.about), None)
    if not isinstance(want, Need) or want.tile == COIN:
        return []
    arriving = state._replace(phase=PLACE, seat=claim.seat, drawn=None, waiting=(want.tile,))
    return [(arriving, Place(want.tile, want.enclosure))]
