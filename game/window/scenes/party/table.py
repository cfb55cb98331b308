"""What the party adds to the table's screen: the way to the next game, the pause for all, and who plays."""

from functools import partial

from game.core.party import OpenLobby, Pause, Resume
from game.core.text import tr
from game.tables.lan import LanTable, Phase
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.board import SHARED
from game.ui.table.prompts import Button, desk_key
from game.window.scenes.lan.lobby import LobbyScene
from game.window.scenes.party.seats import WhoPlaysScene
from game.window.scenes.party.timer import TimerScene
from game.window.scenes.pause import Entry, PauseScene
from game.window.scenes.table import Extra, TableScene
from game.window.shell.phone_link import PhoneLink


class PartyExtra(Extra):
    def __init__(self, scene: TableScene, phones: PhoneLink) -> None:
        self._scene, self._shell, self._viewer, self._table = scene, scene.shell, scene.viewer, scene.table
        self._lan = scene.table if isinstance(scene.table, LanTable) else None
        self._phones = phones
        self._moving_on = False  # to the lobby, once the host has opened it
        self._paused_by_menu = False

    def update(self) -> None:
        if self._paused_by_menu:
            self._paused_by_menu = False
            self._table.ask(Resume())
        if not self._table.log.finished:
            self._moving_on = False
        if self._lobby_is_open and (
            self._moving_on or self._viewer.agreeing.wants_rematch or not self._table.log.finished
        ):
            self._enter_lobby()

    def update_covered(self, seconds: float) -> None:
        """A local table stands still under its menu. Its phones are told so, and can end the pause."""
        party, stack = self._table.party, self._shell.stack
        if self._lan or party is None or self._table.log.finished or not self._phones.view.phones:
            return
        if party.paused_by is None and self._paused_by_menu and isinstance(stack.top, PauseScene):
            stack.uncover(self._scene)
        elif party.paused_by is None and any(isinstance(scene, PauseScene) for scene in stack):
            self._paused_by_menu = True
            self._table.ask(Pause())

    def next_buttons(self, desk: int | None) -> list[Button]:
        if self._table.party is None and not self._lobby_is_open:
            return []
        go_on = partial(self._shell.go.leave_game, partial(self._next_game, desk))
        button = Button(desk_key("next-game", desk), tr("Next game"), "icons/dice", go_on, colour=palette.GREEN)
        return [button._replace(detail=tr("The lobby is open")) if self._lobby_is_open else button]

    def menu_entries(self, desk: int | None) -> list[Entry]:
        party, entries = self._table.party, list[Entry]()
        if party is None or self._table.log.finished:
            return entries
        if self._lan and party.paused_by is None:
            entries.append(
                ("pause-all", tr("Pause for all"), "icons/pause", partial(self._viewer.agreeing.pause, desk))
            )
        entries.append(("who-plays", tr("Who plays"), "icons/swap", partial(self._open, WhoPlaysScene, desk)))
        if self._lan is None or self._lan.view.hosting:
            entries.append(("timer", tr("Turn timer"), "icons/timer", partial(self._open, TimerScene, desk)))
        return entries

    def furniture(self) -> list[Panel]:
        party = self._table.party
        paused = party is not None and party.paused_by is not None and not self._paused_by_menu
        return [_pause_sign(self._viewer.view.layout.frames[SHARED])] if paused else []

    @property
    def _lobby_is_open(self) -> bool:
        return self._lan is not None and not self._lan.view.started and self._lan.view.phase is not Phase.CLOSED

    def _open(self, kind: type[WhoPlaysScene | TimerScene], desk: int | None) -> None:
        self._shell.stack.push(kind(self._shell, self._table), self._scene.turn_of(desk))

    def _next_game(self, desk: int | None) -> None:
        if self._lan is None:
            self._viewer.agreeing.hold_rematch(None)
            self._shell.go.setup(self._table.log, self._scene.turn_of(desk))
        else:
            self._moving_on = True
            self._lan.ask(OpenLobby())

    def _enter_lobby(self) -> None:
        assert self._lan is not None
        self._scene.owns_table = False
        self._shell.go.menu()
        self._shell.stack.push(LobbyScene(self._shell, self._lan, []))


def _pause_sign(frame: Frame) -> Panel:
    sketch = Sketch(frame.size)
    side = min(*frame.size, 240) * 0.8
    sign = Box.around(sketch.box.centre, side)
    sketch.add(Plate(palette.CREAM, side / 5, palette.DARK_WOOD, 5, 8), sign)
    caption, icon = sign.inset(side / 10).cut_bottom(side / 4)
    sketch.add(Art("icons/pause"), icon)
    sketch.add(words(tr("Paused"), side / 6), caption)
    return Panel("paused", frame, sketch)
