"""A person's record in a game: its figures, and the graph of their rating."""

from game.bots.levels import face_of
from game.bots.ratings import BOT_RATINGS, NEWCOMER, RUNG_STEP, Ratings
from game.core.header import RUNG_NAMES, name_in_words
from game.core.people import Person
from game.core.strategy import RUNGS
from game.core.text import tr, trc
from game.storage.statistics import Standing
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Drawing, Plate, words
from game.ui.canvas.sketch import Sketch

HEADINGS = (
    trc("statistics", "Rating"),
    trc("statistics", "Played"),
    trc("statistics", "Won"),
    trc("statistics", "Best"),
    trc("statistics", "Average"),
)
_MOST_GAMES_DRAWN = 100


def figures_of(standing: Standing, ratings: Ratings) -> tuple[int | str, ...]:
    """Under the `HEADINGS`. A bot that is not on the ladder has no rating."""
    person = standing.person
    rating = ratings.rating(person.id) if person else BOT_RATINGS[standing.kind] if standing.kind in RUNGS else ""
    return rating, standing.played, standing.won, standing.best, f"{standing.mean:.1f}"


def draw_history(box: Box, person: Person, ratings: Ratings) -> Sketch:
    """The rating after each game, between the faces of the rungs that it has passed."""
    sketch = Sketch(box.size)
    sketch.add(Plate(palette.CREAM, 22, palette.SAND), box)
    side, plot = box.inset(20, 14).cut_right(min(260, box.w * 0.24), 30)
    even = ratings.even_rung([person.id])
    label, side = side.cut_top(side.h * 0.26)
    name, face = side.cut_bottom(44)
    match = tr("An even match for {name}", name=name_in_words(person.name, is_bot=False))
    sketch.add(words(match, 25, palette.SOFT_INK), label)
    sketch.add(Art(face_of(even)), Box.around(face.centre, min(face.w, face.h)))
    sketch.add(words(RUNG_NAMES[even], 32), name)

    rated = ratings.history(person.id) or [NEWCOMER]  # Their games may all be unrated, and a line needs two points.
    history = [NEWCOMER, *rated][-_MOST_GAMES_DRAWN:]
    low, high = min(history) - 0.7 * RUNG_STEP, max(history) + 0.7 * RUNG_STEP
    axis, plot = plot.cut_left(130, 6)
    between = plot.h * RUNG_STEP / (high - low)

    def height(rating: float) -> float:
        return plot.h * (high - rating) / (high - low)

    for rung in RUNGS:
        if 16 < (y := height(BOT_RATINGS[rung])) < plot.h - 16:
            sketch.add(Plate(palette.SAND, 0), Box(plot.x, plot.y + y - 1, plot.w, 2))
            sketch.add(Art(face_of(rung)), Box.around((axis.x + 26, plot.y + y), min(52, between)))
            figure = words(BOT_RATINGS[rung], 22, palette.SOFT_INK, align="right")
            sketch.add(figure, Box(axis.x + 54, plot.y + y - 14, 70, 28))
    points = [(14 + (plot.w - 28) * game / (len(history) - 1), height(rating)) for game, rating in enumerate(history)]
    spelled = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    floor = f"14,{plot.h:.1f} {spelled} {plot.w - 14:.1f},{plot.h:.1f}"
    line = f'stroke="{palette.GREEN}" stroke-width="5"'
    markup = f'<polygon points="{floor}" fill="{palette.GREEN}" opacity="0.15"/>'
    markup += f'<polyline points="{spelled}" fill="none" {line} stroke-linejoin="round"/>'
    for x, y in points if len(points) < 40 else points[-1:]:
        markup += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7" fill="{palette.CREAM}" {line}/>'
    sketch.add(Drawing(plot.size, markup), plot)
    return sketch
