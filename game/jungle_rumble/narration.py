"""Moves in words: for the log, as advice, and by what they cause."""

from collections.abc import Iterator, Sequence

from game.core.text import Text, tr, trn
from game.jungle_rumble import events as told
from game.jungle_rumble.events import Event
from game.jungle_rumble.feeding import feeding_bill, next_feeding
from game.jungle_rumble.moves import Act, Follow, Hire, Move, PlaceField, PlaceRiver, Rest, Sell, Wake
from game.jungle_rumble.names import EXPERT_NAMES, haul
from game.jungle_rumble.pieces import BEAVER, BUFFALO, FOOD, HELPER, MEAL, MONKEY, Good, Role
from game.jungle_rumble.scoring import score
from game.jungle_rumble.state import WORK, State
from game.jungle_rumble.transitions import apply


def narrate(state: State, move: Move, names: Sequence[str]) -> list[Text]:
    events: list[Event] = []
    apply(state, move, events)
    lines = [line for event in events if (line := _aftermath(event, names)) is not None]
    return [_in_words(state, move, names[state.mover])[1], *lines]


def describe(state: State, move: Move, names: Sequence[str]) -> Text:
    return _in_words(state, move, "")[0]


def _in_words(state: State, move: Move, name: str) -> tuple[Text, Text]:
    """As advice, and as a deed for the log."""
    match move:
        case Wake():
            return tr("wake a helper"), tr("{name} pays 1 food to wake a helper", name=name)
        case Sell(Good.FOOD):
            return tr("sell 1 food"), tr("{name} sells 1 food", name=name)
        case Sell():
            return tr("sell 1 gold"), tr("{name} sells 1 gold", name=name)
        case Act(expert, 0):
            advice = tr("take the {expert} and send nobody", expert=EXPERT_NAMES[expert])
            return advice, tr("{name} takes the {expert} and can send nobody", name=name, expert=EXPERT_NAMES[expert])
        case Act(expert, helpers):
            called = EXPERT_NAMES[expert]
            advice = trn("send {n} helper to the {expert}", "send {n} helpers to the {expert}", helpers, expert=called)
            return advice, trn(
                "{name} sends {n} helper to the {expert} for {haul}",
                "{name} sends {n} helpers to the {expert} for {haul}",
                helpers,
                name=name,
                expert=called,
                haul=haul(expert, helpers),
            )
        case PlaceField():
            return tr("lay a field on this spot"), tr("{name} lays a field", name=name)
        case PlaceRiver():
            return tr("dig a river along this side"), tr("{name} digs a river", name=name)
        case Hire(Role.HELPER):
            return tr("hire a helper"), tr("{name} hires a helper", name=name)
        case Hire():
            return tr("hire a clerk"), tr("{name} hires a clerk", name=name)
        case Follow():
            assert state.expert is not None
            return tr("follow the leader"), tr("{name} follows for {haul}", name=name, haul=haul(state.expert, 1))
        case Rest() if state.villages[state.mover].asleep:
            return tr("rest"), tr("{name} rests, and a helper wakes", name=name)
        case Rest():
            return tr("rest"), tr("{name} rests and gets 1 food", name=name)


def _aftermath(event: Event, names: Sequence[str]) -> Text | None:
    match event:
        case told.CardTaken(seat, _, amount) if amount:
            return trn(
                "{name} finds {n} food on the card", "{name} finds {n} food on the card", amount, name=names[seat]
            )
        case told.Fed(seat, kittens, _, paid) if kittens:
            return trn(
                "{name} feeds {n} kitten for {paid} food",
                "{name} feeds {n} kittens for {paid} food",
                kittens,
                name=names[seat],
                paid=paid,
            )
        case told.WentHungry(seat, kittens):
            return trn("{name} has {n} hungry kitten", "{name} has {n} hungry kittens", kittens, name=names[seat])
        case told.LastRoundBegan():
            return tr("a supply has run out, so this round is the last")
        case told.TurnBegan(seat, round_):
            return tr("{name} leads in round {round}", name=names[seat], round=round_)
    return None


