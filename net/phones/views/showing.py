"""One game on the phones: its viewers, and what each page needs to come up to date."""

import time
from collections.abc import Callable, Iterable
from copy import copy
from weakref import WeakValueDictionary

from game.bots.worker import Adviser
from game.core.catalogue import speaking
from game.core.log import Log
from game.core.table import Moved, Notice, Rewritten
from game.room.records import match_of
from game.ui.boards import board_class
from game.ui.canvas.looks import shown
from game.ui.room.viewer import GameViewer
from net.phones import limits
from net.phones import messages as m
from net.phones.gathering import Gathering, Wished
from net.phones.views.page import Page
from net.phones.views.pictures import Pictures, Shapes, Shot, beats_json, phone_board
from net.phones.views.relay import Relay, notices_between
from net.phones.views.room_view import RoomView
from net.phones.views.viewer import NUMBERS, about_json


class Showing:
    """Call what takes a page while `speaking` its language."""

    def __init__(self, gathering: Gathering, log: Log, adviser: Adviser, tell: Callable[[Wished], None]) -> None:
        self.revision = next(NUMBERS)
        self._gathering = gathering
        self._adviser, self._tell = adviser, tell
        self._log = copy(log)  # Viewers hold on to it for the whole game.
        self._pictures: WeakValueDictionary[object, Pictures] = WeakValueDictionary()
        self._views: dict[object, RoomView] = {}  # by phone, or by language and shapes for those that only watch
        self._notices: list[Notice] = []
        self._shots: dict[Pictures, list[Shot]] = {}
        self._changed_at = time.monotonic()
        self._about = about_json(phone_board(log.header), log.header.aids.bag and log.rules.has_bag)

    def close(self) -> None:
        for view in self._views.values():
            view.viewer.close()

    def is_of(self, log: Log) -> bool:
        old, new = ((match_of(each), [seat.colour for seat in each.seats]) for each in (self._log.header, log.header))
        return old == new

    def follow(self, gathering: Gathering, log: Log, pages: Iterable[Page]) -> None:
        """Every page must then be given its `beats` and `news`, before `settle`."""
        troubled, self._gathering = gathering.trouble != self._gathering.trouble, gathering
        self._drop_unused(pages)
        self._notices = notices_between(self._log, log)
        vars(self._log).update(vars(log))
        if self._notices:
            self.revision, self._changed_at = next(NUMBERS), time.monotonic()
        for view in self._views.values():
            view.follow(gathering, self._notices)
            view.viewer.stale |= troubled

    def refused(self, member: str) -> None:
        if view := self._views.get(member):
            view.relay.answered()

    def hold_rematch(self, member: str) -> None:
        if view := self._views.get(member):
            view.viewer.agreeing.hold_rematch(None)

    def settle(self) -> None:
        self._notices, self._shots = [], {}

    def has_been_seen(self, pages: Iterable[Page]) -> bool:
        players = (page for page in pages if self._gathering.room.seats_of(page.member) and self._is_on(page))
        late = time.monotonic() - self._changed_at > limits.SHOWING_SECONDS
        return late or all(page.seen >= self.revision for page in players)

    def advance(self, seconds: float, seen: bool) -> bool:
        """Hints arrive, and forced moves are made, also for a phone that is away. Tells whether pages need news."""
        for member in self._players().difference(self._views):
            self._view(member, "en", (0, 0))
        for view in self._views.values():
            view.advance(seconds, seen)
        return any(view.has_news() for view in self._views.values())

    def act(self, page: Page, action: m.Tap | m.Press) -> None:
        view = self._view_of(page)
        if view and view.viewer.seats and not view.relay.asking:
            view.obey(action)

    def viewer_of(self, page: Page) -> GameViewer | None:
        view = self._view_of(page)
        return view.viewer if view else None

    def beats(self, page: Page) -> list[object]:
        """Of the moves just made."""
        steps = [notice.step for notice in self._notices if isinstance(notice, Moved)]
        if not (steps and page.picture and self._is_on(page) and (view := self._view_of(page))):
            return []
        if (pictures := view.pictures) not in self._shots:
            room = self._gathering.room
            self._shots[pictures] = [shot for step in steps for shot in pictures.shots(step, self._log, room)]
        return beats_json(page.picture, self._shots[pictures])

    def news(self, page: Page) -> dict[str, object]:
        news = page.show(self._about)
        view = self._view_of(page)
        if view is None or (view.relay.asking and page.picture):
            return news
        for notice in self._notices:
            if isinstance(notice, Rewritten):
                news["rewritten"] = shown(notice.reason or "")
        return news | view.catch_up(page, self.revision)

    def _players(self) -> set[str]:
        """The phones that need a viewer of their own: those with a seat."""
        room = self._gathering.room
        return {at.id for at in map(room.device_at, range(len(room.seats))) if at and at.id in self._gathering.members}

    def _view_of(self, page: Page) -> RoomView | None:
        member = page.member * (page.member in self._players())
        return self._view(member, page.language, page.shapes) if page.shapes else None

    def _view(self, member: str, language: str, shapes: Shapes) -> RoomView:
        whose = member or (language, shapes)
        with speaking(language):
            header = self._log.header
            wording = header.seats if board_class(header.game).keeps_texts else language
            pictures = self._pictures[shapes, wording] = self._pictures.get((shapes, wording)) or Pictures(shapes)
            if whose not in self._views:
                relay = Relay(self._gathering, self._log, member, self._tell)
                self._views[whose] = RoomView(relay, pictures, self._adviser)
            self._views[whose].restyle(pictures)
        return self._views[whose]

    def _is_on(self, page: Page) -> bool:
        """It may show a lesson instead."""
        return page.told.get("game") is self._about

    def _drop_unused(self, pages: Iterable[Page]) -> None:
        """A player's stays while they are away, with their half-made move."""
        players = self._players()
        watched = {(page.language, page.shapes) for page in pages if page.member not in players}
        for whose in set(self._views) - players - watched:
            self._views.pop(whose).viewer.close()
