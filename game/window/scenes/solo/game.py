"""The table's screen for a stage or a deal: its goals beside the board, and its ending beside the scores."""

from collections.abc import Sequence
from functools import partial

from game.core.goals.journeys import Stage
from game.core.text import tr
from game.solo.playing import key_of
from game.tables.keeping import bring_names
from game.ui import palette
from game.ui.buttons import blank_card
from game.ui.canvas.geometry import Frame
from game.ui.canvas.looks import words
from game.ui.canvas.sketch import Key, Panel
from game.ui.solo.briefs import Way
from game.ui.solo.viewer import SoloViewer
from game.ui.table.layout import GAP, SIDEBAR, Furnishing, Layout
from game.ui.table.prompts import Button
from game.ui.table.results import Results
from game.window.scenes.pause import Entry
from game.window.scenes.solo.card import brief_items, height_of, row_items
from game.window.scenes.table import TableScene
from game.window.shell.shell import Shell
from game.window.table.widgets import draw_row, open_sheet

_GOALS = "goals"
_WITH_GOALS = Furnishing(sidebar_width=370, strip_height=250)
_ENDING_WIDTH = 650


class SoloScene(TableScene):
    one_sided = True  # It is laid out flat, since one person plays.
    viewer: SoloViewer

    def __init__(self, shell: Shell, viewer: SoloViewer) -> None:
        super().__init__(shell, viewer)
        if viewer.goals():
            self.furnishing = _WITH_GOALS

    def place(self) -> None:  # type: ignore[override]
        """It is no room for phones to follow, and no set-up for the next evening."""

    def build(self) -> None:
        bring_names(self.shell.home, self.table)
        super().build()
        if self.viewer.goals():
            arrange = self.viewer.screen.arrange
            self.viewer.screen.arrange = lambda board, size, text: _with_goals(arrange(board, size, text))
            self.viewer.lay_out()

    def furniture(self) -> list[Panel]:
        stage = self.viewer.set_game
        if not isinstance(stage, Stage):
            return super().furniture()
        frame = self.view.layout.frames[_GOALS]
        sketch, room = blank_card(frame.size, 10)
        wide = room.w > 3 * room.h
        title, room = room.cut_left(170, 8) if wide else room.cut_top(48, 4)
        heading = tr("{number}. {title}", number=stage.number, title=stage.title)
        sketch.add(words(heading, 28, palette.DARK_GREEN), title)
        sketch.spot(_GOALS, title, stage.idea)
        goals = self.viewer.goals()
        for goal, box in zip(goals, (room.columns if wide else room.rows)(len(goals), 6), strict=True):
            sketch.items += row_items(box, goal, 22)
        return [*super().furniture(), Panel(_GOALS, frame, sketch)]

    def menu_entries(self, desk: int | None) -> list[Entry]:
        wanted = self.viewer.set_game
        card = Way("stage" if isinstance(wanted, Stage) else "deal", wanted.game, key_of(wanted))
        onward = (tr("The map"), Way("map", wanted.game)) if card.to == "stage" else (tr("Journeys"), Way("journeys"))
        return [
            ("restart", tr("Start again"), "icons/rematch", partial(self._go, card)),
            ("map", onward[0], "icons/map", partial(self._go, onward[1])),
            *super().menu_entries(desk),
        ]

    def first_focus(self) -> Sequence[Key]:
        return [self.viewer.ending.links[0].way.to] if self.viewer.results else ()

    def results_sheet(self, results: Results, desk: int | None, station: Frame) -> list[Panel]:
        ending, box = self.viewer.ending, station.box
        wide = box.w > box.h
        own, scores = box.inset(max(0, box.w - 1860) / 2, 0).cut_right(box.w * 0.36) if wide else box.cut_top(box.h / 2)
        sheet = open_sheet("ending", station.part(own), (_ENDING_WIDTH, height_of(ending) + 150))[-1]
        bar, room = sheet.sketch.box.inset(22).cut_bottom(86, 16)
        sheet.sketch.items += brief_items(room, ending)
        main, *others = (
            Button(each.way.to, each.label, each.icon, partial(self._go, each.way)) for each in ending.links
        )
        draw_row(sheet.sketch, bar, [main._replace(colour=palette.GREEN), *others], stretch=1.3)
        veil = open_sheet("ending", station, station.size)[0]
        return [veil, super().results_sheet(results, desk, station.part(scores))[-1], sheet]

    def _go(self, way: Way) -> None:
        self.shell.go.leave_game(partial(self.shell.go.solo, *way, afresh=True))


def _with_goals(layout: Layout) -> Layout:
    """They take the top of the sidebar."""
    side = layout.frames[SIDEBAR]
    goals, rest = side.box.cut_top(350 if side.box.h > side.box.w else 106, GAP)
    return layout._replace(frames=layout.frames | {_GOALS: side.part(goals), SIDEBAR: side.part(rest)})
