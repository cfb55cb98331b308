"""What each piece and area is, for a hover or a long press."""

from typing import Final

from game.core.text import Text, tr, trn
from game.jungle_rumble.feeding import Bill
from game.jungle_rumble.names import EXPERT_NAMES
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, GOLD, HELPER, MONKEY, RACCOON, TIGER, Expert
from game.jungle_rumble.state import Clerk, Supply

CARDS: Final = {
    TIGER: tr("Tiger: 1 to 6 helpers bring 2, 5, 8, 12, 16 or 20 food."),
    BUFFALO: tr("Buffalo: each helper lays a field beside one of yours."),
    BEAVER: tr("Beaver: each helper digs a river along one of your fields, joined to your other rivers."),
    RACCOON: tr("Raccoon: each helper brings 1 gold."),
    MONKEY: tr("Monkey: each helper hires a kitten for 1 gold, as a helper or a clerk."),
}
CARD_ROW: Final = tr("Each leader takes one card a round, and everyone else may follow it.")
CARD_PLACE: Final = tr("The card that this village leads with lies here until the round ends.")
SUPPLY: Final = tr("When the fields, the rivers or the shared kittens run out, the game ends with that round.")
LEADER: Final = tr("The leader: wakes and sells, takes a card, and feeds once the others have followed or rested.")
START_PLAYER: Final = tr("The start player leads first in this round. The rosette moves on each round.")
STORES: Final = {
    FOOD: tr("Food: feeds your kittens, wakes a helper, or sells for 2 points. Left over, every 2 score 1 point."),
    GOLD: tr("Gold: hires a kitten, or sells for 3 points. Left over, each scores 1 point."),
}
HUNGER: Final = tr("Hunger markers: one for each kitten that misses a meal. Each costs 3 points.")
HUT: Final = tr("The family's hut. Fields, rivers and kittens wait here until you place them.")
BASKET: Final = tr("A kitten of this family, waiting to be hired with the monkey for 1 gold.")
AWAKE: Final = tr("A helper, awake and ready to be sent. It scores 3 points and eats 2 food a round.")
ASLEEP: Final = tr("A sleeping helper. One wakes when you lead or rest, and the leader can wake more for 1 food each.")
LAND: Final = tr("The village's land. Rivers beside fields score points, and watered fields help to feed the kittens.")
DRY_FIELD: Final = tr("A dry field. With a river on any side it gives 1 food at each feeding.")
WATERED_FIELD: Final = tr("A watered field: it gives 1 food at each feeding.")
RIVER: Final = tr("A river: it waters the fields beside it, and scores 1 point for each of them.")
FIELD_PLACE: Final = tr("A new field can go here.")
SIDE: Final = tr("A side of a field. A river can run here once another river reaches one of its ends.")
RIVER_PLACE: Final = tr("A new river can run here.")
PART: Final = tr("Look closer at this part of your land.")
VACANCIES: Final = {
    HELPER: tr("A helper can be sent to the cards. It scores 3 points and eats 2 food a round."),
    CLERK: tr("A clerk sells one good each time you lead. It scores 3 points and eats 2 food a round."),
}


def village(name: str) -> Text:
    return tr("{name}'s village.", name=name)


def taken(expert: Expert, name: str) -> Text:
    return tr("{name} has taken the {expert}. It returns when the round ends.", name=name, expert=EXPERT_NAMES[expert])


def followed(expert: Expert, name: str) -> Text:
    return tr("{name} leads with the {expert}. The others may follow it once.", name=name, expert=EXPERT_NAMES[expert])


def card_food(count: int) -> Text:
    return trn(
        "Whoever takes this card gets the {n} food on it. A card that nobody takes gains 1 each round.",
        "Whoever takes this card gets the {n} food on it. A card that nobody takes gains 1 each round.",
        count,
    )


def piles(supply: Supply) -> tuple[Text, Text, Text, Text]:
    fields, rivers, kittens, signs = supply
    return (
        trn(
            "{n} field is left. The last one ends the game.", "{n} fields are left. The last one ends the game.", fields
        ),
        trn(
            "{n} river is left. The last one ends the game.", "{n} rivers are left. The last one ends the game.", rivers
        ),
        trn(
            "{n} shared kitten is left for families that have hired all their own. The last one ends the game.",
            "{n} shared kittens are left for families that have hired all their own. The last one ends the game.",
            kittens,
        ),
        trn("{n} shop sign is left. Each clerk needs one.", "{n} shop signs are left. Each clerk needs one.", signs),
    )


def waiting(expert: Expert, count: int) -> Text:
    if expert is BUFFALO:
        return trn("{n} field is waiting to be laid.", "{n} fields are waiting to be laid.", count)
    if expert is BEAVER:
        return trn("{n} river is waiting to be dug.", "{n} rivers are waiting to be dug.", count)
    return trn("{n} kitten is waiting for its job.", "{n} kittens are waiting for their jobs.", count)


def shop(clerk: Clerk) -> Text:
    if clerk.good is None:
        return tr("A new shop. Its first sale decides for good whether it takes food (2 points) or gold (3 points).")
    if clerk.good is FOOD:
        return tr("A food shop: it sells 1 food for 2 points each time you lead. Sold so far: {sold}.", sold=clerk.sold)
    return tr("A gold shop: it sells 1 gold for 3 points each time you lead. Sold so far: {sold}.", sold=clerk.sold)


def bill(due: Bill, round_: int | None) -> Text:
    if round_ is None:
        return tr("This village does not feed again before the game ends.")
    if not due.hungry:
        return tr(
            "After leading in round {round}, the kittens eat {eat}. Watered fields give {watered}, "
            "which leaves {pay} food to pay.",
            round=round_,
            eat=due.eat,
            watered=due.watered,
            pay=due.to_pay,
        )
    return trn(
        "After leading in round {round}, the kittens eat {eat}. Watered fields give {watered}, "
        "which leaves {pay} food to pay. Without more food, {n} kitten goes hungry.",
        "After leading in round {round}, the kittens eat {eat}. Watered fields give {watered}, "
        "which leaves {pay} food to pay. Without more food, {n} kittens go hungry.",
        due.hungry,
        round=round_,
        eat=due.eat,
        watered=due.watered,
        pay=due.to_pay,
    )
