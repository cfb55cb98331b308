"""Each player's record in each game, and each person's rating."""

from functools import partial

from game.bots.levels import face_of
from game.bots.ratings import Ratings, ratings_of
from game.core.text import tr
from game.registry import GAMES, rules_for
from game.storage.statistics import Standing, games_played, standings
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, words
from game.ui.review.history import HEADINGS, draw_history, figures_of
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.parts import compose_empty
from game.window.forms.scene import FormScene
from game.window.scenes.people.choosing import name_of
from game.window.scenes.people.page import open_page
from game.window.shell.shell import Shell


class StatisticsScene(FormScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._person = ""  # the id of whoever's rating the graph shows
        self._game = next((game for game in games_played(self.home) if game in GAMES), GAMES[0])

    def build(self) -> None:
        self._show(self._game)
        super().build()

    def compose(self, form: Form) -> None:
        room = form.page(tr("Statistics"), "stats", None if form.portrait else (1400, 1040))
        tabs, room = room.cut_top(ROW, GAP)
        titles = {game: rules_for(game).title for game in GAMES}
        everybody, tabs = tabs.cut_right(210, 2 * GAP)
        form.choice("game", tabs._replace(w=min(tabs.w, 720)), titles, self._game, self._show)
        form.button("people", everybody, tr("People"), self.shell.go.people, icon="human", size=28)
        form.default = ("game", self._game)
        table, ratings = self._table, self._ratings
        people = {row.person.id: row.person for row in table if row.person}
        person = people.get(self._person) or next(iter(people.values()), None)
        if person is not None:
            graph, room = room.cut_bottom(room.h * 0.4, GAP)
            form.items += draw_history(graph, person, ratings).items
        footer, room = room.cut_bottom(68, GAP)
        heading, body = room.cut_top(54)
        rows = body.rows(int(body.h / 76), 8)
        own, pager = footer.cut_right(380)[0], footer.cut_left(540)[0]
        if person is not None:
            visit, label = partial(open_page, self.shell, person, self._game), name_of(person)
            form.button("page", own, tr("{name}'s page", name=label), visit, icon=person.picture, size=28)
        for index, row in zip(form.paged(("page", self._game), pager, len(table), len(rows)), rows, strict=False):
            standing = table[index]
            face = partial(_standing_items, standing, ratings, standing.won == table[0].won > 0)
            if standing.person is None:
                form.card(row)
                form.items += face(row, palette.INK)
            else:
                show, chosen = partial(setattr, self, "_person", standing.person.id), standing.person == person
                form.button(("person", index), row, "", show, style="quiet", selected=chosen, content=face)
        if table:
            for title, cell in zip(HEADINGS, _columns(heading)[1], strict=True):
                form.text(title, cell, 27, palette.SOFT_INK, align="centre")
        else:
            compose_empty(form, room, tr("Finish a game, and its players will show up here."))

    def _show(self, game: str) -> None:
        self._game, self._ratings = game, ratings_of(self.home, game)
        self._table = standings(self._ratings.counted, self.home.everybody())


def _columns(row: Box) -> tuple[Box, list[Box]]:
    name, figures = row.inset(20, 6).cut_left(row.w * 0.36)
    return name, figures.columns(len(HEADINGS))


def _standing_items(standing: Standing, ratings: Ratings, leads: bool, row: Box, ink: str) -> list[Item]:
    name, cells = _columns(row)
    emblem, name = name.cut_left(50, 16)
    crown, name = name.cut_right(44, 4)
    person, figures = standing.person, figures_of(standing, ratings)
    return [
        Item(Art(person.picture if person else face_of(standing.kind)), Box.around(emblem.centre, 56)),
        *([Item(Art("icons/crown"), Box.around(crown.centre, 44))] if leads and person else []),
        Item(words(standing.name, 32, ink, align="left"), name),
        *(Item(words(figure, 32, ink), cell) for figure, cell in zip(figures, cells, strict=True) if figure != ""),
    ]
