"""A viewer as a phone's page is told it. Pages play moves out by their own clock, so it is always settled."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import Raw, json, to_builtins

from game.bots.worker import Adviser
from game.core.text import tr
from game.room.commands import Lend
from game.room.room import STAND_IN
from game.ui import palette
from game.ui.canvas.geometry import Frame, Pixels
from game.ui.canvas.looks import shown
from game.ui.canvas.sketch import Key
from game.ui.room.viewer import GameViewer
from game.ui.room.words import names_of
from game.ui.table import pressing
from game.ui.table.board import SHARED, AnyBoard
from game.ui.table.layout import Layout
from game.ui.table.onlooker import Screen
from game.ui.table.prompts import Button
from game.ui.table.results import Results
from net.phones.views.encoding import line_json, tags_json
from net.phones.views.pictures import Pictures, Style, scores_shown
from net.phones.views.relay import Relay

_RECENT_LINES = 6
_NUMBERS: Iterator[int] = count(1)


def screen_for(pictures: Pictures, style: Style, adviser: Adviser) -> Screen:
    screen = Screen((0, 0), style.language, arrange=_unplaced, animated=False, shows_posts=True, adviser=adviser)
    screen.board_for = lambda header, tabletop: pictures.board
    return screen


class PhoneView:
    """One for a phone with seats, and one for all spectators of a style. Call it while `speaking` its language."""

    def __init__(self, viewer: GameViewer, relay: Relay, pictures: Pictures) -> None:
        self.viewer, self.relay, self.pictures = viewer, relay, pictures
        self._offering: tuple[object, int] = None, 0
        self._told_as: Raw | None = None
        self._outdated = True

    @property
    def number(self) -> int:
        """It changes whenever a tap could come to mean something else."""
        viewer = self.viewer
        viewer.offer()
        occasion = len(viewer.table.log.moves), viewer.table.log.state, viewer.picker.picked, viewer.actor()
        if occasion != self._offering[0]:
            self._offering = occasion, next(_NUMBERS)
        return self._offering[1]

    def has_news(self) -> bool:
        """True once for each change, whether or not a page is there to be told."""
        stale, self.viewer.stale = self.viewer.stale, False
        self._outdated |= stale
        return stale

    def tap(self, numbers: Sequence[int]) -> None:
        viewer, known = self.viewer, self.pictures.keys
        keys = [known[number] for number in numbers if number < len(known)]
        found = filter(None, (self.pictures.spot(key, viewer.picker.picked) for key in keys))
        if pile := [pressing.Pressed(spot, panel) for panel, spot in found]:
            pressing.press(viewer, pile, touch=True)
        elif any(button.key in keys[:1] and button.action is None for button in viewer.prompt().buttons):
            pressing.press_key(viewer, keys[0])

    def turn_json(self) -> Raw:
        """The same object for as long as it says the same."""
        if self.has_news() or self._outdated or self._told_as is None:
            told = Raw(json.encode(self._turn()))
            self._told_as, self._outdated = self._told_as if self._told_as == told else told, False
        return self._told_as

    def _offers(self) -> list[Button]:
        """For the menu."""
        viewer, room = self.viewer, self.viewer.table.room
        labels = {seat: tr("Let a bot play for {name}", name=names_of(room, [seat])) for seat in viewer.seats}
        lend = [viewer.button("lend", label, "icons/bot", Lend(seat, STAND_IN), None) for seat, label in labels.items()]
        return viewer.agreeing.offers() + lend if room.stage == "playing" else []

    def _turn(self) -> dict[str, object]:
        viewer = self.viewer
        log, board, number = viewer.table.log, viewer.view.board, self.pictures.number
        prompt, picked, on_turn = viewer.prompt(), viewer.picker.picked, viewer.view.seat_on_turn
        remark, rematch = prompt.remark, viewer.agreeing.rematch_button(None)
        actions = [button for button in (*prompt.buttons, *filter(None, [rematch])) if button.command]
        sitters = {seat: viewer.table.room.sitter(seat) for seat in viewer.seats if viewer.aids.hints}
        tools = {button.key: button.enabled for button in viewer.tools()}
        return {
            "view": self.number,
            "seat": on_turn,
            "mine": on_turn in viewer.seats,
            "acting": viewer.actor() is not None,
            "prompt": line_json(prompt.title, prompt.colour),
            "remark": remark and {"text": shown(remark.text), "icon": remark.icon, "bad": remark.colour == palette.RED},
            "status": shown(board.status(log.state)),
            "lastRound": board.last_round(log.state) and not log.finished,
            "scores": scores_shown(log, log.state),
            "recent": [line_json(entry.text, entry.colour) for entry in viewer.view.journal.entries[-_RECENT_LINES:]],
            "options": [
                {
                    "key": number(option.key),
                    "name": shown(option.name),
                    "faint": option.faint,
                    "preview": shown(option.preview or ""),
                    "tags": tags_json(option.tags),
                }
                for option in pressing.options(viewer)
            ],
            "choices": [self._choice(button) for button in prompt.buttons if button.action is None],
            "picked": [number(key) for key in picked],
            "guided": [number(key) for key in viewer.guided_steps(picked)],
            "tools": tools,
            "actions": list(map(_action_json, actions)),
            "offers": list(map(_action_json, self._offers())),
            "hints": [(seat, sitter.hints) for seat, sitter in sitters.items() if sitter],
            "question": viewer.agreeing.must_answer,
            "awaited": viewer.agreeing.must_answer or (prompt.urgent and viewer.nudge() is not None),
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
        results = Results(self.viewer.table.log, self.viewer.view.board)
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
    return {"command": to_builtins(button.command), "icon": button.icon, "kind": kind, **words}


def _unplaced(board: AnyBoard, size: Pixels, text_scale: float) -> Layout:
    """The page places the panels."""
    frames: dict[Key, Frame] = {seat: Frame((0, 0), board.seat_shape, 1) for seat in range(board.players)}
    frames[SHARED] = Frame((0, 0), board.shared_shape, 1)
    return Layout(frames, {None: frames[SHARED]}, frames[SHARED])
