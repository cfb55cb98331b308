"""One game on the phones: its viewers, and what each page needs to come up to date."""

import time
from collections.abc import Callable, Iterable
from copy import copy
from itertools import count

from game.bots.ratings import Ratings, ratings_of
from game.bots.review import Analysis
from game.bots.worker import Adviser
from game.core.catalogue import speaking
from game.core.log import Log
from game.core.table import Moved, Notice, Rewritten
from game.room.records import match_of
from game.storage.home import Home
from game.ui.boards import board_for
from game.ui.canvas.looks import shown
from game.ui.room.viewer import GameViewer
from game.ui.table.audience import Audience
from net.phones import limits
from net.phones import messages as m
from net.phones.gathering import Gathering, Wished
from net.phones.views import sheets
from net.phones.views.page import Page
from net.phones.views.pictures import Pictures, Shot, Style, changes
from net.phones.views.relay import Relay, notices_between
from net.phones.views.viewer import PhoneView, screen_for

_NUMBERS = count(1)


class Showing:
    """Call what takes a page while `speaking` its language."""

    def __init__(
        self, gathering: Gathering, log: Log, adviser: Adviser, home: Home, tell: Callable[[Wished], None]
    ) -> None:
        self.revision = 1
        self._number = next(_NUMBERS)
        self._gathering = gathering
        self._adviser, self._home, self._tell = adviser, home, tell
        self._review: tuple[Analysis, Ratings] | None = None  # one for all pages, begun when the first asks
        self._log = copy(log)  # Viewers hold on to it for the whole game.
        self._relay = Relay(gathering, self._log, "", tell)
        self._pictures: dict[Style, Pictures] = {}
        self._views: dict[tuple[str, Style], PhoneView] = {}  # by phone; those that only watch share one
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
        for view in self._views.values():
            view.viewer.close()

    def is_of(self, log: Log) -> bool:
        old, new = ((match_of(each), [seat.colour for seat in each.seats]) for each in (self._log.header, log.header))
        return old == new

    def follow(self, gathering: Gathering, log: Log, pages: Iterable[Page]) -> None:
        """Every page must then be given its `beats` and `news`, before `settle`."""
        troubled, self._gathering = gathering.trouble != self._gathering.trouble, gathering
        self._drop_unused(pages)
        self._notices, renamed = notices_between(self._log, log), self._log.header.seats != log.header.seats
        vars(self._log).update(vars(log))
        self._relay.follow(gathering, [])
        if self._notices:
            self.revision, self._changed_at = self.revision + 1, time.monotonic()
        for style, pictures in self._pictures.items() if renamed else ():
            with speaking(style.language):
                pictures.renew()
        for view in self._views.values():
            view.relay.follow(gathering, self._notices)
            view.viewer.audience.poll()
            view.viewer.stale |= troubled

    def refused(self, member: str) -> None:
        for view in self._views.values():
            if view.relay.device == member:
                view.relay.answered()

    def settle(self) -> None:
        self._notices, self._shots = [], {}

    def has_been_seen(self, pages: Iterable[Page]) -> bool:
        players = (page for page in pages if self._gathering.room.seats_of(page.member))
        late = time.monotonic() - self._changed_at > limits.SHOWING_SECONDS
        return late or all(page.seen >= self.revision for page in players)

    def advance(self, seconds: float, seen: bool) -> bool:
        """Hints arrive, and forced moves are made, also for a phone that is away. Tells whether pages need news."""
        for member in self._players() - {member for member, _ in self._views}:
            self._view(member, Style("en"))
        for view in self._views.values():
            view.viewer.update(seconds, speed=seen)
        return any(view.has_news() for view in self._views.values())

    def choose_shapes(self, page: Page, shapes: m.Shapes) -> None:
        seats, shareds = self._shape_counts
        if shapes.game == self._number and shapes.seat < seats and shapes.shared < shareds:
            page.shapes, page.picture = (shapes.seat, shapes.shared), {}
            page.told.pop("turn", None)

    def act(self, page: Page, action: m.Tap | m.Press) -> None:
        """The page waits for an answer, even if this comes to nothing."""
        page.told.pop("turn", None)
        view = self._view_of(page)
        if view is None or not view.viewer.seats or action.view != view.number or view.relay.asking:
            return
        if isinstance(action, m.Tap):
            view.tap(action.keys)
        else:
            viewer = view.viewer
            {"cancel": viewer.cancel, "hint": viewer.ask_for_hint, "undo": viewer.undo}[action.tool]()

    def sheet(self, page: Page, name: str) -> object:
        view, log = self._view_of(page), self._log
        if name == "review":
            if view:
                view.viewer.agreeing.hold_rematch(None)
            if self._review is None and log.finished:
                ratings = ratings_of(self._home, log.header.game)
                self._review = self._adviser.analyse(log.copy(), ratings.levels_of(log.header.seats)), ratings
            return self._review and sheets.review_json(*self._review, self._gathering.room.seats_of(page.member))
        return [] if view is None else sheets.log_json(view.viewer) if name == "log" else sheets.bag_json(view.viewer)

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
        view = self._view_of(page)
        if view is None or (view.relay.asking and page.picture):
            return news
        for notice in self._notices:
            if isinstance(notice, Rewritten):
                news["rewritten"] = shown(notice.reason or "")
        turn = view.turn_json()
        panels = changes(page.picture, view.pictures.settled(view.viewer.picker.picked))
        if page.news(turn=turn, revision=self.revision) or panels:
            news |= {"turn": turn, "panels": panels, "revision": self.revision, "shapes": page.shapes}
        return news

    def _players(self) -> set[str]:
        """The phones that need a viewer of their own: those with a seat."""
        room = self._gathering.room
        return {at.id for at in map(room.device_at, range(len(room.seats))) if at and at.id in self._gathering.members}

    def _view_of(self, page: Page) -> PhoneView | None:
        return self._view(page.member * (page.member in self._players()), _style(page)) if page.shapes else None

    def _view(self, member: str, style: Style) -> PhoneView:
        if (member, style) not in self._views:
            for key in [key for key in self._views if member and key[0] == member]:
                self._views.pop(key).viewer.close()
            with speaking(style.language):
                pictures = self._pictures[style] = self._pictures.get(style) or Pictures(self._relay, style)
                relay = Relay(self._gathering, self._log, member, self._tell)
                viewer = GameViewer(Audience(relay), screen_for(pictures, style, self._adviser))
            self._views[member, style] = PhoneView(viewer, relay, pictures)
        return self._views[member, style]

    def _drop_unused(self, pages: Iterable[Page]) -> None:
        """A player's stays while they are away, with their half-made move."""
        players = self._players()
        watched = {_style(page) for page in pages if page.member not in players}
        for member, style in list(self._views):
            if not (member in players if member else style in watched):
                self._views.pop((member, style)).viewer.close()


def _style(page: Page) -> Style:
    return Style(page.language, *(page.shapes or ()))
