"""One folder a game. Each has `board.BOARD`, its subclass of Board."""

from importlib import import_module

from game.core.header import Header
from game.registry import PACKAGES
from game.ui.table.board import AnyBoard


def board_for(header: Header, tabletop: bool) -> AnyBoard:
    board: AnyBoard = import_module(f"game.ui.boards.{PACKAGES[header.game]}.board").BOARD(header, tabletop)
    return board
