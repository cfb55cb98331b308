"""One game on the phones: its viewers, and what each page needs to come up to date."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import count

from game.bots.ratings import Ratings, ratings_of
from game.bots.review import Analysis
from game.bots.worker import Adviser
from game.core.catalogue import speaking
from game.core.log import Log
from game.core.table import Moved, Notice, Rewritten
from game.storage.home import Home
from game.ui.boards import board_for
from game.ui.canvas.looks import shown
from game.ui.table.audience import Audience
from net.phones import limits
from net.phones import messages as m
from net.phones.place import Gathering, game_id
from net.phones.views import sheets
from net.phones.views.page import Page
from net.phones.views.pictures import Pictures, Shot, Style, changes
from net.phones.views.relay import Relay, Request
from net.phones.views.viewer import PhoneViewer

_NUMBERS = count(1)


class Showing:
    """Call what takes a page while `speaking` its language."""

    def __init__(self, gathering: Gathering, log: Log, adviser: Adviser, ask: Callable[[Request], None]) -> None:
        self.revision = 1
        self._number = next(_NUMBERS)
        self._gathering = gathering
        self._adviser = adviser
        self._review: tuple[Analysis, Ratings] | None = None  # one for all pages, begun when the first asks
        self._relay = Relay(gathering.place, log, ask)
        self._audience = Audience(self._relay)
        self._pictures: dict[Style, Pictures] = {}
        self._viewers: dict[tuple[tuple[int, ...], Style], PhoneViewer] = {}
        self._notices: list[Notice] = []
        self._shots: dict[Style, list[Shot]] = {}
        self._changed_at = time.monotonic()
        board = board_for(log.header, False)
        self._shape_counts = len(board.seat_shapes()), len(board.shared_shapes())
        self._about = {
            "number": self._number,
            "backdrop": board.backdrop,
            "seats": board.players,
            "seatShapes": list(board.seat_shapes()),
            "sharedShapes": list(board.shared_shapes()),
            "bag": log.header.aids.bag and log.rules.has_bag,
        }

    def close(self) -> None:
        if self._review:
            self._review[0].cancel()
        for viewer in self._viewers.values():
            viewer.close()

    def is_of(self, log: Log) -> bool:
        old, new = self._relay.log.header, log.header
        return (game_id(old), old.seats, old.aids) == (game_id(new), new.seats, new.aids)

    def follow(self, gathering: Gathering, log: Log, pages: Iterable[Page]) -> None:
        """Every page must then be given its `beats` and `news`, before `settle`."""
        chairs_changed = gathering.place._replace(log=None) != self._gathering.place._replace(log=None)
        self._gathering = gathering
        self._drop_unused(pages)
        self._notices = self._relay.follow(gathering.place, log)
        if self._notices:
            self.revision, self._changed_at = self.revision + 1, time.monotonic()
            self._audience.poll()
        for viewer in self._viewers.values() if chairs_changed else ():
            viewer.refresh()

    def settle(self) -> None:
        self._notices, self._shots = [], {}

    def has_been_seen(self, pages: Iterable[Page]) -> bool:
        players = (page for page in pages if self._gathering.seats_of(page.member))
        late = time.monotonic() - self._changed_at > limits.SHOWING_SECONDS
        return late or all(page.seen >= self.revision for page in players)

    def advance(self, seconds: float, seen: bool) -> bool:
        """Hints arrive, and forced moves are made, also for a phone that is away. Tells whether pages need news."""
        for seats in {self._gathering.seats_of(member) for member in self._gathering.members} - {()}:
            if all(viewer.own_seats != seats for viewer in self._viewers.values()):
                self._viewer(seats, Style("en"))
        players = [viewer for viewer in self._viewers.values() if viewer.own_seats]
        for viewer in players:
            viewer.update(seconds, speed=seen)
        return any(viewer.stale for viewer in players)

    def choose_shapes(self, page: Page, shapes: m.Shapes) -> None:
        seats, shareds = self._shape_counts
        if shapes.game == self._number and shapes.seat < seats and shapes.shared < shareds:
            page.shapes, page.picture = (shapes.seat, shapes.shared), {}
            page.told.pop("turn", None)

    def act(self, page: Page, action: m.Tap | m.Press) -> None:
        """The page waits for an answer, even if this comes to nothing."""
        page.told.pop("turn", None)
        viewer = self._viewer_of(page)
        if viewer is None or not viewer.own_seats or action.view != viewer.view_number or self._relay.asking:
            return
        if isinstance(action, m.Tap):
            viewer.tap(action.keys)
        else:
            {"cancel": viewer.cancel, "hint": viewer.ask_for_hint, "undo": viewer.undo}[action.tool]()

    def press_action(self, page: Page, key: str) -> None:
        if viewer := self._viewer_of(page):
            viewer.press_action(key)

    def sheet(self, page: Page, name: str) -> object:
        viewer = self._viewer_of(page)
        if name == "review":
            log = self._relay.log
            if viewer and viewer.agreeing.wants_rematch:
                viewer.agreeing.hold_rematch(None)
            if self._review is None and log.finished:
                with closing(Home()) as home:
                    ratings = ratings_of(home, log.header.game)
                self._review = self._adviser.analyse(log, ratings.levels_of(log.header.seats)), ratings
            return self._review and sheets.review_json(*self._review, self._gathering.seats_of(page.member))
        return [] if viewer is None else sheets.log_json(viewer) if name == "log" else sheets.bag_json(viewer)

    def beats(self, page: Page) -> list[object]:
        """Of the moves just made."""
        steps, style = [notice.step for notice in self._notices if isinstance(notice, Moved)], _style(page)
        if not (steps and page.picture):
            return []
        if style not in self._shots:
            self._shots[style] = [shot for step in steps for shot in self._pictures[style].shots(step)]
        return [{"panels": changes(page.picture, shot.picture), **shot.rest} for shot in self._shots[style]]

    def news(self, page: Page) -> dict[str, object]:
        if news := page.news(game=self._about):
            page.shapes, page.picture, page.seen = None, {}, 0
        viewer = self._viewer_of(page)
        if viewer is None or (self._relay.asking and viewer.own_seats and page.picture):
            return news
        for notice in self._notices:
            if isinstance(notice, Rewritten):
                news["rewritten"] = shown(notice.reason or "")
        turn = viewer.turn_json()
        panels = changes(page.picture, viewer.pictures.settled(viewer.picker.picked))
        if page.news(turn=turn, revision=self.revision) or panels:
            news |= {"turn": turn, "panels": panels, "revision": self.revision, "shapes": page.shapes}
        return news

    def _viewer_of(self, page: Page) -> PhoneViewer | None:
        return self._viewer(self._gathering.seats_of(page.member), _style(page)) if page.shapes else None

    def _viewer(self, seats: tuple[int, ...], style: Style) -> PhoneViewer:
        if (seats, style) not in self._viewers:
            for key in [key for key in self._viewers if seats and key[0] == seats]:
                self._viewers.pop(key).close()
            if style not in self._pictures:
                self._pictures[style] = Pictures(self._relay, style)
            with speaking(style.language):
                viewer = PhoneViewer(self._audience, seats, style, self._pictures[style], self._adviser)
            self._viewers[seats, style] = viewer
        return self._viewers[seats, style]

    def _drop_unused(self, pages: Iterable[Page]) -> None:
        """A player's stays while they are away, with their half-made move."""
        held = {self._gathering.seats_of(member) for member in self._gathering.members}
        watched = {_style(page) for page in pages if not self._gathering.seats_of(page.member)}
        for seats, style in list(self._viewers):
            if not (seats in held if seats else style in watched):
                self._viewers.pop((seats, style)).close()


def _style(page: Page) -> Style:
    return Style(page.language, *(page.shapes or ()))
