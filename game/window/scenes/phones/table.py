"""What phones add to the table's screen. When everyone plays by phone, it becomes the room's display."""

from collections.abc import Sequence
from functools import partial

from game.core.errors import InputError
from game.core.table import Notice
from game.core.text import tr
from game.tables.lan import LanTable
from game.tables.phones import PhonesView
from game.ui.canvas.sketch import Panel
from game.ui.table.layout import FOR_PLAY
from game.window.scenes.lan.chat import ChatExtra
from game.window.scenes.pause import Entry
from game.window.scenes.phones.display import FOR_THE_ROOM, display_panels
from game.window.scenes.table import Extra, TableScene
from game.window.shell.phone_link import PhoneLink
from game.window.table.widgets import seat_tag


class PhonesExtra(Extra):
    def __init__(self, scene: TableScene, phones: PhoneLink) -> None:
        self._scene, self._viewer, self._phones = scene, scene.viewer, phones
        self._seen = PhonesView()
        self._chats = isinstance(scene.table, LanTable)
        self._viewer.screen.plays = lambda seat: seat not in self._phones.view.seats
        self._viewer.audience.followers.append(self)
        try:
            self._phones.welcome_back(scene.table.log.header)
        except InputError as error:
            self._viewer.warn(error.reason)
        if not self._chats:
            self._viewer.hear(self._phones.view.chat, quietly=True)

    @property
    def caught_up(self) -> bool:
        return self._phones.caught_up

    def take(self, notices: Sequence[Notice]) -> None:
        """The phones' server reads the log by itself."""

    def update(self) -> None:
        scene, viewer, view = self._scene, self._viewer, self._phones.view
        in_the_room = bool(view.seats) and not viewer.seats and not viewer.screen.tabletop
        if in_the_room != (scene.display is not None):
            scene.display = partial(display_panels, scene, self._phones) if in_the_room else None
            scene.furnishing = FOR_THE_ROOM if in_the_room else FOR_PLAY
            scene.build()
        if view == self._seen:
            return
        self._seen = view
        viewer.screen.badges = dict.fromkeys(view.seats, "icons/phone")
        viewer.refresh()
        if not isinstance(scene.table, LanTable):
            viewer.hear(view.chat)
        if view.phones and not self._chats:
            self._chats = True
            scene.extras.insert(0, ChatExtra(scene, self._phones.service))

    def menu_entries(self, desk: int | None) -> list[Entry]:
        return [
            (
                "phones",
                tr("Join by phone"),
                "icons/phone",
                lambda: self._scene.shell.go.phones(self._scene.turn_of(desk)),
            )
        ]

    def furniture(self) -> list[Panel]:
        view, frames = self._phones.view, self._viewer.view.layout.frames
        notes = dict.fromkeys(view.waiting, tr("Waiting for a phone…"))
        notes |= {seat: tr("Its phone is away") for phone in view.phones if not phone.present for seat in phone.seats}
        return [
            seat_tag(("phone", seat), frames[seat], "icons/phone", note, alarming=True)
            for seat, note in notes.items()
            if seat in frames
        ]
