"""Turns a move's events into beats. Each one moves the shown state on, until it is the state after the move."""

from game.core.log import Step
from game.core.text import tr
from game.jungle_rumble import events as told
from game.jungle_rumble.events import Event
from game.jungle_rumble.pieces import BEAVER, BUFFALO, FOOD, GOLD, HELPER, MONKEY
from game.jungle_rumble.scoring import score
from game.jungle_rumble.state import WORK, State
from game.ui import palette
from game.ui.boards.jungle_rumble import figures, keys
from game.ui.boards.jungle_rumble.beats.film import Film, below, stream
from game.ui.boards.jungle_rumble.beats.land import dig_river, lay_field, shift
from game.ui.boards.jungle_rumble.beats.turn import end_game, feed, go_hungry, hand_over
from game.ui.boards.jungle_rumble.fitting import fit_of
from game.ui.boards.jungle_rumble.village import in_baskets
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish
from game.ui.canvas.looks import Art
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED

_PILES = {BUFFALO: keys.FIELD_PILE, BEAVER: keys.RIVER_PILE, MONKEY: keys.KITTEN_PILE}


def play_out(film: Film, step: Step) -> None:
    for event in step.events:
        _play(film, event, step.after)
    if step.after.phase is WORK and step.before.phase is not WORK:
        _deliver(film, step.after)


def _play(film: Film, event: Event, after: State) -> None:
    match event:
        case told.CardTaken():
            _take_card(film, event)
        case told.Followed(seat):
            film.beat([Floater(tr("Follows"), Place(seat, film.plan.yard), palette.CREAM)])
        case told.Rested(seat):
            film.beat([Floater(tr("Rests"), Place(seat, film.plan.yard), palette.CREAM)])
        case told.Slept(seat, helpers):
            film.beat(*_swap_helpers(film, seat, helpers, len(helpers), 0), [(0, "sleep")])
        case told.Woke():
            _wake(film, event)
        case told.Gained():
            _gain(film, event)
        case told.Sold():
            _sell(film, event, after)
        case told.FieldPlaced():
            lay_field(film, event, after)
        case told.RiverPlaced():
            dig_river(film, event, after)
        case told.Hired():
            _hire(film, event, after)
        case told.LastRoundBegan():
            film.beat([Burst(film.place(SHARED, keys.SUPPLY), ("jungle/finish", "icons/sparkle"), reach=170)], hold=0.4)
        case told.Fed():
            feed(film, event)
        case told.WentHungry():
            go_hungry(film, event)
        case told.TurnBegan():
            hand_over(film, after)
        case told.GameEnded():
            end_game(film, after)


def _take_card(film: Film, event: told.CardTaken) -> None:
    seat, expert, key = event.seat, event.expert, keys.card(event.expert)
    look, source = film.piece(SHARED, key)
    food = film.piece(SHARED, keys.card_food(expert)) if event.food else None
    cards = film.state.cards
    film.change(cards=tuple(card._replace(food=0, taken_by=seat) if card.expert is expert else card for card in cards))
    film.change(expert=expert)
    effects: list[Effect] = [
        Appear(*film.piece(SHARED, keys.FOLLOWED), "pop", 0.18, 0.27),
        Appear(*film.piece(SHARED, keys.taker(expert)), "pop", 0.22, 0.23),
        Fly(look, source, film.place(seat, key), seconds=0.45, lift=0.4),
    ]
    sounds = [(0.0, "card")]
    if food:
        store = film.place(seat, keys.store(seat, FOOD))
        effects += [Fly(*food, store, seconds=0.45, fades=True), Floater(f"+{event.food}", below(store), delay=0.4)]
        sounds.append((0.4, "food"))
    film.beat(effects, [key, keys.FOLLOWED, keys.taker(expert)], sounds)
    film.change_village(seat, food=film.state.villages[seat].food + event.food)


def _swap_helpers(
    film: Film, seat: int, indexes: range, falling_asleep: int, delay: float
) -> tuple[list[Effect], list[Key]]:
    names = [keys.helper(seat, index) for index in indexes]
    before, village = [film.piece(seat, key) for key in names], film.state.villages[seat]
    film.change_village(seat, awake=village.awake - falling_asleep, asleep=village.asleep + falling_asleep)
    effects: list[Effect] = []
    for order, (key, old) in enumerate(zip(names, before, strict=True)):
        start = delay + 0.05 * order
        effects += [Vanish(*old, start, 0.14), Appear(*film.piece(seat, key), "pop", start + 0.03, 0.25)]
    return effects, names


