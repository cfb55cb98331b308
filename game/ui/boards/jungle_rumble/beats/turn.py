"""The end of a turn: the meal, hunger, and the hand-over to the next leader or round."""

from game.core.text import tr
from game.jungle_rumble import events as told
from game.jungle_rumble.pieces import FOOD, HUNGER_POINTS
from game.jungle_rumble.state import State
from game.ui import palette
from game.ui.boards.jungle_rumble import figures, keys
from game.ui.boards.jungle_rumble.beats.film import Film, below, still, stream, token
from game.ui.boards.jungle_rumble.fitting import fit_of
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish
from game.ui.canvas.looks import Art
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED

_LOSS = "#ff9d8f"


def _diners(film: Film, seat: int) -> list[Place]:
    village = film.state.villages[seat]
    helpers = [film.plan.helper(index) for index in range(village.awake + village.asleep)]
    return [Place(seat, box) for box in helpers + [film.plan.shop(index) for index in range(len(village.clerks))]]


def feed(film: Film, event: told.Fed) -> None:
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
        film.beat([*effects, call], sounds=[(0.25, "feed")])
    film.meal = event


def go_hungry(film: Film, event: told.WentHungry) -> None:
    seat, marker = event.seat, Art(figures.HUNGER)
    pile = film.place(seat, keys.hunger(seat))
    hungry = [token(kitten, 60) for kitten in _diners(film, seat)[-event.kittens :]]
    film.beat([Appear(marker, kitten, seconds=0.25) for kitten in hungry], sounds=[(0, "hunger")], hold=0.15)
    loss = Floater(f"\N{EN DASH}{-HUNGER_POINTS * event.kittens}", below(pile), _LOSS, 0.3)
    film.beat([*(Fly(marker, kitten, token(pile), seconds=0.35, fades=True) for kitten in hungry), loss])


def hand_over(film: Film, after: State) -> None:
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
                effects.append(Vanish(*film.board.piece(before, SHARED, key), 0.35, 0.15))
            effects.append(Appear(*film.piece(SHARED, key), "pop", 0.35, 0.3))
    else:
        assert before.expert is not None
        hidden.append(keys.taker(before.expert))
        effects.append(still(*film.piece(SHARED, hidden[-1])))
    for key, source, target in trips:
        hidden.append(key)
        effects.append(Fly(*film.board.piece(before, source, key), film.place(target, key), seconds=0.45, lift=0.5))
    film.beat(effects, hidden, sounds)


def end_game(film: Film, after: State) -> None:
    leaving = film.piece(SHARED, keys.FOLLOWED), film.piece(film.state.leader, keys.LEADER)
    film.state = after
    film.beat([Vanish(*piece) for piece in leaving], hold=0.3)
