"""Turns a move's events into beats. Each one moves the shown state on, until it is the state after the move."""

from game.core.log import Step
from game.core.text import tr
from game.jungle_rumble import events as told
from game.jungle_rumble.events import Event
from game.jungle_rumble.grid import Edge, Land
from game.jungle_rumble.pieces import BEAVER, BUFFALO, FOOD, GOLD, HELPER, HUNGER_POINTS, MONKEY, NORTH
from game.jungle_rumble.scoring import score
from game.jungle_rumble.state import FOLLOW, WORK, State
from game.ui import palette
from game.ui.boards.jungle_rumble import figures, keys
from game.ui.boards.jungle_rumble.film import Film, below, still, stream, token
from game.ui.boards.jungle_rumble.fitting import Fit, fit_of
from game.ui.boards.jungle_rumble.land import land_pieces
from game.ui.boards.jungle_rumble.village import in_baskets
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish
from game.ui.canvas.looks import Art
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED

_PILES = {BUFFALO: keys.FIELD_PILE, BEAVER: keys.RIVER_PILE, MONKEY: keys.KITTEN_PILE}
_DROPS = ("icons/drop",)
_SHIFT = 0.16
_LOSS = "#ff9d8f"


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
            film.beat(*_swap_helpers(film, seat, helpers, len(helpers), 0), [(0, "sleep")], beside=True)
        case told.Woke():
            _wake(film, event)
        case told.Gained():
            _gain(film, event)
        case told.Sold():
            _sell(film, event, after)
        case told.FieldPlaced():
            _lay_field(film, event, after)
        case told.RiverPlaced():
            _dig_river(film, event, after)
        case told.Hired():
            _hire(film, event, after)
        case told.LastRoundBegan():
            film.beat([Burst(film.place(SHARED, keys.SUPPLY), ("jungle/finish", "icons/sparkle"), reach=170)], hold=0.2)
        case told.Fed():
            _feed(film, event)
        case told.WentHungry():
            _go_hungry(film, event)
        case told.TurnBegan():
            _hand_over(film, after)
        case told.GameEnded():
            _end_game(film, after)


def _take_card(film: Film, event: told.CardTaken) -> None:
    seat, expert, key = event.seat, event.expert, keys.card(event.expert)
    look, source = film.piece(SHARED, key)
    food = film.piece(SHARED, keys.card_food(expert)) if event.food else None
    cards = film.state.cards
    film.change(cards=tuple(card._replace(food=0, taken_by=seat) if card.expert is expert else card for card in cards))
    film.change(expert=expert)
    effects: list[Effect] = [
        Appear(*film.piece(SHARED, keys.FOLLOWED), "pop", 0.1, 0.25),
        Appear(*film.piece(SHARED, keys.taker(expert)), "pop", 0.15, 0.2),
        Fly(look, source, film.place(seat, key), seconds=0.35, lift=0.4),
    ]
    sounds = [(0.0, "card"), (0.2, f"voice-{expert}")]
    if food:
        store = film.place(seat, keys.store(seat, FOOD))
        effects += [Fly(*food, store, seconds=0.35, fades=True), Floater(f"+{event.food}", below(store), delay=0.4)]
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
        start = delay + 0.025 * order
        effects += [Vanish(*old, start, 0.14), Appear(*film.piece(seat, key), "pop", start + 0.03, 0.22)]
    return effects, names


def _wake(film: Film, event: told.Woke) -> None:
    seat, delay = event.seat, 0.1 * event.paid
    kitten = film.place(seat, keys.helper(seat, event.helper))
    film.change_village(seat, food=film.state.villages[seat].food - event.paid)
    effects, hidden = _swap_helpers(film, seat, range(event.helper, event.helper + 1), -1, delay)
    effects += stream(figures.GOODS[FOOD], event.paid, film.place(seat, keys.store(seat, FOOD)), kitten, seconds=0.28)
    effects.append(Burst(kitten, delay=delay, seconds=0.6, particles=5, reach=60))
    film.beat(effects, hidden, [(delay, "wake")], beside=True)


def _gain(film: Film, event: told.Gained) -> None:
    seat, good, amount = event.seat, event.good, event.amount
    source = film.place(SHARED, keys.FOLLOWED) if event.expert else film.place(seat, keys.hut(seat))
    store, village = film.place(seat, keys.store(seat, good)), film.state.villages[seat]
    flights = stream(figures.GOODS[good], amount, source, store)
    effects: list[Effect] = [*flights, Floater(f"+{amount}", below(store), delay=0.35)]
    film.beat(effects, sounds=[(0.3, str(good))], hold=0 if event.expert else 0.25, beside=True)
    film.change_village(seat, food=village.food + amount * (good is FOOD), gold=village.gold + amount * (good is GOLD))


