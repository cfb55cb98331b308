"""The picture of an evening: everybody on a podium, with their wins and points."""

from collections.abc import Sequence
from datetime import date

from game.core.text import tr, trn
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.life.habits import GLAD
from game.ui.room.lobby import Standing

SIZE = (1600, 900)
_MOST_PLAYERS = 8
_STEPS = (palette.GOLD, "#dfe3ea", "#e9b27c")


def keepsake(tally: Sequence[Standing], games: int, day: date) -> Group:
    """`tally` has the best first. Those who are level stand equally high."""
    items = [
        Item(Art("scenery/title"), Box(0, 0, *SIZE)),
        Item(words(tr("Our evening at the Menagerie"), 76, palette.CREAM, outline=palette.INK), Box(60, 30, 1480, 104)),
        Item(
            words(trn("{day}, after {n} game", "{day}, after {n} games", games, day=day.isoformat()), 38),
            Box(60, 134, 1480, 54),
        ),
    ]
    shown = list(tally[:_MOST_PLAYERS])
    lineup = [*reversed(shown[1::2]), *shown[::2]]  # The best stands in the middle.
    stage = Box.around((SIZE[0] / 2, 0), min(1520, 300 * len(shown)), 0)
    for player, column in zip(lineup, stage.columns(len(shown), 10), strict=True):
        rank = sum((other.wins, other.points) > (player.wins, player.points) for other in shown)
        height = max(200, 350 - 50 * rank)
        step = Box(column.x, 860 - height, column.w, height)
        figure = Box(step.x, step.y - step.w * 0.9, step.w, step.w).inset(step.w * 0.04)
        name, wins, points = step.inset(12)._replace(h=168).rows(3)
        items += [
            Item(Plate(_STEPS[rank] if rank < len(_STEPS) else palette.PAPER, 22, palette.DARK_WOOD, 5, 10), step),
            Item(Art(player.picture, pose=GLAD if rank == 0 else None), figure),
            Item(words(player.name, 46), name),
            Item(words(trn("{n} win", "{n} wins", player.wins), 36), wins),
            Item(words(trn("{n} point", "{n} points", player.points), 32, bold=False), points),
        ]
        if rank == 0:
            items.append(Item(Art("icons/crown", 10), Box.around((figure.centre[0] + 8, figure.y - 8), figure.w * 0.4)))
    return Group(SIZE, tuple(items))
