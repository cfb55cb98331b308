"""What a game's board tells the table: how a state looks, how moves are pointed out, and how they play out.

A board is declarative. It never sees pygame, the window, a turn of the table or an input device. It has one shared
panel and one panel a seat, each drawn in its own units. A unit is about a pixel at 1920x1080 with the most players.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, Generic, NamedTuple, TypeAlias

from game.core.catalogue import language
from game.core.header import Header
from game.core.log import Log, Step
from game.core.rules import M, S
from game.core.text import Text
from game.ui.canvas.effects import Effect, Place, lingers
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Look
from game.ui.canvas.sketch import Key, Sketch
from game.ui.life.habits import Nature

# The shared panel's name. A seat's panel is named by the seat's number.
SHARED: Final = "shared"

# The keys that a player points at, one after another. A drag is two of them.
Path: TypeAlias = tuple[Key, ...]


class Gesture(NamedTuple):
    """One way to make a move. A move may have several, and no path is the beginning of another."""

    path: Path
    move: Any


class Choice(NamedTuple):
    """A button beside the prompt, whose key paths can use. If none does now, it shows as disabled."""

    key: Key
    label: Text | str
    icon: str | None = None
    detail: Text | str | None = None  # a second, smaller line
    about: Text | None = None


class Tag(NamedTuple):
    """What a move brings, in a sign or two, pinned on its lit target so that no hover is needed: "+3" and a star."""

    text: str
    icon: str | None = None
    bad: bool = False
    centred: bool = False  # on its target instead of at its top, where targets lie close together
    on_buttons: bool = True  # False where a button's own words say as much


class Beat(NamedTuple):
    """One moment of a move. The board shows `state` without the `hidden` pieces while the effects play above it."""

    state: Any
    effects: Sequence[Effect] = ()
    hidden: frozenset[Key] = frozenset()
    sounds: Sequence[tuple[float, str]] = ()  # seconds into the beat, and a name in assets/sounds
    hold: float = 0  # a pause after the effects

    def quickened(self, share: float) -> "Beat":
        """In that share of its time. What holds nothing up, such as words, keeps its length."""
        effects = [
            effect._replace(delay=effect.delay * share, seconds=effect.seconds * (1 if lingers(effect) else share))
            for effect in self.effects
        ]
        sounds = [(at * share, name) for at, name in self.sounds]
        return Beat(self.state, effects, self.hidden, sounds, self.hold * share)


class Feat(NamedTuple):
    """Something to be best at, and how much of it each seat did: "Most babies born"."""

    title: Text
    icon: str
    counts: Sequence[int]


class Piece(NamedTuple):
    look: Look
    place: Place


class Board(ABC, Generic[S, M]):
    backdrop: str
    natures: Mapping[str, Nature] = {}  # by the names that its items give as their `life`
    keeps_texts = False  # It never turns a Text into a string itself, so phones can draw it once for all languages.
    handheld = False  # A phone shows one seat's panel at a time, so a board may offer it more shapes.

    def __init__(self, header: Header, tabletop: bool) -> None:
        self.header = header
        self.players = len(header.seats)
        self.tabletop = tabletop
        # The table chooses among the shapes on offer, and sets these before anything is drawn.
        self.seat_shape: Size = (0, 0)
        self.shared_shape: Size = (0, 0)
        self._sketches = lru_cache(maxsize=48)(self._sketch)

    @abstractmethod
    def seat_shapes(self) -> Sequence[Size]:
        """The sizes in which a seat's panel can be drawn, all with equally large pieces."""

    @abstractmethod
    def shared_shapes(self) -> Sequence[Size]: ...

    @abstractmethod
    def nameplate(self) -> Box:
        """Where in a seat's panel the table writes the player's emblem, name and score. At least 240 by 44."""

    @abstractmethod
    def draw_seat(self, sketch: Sketch, state: S, seat: int, picked: Path) -> None:
        """`picked` is the part of a path that the player on turn has pointed out so far."""

    @abstractmethod
    def draw_shared(self, sketch: Sketch, state: S, picked: Path) -> None: ...

    @abstractmethod
    def gestures(self, state: S) -> Iterable[Gesture]:
        """At least one for each legal move, the plainest first. Asked only when a seat is on turn."""

    @abstractmethod
    def refusal(self, state: S, path: Path) -> Text | None:
        """Why a path that begins no gesture cannot be done, if the player may have meant something by it."""

    @abstractmethod
    def prompt(self, state: S, picked: Path) -> Text:
        """What the player on turn must do now, in a short sentence without their name."""

    def choices(self, state: S, picked: Path) -> Sequence[Choice]:
        """At most six. The table adds a way to cancel what is picked."""
        return ()

    def faint(self, state: S, picked: Path, key: Key) -> bool:
        """Whether a lit spot is a side matter, to be marked quietly so that the main choices stand out."""
        return False

    def kept(self, state: S, path: Path) -> Path:
        """What of a gesture made in `state` stays picked for the player's next move, which then follows at once."""
        return ()

    def name(self, state: S, key: Key) -> Text | None:
        """A spot in a few words, for those who cannot see it: "truck 2: a panda". None makes do with `about`."""
        return None

    def tags(self, state: S, move: M) -> Sequence[Tag]:
        return ()

    @abstractmethod
    def beats(self, step: Step) -> Sequence[Beat]:
        """How a move plays out. After the last beat the board shows `step.after`."""

    def changed(self, before: S, after: S) -> Iterable[Key]:
        """The spots in `after` that are worth a glance from somebody whose last turn left `before`."""
        return ()

    @abstractmethod
    def status(self, state: S) -> Text:
        """How far the game is, in a few words: "round 3"."""

    @abstractmethod
    def last_round(self, state: S) -> bool: ...

    @abstractmethod
    def mascots(self, state: S, seat: int) -> tuple[str, str]:
        """Pictures of two of a winner's own animals, to stand on the score sheet."""

    def scored_at(self, state: S, seat: int, line: int) -> Key | None:
        """The spot of a seat's panel from which a line of the score sheet is counted at the end."""
        return None

    def feats(self, log: Log) -> Sequence[Feat]:
        """Of a finished game, the most worth telling first. The lines of the score sheet count too."""
        return ()

    def bag(self, state: S) -> Sequence[tuple[Look, int, Text]]:
        """Each kind of tile with how many are yet to be drawn and its name."""
        return ()

    def sketch(self, state: S, panel: Key, picked: Path = ()) -> Sketch:
        """The recent ones are kept and shared: do not add to it."""
        return self._sketches(state, panel, picked, self.seat_shape, self.shared_shape, language())

    def _sketch(self, state: S, panel: Key, picked: Path, *_for_the_cache: Size | str) -> Sketch:
        if isinstance(panel, int):
            sketch = Sketch(self.seat_shape)
            self.draw_seat(sketch, state, panel, picked)
        else:
            sketch = Sketch(self.shared_shape)
            self.draw_shared(sketch, state, picked)
        return sketch

    def place(self, state: S, panel: Key, key: Key) -> Place:
        """Where a spot lies in a state, with nothing picked."""
        spot = self.sketch(state, panel).spots[key]
        return Place(panel, spot.box, spot.faces)

    def piece(self, state: S, panel: Key, key: Key) -> Piece:
        look = self.sketch(state, panel).spots[key].look
        assert look is not None, f"{key} is no piece"
        return Piece(look, self.place(state, panel, key))


AnyBoard: TypeAlias = Board[Any, Any]
