"""A viewer for phones, and what it offers as JSON. Pages play moves out by their own clock, so it is always settled."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import Raw, json

from game.bots.worker import Adviser
from game.core.party import NoHints
from game.ui import palette
from game.ui.canvas.geometry import Frame, Pixels
from game.ui.canvas.looks import shown
from game.ui.canvas.sketch import Key
from game.ui.table import pressing
from game.ui.table.audience import Audience
from game.ui.table.board import SHARED, AnyBoard
from game.ui.table.layout import Layout
from game.ui.table.prompts import Button
from game.ui.table.results import Results
from game.ui.table.viewer import Screen, Viewer
from net.phones.views.encoding import line_json, tags_json
from net.phones.views.pictures import Pictures, Style, scores_shown

_RECENT_LINES = 6
_NUMBERS: Iterator[int] = count(1)


class PhoneViewer(Viewer):
    """One for a phone with seats, and one for all spectators of a style. Call it while `speaking` its language."""

    def __init__(
        self, audience: Audience, seats: tuple[int, ...], style: Style, pictures: Pictures, adviser: Adviser
    ) -> None:
        self.pictures = pictures
        self.own_seats = seats
        self._offering: tuple[object, int] = None, 0
        self._told_as: Raw | None = None
        screen = Screen((0, 0), style.language, seats.__contains__, arrange=_unplaced, animated=False, adviser=adviser)
        screen.board_for = lambda header, tabletop: pictures.board
        super().__init__(audience, screen)

    @property
    def view_number(self) -> int:
        """It changes whenever a tap could come to mean something else."""
        self.offer()
        occasion = len(self.table.log.moves), self.table.log.state, self.picker.picked, self.actor()
        if occasion != self._offering[0]:
            self._offering = occasion, next(_NUMBERS)
        return self._offering[1]

    def tap(self, numbers: Sequence[int]) -> None:
        known = self.pictures.keys
        keys = [known[number] for number in numbers if number < len(known)]
        found = filter(None, (self.pictures.spot(key, self.picker.picked) for key in keys))
        if pile := [pressing.Pressed(spot, panel) for panel, spot in found]:
            pressing.press(self, pile, touch=True)
        elif any(button.key in keys[:1] for button in self._choices()):
            pressing.press_key(self, keys[0])

    def press_action(self, key: str) -> None:
        for seat in self.own_seats if key in ("hints", "no-hints") else ():
            self.table.ask(NoHints(seat, key == "no-hints"))
        for button in (*self._actions(), *self.agreeing.offers()):
            if button.key == key and button.enabled and button.action:
                button.action()

    def turn_json(self) -> Raw:
        """The same object for as long as it says the same."""
        if self.stale or self._told_as is None:
            told = Raw(json.encode(self._turn()))
            self._told_as, self.stale = self._told_as if self._told_as == told else told, False
        return self._told_as

    def _choices(self) -> list[Button]:
        return [button for button in self.prompt().buttons if button.action is None]

    def _actions(self) -> Sequence[Button]:
        if self.table.log.finished:
            rematch = self.rematch_button() if self.own_seats else None
            return [rematch] if rematch else []
        stop = self.agreeing.prompt(None)
        return stop.buttons if stop else []

    def _takes_hints(self) -> bool | None:
        """As the table has it, or None where there is nothing to tell it."""
        if self.own_seats and self.aids.hints and self.table.party is not None:
            return not self._said_no_to_hints(self.own_seats[0])
        return None

    def _turn(self) -> dict[str, object]:
        log, board, number = self.table.log, self.view.board, self.pictures.number
        prompt, picked, on_turn = self.prompt(), self.picker.picked, self.view.seat_on_turn
        remark = prompt.remark
        tools = {button.key: button.enabled for button in self.tools()} if self.own_seats else {}
        return {
            "view": self.view_number,
            "seat": on_turn,
            "mine": on_turn in self.own_seats,
            "acting": self.actor() is not None,
            "prompt": line_json(prompt.title, prompt.colour),
            "remark": remark and {"text": shown(remark.text), "icon": remark.icon, "bad": remark.colour == palette.RED},
            "status": shown(board.status(log.state)),
            "lastRound": board.last_round(log.state) and not log.finished,
            "scores": scores_shown(log, log.state),
            "recent": [line_json(entry.text, entry.colour) for entry in self.view.journal.entries[-_RECENT_LINES:]],
            "options": [
                {
                    "key": number(option.key),
                    "name": shown(option.name),
                    "faint": option.faint,
                    "preview": shown(option.preview or ""),
                    "tags": tags_json(option.tags),
                }
                for option in pressing.options(self)
            ],
            "choices": [self._choice(button) for button in prompt.buttons if button.action is None],
            "picked": [number(key) for key in picked],
            "guided": [number(key) for key in self.guided_steps(picked)],
            "tools": tools,
            "actions": list(map(_action_json, self._actions())),
            "offers": list(map(_action_json, self.agreeing.offers())),
            "hints": self._takes_hints(),
            "awaited": prompt.urgent and (self.agreeing.stopped or self.agreeing.nudge() is not None),
            "results": self._results() if log.finished else None,
        }

    def _choice(self, button: Button) -> object:
        return {
            "key": self.pictures.number(button.key),
            "label": shown(button.label),
            "icon": button.icon,
            "detail": shown(button.detail or ""),
            "about": shown(button.about or ""),
            "enabled": button.enabled,
            "tags": tags_json(button.tags),
        }

    def _results(self) -> object:
        results = Results(self.table.log, self.view.board)
        return {
            "headline": shown(results.headline),
            "names": [seat.name for seat in results.seats],
            "wins": results.wins,
            "mascots": results.mascots,
            "winners": list(results.winners),
            "tieBreak": shown(results.tie_break or ""),
            "rows": [
                {"label": shown(row[0].label), "icon": row[0].icon, "points": [item.points for item in row]}
                for row in zip(*results.items, strict=True)
            ],
        }


def _action_json(button: Button) -> object:
    kind = {palette.GREEN: "go", palette.RED: "stop"}.get(button.colour, "") if button.enabled else "idle"
    words = {"label": shown(button.label), "detail": shown(button.detail or "")}
    return {"key": button.key, "icon": button.icon, "kind": kind, **words}


def _unplaced(board: AnyBoard, size: Pixels, text_scale: float) -> Layout:
    """The page places the panels."""
    frames: dict[Key, Frame] = {seat: Frame((0, 0), board.seat_shape, 1) for seat in range(board.players)}
    frames[SHARED] = Frame((0, 0), board.shared_shape, 1)
    return Layout(frames, {None: frames[SHARED]}, frames[SHARED])
