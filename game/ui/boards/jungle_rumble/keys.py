"""The names of everything that can be pointed at. Seats, helpers and shops count from 0."""

from typing import Final, Generic, TypeVarTuple

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.pieces import Expert, Good, Role
from game.ui.canvas.sketch import Key

Which = TypeVarTuple("Which")


class Kind(str, Generic[*Which]):
    """Several things alike. `helper(0, 2)` is the key of one, and `case (keys.helper, seat, index)` reads it."""

    def __call__(self, *which: *Which) -> Key:
        return self, *which


# In the middle
CARDS: Final = "cards"
SUPPLY: Final = "supply"
FIELD_PILE: Final = "field-pile"
RIVER_PILE: Final = "river-pile"
KITTEN_PILE: Final = "kitten-pile"
SIGN_PILE: Final = "sign-pile"
FOLLOWED: Final = "followed-expert"
card = Kind[Expert]("card")  # or in the village of whoever took it
card_space = Kind[Expert]("card-space")
card_food = Kind[Expert]("card-food")
taker = Kind[Expert]("taker")  # the emblem, on a card's empty space, of the player who has it

# In whichever village has them
LEADER: Final = "leader-flag"
START_PLAYER: Final = "start-player"
WAITING: Final = "waiting-piece"
TRAY: Final = "waiting-tray"
vacancy = Kind[Role]("vacancy")  # where the kitten that is being hired would go
part = Kind[int]("part")  # a stretch of a land too large to point into, which is magnified when picked

# In every village. The seat comes first.
village = Kind[int]("village")
store = Kind[int, Good]("store")
amount = Kind[int, Good]("amount")  # the whole store with its number, of which `store` is the heap
hunger = Kind[int]("hunger")
bill = Kind[int]("bill")
card_place = Kind[int]("card-place")
hut = Kind[int]("hut")
helper = Kind[int, int]("helper")
shop = Kind[int, int]("shop")
basket = Kind[int, int]("basket")  # a kitten of the family that is not hired yet
land = Kind[int]("land")
cell = Kind[int, Cell]("cell")  # a field, or a place for one
edge = Kind[int, Edge]("edge")  # a river, or a place for one
bank = Kind[int, Edge]("bank")  # the rim under a river's water

# Buttons
WAKE: Final = "wake"
FOLLOW: Final = "follow"
REST: Final = "rest"
sell = Kind[Good]("sell")
send = Kind[int]("send")  # so many helpers
hire = Kind[Role]("hire")
