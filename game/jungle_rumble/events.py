"""What a move causes, in order, for the screen to animate. Helpers are named by their index in `Village.helpers`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.pieces import Expert, Good, Role


class Source(StrEnum):
    """Where food came from."""

    NO_SLEEPER = "no sleeper"
    CARD = "card"
    TIGER = "tiger"


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """The seat leads, and its clerks are free again."""

    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Woke:
    """`paid` is the food that it cost: 0 or 1."""

    seat: int
    helper: int
    paid: int


@dataclass(frozen=True, slots=True)
class FoodGained:
    seat: int
    amount: int
    source: Source


@dataclass(frozen=True, slots=True)
class GoldGained:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Sold:
    """`first` says that this sale fixed the clerk's good."""

    seat: int
    clerk: int
    good: Good
    first: bool


@dataclass(frozen=True, slots=True)
class CardTaken:
    """The `food` that lay on it follows as FoodGained."""

    seat: int
    expert: Expert
    food: int
    helpers: int


@dataclass(frozen=True, slots=True)
class Slept:
    seat: int
    helpers: range


@dataclass(frozen=True, slots=True)
class FieldPlaced:
    """`points` come from rivers that already ran beside it; with any, it is watered."""

    seat: int
    cell: Cell
    points: int


@dataclass(frozen=True, slots=True)
class RiverPlaced:
    """`watered` are the fields that were dry until now."""

    seat: int
    edge: Edge
    points: int
    watered: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Hired:
    """For 1 gold. `index` is its place among the helpers or the clerks."""

    seat: int
    role: Role
    index: int
    shared: bool


@dataclass(frozen=True, slots=True)
class Followed:
    seat: int
    expert: Expert


@dataclass(frozen=True, slots=True)
class Rested:
    seat: int


@dataclass(frozen=True, slots=True)
class Fed:
    """So many `kittens` ate, on what the `watered` fields gave and the food `paid`."""

    seat: int
    kittens: int
    watered: int
    paid: int


@dataclass(frozen=True, slots=True)
class WentHungry:
    seat: int
    kittens: int


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    """The fields, the rivers or the shared kittens have just run out, so the game ends with this round."""


@dataclass(frozen=True, slots=True)
class RoundEnded:
    round: int


@dataclass(frozen=True, slots=True)
class CardsReturned:
    """The cards go back to the middle. Those that nobody took gain 1 food."""

    start_player: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    pass


Event: TypeAlias = (
    TurnBegan
    | Woke
    | FoodGained
    | GoldGained
    | Sold
    | CardTaken
    | Slept
    | FieldPlaced
    | RiverPlaced
    | Hired
    | Followed
    | Rested
    | Fed
    | WentHungry
    | LastRoundBegan
    | RoundEnded
    | CardsReturned
    | GameEnded
)
