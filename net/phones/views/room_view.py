"""The room's game as one phone with seats has it, or as all spectators with one language and shapes do."""

from game.bots.worker import Adviser
from game.core.table import Notice
from game.core.text import tr
from game.room.commands import Lend
from game.room.room import STAND_IN
from game.solo.deals import code_of
from game.ui.room.viewer import GameViewer
from game.ui.room.words import names_of
from game.ui.table.audience import Audience
from game.ui.table.prompts import Button, Prompt
from net.phones.gathering import Gathering
from net.phones.views.pictures import Pictures
from net.phones.views.relay import Relay
from net.phones.views.viewer import PhoneView, button_json, screen_for


class RoomView(PhoneView[GameViewer]):
    def __init__(self, relay: Relay, pictures: Pictures, adviser: Adviser) -> None:
        super().__init__(GameViewer(Audience(relay), screen_for(pictures, adviser)), pictures)
        self.relay = relay
        self._offered: tuple[object, list[object]] = None, []

    def follow(self, gathering: Gathering, notices: list[Notice]) -> None:
        self.relay.follow(gathering, notices)
        self.viewer.audience.poll()
        self._steps.clear()  # The table's moves are drawn once for all pages.

    def _has_results(self) -> bool:
        return self.relay.log.finished

    def _tools(self) -> list[Button]:
        """While play is stopped they can do nothing, and a small screen needs their place for the answers."""
        return [] if self.viewer.stopped else super()._tools()

    def _results(self) -> dict[str, object]:
        return super()._results() | {"code": code_of(self.relay.log)}

    def _offers(self) -> list[object]:
        """For the menu. A move does not change them."""
        viewer, room = self.viewer, self.viewer.table.room
        if self._offered[0] != (occasion := (room, viewer.seats, viewer.screen.language)):
            buttons = viewer.agreeing.offers()
            for seat in viewer.seats:
                label = tr("Let a bot play for {name}", name=names_of(room, [seat]))
                buttons.append(viewer.button("lend", label, "icons/bot", Lend(seat, STAND_IN), None))
            self._offered = occasion, list(map(_action_json, buttons)) if room.stage == "playing" else []
        return self._offered[1]

    def _turn(self, prompt: Prompt) -> dict[str, object]:
        viewer = self.viewer
        actions = [each for each in (*prompt.buttons, viewer.agreeing.rematch_button(None)) if each and each.command]
        sitters = {seat: viewer.table.room.sitter(seat) for seat in viewer.seats if viewer.aids.hints}
        return super()._turn(prompt) | {
            "actions": list(map(_action_json, actions)),
            "offers": self._offers(),
            "hints": [(seat, sitter.hints) for seat, sitter in sitters.items() if sitter],
            "question": viewer.agreeing.must_answer,
            "awaited": viewer.agreeing.must_answer or (prompt.urgent and viewer.nudge() is not None),
        }


def _action_json(button: Button) -> object:
    return {"command": button.command, **button_json(button)}