def _wake(film: Film, event: told.Woke) -> None:
    seat, delay = event.seat, 0.22 * event.paid
    kitten = film.place(seat, keys.helper(seat, event.helper))
    film.change_village(seat, food=film.state.villages[seat].food - event.paid)
    effects, hidden = _swap_helpers(film, seat, range(event.helper, event.helper + 1), -1, delay)
    effects += stream(figures.GOODS[FOOD], event.paid, film.place(seat, keys.store(seat, FOOD)), kitten, seconds=0.28)
    film.beat(
        [*effects, Burst(kitten, delay=delay, seconds=0.6, particles=5, reach=60)], hidden, [(delay, "wake")], 0.1
    )


def _gain(film: Film, event: told.Gained) -> None:
    seat, good, amount = event.seat, event.good, event.amount
    source = film.place(SHARED, keys.FOLLOWED) if event.expert else film.place(seat, keys.hut(seat))
    store, village = film.place(seat, keys.store(seat, good)), film.state.villages[seat]
    flights = stream(figures.GOODS[good], amount, source, store)
    film.beat([*flights, Floater(f"+{amount}", below(store), delay=0.35)], sounds=[(0.3, str(good))])
    film.change_village(seat, food=village.food + amount * (good is FOOD), gold=village.gold + amount * (good is GOLD))


def _sell(film: Film, event: told.Sold, after: State) -> None:
    seat, village = event.seat, after.villages[event.seat]
    points = score(village) - score(film.state.villages[seat])
    store, shop = film.place(seat, keys.store(seat, event.good)), film.place(seat, keys.shop(seat, event.clerk))
    film.change_village(seat, food=village.food, gold=village.gold)
    film.beat(stream(figures.GOODS[event.good], 1, store, shop, seconds=0.35))
    film.change_village(seat, clerks=village.clerks)
    cheer: list[Effect] = [
        Burst(shop, ("icons/star",), particles=6, reach=70),
        Floater(f"+{points}", shop),
    ]
    film.beat(cheer, sounds=[(0, "sell")], hold=0.15)


def _deliver(film: Film, after: State) -> None:
    """What the helpers fetched comes to the hut, to be placed."""
    assert after.expert is not None
    seat, village = after.mover, after.villages[after.mover]
    look, hut = film.board.piece(after, seat, keys.WAITING)
    effects: list[Effect] = [Appear(*film.board.piece(after, seat, keys.TRAY), seconds=0.25)]
    left = in_baskets(after, seat) if after.expert is MONKEY else village.family_waiting
    baskets = [keys.basket(seat, index) for index in range(left, village.family_waiting)]
    pile = film.place(SHARED, _PILES[after.expert])._replace(faces=film.board.tabletop)
    shared = Art(figures.HAULS[after.expert])
    effects += [Fly(shared, pile, hut, 0.05 * index, 0.35, waits=False) for index in range(after.owed - len(baskets))]
    for key in baskets:
        basket = film.piece(seat, key)
        effects += [Vanish(*basket, seconds=0.2), Fly(look, basket.place, hut, seconds=0.35)]
    film.beat(effects, baskets)
    old = fit_of(film.state, seat, film.plan.land)
    film.state = after
    shift(film, seat, old)


def _hire(film: Film, event: told.Hired, after: State) -> None:
    seat, village, hired = event.seat, film.state.villages[event.seat], after.villages[event.seat]
    waiting, effects = film.take_waiting(after)
    if event.role is HELPER:
        key = keys.helper(seat, event.index)
        film.change_village(seat, awake=village.awake + 1, shared_helpers=hired.shared_helpers)
    else:
        key = keys.shop(seat, event.index)
        film.change_village(seat, clerks=(*village.clerks, hired.clerks[-1]))
    film.change_village(seat, gold=hired.gold)
    new = film.piece(seat, key)
    monkey, gold = film.place(SHARED, keys.FOLLOWED), film.place(seat, keys.store(seat, GOLD))
    effects += [
        *stream(figures.GOODS[GOLD], 1, gold, monkey),
        Fly(*waiting, new.place, seconds=0.32, fades=True),
        Appear(*new, "pop", 0.25, 0.35),
        Burst(new.place, ("icons/heart", "icons/sparkle"), 0.27),
        Floater(f"+{score(film.state.villages[seat]) - score(village)}", new.place, delay=0.3),
    ]
    if event.role is not HELPER:
        signs = film.place(SHARED, keys.SIGN_PILE)._replace(faces=film.board.tabletop)
        effects += stream("jungle/shop-sign", 1, signs, new.place)
    hidden = [key]
    if film.state.owed and (following := film.piece(seat, keys.WAITING)).look != waiting.look:
        hidden.append(keys.WAITING)
        effects.append(Appear(*following, "pop", 0.2, 0.3))
    film.beat(effects, hidden, [(0, "gold"), (0.25, "hire")])
