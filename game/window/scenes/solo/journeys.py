"""The screen of journeys and deals."""

from functools import partial

from game.core.text import tr
from game.registry import GAMES
from game.solo.codes import LONGEST
from game.ui.canvas.geometry import Box
from game.ui.solo.briefs import Link, ways_into
from game.window.forms.field import Entry
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.widgets import Style
from game.window.scenes.learn import LearnScene


class JourneysScene(LearnScene):
    heading, icon, who = tr("Journeys"), "map", tr("Who plays?")
    _code = ""

    def build(self) -> None:
        self._links: dict[str, list[Link]] = {game: ways_into(self.home, self.home.learner(), game) for game in GAMES}
        super().build()

    def compose_games(self, form: Form, room: Box) -> None:
        row, room = room.cut_bottom(ROW, GAP + 4)
        super().compose_games(form, room)
        form.default = (self._links[GAMES[0]][0].way.to, GAMES[0])
        button, field = Box.around(row.centre, min(row.w, 1000), ROW).cut_right(280, GAP)
        take_up, title = partial(self.shell.go.solo, "deal", "", self._code), tr("A friend's deal code")
        form.field(
            "code", field, Entry(title, self._code, partial(setattr, self, "_code"), title, LONGEST, submit=take_up)
        )
        why_not = None if self._code else tr("Every finished game shows its code with the scores.")
        form.button("take-up", button, tr("Open"), take_up, icon="dice", why_not=why_not)

    def compose_buttons(self, form: Form, first: Box, rest: Box, game: str) -> None:
        links = self._links[game]
        for link, box in zip(links, [first, *rest.columns(len(links) - 1, GAP)], strict=True):
            key = "unfinished" if (link.way.to, game) in form.widgets else link.way.to
            style: Style = "primary" if box is first else "gold"
            go, size = partial(self.shell.go.solo, *link.way), 38 if box is first else 30
            form.button((key, game), box, link.label, go, icon=link.icon, style=style, detail=link.detail, size=size)