def _sell(film: Film, event: told.Sold, after: State) -> None:
    seat, village = event.seat, after.villages[event.seat]
    points = score(village) - score(film.state.villages[seat])
    store, shop = film.place(seat, keys.store(seat, event.good)), film.place(seat, keys.shop(seat, event.clerk))
    film.change_village(seat, food=village.food, gold=village.gold)
    film.beat(stream(figures.GOODS[event.good], 1, store, shop, seconds=0.3), hold=0.25)
    film.change_village(seat, clerks=village.clerks)
    cheer: list[Effect] = [
        Burst(shop, ("icons/star",), particles=6, reach=70),
        Floater(f"+{points}", shop),
    ]
    film.beat(cheer, sounds=[(0, "sell")])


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
    effects += [Fly(shared, pile, hut, 0.025 * index, 0.28, waits=False) for index in range(after.owed - len(baskets))]
    for key in baskets:
        basket = film.piece(seat, key)
        effects += [Vanish(*basket, seconds=0.2), Fly(look, basket.place, hut, seconds=0.28)]
    film.beat(effects, baskets, beside=True)
    old = fit_of(film.state, seat, film.plan.land)
    film.state = after
    _shift(film, seat, old)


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
        Fly(*waiting, new.place, seconds=0.24, fades=True),
        Appear(*new, "pop", 0.16, 0.24),
        Burst(new.place, ("icons/heart", "icons/sparkle"), 0.27),
        Floater(f"+{score(film.state.villages[seat]) - score(village)}", new.place, delay=0.3),
    ]
    if event.role is not HELPER:
        signs = film.place(SHARED, keys.SIGN_PILE)._replace(faces=film.board.tabletop)
        effects += stream("jungle/shop-sign", 1, signs, new.place)
    hidden = [key]
    if film.state.owed and (following := film.piece(seat, keys.WAITING)).look != waiting.look:
        hidden.append(keys.WAITING)
        effects.append(Appear(*following, "pop", 0.15, 0.25))
    film.beat(effects, hidden, [(0, "gold"), (0.25, "hire"), (0.4, "voice-kitten")])


# Fields drop, water flows, and the land shifts to its new fit.


def _lay_field(film: Film, event: told.FieldPlaced, after: State) -> None:
    seat, land = event.seat, film.state.villages[event.seat].land
    fit = fit_of(film.state, seat, film.plan.land)
    target = Place(seat, fit.cell(event.cell))
    waiting, effects = film.take_waiting(after)
    # The field slips in under the rivers that were there before it.
    rivers = land_pieces(seat, land, fit)[len(land.fields) :]
    effects.append(Fly(*waiting, target, seconds=0.26, lift=1.6))
    if event.points:
        effects += [
            Appear(figures.WATERED_FIELD, target, "fade", 0.24, 0.1),
            Burst(target, _DROPS, 0.26, 0.7, 6, 60),
            Floater(f"+{event.points}", target, delay=0.26),
        ]
    effects += [still(piece.look, Place(seat, piece.box)) for piece in rivers]
    film.beat(effects, (piece.key for piece in rivers), [(0.2, "field")])
    film.change_village(seat, land=after.villages[seat].land)
    if not film.state.owed:
        film.change(phase=FOLLOW)
    _shift(film, seat, fit)


def _dig_river(film: Film, event: told.RiverPlaced, after: State) -> None:
    seat, old, new = event.seat, film.state.villages[event.seat].land, after.villages[event.seat].land
    fit = fit_of(film.state, seat, film.plan.land)
    target = Place(seat, fit.edge(event.edge))
    waiting, effects = film.take_waiting(after)
    fresh = keys.bank(seat, event.edge), keys.edge(seat, event.edge)
    rivers = land_pieces(seat, new, fit)[len(new.fields) :]
    effects += [Appear(figures.WATERED_FIELD, Place(seat, fit.cell(cell)), "fade", 0.2, 0.15) for cell in event.watered]
    onwards = _fed_from_its_start(old, event.edge, fit)
    for piece in rivers:
        if piece.key in fresh:
            effects.append(Appear(piece.look, target, "flow" if onwards else "ebb", 0.12, 0.23))
        else:
            effects.append(still(piece.look, Place(seat, piece.box)))
    effects += [
        Fly(*waiting, token(target, fit.side * 0.5), seconds=0.18, fades=True),
        Burst(target, _DROPS, 0.2, 0.7, 7, 60),
        Floater(f"+{event.points}", target, delay=0.35),
    ]
    film.beat(effects, (piece.key for piece in rivers), [(0.12, "river")])
    film.change_village(seat, land=new)


def _shift(film: Film, seat: int, old: Fit) -> None:
    """Slides the land from where `old` had it to where it lies now."""
    land, new = film.state.villages[seat].land, fit_of(film.state, seat, film.plan.land)
    if new == old:
        return
    effects: list[Effect] = []
    pieces = land_pieces(seat, land, new)
    for was, now in zip(land_pieces(seat, land, old), pieces, strict=True):
        source, target = Place(seat, was.box), Place(seat, now.box)
        if was.look == now.look:
            effects.append(Fly(now.look, source, target, seconds=_SHIFT * (1 + (new.turned != old.turned)), lift=0))
        else:
            effects += [Vanish(was.look, source, seconds=0.15), Appear(now.look, target, "fade", 1.5 * _SHIFT, 0.2)]
    film.beat(effects, (piece.key for piece in pieces))


