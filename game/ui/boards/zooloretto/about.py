"""What each piece and place is, for a hover or a long press."""

from functools import cache

from game.core.text import Text, tr, trn
from game.zooloretto import pieces
from game.zooloretto.names import species_plural, tile_name, tile_names
from game.zooloretto.pieces import BABY, COIN, FEMALE, MALE, PARENT, ROLE_OF, Plan, Tile
from game.zooloretto.scoring import enclosure_points
from game.zooloretto.state import Enclosure, Tiles

DRAWN = tr("The drawn tile lies here until it is loaded onto a truck.")
PARKING = tr("The truck that this zoo takes is unloaded here.")
GATE = tr("The way out. For 2 coins, one tile from the barn leaves the game.")
BARN = tr("The barn holds any number of tiles, but each species and each kind of stall in it costs 2 points.")
STALL_SPACE = tr(
    "A space for a stall. Each kind of stall scores 2 points, and beside a stall even a small herd scores 1 point "
    "an animal."
)


@cache
def tile(name: Tile) -> Text:
    role, called = ROLE_OF.get(name), tile_name(name)
    if name == COIN:
        return tr("A coin for whoever takes this truck.")
    if role is None:
        return tr("{stall}. Each kind of stall scores 2 points on a stall space.", stall=called)
    if role == MALE:
        return tr("{animal}. In an enclosure with a female of his species, he has a baby.", animal=called)
    if role == FEMALE:
        return tr("{animal}. In an enclosure with a male of her species, she has a baby.", animal=called)
    if role == PARENT:
        return tr("{animal}. It has had its baby, and will have no other.", animal=called)
    if role == BABY:
        return tr("{animal}. It fills a space and scores like any other animal.", animal=called)
    return tr("{animal}. It shares an enclosure only with its own species.", animal=called)


def pile(name: Tile, count: int) -> Text:
    return trn(
        "{tile} in the barn. Its owner may move, swap or discard it, and anyone else may buy it for 2 coins.",
        "{tile}, {n} of them in the barn. Their owner may move, swap or discard them, and anyone else may buy one "
        "for 2 coins.",
        count,
        tile=tile_name(name),
    )


def enclosure(index: int, held: Enclosure) -> Text:
    if held.species is None:
        return tr(
            "Enclosure {enclosure} has room for {spaces} animals of one species.",
            enclosure=index + 1,
            spaces=held.plan.spaces,
        )
    return trn(
        "Enclosure {enclosure} holds {count} of {spaces} {animals}, and scores {n} point now.",
        "Enclosure {enclosure} holds {count} of {spaces} {animals}, and scores {n} points now.",
        enclosure_points(held),
        enclosure=index + 1,
        count=len(held.animals),
        spaces=held.plan.spaces,
        animals=species_plural(held.species),
    )


@cache
def sign(plan: Plan) -> Text:
    if not plan.bonus:
        return tr(
            "{full} points when full, {short} with one space empty. Filling it pays no coins.",
            full=plan.points_full,
            short=plan.points_one_short,
        )
    return trn(
        "{full} points when full, {short} with one space empty. Filling it pays {n} coin, unless by a swap.",
        "{full} points when full, {short} with one space empty. Filling it pays {n} coins, unless by a swap.",
        plan.bonus,
        full=plan.points_full,
        short=plan.points_one_short,
    )


@cache
def building_site(index: int) -> Text:
    plan = pieces.PLANS[index]
    return tr(
        "For {price} coins, this becomes enclosure {enclosure}: {spaces} spaces, and {full} points when full.",
        price=pieces.EXPAND_COST,
        enclosure=index + 1,
        spaces=plan.spaces,
        full=plan.points_full,
    )


def purse(coins: int) -> Text:
    return trn(
        "{n} coin. Coins pay for moving, swapping, buying, discarding and expanding, and they break a tie.",
        "{n} coins. Coins pay for moving, swapping, buying, discarding and expanding, and they break a tie.",
        coins,
    )


def parked(name: str, truck: int) -> Text:
    return tr("{player} has taken truck {truck}, and then sits out until the next round.", player=name, truck=truck + 1)


def truck(index: int, size: int, tiles: Tiles) -> Text:
    if tiles:
        return tr(
            "Truck {truck} carries: {tiles}. Whoever takes it gets them all, and is done for this round.",
            truck=index + 1,
            tiles=tile_names(tiles),
        )
    return trn(
        "Truck {truck} is empty, with room for {n} tile.",
        "Truck {truck} is empty, with room for {n} tiles.",
        size,
        truck=index + 1,
    )


def stack(count: int) -> Text:
    return trn(
        "The stack: {n} tile before the end stack. Draw one and load it onto a truck.",
        "The stack: {n} tiles before the end stack. Draw one and load it onto a truck.",
        count,
    )


def end_stack(count: int) -> Text:
    return trn(
        "The end stack: {n} tile. The round in which its first tile is drawn is the last.",
        "The end stack: {n} tiles. The round in which its first tile is drawn is the last.",
        count,
    )


def bank(coins: int) -> Text:
    return trn(
        "The bank holds {n} coin. It pays the bonus for filling an enclosure.",
        "The bank holds {n} coins. It pays the bonus for filling an enclosure.",
        coins,
    )
