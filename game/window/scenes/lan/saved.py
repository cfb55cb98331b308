"""Choosing a saved game to host."""

from functools import partial

from game.core.text import tr
from game.storage.saves import Summary
from game.ui.canvas.geometry import Box
from game.window.forms.form import GAP, Form
from game.window.forms.parts import compose_empty
from game.window.scenes.game_list import GameListScene


class SavedScene(GameListScene):
    """The library's unfinished games, those from LAN tables first."""

    def compose(self, form: Form) -> None:
        games = [game for game in self.library.summaries() if game.playable]
        games.sort(key=lambda game: not game.lan)
        footer, room = form.page(tr("Host a saved game"), "folder").cut_bottom(68, GAP)
        self.compose_games(form, "page", games, room, footer)
        if not (games or self.library.unread):
            compose_empty(form, room, tr("Any unfinished game can be hosted. There is none yet."))

    def compose_buttons(self, form: Form, row: Box, game: Summary) -> None:
        host = partial(self.shell.go.host_saved, self.library.path_of(game.file))
        form.button(("host", game.file), row.cut_right(280)[0], tr("Host it"), host, icon="lan", style="primary")
