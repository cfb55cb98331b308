"""Setting up a new LAN table. Who sits where is settled in the lobby."""

from functools import partial

from msgspec.structs import replace

from game.core.cleaning import clean
from game.core.header import HUMAN, Seat
from game.core.text import tr
from game.registry import GAMES, rules_for
from game.storage.settings import SeatChoice, Setup
from game.tables.lan import MAX_CODE, OPEN, Hosting, Lan
from game.ui.canvas.geometry import Box
from game.window.forms import parts
from game.window.forms.field import Entry
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.scenes import lineup
from game.window.scenes.game_options import OPTIONS
from game.window.scenes.lan.entering import await_opening
from game.window.scenes.message import reporting
from game.window.shell.shell import Shell

_SECTION_GAP = 22
_LABEL = 250


class HostScene(FormScene):
    def __init__(self, shell: Shell, lan: Lan) -> None:
        super().__init__(shell)
        self.setup = lineup.mended(shell.settings.setup)
        self._lan, self._code = lan, ""

    def compose(self, form: Form) -> None:
        room = form.page(tr("Host a table"), "crown", (1240, 1120))
        start, room = room.cut_bottom(104, _SECTION_GAP)
        code, room = room.cut_bottom(ROW, _SECTION_GAP)
        options, room = room.cut_bottom(160, 12)
        seats, games = room.cut_bottom(ROW, _SECTION_GAP)
        parts.game_cards(form, games.columns(len(GAMES), GAP), self.setup.game, partial(self._change, "game"))

        label, seats = seats.cut_left(_LABEL, GAP)
        form.text(tr("Seats"), label, 30)
        counts = {count: str(count) for count in rules_for(self.setup.game).player_counts}
        form.choice("seats", seats, counts, len(self.setup.seats), self._seat)
        OPTIONS[self.setup.game].compose(form, options, self.setup, self._adopt)

        label, code = code.cut_left(_LABEL, GAP)
        form.text(tr("Table code"), label, 30)
        empty = tr("None: anyone on the network may join")
        form.field("code", code, Entry(tr("Table code"), self._code, self._set_code, empty, MAX_CODE, capital=False))
        start = Box.around(start.centre, 560, start.h)
        form.button("open", start, tr("Open the table"), self._open, icon="lan", style="primary", size=42)
        form.default = "open"

    def _adopt(self, setup: Setup) -> None:
        self.setup = lineup.mended(setup)

    def _change(self, field: str, value: object) -> None:
        self._adopt(replace(self.setup, **{field: value}))

    def _seat(self, count: int) -> None:
        self._change("seats", (*self.setup.seats, *[SeatChoice()] * count)[:count])

    def _set_code(self, code: str) -> None:
        self._code = code

    def _open(self) -> None:
        shell, setup, name = self.shell, self.setup, clean(self.shell.go.own_name())
        own, *others = (seat.colour for seat in setup.seats)
        seats = [Seat(name, HUMAN, own), *(Seat("", OPEN, colour) for colour in others)]
        options, hosting = OPTIONS[setup.game].chosen(setup), Hosting(name, code=self._code)
        with reporting(shell, tr("The table could not be opened")):
            await_opening(shell, self._lan.host(setup.game, seats, options, hosting, shell.settings.aids))
