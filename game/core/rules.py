"""The one interface behind which every game's rules stand.

Seats count from 0 in code, and from 1 in text. States and moves are immutable, hashable and picklable.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from game.core.errors import IllegalMoveError
from game.core.goals.measures import Measure
from game.core.options import HeadStarts, Option
from game.core.text import Text, tr

CHANCE: Final = -1

S = TypeVar("S")
M = TypeVar("M")
E = TypeVar("E")
Options: TypeAlias = Mapping[str, Any]


class ScoreItem(NamedTuple):
    """One line of a score sheet. `icon` names a picture under assets/art, such as "zoo/barn"."""

    label: Text
    points: int
    icon: str


class Rules(ABC, Generic[S, M, E]):
    """Pure rules over states `S` and moves `M`, which can report events `E`."""

    id: str
    title: Text
    player_counts: range
    has_bag = False
    measures: Mapping[str, Measure] = {}  # what its stages and badges count
    options: Sequence[Option] = ()
    pitch: Text | None = None  # the game in one sentence
    pieces: Sequence[str] = ()  # pictures under assets/art, shown at a set-up that has no options

    def option(self, key: str) -> Option | None:
        return next((each for each in self.options if each.key == key), None)

    @property
    def head_starts(self) -> HeadStarts | None:
        return next((each for each in self.options if isinstance(each, HeadStarts)), None)

    @abstractmethod
    def complete_options(self, players: int, chosen: Options, rng: Random) -> dict[str, Any]:
        """The options for a new record's header: those chosen, and the rest at random. Raises InputError."""

    @abstractmethod
    def start(self, players: int, options: Options) -> S:
        """The start position. `options` may come from any file: raises InputError, and skips unknown keys."""

    def usual_moves(self, players: int, options: Options) -> int | None:
        """About how many moves the players make in a game, if that is known. The lobby says how long they take."""
        return None

    @abstractmethod
    def turn(self, state: S) -> int | None:
        """The seat to move, CHANCE, or None at the end."""

    @abstractmethod
    def legal(self, state: S) -> Sequence[M]:
        """Each legal move once, in a fixed order. On CHANCE's turn, the possible outcomes."""

    def chances(self, state: S) -> Sequence[tuple[M, int]]:
        """On CHANCE's turn, each outcome with its weight."""
        return ()

    @abstractmethod
    def apply(self, state: S, move: M, events: list[E] | None = None) -> S:
        """The state after a legal move, unchecked. What happens is appended to `events`, in order, if given."""

    @abstractmethod
    def why_not(self, state: S, move: M) -> Text | None:
        """Why any move that parses is illegal here, in the player's terms. None exactly when it is legal."""

    @abstractmethod
    def scores(self, state: S) -> Sequence[int]:
        """What each seat would score if the game ended here."""

    @abstractmethod
    def score_items(self, state: S, seat: int) -> Sequence[ScoreItem]:
        """Lines that add up to the seat's score: the same labels in the same order for every seat."""

    @abstractmethod
    def winners(self, state: S) -> Sequence[int]:
        """The seats that would win if the game ended here."""

    @abstractmethod
    def tie_break(self, state: S, names: Sequence[str]) -> Text | None:
        """How a tie for the most points was settled, if there was one."""

    @abstractmethod
    def parse(self, text: str) -> M:
        """The move that `text` names, in any letter case and spacing. Raises MalformedMoveError."""

    @abstractmethod
    def format(self, move: M) -> str:
        """The move's one text form."""

    @abstractmethod
    def narrate(self, state: S, move: M, names: Sequence[str]) -> Sequence[Text]:
        """The move log's lines for a legal move from `state`: what was done, then what came of it. May be empty."""

    @abstractmethod
    def describe(self, state: S, move: M, names: Sequence[str]) -> Text:
        """A legal move as advice, in a few lower-case words: "take truck 2"."""

    @abstractmethod
    def consequences(self, state: S, move: M) -> Sequence[Text]:
        """What a legal move really does for its player, weightiest first: "fills enclosure 2", "+3 points"."""

    def check(self, state: S, move: M) -> None:
        """Raises IllegalMoveError unless the move is legal."""
        reason = tr("the game is over") if self.turn(state) is None else self.why_not(state, move)
        if reason is not None:
            raise IllegalMoveError(reason)


AnyRules: TypeAlias = Rules[Any, Any, Any]
