"""The menu over a game."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from game.core.text import Text, tr
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.forms.widgets import Action
from game.window.shell.shell import Shell

Entry: TypeAlias = tuple[str, Text, str, Action]  # key, label, icon, and what to do once the pause is over
_ROW = 92
_LARGE = 108


class PauseScene(FormScene):
    overlay = True
    heading, icon, resume = tr("Paused"), "pause", tr("Resume")

    def __init__(
        self, shell: Shell, game: str, entries: Sequence[Entry] = (), saved: bool = True, page: int = 0
    ) -> None:
        """`saved` tells whether leaving may promise that the game is kept. The rulebook opens at `page`."""
        super().__init__(shell)
        self._open_rulebook = partial(shell.go.rulebook, game, page=page)
        self._entries = entries
        self._saved = saved

    def compose(self, form: Form) -> None:
        shell = self.shell
        entries: list[Entry] = [
            *((key, label, icon, partial(self._resume_with, action)) for key, label, icon, action in self._entries),
            ("rulebook", tr("Rulebook"), "book", self._open_rulebook),
            ("settings", tr("Settings"), "settings", shell.go.settings),
            ("keys", tr("Controls"), "keyboard", shell.go.keys),
        ]
        # The table may have its own way to open one of the usual entries.
        entries = [entry for index, entry in enumerate(entries) if all(entry[0] != e[0] for e in entries[:index])]
        across = 1 if len(entries) < 5 else 2
        rows = [entries[start : start + across] for start in range(0, len(entries), across)]
        height = 2 * _LARGE + len(rows) * (_ROW + GAP) + 3 * GAP
        room = form.dialog(self.heading, 600 if across == 1 else 860, height, self.icon)
        first, room = room.cut_top(_LARGE, 2 * GAP)
        last, room = room.cut_bottom(_LARGE, 2 * GAP)
        form.button("resume", first, self.resume, self.back, icon="play", style="primary", size=40)
        for row, box in zip(rows, room.rows(len(rows), GAP), strict=True):
            for (key, label, icon, action), cell in zip(row, box.columns(len(row), GAP), strict=True):
                form.button(key, cell, label, action, icon=icon)
        leave = partial(shell.go.leave_game, shell.go.menu)
        detail = tr("Not saved!") if shell.would_lose_a_game else tr("Your game is saved") if self._saved else None
        form.button("leave", last, tr("Leave to the menu"), leave, icon="home", style="gold", detail=detail)

    def command(self, name: str) -> None:
        if name == "pause":
            self.back()
        elif name == "rules":
            self._open_rulebook()

    def _resume_with(self, action: Action) -> None:
        self.shell.stack.pop()
        action()
