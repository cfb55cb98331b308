"""One screen's view of a table: what it shows, and what a player there can do. A front end only paints it.

A game, a lesson, a puzzle and a review each have a kind of viewer. Any of them can be shown on any `Screen`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.errors import InputError
from game.core.text import Text, tr
from game.room.commands import Command
from game.ui import palette
from game.ui.table.board import Path
from game.ui.table.onlooker import Onlooker
from game.ui.table.picker import Aim
from game.ui.table.prompting import prompt_for
from game.ui.table.prompts import Button, Card, Prompt, Question, desk_key
from game.ui.teaching.rulebook import page_in_hand


class Viewer(Onlooker):
    """Keys are pressed through `pressing`."""

    _called: object = None  # the position in which the player was last told of their turn

    def prompt(self, desk: int | None = None, aim: Aim | None = None) -> Prompt:
        self.offer()
        if self.demonstration:
            prompt = self.demonstration.prompt(self.end_demonstration, desk)
            prompt = prompt if desk in (None, self.table.log.turn) else prompt._replace(buttons=())
        else:
            prompt = self._prompt_in_play(desk, aim or Aim(self.picker.picked))
        seat = next((seat for seat in self.view.log.header.seats if seat.colour == prompt.colour), None)
        return prompt._replace(face=self.still_face(seat)) if seat else prompt

    def _prompt_in_play(self, desk: int | None, aim: Aim) -> Prompt:
        return prompt_for(self, desk, aim)

    def question(self, desk: int | None = None) -> Question | None:
        return None

    def card(self) -> Card | None:
        return None

    def tools(self, desk: int | None = None) -> list[Button]:
        """Hint and undo, where they apply."""
        if desk is not None and not self.controls(desk):
            return []
        why_not, undo = self.table.why_no_undo(desk), partial(self.undo, desk)
        tools = [Button(desk_key("undo", desk), tr("Undo"), "icons/undo", undo, why_not is None, why_not)]
        if self.own(desk).aids.hints and desk in (None, self.view.seat_on_turn):
            # It comes and goes at a tabletop, and must not push the others about.
            tools.insert(0, Button(desk_key("hint", desk), tr("Hint"), "icons/hint", self.ask_for_hint))
        return tools

    def rulebook_page(self) -> int:
        """The one for the decision on show."""
        return page_in_hand(self.view.log.header.game, self.view.playback.settled, self.picker.picked)

    def button(
        self,
        key: str,
        label: Text | str,
        icon: str | None,
        command: Command,
        desk: int | None,
        colour: str = palette.WOOD,
    ) -> Button:
        """One that asks something of the room."""
        return Button(
            desk_key(key, desk), label, icon, partial(self.ask, command, desk), colour=colour, command=command
        )

    def submit(self, move: Any, path: Path = ()) -> None:
        self._kept = self.view.board.kept(self.view.playback.settled, path)
        self.attempt(partial(self.table.play, move))

    def undo(self, desk: int | None = None) -> None:
        self.attempt(partial(self.table.undo, desk), desk)

    def ask(self, command: Command, desk: int | None = None) -> None:
        self.attempt(partial(self.table.ask, command), desk)

    def attempt(self, action: Callable[[], None], desk: int | None = None) -> None:
        """Asks something of the table, and shows what came of it."""
        try:
            action()
        except InputError as error:
            self.refuse(error.reason, desk)
        self._still = 0
        self.audience.poll(bots_may_move=False)

    def ask_for_hint(self) -> None:
        self.end_demonstration()
        self.hurry()
        self.offer()
        if not (self.own(self.actor()).aids.hints and self.screen.adviser):
            self.refuse(tr("hints are switched off at this table"))
        elif self.actor() is None:
            self.refuse(tr("a hint comes when it is your turn"))
        else:
            if not self.guided_steps(self.picker.picked):
                self.cancel()
            self.remark(None)
            self.hinting.ask(self.screen.adviser, self.table.log)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        log = self.table.log
        if (seat := self.actor()) is None:
            return
        if self.forced():
            if self._still >= self.pause:
                self.submit(log.rules.legal(log.state)[0])
        elif self._called is not log.state:
            self._called = log.state
            if seat != self.view.mover:
                self.screen.sound("turn")
