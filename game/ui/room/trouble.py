"""What a table says and asks when a player or the connection is missing."""

from collections.abc import Callable
from functools import partial

from game.core.header import name_in_words
from game.core.text import Text, tr
from game.room.room import Room
from game.tables.table import Link, Phase
from game.ui import palette
from game.ui.room import words
from game.ui.room.offers import Viewpoint
from game.ui.room.seats import seat_taking, stand_in
from game.ui.table.prompts import Button, Prompt, Question, Remark, desk_key
from game.ui.table.viewer import Viewer

# Most drops mend sooner, and hosting during one would only split the table.
_PATIENCE = 25.0
OUTNUMBERED = tr("Too few players are connected. Waiting for the others…")
_CHECK_NETWORK = tr("Check this computer's network first: the others may be playing on.")


class Trouble:
    def __init__(self, viewer: Viewer, leave: Callable[[], None]) -> None:
        self._leave = leave
        self._viewer, self._table = viewer, viewer.table
        self._lost_for = 0.0
        self._may_host = False
        self._confirming = False  # whether to play on as a minority
        self._closing_read = False

    def update(self, seconds: float) -> bool:
        """Whether there is something new to offer."""
        phase, before = self._table.link.phase, self._may_host
        self._lost_for = 0 if phase is Phase.CONNECTED else self._lost_for + seconds
        self._may_host = phase is not Phase.CONNECTED and (before or self._lost_for > _PATIENCE)
        self._confirming &= self._table.link.outnumbered
        return self._may_host != before

    def question(self, desk: int | None) -> Question | None:
        link = self._table.link
        if link.phase is Phase.ASKED_TO_HOST:
            text = tr(
                "{name} has gone, and your computer is next in line. If you take over, the others follow "
                "by themselves and the game goes on where it stood.",
                name=self._host_name,
            )
            if link.outnumbered:
                text = tr(
                    "{name} has gone, and so have most of the players, who may have saved later moves. "
                    "If you take over now, those moves end up in a separate save.",
                    name=self._host_name,
                )
            decline = Button(desk_key("decline", desk), tr("Not now"), "icons/close", self._decline)
            return Question("icons/crown", tr("Take over as host?"), text, [self._host_button(desk), decline])
        if self._confirming and link.outnumbered:
            text = tr(
                "If the others are still playing, their game is the one that counts when the network is back. "
                "The moves made here would then be kept as a separate save."
            )
            drop_it = partial(self._confirm, False)
            wait = Button(desk_key("wait", desk), tr("Keep waiting"), "icons/pause", drop_it, colour=palette.GREEN)
            play = Button(desk_key("take-over", desk), tr("Play on here"), "icons/play", self._play_on)
            return Question("icons/away", tr("Play on without the others?"), text, [wait, play])
        if link.phase is Phase.CLOSED and not (self._closing_read or self._table.log.finished):
            look = Button(desk_key("look", desk), tr("See the table"), "icons/watch", self._dismiss)
            buttons = [self._menu_button(desk), look]
            return Question("icons/warning", closed(link), link.reason or "", buttons)
        return None

    def connection(self, desk: int | None) -> Prompt | None:
        """None while all is well."""
        link = self._table.link
        if link.phase is Phase.CONNECTED:
            return None
        if link.phase is Phase.CLOSED:
            buttons = [self._menu_button(desk)] if self._closing_read else []
            return Prompt(link.reason or tr("The table has closed"), buttons=buttons)
        if link.phase is Phase.ASKED_TO_HOST:
            return Prompt(tr("The host has gone"))
        calm = Remark(tr("Nothing is lost: the game is saved, and your seat is kept."), "icons/lan")
        if self._table.room.host == self._table.device and not self._may_host:
            return Prompt(tr("You are the host now. Gathering the players…"), remark=calm)
        if self._table.room.stage == "saved":
            return Prompt(tr("Waiting for {name} to start.", name=self._host_name))
        if not self._may_host:
            return Prompt(lost_connection(link), remark=calm)
        caution = Remark(_CHECK_NETWORK, "icons/lan")
        if link.outnumbered:
            ask = Button(desk_key("play-on", desk), tr("Play on here"), "icons/play", self._confirm)
            return Prompt(lost_connection(link), None, caution, [ask])
        return Prompt(lost_connection(link), None, calm if link.successor else caution, [self._host_button(desk)])

    def absence(self, seat: int, desk: int | None) -> Prompt | None:
        """About the seat on turn, if nobody is there to play it."""
        room, view = self._table.room, Viewpoint.at(self._table)
        if not (room.is_away(seat) or room.is_open(seat)) or room.mover_in(seat) or self._viewer.controls(seat):
            return None
        name = words.names_of(room, [seat])
        title = tr("Nobody is in {name}'s seat", name=name) if room.is_open(seat) else tr("{name} is away", name=name)
        offers = view.allowed(seat_taking(view, seat, tr("Sit here")), stand_in(seat))
        buttons = [
            self._viewer.button(key, offer.label, offer.icon, offer.command, desk)
            for offer in offers
            if not offer.asks
            for key in ["stand-in" if offer.key == ("lend", seat) else "sit"]
        ]
        advice = tr("Wait, or let a bot play until somebody is back in the seat.")
        at = room.device_at(seat)
        if at and at.is_phone and room.is_stranded(at.id) and room.host == view.device:
            advice = tr("Their phone's computer has gone. Choose Join by phone here, and they can play on.")
        remark = Remark(_CHECK_NETWORK if self._table.link.outnumbered else advice, "icons/away")
        return Prompt(title, room.seats[seat].colour, remark if buttons else None, buttons)

    @property
    def _host_name(self) -> Text | str:
        return words.device_called(self._table.room, self._table.room.host)

    def _host_button(self, desk: int | None) -> Button:
        accept = self._table.take_over
        return Button(desk_key("take-over", desk), tr("Take over"), "icons/crown", accept, colour=palette.GREEN)

    def _menu_button(self, desk: int | None) -> Button:
        return Button(desk_key("leave", desk), tr("Menu"), "icons/home", self._leave, colour=palette.GREEN)

    def _decline(self) -> None:
        self._may_host = True
        self._table.take_over(False)

    def _confirm(self, confirming: bool = True) -> None:
        self._confirming = confirming

    def _play_on(self) -> None:
        self._confirming = False
        self._table.take_over()

    def _dismiss(self) -> None:
        self._closing_read = True


def closed(link: Link) -> Text:
    return tr("You were removed") if link.removed else tr("The table has closed")


def lost_connection(link: Link) -> Text:
    if link.outnumbered and not link.successor:
        return OUTNUMBERED
    if link.successor:
        return tr(
            "The host has gone. Waiting for {name} to take over…", name=name_in_words(link.successor, is_bot=False)
        )
    return tr("The connection is lost. Trying again…")


def firewall_warning(room: Room, link: Link, device: str) -> Text | None:
    if device in link.firewalled:
        return tr(
            "The others cannot reach this computer, so the table could split if the host drops out. "
            "Let Menagerie through its firewall."
        )
    if seats := [seat for computer in link.firewalled for seat in room.seats_served_by(computer)]:
        return tr(
            "Other computers cannot reach {names}, so the table could split if the host drops out. "
            "Let Menagerie through the firewall there.",
            names=words.names_of(room, seats),
        )
    return None
