"""Show me: plays a line on a viewer's own board, beside the end of the line that it is compared with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.core.log import Log
from game.core.rules import CHANCE
from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.prompts import Button, Prompt, Remark, desk_key
from game.ui.table.view import GameView

BETTER, PLAYED = tr("Better"), tr("As played")
ADVISED, OTHER = tr("The hint"), tr("The other way")
_PAUSE = 0.9  # before each move, so that the eye can follow


class Variation(NamedTuple):
    label: Text
    moves: Sequence[Any]


def show_me(action: Callable[[], None], desk: int | None = None) -> Button:
    return Button(desk_key("show-me", desk), tr("Show me"), "icons/play", action, colour=palette.SKY)


def until_next_turn(log: Log, at: int, moves: Sequence[Any]) -> Sequence[Any]:
    """The part worth watching: the player's turn and the replies to it, or all of a line that ends the game."""
    rules, state, turns = log.rules, log.states[at], []
    for move in moves:
        turns.append(rules.turn(state))
        state = rules.apply(state, move)
    if rules.turn(state) is None:
        return moves
    reply = next((index for index, seat in enumerate(turns) if seat not in (turns[0], CHANCE)), len(turns))
    return moves[: next((index for index in range(reply, len(turns)) if turns[index] == turns[0]), len(turns))]


class Demonstration:
    """Each variation starts after `at` moves of the log. The first plays at once. The game is not touched."""

    def __init__(self, view: GameView, log: Log, at: int, variations: Sequence[Variation], why: Text | None) -> None:
        self._view, self._log, self._at = view, log, at
        self.seat = log.rules.turn(log.states[at]) or 0
        self.other: tuple[Text, GameView] | None = None  # the variation that is not playing, at its end
        self._variations, self._why = variations, why
        self.choose(0)

    @property
    def finished(self) -> bool:
        return not (self._to_come or self._view.playback.busy)

    def choose(self, number: int) -> None:
        self._chosen, self._to_come, self._still = number, list(self._variations[number].moves), 0.0
        self._branch, self.label = self._after(()), self._variations[number].label
        self._view.reset(self._branch)
        if len(self._variations) > 1:
            label, moves = self._variations[number - 1]
            self.other = label, GameView(self._after(moves), lambda name: None, self._view.journal.face_of)

    def _after(self, moves: Sequence[Any]) -> Log:
        branch = self._log.copy()
        branch.rewind(self._at)
        for move in moves:
            branch.play(move)
        return branch

    def changed(self, view: GameView) -> set[Key]:
        """The spots in which a view differs from where the variations start."""
        return set() if view.playback.busy else set(view.board.changed(self._log.states[self._at], view.playback.state))

    def update(self, seconds: float, animated: bool) -> bool:
        """Tells whether another move has begun."""
        playback = self._view.playback
        self._still = 0 if playback.busy else self._still + seconds
        if self._still < _PAUSE or not self._to_come:
            return False
        self._still = 0
        self._branch.play(self._to_come.pop(0))
        playback.add(self._branch.step(len(self._branch.moves) - 1))
        if not animated:
            playback.skip()
        return True

    def hurry(self) -> None:
        self._view.playback.skip()
        self._still = _PAUSE

    def close(self) -> None:
        """Puts back the position from which it began, unless that has been taken back meanwhile."""
        self._view.reset(self._log, min(self._at, len(self._log.moves)))

    def prompt(self, leave: Callable[[], None], desk: int | None = None) -> Prompt:
        deed = self._view.journal.last_deed
        buttons = [
            Button(
                desk_key(f"variation-{number}", desk),
                variation.label,
                action=partial(self.choose, number),
                colour=palette.GREEN if number == self._chosen else palette.WOOD,
            )
            for number, variation in enumerate(self._variations)
        ]
        buttons.append(Button(desk_key("seen", desk), "", "icons/close", leave, about=tr("Back"), colour=palette.RED))
        remark = self._why and Remark(self._why, "icons/hint", palette.DARK_GREEN)
        if deed is None or deed.moves <= self._at:
            return Prompt(tr("This is only a preview"), None, remark, buttons)
        return Prompt(tr("Preview: {move}", move=deed.text), deed.colour, remark, buttons)
