"""Each player's record in each game, and each person's rating."""

from functools import partial

from game.bots.levels import face_of
from game.bots.ratings import BOT_RATINGS, Ratings
from game.core.strategy import RUNGS
from game.core.text import Text, tr, trc
from game.registry import GAMES, rules_for
from game.storage.library import Library
from game.storage.statistics import Standing, standings
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.scenes.ladder.history import compose_history
from game.window.shell.shell import Shell

# For reading records, in each frame.
READING_SECONDS = 0.008
_HEADINGS = (
    trc("statistics", "Rating"),
    trc("statistics", "Played"),
    trc("statistics", "Won"),
    trc("statistics", "Best"),
    trc("statistics", "Average"),
)


class StatisticsScene(FormScene):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self._person = ""  # whose rating the graph shows
        self._game = next((game.game for game in library.summaries() if game.finished and game.game in GAMES), GAMES[0])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._library.unread:
            self._library.read(READING_SECONDS)
            self.refresh()

    def compose(self, form: Form) -> None:
        room = form.page(tr("Statistics"), "stats", None if form.portrait else (1400, 1040))
        tabs, room = room.cut_top(ROW, GAP)
        titles = {game: rules_for(game).title for game in GAMES}
        form.choice("game", Box.around(tabs.centre, 720, ROW), titles, self._game, self._show)
        form.default = ("game", self._game)
        table = standings(self._library.summaries(), self._game)
        ratings, people = Ratings(self._library.summaries(), self._game), [row.name for row in table if not row.bot]
        person = self._person if self._person in people else next(iter(people), None)
        if person is not None:
            graph, room = room.cut_bottom(room.h * 0.4, GAP)
            compose_history(form, graph, person, ratings)
        footer, room = room.cut_bottom(68, GAP)
        heading, body = room.cut_top(54)
        rows = body.rows(int(body.h / 76), 8)
        pager = Box.around(footer.centre, 540, footer.h)
        for index, row in zip(form.paged(("page", self._game), pager, len(table), len(rows)), rows, strict=False):
            standing = table[index]
            face = partial(_standing_items, standing, ratings, standing.won == table[0].won > 0)
            if standing.bot:
                form.card(row)
                form.items += face(row, palette.INK)
            else:
                show = partial(setattr, self, "_person", standing.name)
                form.button(
                    ("person", index), row, "", show, style="quiet", selected=standing.name == person, content=face
                )
        if table:
            for title, cell in zip(_HEADINGS, _columns(heading)[1], strict=True):
                form.text(title, cell, 27, palette.SOFT_INK, align="centre")
        if self._library.unread:
            compose_progress(form, footer._replace(w=pager.x - footer.x - GAP), self._library)
        elif not table:
            compose_empty(form, room, tr("Finish a game, and its players will show up here."))

    def _show(self, game: str) -> None:
        self._game = game


def compose_progress(form: Form, box: Box, library: Library) -> None:
    done = len(library.summaries())
    label, bar = box.cut_top(box.h - 22, 4)
    form.text(tr("Reading games…"), label, 24, palette.SOFT_INK)
    form.add(Plate(palette.SAND, 9), bar)
    form.add(Plate(palette.GREEN, 9), bar._replace(w=max(bar.h, bar.w * done / (done + library.unread))))


def compose_empty(form: Form, room: Box, text: Text) -> None:
    x, y = room.centre
    form.icon("jungle/kitten-ginger-asleep", Box.around((x, y - 60), 280))
    form.text(text, Box.around((x, y + 140), room.w, 90), 32, palette.SOFT_INK, align="centre")


def _columns(row: Box) -> tuple[Box, list[Box]]:
    name, figures = row.inset(20, 6).cut_left(row.w * 0.36)
    return name, figures.columns(len(_HEADINGS))


def _standing_items(standing: Standing, ratings: Ratings, leads: bool, row: Box, ink: str) -> list[Item]:
    name, cells = _columns(row)
    emblem, name = name.cut_left(50, 16)
    icon = face_of(standing.kind) if standing.bot else "icons/crown" if leads else "icons/human"
    rating = (
        (BOT_RATINGS[standing.kind] if standing.kind in RUNGS else "")
        if standing.bot
        else ratings.rating(standing.name)
    )
    figures = rating, standing.played, standing.won, standing.best, f"{standing.mean:.1f}"
    return [
        Item(Art(icon), Box.around(emblem.centre, 50)),
        Item(words(standing.name, 32, ink, align="left"), name),
        *(Item(words(figure, 32, ink), cell) for figure, cell in zip(figures, cells, strict=True) if figure != ""),
    ]
