"""Changes to a game's set-up, each of which keeps it playable."""

from random import randrange
from typing import Any

from msgspec.structs import replace

from game.core.cleaning import clean
from game.core.header import COLOURS, HUMAN, Seat, default_name, with_usual_names
from game.core.header import usual_name as usual_of
from game.core.log import Log
from game.registry import GAMES, rules_for
from game.storage.settings import SeatChoice, Setup
from game.tables.seats import chosen_in, next_seats


def mended(setup: Setup) -> Setup:
    """The settings file may have been edited, or the other game may seat fewer."""
    game = setup.game if setup.game in GAMES else GAMES[0]
    seats: list[SeatChoice] = []
    for seat in setup.seats[: rules_for(game).player_counts[-1]]:
        free = [colour for colour in COLOURS if all(colour != other.colour for other in seats)]
        seats.append(replace(seat, name=clean(seat.name), colour=seat.colour if seat.colour in free else free[0]))
    start = setup.start_player if (setup.start_player or 0) < len(seats) else None
    return replace(setup, game=game, seats=tuple(seats), start_player=start)


def following(log: Log, usual: Setup) -> Setup:
    """The players of that game, of whom the next one starts. Bots get the usual names of whatever they become."""

    def own_name(seat: Seat) -> str:
        return "" if seat.is_bot and seat.name.rstrip(" 2345") == usual_of(seat, 0) else seat.name

    seats = [SeatChoice(own_name(seat), seat.kind, seat.colour) for _, seat in next_seats(log)]  # type: ignore[arg-type]
    species = chosen_in(log.header).get("species", usual.species)
    return mended(Setup(log.header.game, tuple(seats), 0, tuple(species) if isinstance(species, list | tuple) else ()))


def with_seat(setup: Setup, index: int, **changes: Any) -> Setup:
    seats = list(setup.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(setup, seats=tuple(seats))


def with_next_colour(setup: Setup, index: int) -> Setup:
    """The next free one. At a full table, it swaps with whoever has the next."""
    own = setup.seats[index].colour
    after = COLOURS[COLOURS.index(own) + 1 :] + COLOURS[: COLOURS.index(own)]
    holders = {str(seat.colour): number for number, seat in enumerate(setup.seats)}
    colour = next((colour for colour in after if colour not in holders), after[0])
    if colour in holders:
        setup = with_seat(setup, holders[colour], colour=own)
    return with_seat(setup, index, colour=colour)


def with_one_more(setup: Setup) -> Setup:
    return mended(replace(setup, seats=(*setup.seats, SeatChoice())))


def matched(setup: Setup, rung: str) -> Setup:
    """Every bot at that rung. If there is none, one joins."""
    seats = [seat if seat.kind == HUMAN else replace(seat, kind=rung) for seat in setup.seats]
    if all(seat.kind == HUMAN for seat in seats):
        seats.append(SeatChoice(kind=rung))  # type: ignore[arg-type]
    return mended(replace(setup, seats=tuple(seats)))


def without_seat(setup: Setup, index: int) -> Setup:
    start = setup.start_player
    start = None if start is None or start == index else start - (start > index)
    return replace(setup, seats=setup.seats[:index] + setup.seats[index + 1 :], start_player=start)


def usual_name(setup: Setup, index: int, own_name: str) -> str:
    """For a seat whose name is left empty. The first person gets the name in the settings."""
    seat, own_name = setup.seats[index], clean(own_name)
    if seat.kind != HUMAN:
        seats = [Seat("" if other is seat else other.name, other.kind, other.colour) for other in setup.seats]
        return with_usual_names(seats)[index].name
    first = all(other.kind != HUMAN for other in setup.seats[:index])
    free = all(other.name != own_name for other in setup.seats)
    return own_name if own_name and first and free else default_name(index)


def seats_of(setup: Setup, own_name: str) -> list[Seat]:
    return [
        Seat(seat.name or usual_name(setup, index, own_name), seat.kind, seat.colour)
        for index, seat in enumerate(setup.seats)
    ]


def in_playing_order(setup: Setup, own_name: str) -> list[Seat]:
    seats = seats_of(setup, own_name)
    start = randrange(len(seats)) if setup.start_player is None else setup.start_player
    return seats[start:] + seats[:start]
