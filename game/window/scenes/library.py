"""Your games: the unfinished and the finished."""

from functools import partial

from game.core.text import tr
from game.registry import rules_for
from game.solo.deals import code_of
from game.storage import library
from game.storage.record import read_record
from game.storage.saves import Summary
from game.storage.statistics import is_struck_out, strike_out
from game.storage.textfile import shown_path
from game.ui.canvas.geometry import Box
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.parts import compose_empty
from game.window.scenes.game_list import MAIN_BUTTON, GameListScene, date_of, title_of
from game.window.scenes.ladder.counting import compose_progress, once_counted
from game.window.scenes.message import Answer, ask, reporting, show_message
from game.window.scenes.statistics import StatisticsScene

_NONE_BEGUN = tr("Every game is saved here as you play.")
_NONE_FINISHED = tr("Finished games will be kept here.")


class LibraryScene(GameListScene):
    _finished: bool | None = None  # the tab; None until it is chosen

    def compose(self, form: Form) -> None:
        everything = self.library.summaries()
        shelves = {over: [game for game in everything if game.finished == over] for over in (False, True)}
        finished = bool(shelves[True] and not shelves[False]) if self._finished is None else self._finished
        room = form.page(tr("Your games"), "folder")
        top, room = room.cut_top(ROW, GAP + 4)
        footer, room = room.cut_bottom(68, GAP)
        statistics, tabs = top.cut_right(260, GAP)
        titles = {
            False: tr("Unfinished ({count})", count=len(shelves[False])),
            True: tr("Finished ({count})", count=len(shelves[True])),
        }
        people, tabs = tabs.cut_right(210, 2 * GAP)
        form.choice("finished", tabs._replace(w=min(tabs.w, 720)), titles, finished, self._show)
        form.button("people", people, tr("People"), self.shell.go.people, icon="human", size=28)
        form.button("statistics", statistics, tr("Statistics"), self._open_statistics, icon="stats", size=28)

        games = shelves[finished]
        pager = self.compose_games(form, ("page", finished), games, room, footer)
        if self.library.unread:
            share = len(everything) / (len(everything) + self.library.unread)
            compose_progress(form, footer._replace(w=pager.x - footer.x - GAP), share)
        elif not games:
            compose_empty(form, room, _NONE_FINISHED if finished else _NONE_BEGUN)

    def compose_buttons(self, form: Form, row: Box, game: Summary) -> None:
        path = self.library.path_of(game.file)
        main, rest = row.cut_left(MAIN_BUTTON, 8)
        code, host, export, delete = rest.columns(4, 8)
        go = partial(self.shell.go.record, path)
        if game.damaged:
            form.button(("open", game.file), main, tr("Open"), go, icon="warning", style="gold", size=28)
        elif game.finished:
            form.button(("open", game.file), main, tr("Review"), go, icon="review", style="gold", size=28)
        else:
            form.button(("open", game.file), main, tr("Continue"), go, icon="play", style="primary", size=28)
        form.default = form.default or ("open", game.file)
        no_hosting = tr("This game is over.") if game.finished else None
        no_hosting = tr("A damaged game cannot be hosted. Open its good part first.") if game.damaged else no_hosting
        no_hosting = tr("This game is for one person.") if game.stage or game.deal else no_hosting
        no_code = None if game.finished else tr("A game gets its code when it is over.")
        no_code = tr("A stage needs no code: it is on everybody's map.") if game.stage else no_code
        show = partial(self._show_deal, game)
        form.button(("code", game.file), code, "", show, icon="dice", size=28, about=tr("Deal code"), why_not=no_code)
        serve = partial(self.shell.go.host_saved, path)
        if game.result:
            self._compose_striking(form, host, game.file, game.result)
        else:
            about = tr("Host on the LAN")
            form.button(("host", game.file), host, "", serve, icon="lan", size=28, about=about, why_not=no_hosting)
        copy, remove = partial(self._export, game), partial(self._ask_to_delete, game)
        form.button(("export", game.file), export, "", copy, icon="export", size=28, about=tr("Export a copy"))
        form.button(("delete", game.file), delete, "", remove, icon="trash", size=28, about=tr("Delete"))

    def _compose_striking(self, form: Form, box: Box, file: str, result: tuple[str, str]) -> None:
        struck = is_struck_out(self.home, result)
        about = tr("Count it again") if struck else tr("Strike it out of the statistics and ratings")
        flip = partial(strike_out, self.home, result, not struck)
        form.button(("strike", file), box, "", flip, icon="undo" if struck else "strike", size=28, about=about)

    def _show(self, finished: bool) -> None:
        self._finished = finished

    def _open_statistics(self) -> None:
        once_counted(self.shell, lambda: self.shell.stack.push(StatisticsScene(self.shell)))

    def _show_deal(self, game: Summary) -> None:
        with reporting(self.shell, tr("Cannot open the game")):
            path = self.library.path_of(game.file)
            self.shell.go.solo("deal", game.game, code_of(read_record(path, rules_for).log, path))

    def _export(self, game: Summary) -> None:
        with reporting(self.shell, tr("Cannot export the game")):
            copy = library.export(self.library.path_of(game.file))
            where = tr("A copy of the game is in:\n{file}", file=shown_path(copy))
            show_message(self.shell, tr("Game exported"), where, icon="export")

    def _ask_to_delete(self, game: Summary) -> None:
        which = tr("{game}: {players}", game=title_of(game), players=game.names) if game.names else title_of(game)
        words = tr("{game}, {date}\nA deleted game cannot be brought back.", game=which, date=date_of(game))
        if game.result and not is_struck_out(self.home, game.result):
            words = tr("{question}\nIts result still counts, unless you strike it out first.", question=words)
        answer = Answer("delete", tr("Delete"), partial(self._delete, game), "trash", "danger")
        ask(self.shell, tr("Delete this game?"), words, answer, icon="trash")

    def _delete(self, game: Summary) -> None:
        with reporting(self.shell, tr("Cannot delete the game")):
            library.delete(self.library.path_of(game.file))
