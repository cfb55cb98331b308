"""A reaction from a phone, as the television shows it."""

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.effects import Burst, Effect, Floater, Fly, Place
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art
from game.ui.table.board import SHARED, AnyBoard


def reaction_effects(board: AnyBoard, seat: int | None, picture: str, name: Text | str) -> list[Effect]:
    """It springs from the sender's face onto their board. A spectator's shows in the middle of the table."""
    panel, shape = (SHARED, board.shared_shape) if seat is None else (seat, board.seat_shape)
    middle, plate = Box(0, 0, *shape).centre, board.nameplate()
    source = Place(panel, Box.around(middle, 30) if seat is None else plate.cut_left(plate.h)[0])
    target = Place(panel, Box.around(middle, 150))
    return [
        Fly(Art(picture), source, target, seconds=1.3, fades=True),
        Burst(target, (picture,), 0.9, reach=170),
        Floater(name, Place(panel, target.box.moved(0, 130)), palette.CREAM, 0.3, 1.6),
    ]
