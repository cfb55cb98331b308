"""What the screens that list saved games share: reading them bit by bit, and a row for each."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date, datetime
from math import sqrt

from game.bots.levels import face_of
from game.core.goals.journeys import journey
from game.core.people import Person, person_in
from game.core.text import Text, together, tr, trn
from game.registry import GAMES, rules_for
from game.storage.home import Home
from game.storage.library import Library
from game.storage.saves import Summary
from game.storage.statistics import is_struck_out
from game.storage.textfile import shown_path
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms import parts
from game.window.forms.form import Form
from game.window.forms.scene import FormScene
from game.window.render import wrapping
from game.window.scenes.ladder.counting import READING_SECONDS
from game.window.scenes.thumbnails import Thumbnails
from game.window.shell.shell import Shell

_ICON_BUTTON = 76
MAIN_BUTTON = 250


class GameListScene(FormScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.library = Library(self.home, rules_for)
        self._thumbnails = Thumbnails(shell, self.library)

    @abstractmethod
    def compose_buttons(self, form: Form, row: Box, game: Summary) -> None: ...

    def build(self) -> None:
        self.library.scan()
        self.library.read(READING_SECONDS)
        super().build()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._thumbnails.wanted:
            self._thumbnails.make_one()
            self.refresh()
        elif self.library.unread:
            self.library.read(READING_SECONDS)
            self.refresh()

    def compose_games(self, form: Form, key: Hashable, games: Sequence[Summary], room: Box, footer: Box) -> Box:
        """One page of them. Gives the part of the footer that the pager takes."""
        self._thumbnails.wanted.clear()
        rows = room.rows(int(room.h / (205 if form.portrait else 160) / sqrt(form.text_scale)), 12)
        pager = Box.around(footer.centre, 540, footer.h)
        for index, row in zip(form.paged(key, pager, len(games), len(rows)), rows, strict=False):
            self._compose_game(form, row, self.library.renamed(games[index]))
        return pager

    def _compose_game(self, form: Form, row: Box, game: Summary) -> None:
        form.card(row)
        inside = row.inset(12)
        picture, inside = inside.cut_left(min(inside.h * 16 / 9, 280), 20)
        self._compose_picture(form, Box.around(picture.centre, picture.w, picture.w * 9 / 16), game)
        width = MAIN_BUTTON + 4 * (_ICON_BUTTON + 8)
        if form.portrait:
            buttons, inside = inside.cut_bottom(64, 4)
            buttons = buttons.cut_right(width)[0]
            heading, result, players = inside.rows(3)
        else:
            players, inside = inside.cut_bottom(inside.h / 3)
            buttons, inside = inside.cut_right(width, 24)
            buttons = Box.around(buttons.centre, width, 80)
            heading, result = inside.rows(2)
        self.compose_buttons(form, buttons, game)
        when, title = heading.cut_right(min(290, heading.w * 0.48))
        form.text(title_of(game), title, 32)
        form.text(date_of(game), when, 24, palette.SOFT_INK, align="right", bold=False)
        _compose_players(form, players, game, self.home)
        struck = game.result is not None and is_struck_out(self.home, game.result)
        if game.damaged or game.finished:
            emblem, result = result.cut_left(34, 8)
            form.icon("warning" if game.damaged else "strike" if struck else "trophy", emblem)
        outcome = tr("Struck out: it does not count") if struck else _result(game)
        form.text(outcome, result, 25, palette.RED if game.damaged or struck else palette.SOFT_INK)

    def _compose_picture(self, form: Form, box: Box, game: Summary) -> None:
        form.add(Plate(palette.SAND, box.h / 10), box)
        if game.game not in GAMES:
            form.icon("warning", box.inset(28))
        elif picture := self._thumbnails.get(game, form.pixels(box)):
            form.picture(picture, box)
        else:
            form.add(parts.cover(game.game), box, 0.5)


def _compose_players(form: Form, row: Box, game: Summary, home: Home) -> None:
    scored = zip(game.names, game.scores, strict=False)
    labels = [str(tr("{name}: {score}", name=name, score=score)) for name, score in scored] or game.names
    widths = [wrapping.width_of(label, 25 * form.text_scale) + 4 for label in labels]
    share = min(1, (row.w - 56 * len(labels)) / max(1, sum(widths)))
    for seat, label, width in zip(game.seats, labels, widths, strict=False):
        face, row = row.cut_left(36, 6)
        name, row = row.cut_left(width * share, 14)
        person = home.person(person_in(seat)) or Person(person_in(seat), "")
        form.icon(face_of(seat.kind) if seat.is_bot else person.picture, face)
        form.text(label, name, 25 * max(0.7, share))


def title_of(game: Summary) -> Text | str:
    if game.game not in GAMES:
        return shown_path(game.file)
    title = rules_for(game.game).title
    if stage := next((each for each in journey(game.game) if each.id == game.stage), None):
        return tr("Stage {number}: {title}", number=stage.number, title=stage.title)
    if game.deal:
        return tr("{game} (a set deal)", game=title)
    return tr("{game} (from a review)", game=title) if game.branched else title


def date_of(game: Summary) -> Text | str:
    with suppress(OverflowError, OSError, ValueError):
        when = datetime.fromtimestamp(game.played)
        clock = f"{when:%H:%M}"
        recent = {0: tr("Today {time}", time=clock), 1: tr("Yesterday {time}", time=clock)}
        return recent.get((date.today() - when.date()).days, f"{when:%Y-%m-%d} {clock}")
    return ""


def _result(game: Summary) -> Text:
    if game.damaged:
        return tr("This file is damaged")
    if game.finished:
        winners = tuple(name for seat, name in enumerate(game.names) if seat in game.winners)
        if len(winners) > 1:
            return tr("{names} shared the win", names=together(winners))
        return tr("{name} won", name=winners[0])
    if game.lan:
        return trn("LAN game, {n} move so far", "LAN game, {n} moves so far", game.moves)
    return trn("{n} move so far", "{n} moves so far", game.moves)
