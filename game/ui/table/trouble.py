"""What a LAN table says and asks when a player or the connection is missing."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, tr
from game.tables.lan import OUTNUMBERED, LanTable, Phase, View
from game.tables.seats import name_on_taking
from game.ui import palette
from game.ui.table.prompts import Button, Prompt, Question, Remark, desk_key

# Most drops mend sooner, and hosting during one would only split the table.
_PATIENCE = 25.0
_CHECK_NETWORK = tr("Check this computer's network first: the others may be playing on.")


class Trouble:
    def __init__(self, table: LanTable, leave: Callable[[], None]) -> None:
        self._leave = leave
        self._table = table
        self._lost_for = 0.0
        self._may_host = False
        self._confirming = False  # whether to play on as a minority
        self._closing_read = False

    def update(self, seconds: float) -> bool:
        """Whether there is something new to offer."""
        phase, before = self._table.view.phase, self._may_host
        self._lost_for = 0 if phase is Phase.PLAYING else self._lost_for + seconds
        self._may_host = phase is not Phase.PLAYING and (before or self._lost_for > _PATIENCE)
        self._confirming &= self._table.view.outnumbered
        return self._may_host != before

    def question(self, desk: int | None) -> Question | None:
        view = self._table.view
        if view.phase is Phase.ASKED_TO_HOST:
            text = tr(
                "{name} has gone, and your computer is next in line. If you take over, the others follow "
                "by themselves and the game goes on where it stood.",
                name=view.host,
            )
            decline = Button(desk_key("decline", desk), tr("Not now"), "icons/close", self._decline)
            return Question("icons/crown", tr("Take over as host?"), text, [self._host_button(desk), decline])
        if self._confirming and view.outnumbered:
            text = tr(
                "If the others are still playing, their game is the one that counts when the network is back. "
                "The moves made here would then be kept as a separate save."
            )
            wait = Button(desk_key("wait", desk), tr("Keep waiting"), "icons/pause", self._wait, colour=palette.GREEN)
            play = Button(desk_key("take-over", desk), tr("Play on here"), "icons/play", self._play_on)
            return Question("icons/away", tr("Play on without the others?"), text, [wait, play])
        if view.phase is Phase.CLOSED and not (self._closing_read or self._table.log.finished):
            look = Button(desk_key("look", desk), tr("See the table"), "icons/watch", self._dismiss)
            buttons = [self._menu_button(desk), look]
            return Question("icons/warning", closed(view), view.reason or "", buttons)
        return None

    def connection(self, desk: int | None) -> Prompt | None:
        """None while all is well."""
        view = self._table.view
        if view.phase is Phase.PLAYING:
            return None
        if view.phase is Phase.CLOSED:
            buttons = [self._menu_button(desk)] if self._closing_read else []
            return Prompt(view.reason or tr("The table has closed"), buttons=buttons)
        if view.phase is Phase.ASKED_TO_HOST:
            return Prompt(tr("The host has gone"))
        calm = Remark(tr("Nothing is lost: the game is saved, and your seat is kept."), "icons/lan")
        if view.hosting:
            return Prompt(tr("You are the host now. Gathering the players…"), remark=calm)
        if view.phase is Phase.LOBBY:
            return Prompt(tr("Waiting for {name} to start.", name=view.host))
        if not self._may_host:
            return Prompt(lost_connection(view), remark=calm)
        caution = Remark(_CHECK_NETWORK, "icons/lan")
        if view.outnumbered:
            ask = Button(desk_key("play-on", desk), tr("Play on here"), "icons/play", self._confirm)
            return Prompt(lost_connection(view), None, caution, [ask])
        return Prompt(lost_connection(view), None, calm if view.successor else caution, [self._host_button(desk)])

    def absence(self, number: int, desk: int | None) -> Prompt | None:
        """About the seat on turn, if nobody is there to play it."""
        table, view = self._table, self._table.view
        seat = view.seats[number]
        if not (seat.away or seat.open):
            return None
        buttons = []
        if seat.open:
            sit = partial(table.take_seat, number, name_on_taking(table.log, number, view.watcher))
            buttons.append(Button(desk_key("sit", desk), tr("Sit here"), "icons/seat", sit, colour=palette.GREEN))
        if seat.stand_in:
            return Prompt(tr("A bot is playing for {name}", name=seat.name), seat.colour)
        title = tr("Nobody is in {name}'s seat", name=seat.name) if seat.open else tr("{name} is away", name=seat.name)
        advice = tr("{name} can wait, or let a bot play meanwhile.", name=view.host)
        if view.hosting:
            advice = tr("Wait, or let a bot play until somebody is back in the seat.")
            if view.outnumbered:
                advice = _CHECK_NETWORK
            stand_in = partial(table.stand_in, number)
            buttons.append(Button(desk_key("stand-in", desk), tr("Let a bot play"), "icons/bot", stand_in))
        return Prompt(title, seat.colour, Remark(advice, "icons/away"), buttons, urgent=view.hosting)

    def _host_button(self, desk: int | None) -> Button:
        accept = self._table.take_over
        return Button(desk_key("take-over", desk), tr("Take over"), "icons/crown", accept, colour=palette.GREEN)

    def _menu_button(self, desk: int | None) -> Button:
        return Button(desk_key("leave", desk), tr("Menu"), "icons/home", self._leave, colour=palette.GREEN)

    def _decline(self) -> None:
        self._may_host = True
        self._table.take_over(False)

    def _confirm(self) -> None:
        self._confirming = True

    def _wait(self) -> None:
        self._confirming = False

    def _play_on(self) -> None:
        self._confirming = False
        self._table.take_over()

    def _dismiss(self) -> None:
        self._closing_read = True


def closed(view: View) -> Text:
    return tr("You were removed") if view.removed else tr("The table has closed")


def lost_connection(view: View) -> Text:
    if view.outnumbered and not view.successor:
        return OUTNUMBERED
    if view.successor:
        return tr("The host has gone. Waiting for {name} to take over…", name=view.successor)
    return tr("The connection is lost. Trying again…")
