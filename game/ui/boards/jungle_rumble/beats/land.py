"""Fields drop, water flows, and the land shifts to its new fit."""

from game.jungle_rumble.events import FieldPlaced, RiverPlaced
from game.jungle_rumble.grid import Edge, Land
from game.jungle_rumble.pieces import NORTH
from game.jungle_rumble.state import FOLLOW, State
from game.ui.boards.jungle_rumble import figures, keys
from game.ui.boards.jungle_rumble.beats.film import Film, still, token
from game.ui.boards.jungle_rumble.fitting import Fit, fit_of
from game.ui.boards.jungle_rumble.land import land_pieces
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish

_DROPS = ("icons/drop",)
_SHIFT = 0.3


def lay_field(film: Film, event: FieldPlaced, after: State) -> None:
    seat, land = event.seat, film.state.villages[event.seat].land
    fit = fit_of(film.state, seat, film.plan.land)
    target = Place(seat, fit.cell(event.cell))
    waiting, effects = film.take_waiting(after)
    # The field slips in under the rivers that were there before it.
    rivers = land_pieces(seat, land, fit)[len(land.fields) :]
    effects.append(Fly(*waiting, target, seconds=0.36, lift=1.6))
    if event.points:
        effects += [
            Appear(figures.WATERED_FIELD, target, "fade", 0.36, 0.2),
            Burst(target, _DROPS, 0.36, 0.7, 6, 60),
            Floater(f"+{event.points}", target, delay=0.36),
        ]
    effects += [still(piece.look, Place(seat, piece.box)) for piece in rivers]
    film.beat(effects, (piece.key for piece in rivers), [(0.3, "field")])
    film.change_village(seat, land=after.villages[seat].land)
    if not film.state.owed:
        film.change(phase=FOLLOW)
    shift(film, seat, fit)


def dig_river(film: Film, event: RiverPlaced, after: State) -> None:
    seat, old, new = event.seat, film.state.villages[event.seat].land, after.villages[event.seat].land
    fit = fit_of(film.state, seat, film.plan.land)
    target = Place(seat, fit.edge(event.edge))
    waiting, effects = film.take_waiting(after)
    fresh = keys.bank(seat, event.edge), keys.edge(seat, event.edge)
    rivers = land_pieces(seat, new, fit)[len(new.fields) :]
    effects += [Appear(figures.WATERED_FIELD, Place(seat, fit.cell(cell)), "fade", 0.35, 0.3) for cell in event.watered]
    onwards = _fed_from_its_start(old, event.edge, fit)
    for piece in rivers:
        if piece.key in fresh:
            effects.append(Appear(piece.look, target, "flow" if onwards else "ebb", 0.2, 0.4))
        else:
            effects.append(still(piece.look, Place(seat, piece.box)))
    effects += [
        Fly(*waiting, token(target, fit.side * 0.5), seconds=0.28, fades=True),
        Burst(target, _DROPS, 0.3, 0.7, 7, 60),
        Floater(f"+{event.points}", target, delay=0.35),
    ]
    film.beat(effects, (piece.key for piece in rivers), [(0.2, "river")])
    film.change_village(seat, land=new)


def shift(film: Film, seat: int, old: Fit) -> None:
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
