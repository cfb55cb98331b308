"""The QR code, as a look."""

from functools import lru_cache
from itertools import groupby

from game.tables.phones import qr_code
from game.ui.canvas.looks import Drawing


@lru_cache(maxsize=4)
def code_look(url: str) -> Drawing:
    rows, path = qr_code(url), ""
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            path += f"M{x} {y}h{width}v1h-{width}z" * dark
            x += width
    side = len(rows)
    return Drawing((side, side), f'<rect width="{side}" height="{side}" rx="2" fill="#fff"/><path d="{path}"/>')
