"""What a front end tells a viewer about the place where it is shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.bots.worker import Adviser
from game.core.header import Aids, Header
from game.storage.settings import Own
from game.ui.boards import board_for
from game.ui.canvas.geometry import Pixels
from game.ui.table.board import AnyBoard
from game.ui.table.layout import Layout, arrange_flat
from game.ui.toasts import Toasts


@dataclass
class Screen:
    """What a viewer has of its own. After changing it, call `Viewer.lay_out`."""

    size: Pixels
    language: str = "en"
    aids: Aids = field(default_factory=Aids)  # The table may allow fewer.
    text_scale: float = 1
    people: Mapping[str, Own] = field(default_factory=dict)  # by id: what each likes, in place of those three
    enlarges: bool = False  # one player's board
    arrange: Callable[[AnyBoard, Pixels, float], Layout] = arrange_flat
    tabletop: bool = False  # in place of `arrange`
    board_for: Callable[[Header, bool], AnyBoard] = board_for  # Viewers that see the same can share one.
    animated: bool = True  # If not, each move is shown as made at once.
    one_bar: bool = False  # The prompt's words and its buttons share one bar.
    bots_talk: bool = False
    shows_posts: bool = False  # The front end shows chat and the room's news in a way of its own.
    sound: Callable[[str], None] = lambda name: None
    toasts: Toasts | None = None  # With none, warnings show under the prompt.
    adviser: Adviser | None = None  # With none, there are no hints.
