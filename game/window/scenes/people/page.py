"""A person's page: a tab for each game, and one for their badges."""

from game.core.people import Person
from game.core.text import Text, tr
from game.registry import GAMES, rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.people import page
from game.ui.people.medals import medal
from game.ui.review.history import draw_history
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.parts import cover
from game.window.forms.scene import FormScene
from game.window.scenes.ladder.counting import once_counted
from game.window.scenes.people.choosing import name_of
from game.window.shell.shell import Shell

BADGES = "badges"
_RIVAL = 62  # the height of a row


def open_page(shell: Shell, person: Person, tab: str = GAMES[0]) -> None:
    once_counted(shell, lambda: shell.stack.push(PersonScene(shell, person, tab)))


class PersonScene(FormScene):
    def __init__(self, shell: Shell, person: Person, tab: str) -> None:
        super().__init__(shell)
        self._person, self._tab = person, tab
        self._records = {game: page.record_of(self.home, person, game) for game in GAMES}
        self._badges = page.badges_for(self.home, person)

    def compose(self, form: Form) -> None:
        tabs, room = form.page(name_of(self._person), self._person.picture).cut_top(ROW, GAP)
        titles = {game: rules_for(game).title for game in GAMES} | {BADGES: tr("Badges")}
        form.choice("tab", tabs, titles, self._tab, lambda tab: setattr(self, "_tab", tab))
        form.default = ("tab", self._tab)
        if self._tab == BADGES:
            self._compose_badges(form, room)
        else:
            self._compose_record(form, room, self._records[self._tab])

    def _compose_record(self, form: Form, room: Box, record: page.Record) -> None:
        figures, room = room.cut_top(104, GAP)
        for (name, figure), cell in zip(record.figures, figures.columns(len(record.figures), 10), strict=True):
            form.card(cell)
            caption, number = cell.inset(8).cut_top(32)
            form.text(name, caption, 24, palette.SOFT_INK, align="centre")
            form.text(figure, number, 44, align="centre")
        if record.ratings is None:
            note, picture = room.inset(0, room.h / 8).cut_bottom(110, GAP)
            form.add(cover(self._tab), picture)
            form.text(page.NO_RESULTS, note, 32, palette.SOFT_INK, align="centre")
            return
        if record.best:
            best, room = room.cut_top(room.h * 0.45, GAP) if form.portrait else room.cut_right(room.w * 0.48, GAP)
            space = _titled(form, best, page.BEST)
            board = page.best_board(record.best, self._person, space.size)
            form.add(board, space.fitted(board.size))
        graph, family = room.rows(2, GAP)
        form.items += draw_history(graph, self._person, record.ratings).items
        self._compose_rivals(form, family, record.rivals)

    def _compose_rivals(self, form: Form, card: Box, rivals: list[page.Rival]) -> None:
        room = _titled(form, card, page.FAMILY)
        if not rivals:
            form.text(page.NO_RIVALS, room.inset(40, 0), 28, palette.SOFT_INK, align="centre", bold=False)
            return
        rows = room.rows(max(1, int(room.h / _RIVAL)))
        if len(rivals) > len(rows):
            pager = rows.pop()
            rivals = [rivals[index] for index in form.paged(("rivals", self._tab), pager, len(rivals), len(rows))]
        note = Box(room.centre[0], card.y + 12, room.w / 2, 44)
        form.text(page.HOW_RIVALS_COUNT, note, 22, palette.SOFT_INK, align="right", bold=False)
        for rival, row in zip(rivals, rows, strict=False):
            face, rest = row.inset(0, 3).cut_left(row.h, 10)
            figure, rest = rest.cut_right(130, 10)
            name, bar = rest.columns(2, 10)
            form.icon(rival.person.picture, face)
            form.text(name_of(rival.person), name, 30)
            form.text(rival.figure, figure, 32, align="right")
            bar = Box.around(bar.centre, bar.w, 20)
            form.add(Plate(palette.SAND, 10), bar)
            if rival.ahead:
                share = rival.ahead / (rival.ahead + rival.behind)
                form.add(Plate(palette.GREEN, 10), bar._replace(w=max(bar.h, bar.w * share)))

    def _compose_badges(self, form: Form, room: Box) -> None:
        footer, room = room.cut_bottom(68, GAP)
        cells = room.grid(int(room.h / 150), int(room.w / 390), 10)
        pager, count = footer.cut_right(360, GAP)
        form.text(page.badge_count(self._badges), count, 30, palette.SOFT_INK)
        listed = list(self._badges.items())
        for index, cell in zip(form.paged(BADGES, pager, len(listed), len(cells)), cells, strict=False):
            badge, earned = listed[index]
            form.card(cell, palette.CREAM if earned else palette.PAPER)
            picture, words = cell.inset(10).cut_left(128, 8)
            title, about = words.cut_top(42)
            form.add(medal(badge, earned), Box.around(picture.centre, picture.w))
            form.text(badge.title, title, 28, palette.INK if earned else palette.SOFT_INK)
            form.text(badge.about, about, 23, palette.SOFT_INK, bold=False, top=True)


def _titled(form: Form, card: Box, title: Text) -> Box:
    """Gives the room under the title."""
    form.card(card)
    heading, room = card.inset(20, 12).cut_top(44, 6)
    form.text(title, heading._replace(w=heading.w / 2), 28)
    return room
