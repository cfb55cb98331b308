"""What the player on turn is asked, the buttons that answer, and the tags on what is lit."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.text import Text, tr, trn
from game.jungle_rumble import pieces
from game.jungle_rumble.feeding import feeding_bill, next_feeding
from game.jungle_rumble.grid import Land
from game.jungle_rumble.legal import helpers_bring, legal_moves, most_helpers
from game.jungle_rumble.moves import Act, Hire, Move, PlaceField, PlaceRiver, Sell, Wake
from game.jungle_rumble.names import EXPERT_NAMES, haul
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, GOLD, HELPER, MONKEY, TIGER, Expert
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.scoring import score
from game.jungle_rumble.state import FOLLOW, OVER, PREPARE, State, Village
from game.ui.boards.jungle_rumble import explanations, figures, keys
from game.ui.boards.jungle_rumble.gestures import picked_card, picked_good
from game.ui.table.board import Choice, Path, Tag

_STAR, _DROP = "icons/star", "icons/drop"
_MOST_TAGGED = 6


def prompt(state: State, picked: Path, must_magnify: bool) -> Text:
    if state.phase is OVER:
        return tr("The game is over")
    if state.phase is PREPARE or state.expert is None:
        return _leader_prompt(state, picked)
    if state.phase is FOLLOW:
        return tr("Follow the {expert}, or rest?", expert=EXPERT_NAMES[state.expert])
    if must_magnify:
        return tr("Pick a part of your land to look closer")
    if state.expert is BUFFALO:
        return trn("Lay {n} field on a lit place", "Lay {n} fields on the lit places", state.owed)
    if state.expert is BEAVER:
        return trn("Dig {n} river along a lit side", "Dig {n} rivers along the lit sides", state.owed)
    return trn("Hire {n} kitten: helper or clerk?", "Hire {n} kittens: helper or clerk?", state.owed)


def _leader_prompt(state: State, picked: Path) -> Text:
    moves = legal_moves(state)
    wakes = any(isinstance(move, Wake) for move in moves)
    if expert := picked_card(picked):
        if Act(expert, 0) in moves:
            return tr("No card has work for you. Take the {expert} anyway?", expert=EXPERT_NAMES[expert])
        return tr("How many helpers go to the {expert}?", expert=EXPERT_NAMES[expert])
    if good := picked_good(picked):
        if Sell(good) not in moves:
            return tr("Pick the helper to wake")
        return tr("Pick a shop, or a helper to wake") if wakes and good is FOOD else tr("Pick the shop that sells it")
    if any(isinstance(move, Sell) for move in moves):
        return tr("Wake or sell if you like, then take a card") if wakes else tr("Sell if you like, then take a card")
    return tr("Wake helpers if you like, then take a card") if wakes else tr("Take a card")


def choices(state: State, picked: Path, family: str) -> Sequence[Choice]:
    village = state.villages[state.mover]
    if state.phase is PREPARE:
        expert = picked_card(picked)
        return _sendings(state, expert) if expert else () if picked else _preparations(village, family)
    if state.phase is FOLLOW and state.expert is not None:
        return _follow_or_rest(state.expert, village, family)
    if state.expert is MONKEY:
        hired = family if village.family_waiting else figures.SHARED_FAMILY
        about = explanations.VACANCIES
        return (
            Choice(keys.hire(HELPER), tr("Helper"), figures.kitten(hired), tr("Works the cards"), about[HELPER]),
            Choice(keys.hire(CLERK), tr("Clerk"), figures.kitten(hired, "clerk"), tr("Opens a shop"), about[CLERK]),
        )
    return ()


def _preparations(village: Village, family: str) -> list[Choice]:
    asleep = figures.kitten(family, "asleep")
    buttons = [Choice(keys.WAKE, tr("Wake"), asleep, tr("Costs 1 food"), explanations.ASLEEP)]
    if village.clerks:
        for good, label in ((FOOD, tr("Sell food")), (GOLD, tr("Sell gold"))):
            buttons.append(
                Choice(keys.sell(good), label, figures.GOODS[good], tr("In a shop"), explanations.STORES[good])
            )
    return buttons


def _sendings(state: State, expert: Expert) -> list[Choice]:
    about = explanations.CARDS[expert]
    if Act(expert, 0) in legal_moves(state):
        return [Choice(keys.send(0), tr("Send nobody"), f"jungle/{expert}", None, about)]
    # One more than is possible, which says why it is not.
    most = min(pieces.MOST_HELPERS_SENT, 1 + most_helpers(state.villages[state.mover], state.supply, expert))
    return [
        Choice(keys.send(count), trn("Send {n}", "Send {n}", count), None, haul(expert, count), about)
        for count in range(1, most + 1)
    ]


def _follow_or_rest(expert: Expert, village: Village, family: str) -> Sequence[Choice]:
    brings = tr("1 helper brings {haul}", haul=haul(expert, 1))
    if expert is MONKEY:
        brings = tr("Hire 1 kitten for 1 gold")
    rest = tr("1 helper wakes") if village.asleep else tr("Get 1 food")
    return (
        Choice(
            keys.FOLLOW, tr("Follow"), f"jungle/{expert}", brings, tr("One helper does the card's work and sleeps.")
        ),
        Choice(
            keys.REST,
            tr("Rest"),
            figures.kitten(family) if village.asleep else figures.GOODS[FOOD],
            rest,
            tr("One helper wakes. If none is asleep, you get 1 food."),
        ),
    )


def tags(state: State, move: Move) -> Sequence[Tag]:
    village = state.villages[state.mover]
    match move:
        case PlaceField() | PlaceRiver():
            return _placement_tags(state).get(move, ())
        case Wake():
            return _more_hunger(state, village._replace(food=village.food - 1))
        case Sell() | Hire():
            # With more work owed, the turn cannot end and feed the village in the same move.
            after = RULES.apply(state._replace(owed=2), move).villages[state.mover]
            return Tag(f"{score(after) - score(village):+}", _STAR), *_more_hunger(state, after)
        case Act(expert, helpers):
            amount = helpers_bring(expert, helpers)
            fed = village._replace(
                food=village.food + state.card(expert).food + (amount if expert is TIGER else 0),
                awake=village.awake + (helpers if expert is MONKEY else 0),
            )
            gain = [Tag(f"+{amount}", figures.HAULS[expert], on_buttons=False)] if amount else []
            return *gain, *_hunger(state, fed)
    return ()


def _hunger(state: State, village: Village) -> Sequence[Tag]:
    """Only the leader's is certain enough to pin up: anyone else still has a turn in which to find food."""
    feeds_now = state.mover == state.leader and next_feeding(state, state.mover) == state.round
    hungry = feeding_bill(village).hungry
    return (Tag(str(hungry), figures.HUNGER, bad=True),) if feeds_now and hungry else ()


def _more_hunger(state: State, village: Village) -> Sequence[Tag]:
    worse = feeding_bill(village).hungry > feeding_bill(state.villages[state.mover]).hungry
    return _hunger(state, village) if worse else ()


@lru_cache(maxsize=2)
def _placement_tags(state: State) -> dict[Move, Sequence[Tag]]:
    """Every place is tagged while they are few. Of many, only those that stand out."""
    land = state.villages[state.mover].land
    gains = {move: gain for move in legal_moves(state) if (gain := _gain(land, move)) > (0, 0)}
    while len(gains) > _MOST_TAGGED:
        least = min(gains.values())
        gains = {move: gain for move, gain in gains.items() if gain > least}
    return {
        move: (Tag(f"+{points}", _DROP if watered else None, centred=True),)
        for move, (points, watered) in gains.items()
    }


def _gain(land: Land, move: Move) -> tuple[int, int]:
    """Points, and fields newly watered."""
    assert isinstance(move, PlaceField | PlaceRiver)
    after = (
        land.with_field(move.x, move.y) if isinstance(move, PlaceField) else land.with_river(move.x, move.y, move.side)
    )
    return after.river_points - land.river_points, after.watered - land.watered
