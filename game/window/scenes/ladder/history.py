"""The graph of one person's rating."""

from game.bots.levels import face_of
from game.bots.ratings import BOT_RATINGS, NEWCOMER, RUNG_STEP, Ratings
from game.core.header import RUNG_NAMES, name_in_words
from game.core.people import Person
from game.core.strategy import RUNGS
from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Drawing, Plate
from game.window.forms.form import Form

_MOST_GAMES_DRAWN = 100


def compose_history(form: Form, box: Box, person: Person, ratings: Ratings) -> None:
    """The rating after each game, between the faces of the rungs that it has passed."""
    form.card(box)
    side, plot = box.inset(20, 14).cut_right(min(260, box.w * 0.24), 30)
    even = ratings.even_rung([person.id])
    label, side = side.cut_top(side.h * 0.26)
    name, face = side.cut_bottom(44)
    form.text(
        tr("An even match for {name}", name=name_in_words(person.name, is_bot=False)),
        label,
        25,
        palette.SOFT_INK,
        align="centre",
    )
    form.icon(face_of(even), Box.around(face.centre, min(face.w, face.h)))
    form.text(RUNG_NAMES[even], name, 32, align="centre")

    history = [NEWCOMER, *ratings.history(person.id)][-_MOST_GAMES_DRAWN:]
    low, high = min(history) - 0.7 * RUNG_STEP, max(history) + 0.7 * RUNG_STEP
    axis, plot = plot.cut_left(130, 6)
    between = plot.h * RUNG_STEP / (high - low)

    def height(rating: float) -> float:
        return plot.h * (high - rating) / (high - low)

    for rung in RUNGS:
        if 16 < (y := height(BOT_RATINGS[rung])) < plot.h - 16:
            form.add(Plate(palette.SAND, 0), Box(plot.x, plot.y + y - 1, plot.w, 2))
            form.icon(face_of(rung), Box.around((axis.x + 26, plot.y + y), min(52, between)))
            form.text(BOT_RATINGS[rung], Box(axis.x + 54, plot.y + y - 14, 70, 28), 22, palette.SOFT_INK, align="right")
    points = [(14 + (plot.w - 28) * game / (len(history) - 1), height(rating)) for game, rating in enumerate(history)]
    spelled = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    floor, line = (
        f"14,{plot.h:.1f} {spelled} {plot.w - 14:.1f},{plot.h:.1f}",
        f'stroke="{palette.GREEN}" stroke-width="5"',
    )
    markup = f'<polygon points="{floor}" fill="{palette.GREEN}" opacity="0.15"/>'
    markup += f'<polyline points="{spelled}" fill="none" {line} stroke-linejoin="round"/>'
    for x, y in points if len(points) < 40 else points[-1:]:
        markup += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7" fill="{palette.CREAM}" {line}/>'
    form.add(Drawing(plot.size, markup), plot)
