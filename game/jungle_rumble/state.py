"""A position, in the terms in which it lies on the table."""

from enum import StrEnum
from typing import NamedTuple

from game.jungle_rumble.grid import Land
from game.jungle_rumble.pieces import EXPERTS, FAMILY_SIZE, Expert, Good


class Phase(StrEnum):
    """What the seat on turn has to decide. Feeding needs no decision."""

    PREPARE = "prepare"  # the leader may wake and sell, and must act
    WORK = "work"  # the leader or a follower has `owed` fields, rivers or kittens to choose
    FOLLOW = "follow"  # follow or rest
    OVER = "over"


PREPARE, WORK, FOLLOW, OVER = Phase


class Clerk(NamedTuple):
    """`good` is None until its first sale. It is `free` from the start of its owner's turn until it takes a good."""

    good: Good | None
    sold: int
    free: bool
    shared: bool


class Helper(NamedTuple):
    awake: bool
    shared: bool


class Village(NamedTuple):
    food: int
    gold: int
    awake: int
    asleep: int
    clerks: tuple[Clerk, ...]
    land: Land
    hunger: int
    shared_helpers: int

    @property
    def kittens(self) -> int:
        return self.awake + self.asleep + len(self.clerks)

    @property
    def family_waiting(self) -> int:
        """The family's own kittens that are still in the supply."""
        return max(0, FAMILY_SIZE - self.kittens)

    @property
    def helpers(self) -> tuple[Helper, ...]:
        """In the order of hiring. The first ones are the sleepers, so each keeps its place all game."""
        count = self.awake + self.asleep
        return tuple(Helper(index >= self.asleep, index >= count - self.shared_helpers) for index in range(count))

    def sold(self, good: Good) -> int:
        return sum(clerk.sold for clerk in self.clerks if clerk.good is good)

    def clerk_for(self, good: Good) -> int | None:
        """The index of the clerk that would take this good now."""
        unfixed = None
        for index, clerk in enumerate(self.clerks):
            if clerk.free:
                if clerk.good is good:
                    return index
                if clerk.good is None and unfixed is None:
                    unfixed = index
        return unfixed


class Card(NamedTuple):
    expert: Expert
    food: int
    taken_by: int | None


class Supply(NamedTuple):
    fields: int
    rivers: int
    shared_kittens: int
    signs: int

    @property
    def exhausted(self) -> bool:
        """Whether this round is the last."""
        return not (self.fields and self.rivers and self.shared_kittens)


class State(NamedTuple):
    """`mover` is the seat on turn. `expert` is the card that the leader has taken, None while they prepare."""

    villages: tuple[Village, ...]
    cards: tuple[Card, ...]
    supply: Supply
    round: int
    start_player: int
    leader: int
    mover: int
    phase: Phase
    expert: Expert | None
    owed: int

    def card(self, expert: Expert) -> Card:
        return self.cards[EXPERTS.index(expert)]

    def has_led(self, seat: int) -> bool:
        """Whether the seat's own turn of this round is over."""
        players = len(self.villages)
        return self.phase is OVER or (seat - self.start_player) % players < (self.leader - self.start_player) % players
