"""What a move causes, in order, for the screen to animate. Helpers are named by their index in `Village.helpers`."""

from msgspec import Struct

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.pieces import Expert, Good, Role


class Event(Struct, frozen=True):
    seat: int


class TurnBegan(Event, frozen=True):
    """The seat leads, and its clerks are free again."""

    round: int


class Woke(Event, frozen=True):
    """`paid` is the food that it cost: 0 or 1."""

    helper: int
    paid: int


class Gained(Event, frozen=True):
    """From the `expert` that helpers went to, or with None for having no sleeper to wake."""

    good: Good
    amount: int
    expert: Expert | None


class Sold(Event, frozen=True):
    """`first` says that this sale fixed the clerk's good."""

    clerk: int
    good: Good
    first: bool


class CardTaken(Event, frozen=True):
    """With the `food` that lay on it."""

    expert: Expert
    food: int
    helpers: int


class Slept(Event, frozen=True):
    helpers: range


class FieldPlaced(Event, frozen=True):
    """`points` come from rivers that already ran beside it; with any, it is watered."""

    cell: Cell
    points: int


class RiverPlaced(Event, frozen=True):
    """`watered` are the fields that were dry until now."""

    edge: Edge
    points: int
    watered: tuple[Cell, ...]


class Hired(Event, frozen=True):
    """For 1 gold. `index` is its place among the helpers or the clerks."""

    role: Role
    index: int


class Followed(Event, frozen=True):
    expert: Expert


class Rested(Event, frozen=True):
    pass


class Fed(Event, frozen=True):
    """So many `kittens` ate, on what the `watered` fields gave and the food `paid`."""

    kittens: int
    watered: int
    paid: int


class WentHungry(Event, frozen=True):
    kittens: int


class LastRoundBegan(Event, frozen=True):
    """The seat has taken the last field, river or shared kitten, so the game ends with this round."""


class GameEnded(Event, frozen=True):
    """The seat led last."""
