"""What a move causes, in order, for the screen to animate. Helpers are named by their index in `Village.helpers`."""

from enum import StrEnum

from msgspec import Struct

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.pieces import Expert, Good, Role


class Source(StrEnum):
    """Where food came from."""

    NO_SLEEPER = "no sleeper"
    CARD = "card"
    TIGER = "tiger"


class Event(Struct, frozen=True):
    pass


class TurnBegan(Event, frozen=True):
    """The seat leads, and its clerks are free again."""

    seat: int
    round: int


class Woke(Event, frozen=True):
    """`paid` is the food that it cost: 0 or 1."""

    seat: int
    helper: int
    paid: int


class FoodGained(Event, frozen=True):
    seat: int
    amount: int
    source: Source


class GoldGained(Event, frozen=True):
    seat: int
    amount: int


class Sold(Event, frozen=True):
    """`first` says that this sale fixed the clerk's good."""

    seat: int
    clerk: int
    good: Good
    first: bool


class CardTaken(Event, frozen=True):
    """The `food` that lay on it follows as FoodGained."""

    seat: int
    expert: Expert
    food: int
    helpers: int


class Slept(Event, frozen=True):
    seat: int
    helpers: range


class FieldPlaced(Event, frozen=True):
    """`points` come from rivers that already ran beside it; with any, it is watered."""

    seat: int
    cell: Cell
    points: int


class RiverPlaced(Event, frozen=True):
    """`watered` are the fields that were dry until now."""

    seat: int
    edge: Edge
    points: int
    watered: tuple[Cell, ...]


class Hired(Event, frozen=True):
    """For 1 gold. `index` is its place among the helpers or the clerks."""

    seat: int
    role: Role
    index: int
    shared: bool


class Followed(Event, frozen=True):
    seat: int
    expert: Expert


class Rested(Event, frozen=True):
    seat: int


class Fed(Event, frozen=True):
    """So many `kittens` ate, on what the `watered` fields gave and the food `paid`."""

    seat: int
    kittens: int
    watered: int
    paid: int


class WentHungry(Event, frozen=True):
    seat: int
    kittens: int


class LastRoundBegan(Event, frozen=True):
    """The fields, the rivers or the shared kittens have just run out, so the game ends with this round."""


class RoundEnded(Event, frozen=True):
    round: int


class CardsReturned(Event, frozen=True):
    """The cards go back to the middle. Those that nobody took gain 1 food."""

    start_player: int


class GameEnded(Event, frozen=True):
    pass
