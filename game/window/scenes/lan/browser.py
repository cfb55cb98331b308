"""The LAN menu: the tables on the network, and the ways to open one."""

from functools import partial

from game.core.header import Seat, is_unnamed
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.room import opening
from game.room.room import OPEN, Room
from game.tables.keeping import new_evening
from game.tables.lan import Lan, Listing, Visit
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.names import name_entry
from game.window.forms.parts import cover, labelled
from game.window.forms.scene import FormScene
from game.window.scenes.lan.dots import compose_dots, lit_dot
from game.window.scenes.lan.entering import await_host, host_room
from game.window.scenes.lan.questions import AddressScene
from game.window.scenes.lan.saved import SavedScene
from game.window.shell.shell import Shell

_LISTING = 148
_PATIENCE = 6.0  # seconds before it says what to try


class LanScene(FormScene):
    def __init__(self, shell: Shell, lan: Lan) -> None:
        super().__init__(shell)
        self.listings: tuple[Listing, ...] = ()
        self._lan, self._address = lan, ""
        self._opened = shell.time

    def facts(self) -> object:
        return self.listings or (lit_dot(self.shell), self.shell.time - self._opened > _PATIENCE)

    def update(self, seconds: float) -> None:
        known, self.listings = {listing.id for listing in self.listings}, self._lan.tables()
        if {listing.id for listing in self.listings} - known:
            self.shell.sound.play("join")
        super().update(seconds)

    def compose(self, form: Form) -> None:
        room = form.page(tr("LAN game"), "lan")
        own, found = room.cut_top(400, 2 * GAP) if form.portrait else room.cut_left(440, 2 * GAP)
        self._compose_own(form, own)
        head, found = found.cut_top(60, 8)
        pager, head = head.cut_right(320, GAP)
        form.text(tr("Tables on your network"), head, 32)
        form.add(Plate(palette.SAND, 26, opacity=0.6), found)
        found = found.inset(GAP)
        if not self.listings:
            self._compose_search(form, found)
        fitting = max(1, int((found.h + GAP) // (_LISTING + GAP)))
        for index in form.paged("tables", pager, len(self.listings), fitting):
            row, found = found.cut_top(_LISTING, GAP)
            self._compose_listing(form, row, self.listings[index])

    def _compose_own(self, form: Form, box: Box) -> None:
        name = "" if is_unnamed(owner := self.home.owner().name) else owner
        label, box = box.cut_top(60, 8)
        line, box = box.cut_top(ROW + 8, 2 * GAP)
        form.text(tr("Your name"), label, 32)
        form.field("name", line, name_entry(name, self._rename, tr("Type your name")))
        host, box = box.cut_top(112, GAP)
        if form.portrait:
            saved, address = box.columns(2, GAP)
        else:
            pair, box = box.cut_top(2 * 92 + GAP, 2 * GAP)
            saved, address = pair.rows(2, GAP)
            form.icon("zoo/panda-figure", box.cut_bottom(250)[0].columns(2)[0])
            form.icon("jungle/kitten-ginger-awake", box.cut_bottom(210)[0].columns(2)[1])
        form.button("host", host, tr("Host a table"), self._host, icon="crown", style="primary", size=38)
        form.button("saved", saved, tr("Host a saved game"), self._host_saved, icon="folder", size=29)
        form.button("address", address, tr("Join by address"), self._ask_address, icon="keyboard", size=29)
        form.default = "host" if name else "name"

    def _compose_search(self, form: Form, box: Box) -> None:
        dots, rest = Box.around(box.centre, box.w - 120, 400).cut_top(80, GAP)
        title, rest = rest.cut_top(70, 4)
        compose_dots(form, dots, lit_dot(self.shell))
        form.text(tr("Looking for tables…"), title, 38, align="centre")
        advice = tr("When a friend on the same Wi-Fi or network hosts a table, it appears here by itself.")
        if self.shell.time - self._opened > _PATIENCE:
            advice = tr(
                "No table yet. One of you has to host, and you must all be on the same Wi-Fi or network. "
                "If it still does not appear, join by address, or let Menagerie through the host's firewall."
            )
        form.text(advice, rest, 28, palette.SOFT_INK, align="centre", bold=False, top=True)

    def _compose_listing(self, form: Form, box: Box, listing: Listing) -> None:
        form.card(box)
        picture, room = box.inset(GAP, 12).cut_left(198, 18)
        buttons, room = room.cut_right(190 + 88 + 8, GAP)
        watch, join = Box.around(buttons.centre, buttons.w, 88).cut_left(88, 8)
        title, game, status = room.rows(3)
        form.text(tr("{name}'s table", name=listing.host), title, 32)
        if listing.game:
            form.add(cover(listing.game), picture)
            form.text(rules_for(listing.game).title, game, 26, palette.SOFT_INK)
        else:
            form.icon("help", Box.around(picture.centre, 96))
            form.text(tr("A game that this computer does not have"), game, 26, palette.RED)
        if listing.locked:
            form.icon("lock", Box.around((picture.right - 16, picture.bottom - 22), 56))
        icon, text, colour = _status(listing)
        labelled(form, status, icon, text, 25, colour)
        label = tr("Rejoin") if listing.mine else tr("Join")
        go, look = partial(self._join_listed, listing, False), partial(self._join_listed, listing, True)
        form.button(("join", listing.id), join, label, go, style="primary")
        form.button(("watch", listing.id), watch, "", look, icon="watch", about=tr("Watch"))

    def _rename(self, name: str) -> None:
        self.home.rename(self.home.owner().id, name, "")

    def _host(self) -> None:
        host_room(self.shell, self._lan, Visit(self.home.owner()), self._room_for_guests)

    def _room_for_guests(self) -> Room:
        """The last game, with a seat for the first guest. Later ones get theirs as they come."""
        last = new_evening(self.home, GAMES[0], rules_for, self.shell.settings.aids)
        room = opening.new_room(last.id, last.game, [self.home.owner(), Seat("", OPEN)])
        return room.but(options=last.options, aids=last.aids)

    def _host_saved(self) -> None:
        self.shell.stack.push(SavedScene(self.shell))

    def _ask_address(self) -> None:
        self.shell.stack.push(AddressScene(self.shell, self._address, self._join_typed))

    def _join_typed(self, address: str, watch: bool) -> None:
        visit = Visit(self.home.owner(), watch=watch)
        table = self._lan.join(address, visit)
        self._address = address
        self.shell.stack.pop()
        await_host(self.shell, self._lan, table, address, visit)

    def _join_listed(self, listing: Listing, watch: bool) -> None:
        visit = Visit(self.home.owner(), watch=watch)
        await_host(self.shell, self._lan, self._lan.join(listing.address, visit), listing.address, visit, listing.host)


def _status(listing: Listing) -> tuple[str, Text, str]:
    if listing.other_version:
        return "warning", tr("Another version: {version}", version=listing.other_version), palette.RED
    if listing.mine:
        return "star", tr("Your place is kept"), palette.DARK_GREEN
    if listing.free:
        free = trn("{n} of {seats} seats is free", "{n} of {seats} seats are free", listing.free, seats=listing.seats)
        return "seat", free, palette.DARK_GREEN
    return ("dice", tr("Playing now"), palette.SOFT_INK) if listing.started else ("seat", tr("Full"), palette.SOFT_INK)