def consequences(state: State, move: Move) -> list[Text]:
    events: list[Event] = []
    after = apply(state, move, events)
    lines = [*_ending(state, move, events), *_gains(state, events), *_hunger(state, after)]
    # What helpers fetch is scored as it is placed, so until then the score shows only that they sleep.
    unfinished = isinstance(move, Act | Follow) and after.phase is WORK
    if not unfinished and (change := _own_score_change(state, after, events)):
        lines.append(trn("{change} point", "{change} points", abs(change), change=f"{change:+}"))
    return lines


def _own_score_change(state: State, after: State, events: Sequence[Event]) -> int:
    """Without the free waking or food of the player's next turn, which any move here would bring."""
    village = after.villages[state.mover]
    if any(isinstance(event, told.TurnBegan) and event.seat == state.mover for event in events):
        # Food and awake helpers score alike, so taking back either is the same.
        village = village._replace(food=village.food - 1)
    return score(village) - score(state.villages[state.mover])


def _ending(state: State, move: Move, events: Sequence[Event]) -> Iterator[Text]:
    supply, village = state.supply, state.villages[state.mover]
    left = {BUFFALO: supply.fields, BEAVER: supply.rivers, MONKEY: village.family_waiting + supply.shared_kittens}
    expert, sent = (move.expert, move.helpers) if isinstance(move, Act) else (state.expert, isinstance(move, Follow))
    empties = not supply.exhausted and expert in left and sent == left[expert]
    if empties or told.LastRoundBegan(state.mover) in events:
        yield tr("makes this round the last")


def _gains(state: State, events: Sequence[Event]) -> Iterator[Text]:
    match events[0]:
        case told.Woke():
            yield tr("one more helper to send, for 1 food")
        case told.Sold(good=good, first=True):
            yield tr("opens a food shop") if good is FOOD else tr("opens a gold shop")
        case told.CardTaken(expert=expert, food=food, helpers=helpers):
            if helpers:
                yield tr("brings {haul}", haul=haul(expert, helpers))
            if food:
                yield trn("{n} food from the card", "{n} food from the card", food)
        case told.Followed(expert=expert):
            yield tr("brings {haul}", haul=haul(expert, 1))
        case told.Rested():
            yield tr("wakes a helper") if state.villages[state.mover].asleep else tr("brings 1 food")
        case told.FieldPlaced(points=points):
            if points:
                yield tr("is watered at once")
            elif state.supply.fields > state.owed and not state.supply.exhausted:
                yield tr("makes room for more rivers")
        case told.RiverPlaced(watered=watered) if watered:
            yield trn("waters {n} field", "waters {n} fields", len(watered))
        case told.RiverPlaced(points=2):
            yield tr("runs between two fields")
        case told.Hired(role=role):
            yield tr("one more helper to send") if role is HELPER else tr("can sell one good each turn")
            yield tr("eats {meal} food each round", meal=MEAL)


def _hunger(state: State, after: State) -> Iterator[Text]:
    """Only for the leader's own feeding of this turn: anyone else still has a turn in which to find food."""
    seat = state.mover
    if seat != state.leader or next_feeding(state, seat) != state.round:
        return
    village = after.villages[seat]
    if after.phase is WORK and after.expert is MONKEY:
        village = village._replace(awake=village.awake + after.owed)
    before, hungry = feeding_bill(state.villages[seat]).hungry, feeding_bill(village).hungry
    may_yet_water = after.phase is WORK and after.expert is not MONKEY
    if hungry and (may_yet_water or after.expert is None):
        if hungry > before or may_yet_water:
            yield trn("{n} kitten may go hungry", "{n} kittens may go hungry", hungry)
    elif hungry:
        yield trn("{n} kitten goes hungry", "{n} kittens go hungry", hungry)
    elif before:
        yield tr("every kitten gets fed")
