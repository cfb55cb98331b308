"""The host's choice of the next game, from a LAN table's lobby."""

from msgspec.structs import replace

from game.core.text import tr
from game.registry import GAMES, rules_for
from game.storage.settings import SeatChoice, Setup
from game.tables.lan import LanTable
from game.ui.canvas.geometry import Box
from game.window.forms import parts
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.game_options import OPTIONS
from game.window.shell.shell import Shell


class GameChoiceScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, table: LanTable) -> None:
        super().__init__(shell)
        self._table = table
        species = tuple((table.view.options or {}).get("species") or ())
        self._setup = Setup(table.view.game, (SeatChoice(),) * len(table.view.seats), None, species)

    def compose(self, form: Form) -> None:
        room = form.page(tr("Change the game"), "dice", (1240, 920))
        done, room = room.cut_bottom(96, GAP)
        options, games = room.cut_bottom(160, GAP)
        parts.game_cards(form, games.columns(len(GAMES), GAP), self._setup.game, self._choose)
        OPTIONS[self._setup.game].compose(form, options, self._setup, self._change)
        done = Box.around(done.centre, 440, done.h)
        form.button("done", done, tr("Done"), self.back, icon="check", style="primary", size=38)
        form.default = ("game", self._setup.game)

    def _choose(self, game: str) -> None:
        rules, people = rules_for(game), sum(bool(seat.member) for seat in self._table.view.seats)
        if people > (most := rules.player_counts[-1]):
            self.shell.sound.play("refuse")
            self.tell(tr("{game} is for up to {most} players.", game=rules.title, most=most))
        else:
            self._change(replace(self._setup, game=game, seats=self._setup.seats[:most]))

    def _change(self, setup: Setup) -> None:
        self._setup = setup
        self._table.set_game(setup.game, OPTIONS[setup.game].chosen(setup))
