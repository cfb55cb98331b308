"""Your games: the unfinished and the finished."""

from contextlib import suppress
from datetime import date, datetime
from functools import partial

from game.core import library
from game.core.errors import InputError
from game.core.library import Library, Summary
from game.core.text import Text, tr, trn
from game.core.textfile import shown_path
from game.registry import GAMES, rules_for
from game.ui import palette, wrapping
from game.ui.app import App
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.forms import parts
from game.ui.forms.form import GAP, ROW, Form
from game.ui.forms.scene import FormScene
from game.ui.scenes import opening
from game.ui.scenes.message import Answer, ask, show_message
from game.ui.scenes.statistics import READING_SECONDS, StatisticsScene, compose_empty, compose_progress
from game.ui.scenes.thumbnails import Thumbnails

_ICON_BUTTON = 76
_MAIN_BUTTON = 250


class LibraryScene(FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.library = Library(rules_for)
        self._thumbnails = Thumbnails(app, self.library)
        self._finished: bool | None = None  # the tab; None until it is chosen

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

    def close(self) -> None:
        self.library.save()
        super().close()

    def compose(self, form: Form) -> None:
        self._thumbnails.wanted.clear()
        everything = self.library.summaries()
        shelves = {over: [game for game in everything if game.finished == over] for over in (False, True)}
        finished = bool(shelves[True] and not shelves[False]) if self._finished is None else self._finished
        room = form.page(tr("Your games"), "folder")
        top, room = room.cut_top(ROW, GAP + 4)
        footer, room = room.cut_bottom(68, GAP)
        statistics, tabs = top.cut_right(260, 32)
        titles = {
            False: tr("Unfinished ({count})", count=len(shelves[False])),
            True: tr("Finished ({count})", count=len(shelves[True])),
        }
        form.choice("finished", tabs._replace(w=min(tabs.w, 720)), titles, finished, self._show)
        form.button("statistics", statistics, tr("Statistics"), self._open_statistics, icon="stats", size=28)

        games = shelves[finished]
        rows = room.rows(int(room.h / (205 if form.portrait else 160)), 12)
        pager = Box.around(footer.centre, 540, footer.h)
        for index, row in zip(form.paged(("page", finished), pager, len(games), len(rows)), rows, strict=False):
            self._compose_game(form, row, games[index])
        if self.library.unread:
            compose_progress(form, footer._replace(w=pager.x - footer.x - GAP), self.library)
        elif not games:
            nothing = (
                tr("Finished games will be kept here.") if finished else tr("Every game is saved here as you play.")
            )
            compose_empty(form, room, nothing)

    def _compose_game(self, form: Form, row: Box, game: Summary) -> None:
        form.card(row)
        inside = row.inset(12)
        picture, inside = inside.cut_left(min(inside.h * 16 / 9, 280), 20)
        self._compose_picture(form, Box.around(picture.centre, picture.w, picture.w * 9 / 16), game)
        width = _MAIN_BUTTON + 3 * (_ICON_BUTTON + 8)
        if form.portrait:
            buttons, inside = inside.cut_bottom(64, 4)
            buttons = buttons.cut_right(width)[0]
            heading, result, players = inside.rows(3)
        else:
            players, inside = inside.cut_bottom(inside.h / 3)
            buttons, inside = inside.cut_right(width, 24)
            buttons = Box.around(buttons.centre, width, 80)
            heading, result = inside.rows(2)
        self._compose_buttons(form, buttons, game)
        when, title = heading.cut_right(min(290, heading.w * 0.48))
        form.text(_title(game), title, 32)
        form.text(_date(game), when, 24, palette.SOFT_INK, align="right", bold=False)
        _compose_players(form, players, game)
        if game.damaged or game.finished:
            emblem, result = result.cut_left(34, 8)
            form.icon("warning" if game.damaged else "trophy", emblem)
        form.text(_result(game), result, 25, palette.RED if game.damaged else palette.SOFT_INK)

    def _compose_picture(self, form: Form, box: Box, game: Summary) -> None:
        form.add(Plate(palette.SAND, box.h / 10), box)
        if game.game not in GAMES:
            form.icon("warning", box.inset(28))
        elif picture := self._thumbnails.get(game, form.pixels(box)):
            form.picture(picture, box)
        else:
            form.add(parts.cover(game.game), box, 0.5)

    def _compose_buttons(self, form: Form, row: Box, game: Summary) -> None:
        path = self.library.path_of(game.file)
        main, rest = row.cut_left(_MAIN_BUTTON, 8)
        host, export, delete = rest.columns(3, 8)
        go = partial(opening.open_record, self.app, path)
        if game.damaged:
            form.button(("open", game.file), main, tr("Open"), go, icon="warning", style="gold", size=28)
        elif game.finished:
            form.button(("open", game.file), main, tr("Review"), go, icon="review", style="gold", size=28)
        else:
            form.button(("open", game.file), main, tr("Continue"), go, icon="play", style="primary", size=28)
        form.default = form.default or ("open", game.file)
        no_hosting = tr("This game is over.") if game.finished else None
        no_hosting = tr("A damaged game cannot be hosted. Open its good part first.") if game.damaged else no_hosting
        serve = partial(opening.host_record, self.app, path)
        form.button(
            ("host", game.file), host, "", serve, icon="lan", size=28, about=tr("Host on the LAN"), why_not=no_hosting
        )
        copy, remove = partial(self._export, game), partial(self._ask_to_delete, game)
        form.button(("export", game.file), export, "", copy, icon="export", size=28, about=tr("Export a copy"))
        form.button(("delete", game.file), delete, "", remove, icon="trash", size=28, about=tr("Delete"))

    def _show(self, finished: bool) -> None:
        self._finished = finished

    def _open_statistics(self) -> None:
        self.app.push(StatisticsScene(self.app, self.library))

    def _export(self, game: Summary) -> None:
        try:
            copy = library.export(self.library.path_of(game.file))
        except InputError as error:
            show_message(self.app, tr("Cannot export the game"), error.reason)
        else:
            where = tr("A copy of the game is in:\n{file}", file=shown_path(copy))
            show_message(self.app, tr("Game exported"), where, icon="export")

    def _ask_to_delete(self, game: Summary) -> None:
        words = tr("{game}, {date}\nA deleted game cannot be brought back.", game=_title(game), date=_date(game))
        answer = Answer("delete", tr("Delete"), partial(self._delete, game), "trash", "danger")
        ask(self.app, tr("Delete this game?"), words, answer, icon="trash")

    def _delete(self, game: Summary) -> None:
        try:
            library.delete(self.library.path_of(game.file))
        except InputError as error:
            show_message(self.app, tr("Cannot delete the game"), error.reason)


def _compose_players(form: Form, row: Box, game: Summary) -> None:
    scored = zip(game.names, game.scores, strict=False)
    labels = [str(tr("{name}: {score}", name=name, score=score)) for name, score in scored] or game.names
    widths = [wrapping.width_of(label, 25 * form.text_scale) + 4 for label in labels]
    share = min(1, (row.w - 50 * len(labels)) / max(1, sum(widths)))
    for seat, label, width in zip(game.seats, labels, widths, strict=False):
        emblem, row = row.cut_left(30, 6)
        name, row = row.cut_left(width * share, 14)
        form.icon(palette.emblem(seat.colour), emblem)
        form.text(label, name, 25 * max(0.7, share))


def _title(game: Summary) -> Text | str:
    return rules_for(game.game).title if game.game in GAMES else shown_path(game.file)


def _date(game: Summary) -> Text | str:
    with suppress(OverflowError, OSError, ValueError):
        when = datetime.fromtimestamp(game.changed_ns / 1e9)
        clock = f"{when:%H:%M}"
        recent = {0: tr("Today {time}", time=clock), 1: tr("Yesterday {time}", time=clock)}
        return recent.get((date.today() - when.date()).days, f"{when:%Y-%m-%d} {clock}")
    return ""


def _result(game: Summary) -> Text:
    if game.damaged:
        return tr("This file is damaged")
    if game.finished:
        winners = tuple(name for seat, name in enumerate(game.names) if seat in game.winners)
        return tr("{name} won", name=winners[0]) if len(winners) == 1 else tr("{names} shared the win", names=winners)
    if game.lan:
        return trn("LAN game, {n} move so far", "LAN game, {n} moves so far", game.moves)
    return trn("{n} move so far", "{n} moves so far", game.moves)
