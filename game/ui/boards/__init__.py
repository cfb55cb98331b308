"""One folder a game. Each has `board.BOARD`, its subclass of Board."""

from importlib import import_module

from game.core.header import Header
from game.registry import PACKAGES
from game.ui.table.board import AnyBoard


def board_class(game: str) -> type[AnyBoard]:
    found: type[AnyBoard] = import_module(f"game.ui.boards.{PACKAGES[game]}.board").BOARD
    return found


def board_for(header: Header, tabletop: bool) -> AnyBoard:
    return board_class(header.game)(header, tabletop)