def _ends(edge: Edge) -> tuple[tuple[int, int], tuple[int, int]]:
    x, y, side = edge
    return (x, y), (x + 1, y) if side is NORTH else (x, y + 1)


def _fed_from_its_start(land: Land, edge: Edge, fit: Fit) -> bool:
    """Whether water reaches the edge at its left or upper end."""
    start = min(_ends(edge), key=lambda corner: fit.corner(*corner))
    return any(start in _ends(river) for river in land.rivers)


# The end of a turn: the meal, hunger, and the hand-over to the next leader or round.


def _diners(film: Film, seat: int) -> list[Place]:
    village = film.state.villages[seat]
    helpers = [film.plan.helper(index) for index in range(village.awake + village.asleep)]
    return [Place(seat, box) for box in helpers + [film.plan.shop(index) for index in range(len(village.clerks))]]


def _feed(film: Film, event: told.Fed) -> None:
    """The stores change at the hand-over, with the bill: before that it would warn of a meal already eaten."""
    seat = event.seat
    store, fit = film.place(seat, keys.store(seat, FOOD)), fit_of(film.state, seat, film.plan.land)
    fields = [Place(seat, fit.cell(cell)) for cell in film.state.villages[seat].land.watered_fields]
    effects: list[Effect] = []
    for order, kitten in enumerate(_diners(film, seat)[: event.kittens]):
        delay = 0.04 * order
        for bowl in (2 * order, 2 * order + 1):
            source = fields[bowl] if bowl < len(fields) else store
            effects += stream(figures.GOODS[FOOD], 1, source, kitten, delay + 0.06 * (bowl % 2))
        effects.append(Burst(kitten, ("icons/heart",), delay + 0.4, 0.6, 2, 50))
    if event.paid:
        effects.append(Floater(f"\N{EN DASH}{event.paid}", below(store), palette.CREAM, 0.3))
    if effects:
        call = Floater(tr("Mealtime!"), below(Place(seat, film.plan.yard)), palette.CREAM)
        film.beat([*effects, call], sounds=[(0.25, "feed")], hold=0.1)
    film.meal = event


def _go_hungry(film: Film, event: told.WentHungry) -> None:
    seat, marker = event.seat, Art(figures.HUNGER)
    pile = film.place(seat, keys.hunger(seat))
    hungry = [token(kitten, 60) for kitten in _diners(film, seat)[-event.kittens :]]
    film.beat([Appear(marker, kitten, seconds=0.25) for kitten in hungry], sounds=[(0, "hunger")])
    loss = Floater(f"\N{EN DASH}{-HUNGER_POINTS * event.kittens}", below(pile), _LOSS, 0.3)
    film.beat([*(Fly(marker, kitten, token(pile), seconds=0.25, fades=True) for kitten in hungry), loss])


def _hand_over(film: Film, after: State) -> None:
    """The flag goes to the next leader. At a round's end the rosette moves on too, and the cards return."""
    before, leader = film.state, after.leader
    if film.meal:
        fed = film.meal
        village = before.villages[fed.seat]
        film.change_village(fed.seat, food=village.food - fed.paid, hunger=after.villages[fed.seat].hunger)
    film.change_village(leader, clerks=after.villages[leader].clerks)
    film.state = after._replace(villages=film.state.villages)
    effects: list[Effect] = [Vanish(*film.board.piece(before, SHARED, keys.FOLLOWED), seconds=0.25)]
    trips: list[tuple[Key, Key, Key]] = [(keys.LEADER, before.leader, leader)]
    hidden: list[Key] = []
    sounds = []
    if after.round > before.round:
        sounds = [(0.0, "card"), (0.3, "round")]
        trips.append((keys.START_PLAYER, before.start_player, after.start_player))
        for card in before.cards:
            if card.taken_by is not None:
                trips.append((keys.card(card.expert), card.taken_by, SHARED))
                effects.append(Vanish(*film.board.piece(before, SHARED, keys.taker(card.expert)), seconds=0.25))
                continue
            key = keys.card_food(card.expert)
            hidden.append(key)
            if card.food:
                effects.append(Vanish(*film.board.piece(before, SHARED, key), 0.1, 0.15))
            effects.append(Appear(*film.piece(SHARED, key), "pop", 0.1, 0.25))
    else:
        assert before.expert is not None
        hidden.append(keys.taker(before.expert))
        effects.append(still(*film.piece(SHARED, hidden[-1])))
    for key, source, target in trips:
        hidden.append(key)
        effects.append(Fly(*film.board.piece(before, source, key), film.place(target, key), seconds=0.35, lift=0.5))
    film.beat(effects, hidden, sounds)


def _end_game(film: Film, after: State) -> None:
    leaving = film.piece(SHARED, keys.FOLLOWED), film.piece(film.state.leader, keys.LEADER)
    film.state = after
    film.beat([Vanish(*piece) for piece in leaving], hold=0.3)
