"""The way to each game's lesson, puzzles and rulebook."""

from functools import partial

from game.bots.puzzles import Progress
from game.core.text import tr
from game.registry import GAMES, rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.teaching.lesson_viewer import lesson_captions
from game.window.forms import parts
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.scenes.people.choosing import ChoosePersonScene, name_of
from game.window.scenes.puzzles.index import PuzzleIndexScene


class LearnScene(FormScene):
    heading, icon, who = tr("Learn"), "lesson", tr("Who is learning?")

    def compose(self, form: Form) -> None:
        room = form.page(self.heading, self.icon, None if form.portrait else (1500, 1040))
        learner, (row, room) = self.home.learner(), room.cut_top(ROW, GAP)
        whose, about = tr("{name}'s progress", name=name_of(learner)), tr("Choose somebody else")
        row = Box.around(row.centre, 640, ROW)
        form.button("learner", row, whose, self._choose_learner, icon=learner.picture, style="quiet", about=about)
        self.compose_games(form, room)

    def compose_games(self, form: Form, room: Box) -> None:
        form.default = ("lesson", GAMES[0])
        for game, cell in zip(GAMES, (room.rows if form.portrait else room.columns)(len(GAMES), 28), strict=True):
            self._compose_game(form, cell, game)

    def _compose_game(self, form: Form, cell: Box, game: str) -> None:
        form.card(cell)
        buttons, cell = cell.inset(22).cut_bottom(104 if form.portrait else 208, GAP)
        pitch, cell = cell.cut_bottom(50 if form.portrait else 84)
        title, picture = cell.cut_bottom(64, 6)
        form.add(parts.cover(game), picture)
        rules = rules_for(game)
        form.text(rules.title, title, 44, align="centre")
        form.text(rules.pitch or "", pitch.inset(40, 0), 28, palette.SOFT_INK, align="centre", bold=False, top=True)
        first, rest = buttons.cut_left(buttons.w * 0.46, GAP) if form.portrait else buttons.cut_top(110, GAP)
        self.compose_buttons(form, first, rest, game)

    def compose_buttons(self, form: Form, first: Box, rest: Box, game: str) -> None:
        puzzles, rulebook = rest.columns(2, GAP)
        label, detail = lesson_captions(self.home, self.home.learner(), game)
        learn, read = partial(self.shell.go.lesson, game), partial(self.shell.go.rulebook, game)
        form.button(("lesson", game), first, label, learn, icon="lesson", style="primary", size=34, detail=detail)
        form.button(("puzzles", game), puzzles, tr("Puzzles"), partial(self._open_puzzles, game), icon="sparkle")
        form.button(("rulebook", game), rulebook, tr("Rulebook"), read, icon="book")

    def _choose_learner(self) -> None:
        keep = partial(self.home.keep, "learner")
        self.shell.stack.push(ChoosePersonScene(self.shell, self.who, self.home.people(), lambda each: keep(each.id)))

    def _open_puzzles(self, game: str) -> None:
        self.shell.stack.push(PuzzleIndexScene(self.shell, Progress(self.home, self.home.learner()), game))
