"""Any viewer as a phone's page is told it. Pages play moves out by their own clock, so it is always settled."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec import Raw, json

from game.bots.worker import Adviser
from game.core.catalogue import language, speaking
from game.core.log import Log, Step
from game.ui import palette
from game.ui.canvas.geometry import Frame, Pixels
from game.ui.canvas.sketch import Key
from game.ui.table import pressing
from game.ui.table.board import SHARED, AnyBoard
from game.ui.table.layout import BESIDE, HEADING, Layout
from game.ui.table.prompts import Button, Prompt
from game.ui.table.results import Results
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.ui.teaching.comparison import in_small
from net.phones import limits
from net.phones import messages as m
from net.phones.views.encoding import line_of, plain
from net.phones.views.page import Page
from net.phones.views.pictures import NOTHING, Picture, Pictures, beats_json, changes, scores_shown

V = TypeVar("V", bound=Viewer)

# For games, views and revisions, so that a page's late word about one is never taken to be about another.
NUMBERS: Iterator[int] = count(1)
_RECENT_LINES = 6
_BESIDE_ROOM = 700, 400  # the most that the two boards of a comparison take, side by side
_HEADING_WIDTH = 280
_KINDS = {palette.GREEN: "go", palette.RED: "stop", palette.SKY: "aside"}
_PLAIN_PICTURES = ("earlier", "autoplay", "later")  # Buttons that need no words.
_USUAL_TOOLS = ("cancel", "hint", "undo")  # The page has its own buttons for these.


def screen_for(pictures: Pictures, adviser: Adviser | None = None) -> Screen:
    screen = Screen((0, 0), language(), animated=False, shows_posts=True, adviser=adviser)
    screen.arrange, screen.board_for = _unplaced, pictures.board_for
    return screen


def about_json(board: AnyBoard, bag: bool) -> dict[str, Any]:
    """What a page must know before it can choose its shapes."""
    return {
        "number": next(NUMBERS),
        "id": board.header.game,
        "backdrop": board.backdrop,
        "seats": board.players,
        "seatShapes": list(board.seat_shapes()),
        "sharedShapes": list(board.shared_shapes()),
        "bag": bag,
    }


class PhoneView(Generic[V]):
    """Call it while `speaking` its language."""

    def __init__(self, viewer: V, pictures: Pictures) -> None:
        self.viewer, self.pictures = viewer, pictures
        self._offering: tuple[object, int] = None, 0
        self._told_as: Raw | None = None
        self._outdated = True
        self._steps: list[tuple[Step, Log]] = []  # that the viewer has played, and the page has yet to be told
        self._revision, self._played_at = 0, 0.0  # of the last that it was told
        self._page: Page | None = None
        viewer.view.on_step = lambda step: self._steps.append((step, viewer.view.log))

    @property
    def number(self) -> int:
        """It changes whenever a tap could come to mean something else."""
        viewer = self.viewer
        viewer.offer()
        position = len(viewer.table.log.moves), viewer.view.playback.settled
        occasion = position, viewer.picker.picked, viewer.actor(), viewer.card(), self.pictures
        if occasion != self._offering[0]:
            self._offering = occasion, next(NUMBERS)
        return self._offering[1]

    def restyle(self, pictures: Pictures) -> None:
        """For another language or other shapes. A half-made move stays, if it can be made in those too."""
        screen = self.viewer.screen
        if (pictures, language()) != (self.pictures, screen.language):
            self.pictures, screen.language, screen.board_for = pictures, language(), pictures.board_for
            self.viewer.lay_out()

    def advance(self, seconds: float, seen: bool = True) -> None:
        """The viewer's time stands still while the page plays moves out."""
        behind = self._page is not None and self._page.seen < self._revision
        late = time.monotonic() - self._played_at > limits.SHOWING_SECONDS
        self.viewer.update(seconds, speed=seen and (late or not behind))
        self._settle()

    def obey(self, action: m.Tap | m.Press) -> None:
        viewer = self.viewer
        if isinstance(action, m.Press) and isinstance(action.tool, int):
            # These make no move, and must work while moves play out, so they hold in any view.
            if action.tool < len(self.pictures.keys):
                self._press(self.pictures.keys[action.tool], action.to)
                viewer.refresh()
        elif action.view != self.number:
            return
        elif isinstance(action, m.Tap):
            self._tap(action.keys)
        else:
            {"cancel": viewer.cancel, "hint": viewer.ask_for_hint, "undo": viewer.undo}[str(action.tool)]()
        self._settle()

    def catch_up(self, page: Page, revision: int = 0) -> dict[str, object]:
        """The moves that the viewer has played by itself, and the view after them."""
        news: dict[str, object] = {}
        steps, self._steps, self._page = self._steps, [], page
        if steps and page.picture:
            shots = [shot for step, log in steps for shot in self.pictures.shots(step, log, self.viewer.table.room)]
            news["beats"] = beats_json(page.picture, shots)
            self._revision, self._played_at = next(NUMBERS), time.monotonic()
        turn, revision = self._turn_json(), max(revision, self._revision)
        panels = changes(page.picture, self._picture() | self._comparison())
        if page.news(turn=turn, revision=revision) or panels:
            news |= {"turn": turn, "panels": panels, "revision": revision, "shapes": page.shapes}
        return news

    def has_news(self) -> bool:
        """True once for each change, whether or not a page is there to be told."""
        stale, self.viewer.stale = self.viewer.stale, False
        self._outdated |= stale
        return stale

    def _settle(self) -> None:
        if self.viewer.view.playback.busy:
            with speaking(self.viewer.screen.language):
                self.viewer.view.playback.skip()
            self.viewer.refresh()

    def _tap(self, numbers: Sequence[int]) -> None:
        viewer, known = self.viewer, self.pictures.keys
        keys = [known[number] for number in numbers if number < len(known)]
        state, picked = viewer.view.playback.settled, viewer.picker.picked
        found = filter(None, (self.pictures.spot(key, state, picked) for key in keys))
        if pile := [pressing.Pressed(spot, panel) for panel, spot in found]:
            pressing.press(viewer, pile, touch=True)
        elif any(button.key in keys[:1] and button.action is None for button in viewer.prompt().buttons):
            pressing.press_key(viewer, keys[0])

    def _press(self, key: Key, to: int) -> None:
        button = next((each for each in (*self._prompt().buttons, *self._tools()) if each.key == key), None)
        if button and button.enabled and button.action:
            button.action()

    def _prompt(self) -> Prompt:
        return self.viewer.prompt()

    def _tools(self) -> list[Button]:
        return self.viewer.tools()

    def _picture(self) -> Picture:
        return self.pictures.settled(self.viewer.view, self.viewer.table.room, self.viewer.picker.picked)

    def _comparison(self) -> Picture:
        """A panel that the page shows while there is something in it."""
        viewer = self.viewer
        if not (viewer.demonstration and (other := viewer.compared())):
            return {(BESIDE, "items"): NOTHING}
        own, shared = viewer.view.board.seat_shape, viewer.view.board.shared_shape
        width, height = own[0] + shared[0], max(own[1], shared[1])
        zoom = min(_BESIDE_ROOM[0] / width, _BESIDE_ROOM[1] / height)
        card = in_small((max(width * zoom, _HEADING_WIDTH), height * zoom + HEADING), viewer.demonstration.seat, *other)
        return self.pictures.of_sketch(BESIDE, card)

    def _has_results(self) -> bool:
        return self.viewer.results is not None

    def _turn_json(self) -> Raw:
        """The same object for as long as it says the same."""
        if self.has_news() or self._outdated or self._told_as is None:
            told = Raw(json.encode(plain(self._turn(self._prompt()))))
            self._told_as, self._outdated = self._told_as if self._told_as == told else told, False
        return self._told_as

    def _turn(self, prompt: Prompt) -> dict[str, object]:
        viewer = self.viewer
        log, board, number = viewer.view.log, viewer.view.board, self.pictures.number
        picked, on_turn = viewer.picker.picked, viewer.view.seat_on_turn
        state, remark, tools = viewer.view.playback.settled, prompt.remark, self._tools()
        if viewer.demonstration:  # Its reason has been read, and would lie over the boards on which the line plays.
            remark = None
        choices = [button for button in prompt.buttons if button.action is None]
        own = [each for each in prompt.buttons if each.action and not each.command and each.key not in _USUAL_TOOLS]
        if choices and own:  # The choices fill their row, so "Show me" takes the place of the hint's button.
            tools, own = [*own, *(button for button in tools if button.key != "hint")], []
        return {
            "view": self.number,
            "seat": on_turn,
            "mine": on_turn in viewer.seats,
            "acting": viewer.actor() is not None,
            "previewing": viewer.demonstration is not None,
            "prompt": line_of(prompt.title, prompt.face),
            "remark": remark and {"text": remark.text, "icon": remark.icon, "bad": remark.colour == palette.RED},
            "status": board.status(state),
            "lastRound": board.last_round(state) and on_turn is not None,
            "scores": scores_shown(log, viewer.aids, state),
            "recent": [line_of(entry.text, entry.face) for entry in viewer.view.journal.entries[-_RECENT_LINES:]],
            "options": [option._replace(key=number(option.key)) for option in pressing.options(viewer)],
            "choices": [button._replace(key=number(button.key)) for button in choices],
            "picked": [number(key) for key in picked],
            "guided": [number(key) for key in viewer.guided_steps(picked)],
            "pointedOut": [number(key) for key in viewer.pointed_out()],
            "rejected": [number(key) for key in viewer.rejected()],
            "tools": {button.key: button.enabled for button in tools if button.key in _USUAL_TOOLS},
            "moreTools": self._buttons(tools),
            "buttons": self._buttons(own),
            "actions": [],
            "offers": [],
            "hints": [],
            "question": False,
            "awaited": False,
            "results": self._results() if self._has_results() else None,
        }

    def _buttons(self, buttons: Iterable[Button]) -> list[object]:
        """The page presses them by their keys."""
        own = (button for button in buttons if button.key not in _USUAL_TOOLS)
        return [{"key": self.pictures.number(button.key), **button_json(button)} for button in own]

    def _results(self) -> dict[str, object]:
        results = Results(self.viewer.table.log, self.viewer.view.board, self.viewer.table.room)
        return {
            "headline": results.headline,
            "names": [seat.name for seat in results.seats],
            "wins": results.wins,
            "praise": results.praise,
            "mascots": results.mascots,
            "winners": list(results.winners),
            "tieBreak": results.tie_break or "",
            "rows": [
                {"label": row[0].label, "icon": row[0].icon, "points": [item.points for item in row]}
                for row in zip(*results.items, strict=True)
            ],
        }


def button_json(button: Button) -> dict[str, object]:
    kind = _KINDS.get(button.colour, "") if button.enabled else "idle"
    words = {"label": button.label or button.about or "", "detail": button.detail or ""}
    square = button.key in _PLAIN_PICTURES or not button.label
    return {"icon": button.icon, "kind": f"{kind} square" if square else kind, **words}


def _unplaced(board: AnyBoard, size: Pixels, text_scale: float) -> Layout:
    """The page places the panels."""
    frames: dict[Key, Frame] = {seat: Frame((0, 0), board.seat_shape, 1) for seat in range(board.players)}
    frames[SHARED] = Frame((0, 0), board.shared_shape, 1)
    return Layout(frames, {None: frames[SHARED]}, frames[SHARED])
