"""The network's side: lets pages in, keeps them up to date, and passes on what they ask of the table."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from twisted.internet import task
from twisted.internet.error import CannotListenError
from twisted.internet.threads import blockingCallFromThread

from game.bots.worker import Adviser
from game.core.catalogue import LANGUAGES, speaking
from game.core.errors import InputError
from game.core.log import Log
from game.core.text import tr
from game.room.commands import Rename, Say
from game.storage.home import Home
from game.storage.textfile import cause
from net.phones import limits
from net.phones import messages as m
from net.phones.gathering import Claim, Gathering, Wished
from net.phones.passes import Pass, Passes, member_id
from net.phones.views.encoding import plain
from net.phones.views.page import Page
from net.phones.views.room import posts_json, room_json
from net.phones.views.sheets import sheet_of
from net.phones.views.showing import Showing
from net.phones.views.studies import Studies
from net.phones.web.connection import Connection
from net.phones.web.site import Site
from net.protocol.limits import ByAddress
from net.system.loop import reactor, soon

_TICK = 0.1
_BACKLOG = 128
_TOO_MUCH_TALK = tr("That is a lot at once. Wait a moment.")
_log = logging.getLogger(__name__)


class Server:
    """Other threads may read `present`, `reached`, `seen` and `passes`. It calls `tell` when one has changed."""

    def __init__(
        self, gathering: Gathering, adviser: Adviser, home: Home, passes: Passes, tell: Callable[[Wished | None], None]
    ) -> None:
        self.passes = passes
        self.present: frozenset[str] = frozenset()
        self.reached = False
        self.seen: Log | None = None  # which the players' phones have played out
        self._site = Site(self)
        self.ended = self._site.ended
        self._gathering = gathering
        self._adviser = adviser
        self._studies = Studies(gathering, adviser, home)
        self._tell = tell
        self._guesses = ByAddress(limits.GUESSES)
        self._talk = ByAddress(limits.CHAT)
        self._pages: dict[Connection, Page] = {}
        self._showing: Showing | None = None
        self._rooms: dict[tuple[str, str], object] = {}
        self._port: Any = None
        self._updating: Iterator[None] = iter(())  # what is left to do of `_update_all`
        self._clock = task.LoopingCall(self._guarded, self._tick)
        self._ticked_at = time.monotonic()

    def listen(self, host: str, ports: Sequence[int]) -> int:
        """From another thread. Gives the first of the ports that can be had, or raises InputError."""
        try:
            self._port = blockingCallFromThread(reactor(), reactor().listenTCP, ports[0], self._site, _BACKLOG, host)
        except CannotListenError as error:
            if ports[1:]:
                return self.listen(host, ports[1:])
            why = cause(error.socketError) if isinstance(error.socketError, OSError) else str(error.socketError)
            raise InputError(tr("port {port} cannot be opened for phones: {why}", port=ports[0], why=why)) from error
        soon(self._clock.start, _TICK)
        return int(self._port.getHost().port)

    def close(self) -> None:
        self._guarded(self._finish_updating)
        self._clock.stop()
        self._port.stopListening()
        self._site.close()
        self._studies.close()
        if self._showing:
            self._showing.close()

    def follow(self, gathering: Gathering) -> None:
        self._guarded(self._follow, gathering)

    def answer(self, member: str, news: dict[str, object]) -> None:
        """Tells a phone why what it asked for has not been done."""
        self._guarded(self._finish_updating)
        if self._showing:
            self._showing.refused(member)
        for page in [each for each in self._pages.values() if each.member == member]:
            self._update(page, **news)

    # For connections

    def note_reached(self) -> None:
        if not self.reached:
            self.reached = True
            self._tell(None)

    def judge(self, address: str, guess: str) -> bool | None:
        """Whether it is the secret, or None if the address has guessed so often that it must wait to be told."""
        tries = self._guesses.of(address, now := time.monotonic())
        if not tries.spend(now):
            return None
        if right := secrets.compare_digest(guess.lower().encode(), self._gathering.secret.encode()):
            tries.refund()
        return right

    def closed(self, connection: Connection) -> None:
        self._pages.pop(connection, None)

    def received(self, connection: Connection, message: m.Message) -> None:
        if not isinstance(message, m.Ping | m.Seen):
            self._guarded(self._finish_updating)
        page = self._pages.get(connection)
        if page is None and isinstance(message, m.Hello):
            self._admit(connection, message)
        elif page is None:
            connection.refuse("wrongSecret")
        elif isinstance(message, m.Ping):
            page.hidden = message.hidden
        else:
            with speaking(page.language):
                self._obey(page, message)

    def _admit(self, connection: Connection, hello: m.Hello) -> None:
        gathering, token = self._gathering, hello.token
        held = self.passes.find(token, connection.address, connection.storage, gathering.members)
        own = held if held and held.address == connection.address else None
        known = own is not None and own.member in gathering.members
        claims = self._claim_of(held, connection.address) if held and not known else ""
        right = known or self.judge(connection.address, hello.secret)
        if right is None or not (right or claims):
            connection.refuse("tooManyGuesses" if right is None else "wrongSecret")
            return
        if own is None:
            same = "" if claims else self._same_phone(connection)
            token = self.passes.give(connection.address, connection.storage, gathering.members, same, claims)
        member = self.passes.given[member_id(token)].member
        for other in [each for each in self._pages.values() if each.member == member]:
            other.connection.refuse("elsewhere")
        if len(self._pages) >= limits.PHONES and not self._gathering.room.seats_of(member):
            connection.refuse("full")
            return
        if self._showing is None and self._gathering.log:  # It has failed, and no move may come to mend it.
            self._follow(self._gathering)
        secret = gathering.secret if right else ""
        page = self._pages[connection] = Page(connection, member, secret, _known(hello.language))
        self.present |= {member}
        self._tell(Wished(member, Claim(claims), page.secret) if claims else None)
        self._update(page, token=token)

    def _claim_of(self, held: Pass, address: str) -> str:
        """The member that a page asks to be. Its address has changed, or it has copied a token: the room must judge."""
        member, gathering = held.claims if held.address == address else held.member, self._gathering
        return member if member in gathering.names and gathering.room.seats else ""

    def _same_phone(self, connection: Connection) -> str:
        """Several phones can share an address behind a router, so it is never one whose page is on show."""
        member = self.passes.same_phone(connection.address, connection.storage, self._gathering.members)
        return "" if any(page.member == member and not page.hidden for page in self._pages.values()) else member

    def _may_talk(self, page: Page) -> bool:
        return self._talk.of(page.connection.address, now := time.monotonic()).spend(now)

    def _obey(self, page: Page, message: m.Message) -> None:
        showing = self._studies.of(page) or self._showing
        match message:
            case m.Ask(Say() | Rename()) if not self._may_talk(page):
                self._update(page, refusal=_TOO_MUCH_TALK)
            case m.Enter() | m.Ask():
                self._tell(Wished(page.member, message, page.secret))
            case m.Speak(language):
                page.language, page.picture = _known(language), {}
                self._update(page)
            case m.Read(sheet) if sheet not in ("rulebook", "log", "bag"):
                self._studies.read(page, message)
            case m.Read(sheet, game):
                viewer = showing.viewer_of(page) if showing and not game else None
                page.connection.send({sheet: plain(sheet_of(sheet, game or self._gathering.room.game, viewer))})
            case m.Open():
                if message.what == "review" and self._showing:
                    self._showing.hold_rematch(page.member)
                self._studies.open(page, message)
                self._update(page)
            case m.Shapes():
                page.choose_shapes(message)
                self._update(page)
            case m.Tap() | m.Press() if showing:
                page.told.pop("turn", None)  # The page waits for an answer, even if this comes to nothing.
                showing.act(page, message)
                self._update(page)
            case m.Seen(revision):
                page.seen = revision
                self._note_seen()

    def _follow(self, gathering: Gathering) -> None:
        self._finish_updating()
        before, self._gathering, log = self._gathering, gathering, gathering.log
        if gathering._replace(log=None) != before._replace(log=None):
            self._rooms.clear()
        for page in list(self._pages.values()):
            if page.member in gathering.members:
                page.secret = gathering.secret
            elif not page.secret and gathering.room.id == before.room.id:
                continue  # It has come without the secret, and is knocking.
            elif page.secret != gathering.secret:
                page.connection.refuse("removed" if page.member in before.members else "wrongSecret")
        if self._showing and not (log and self._showing.is_of(log)):
            self._showing.close()
            self._showing = None
        if log and self._showing:
            self._showing.follow(gathering, log, self._pages.values())
        elif log:
            self._showing = Showing(gathering, log, self._adviser, self._tell)
        self._studies.follow(gathering)
        self._update_all()

    def _update_all(self) -> None:
        """Twisted writes only between calls, so this goes in steps. Whatever else changes a view finishes it first."""
        self._updating = self._update_in_steps()
        self._take_step(self._updating)

    def _take_step(self, updating: Iterator[None]) -> None:
        for _ in islice(updating, 1):
            soon(self._guarded, self._take_step, updating)

    def _finish_updating(self) -> None:
        for _ in self._updating:
            pass

    def _update_in_steps(self) -> Iterator[None]:
        """Players come before spectators. A move goes out first, to play while the view after it is worked out."""
        room, log = self._gathering.room, self._gathering.log
        players = [page for page in self._pages.values() if room.seats_of(page.member)]
        # Whoever is on turn has the most to be told, and the others need not wait for that.
        on_turn = [page for page in players if log and log.turn in room.seats_of(page.member)]
        waiting = [page for page in players if page not in on_turn]
        spectators = [page for page in self._pages.values() if page not in players]
        for send, pages in (
            (self._send_beats, players),
            (self._update, waiting),
            (self._update, on_turn),
            (self._send_beats, spectators),
            (self._update, spectators),
        ):
            for page in pages:
                send(page)
            yield
        if self._showing:
            self._showing.settle()
        self._note_seen()

    def _send_beats(self, page: Page) -> None:
        with speaking(page.language):
            if self._showing and (beats := self._showing.beats(page)):
                page.connection.send({"beats": beats})

    def _update(self, page: Page, **news: object) -> None:
        gathering, reader = self._gathering, (page.member, page.language)
        with speaking(page.language):
            news = plain(news)
            if reader not in self._rooms:
                self._rooms[reader] = plain(room_json(gathering, page.member))
            if page.secret or gathering.room.knock_of(page.member) or page.member in gathering.room.removed:
                news |= page.news(secret=page.secret, room=self._rooms[reader])
            if page.member in gathering.members:
                if page.news(posts=(gathering.room.posts, page.language)):
                    news["posts"] = plain(posts_json(gathering.room, page.member))
                showing = self._studies.of(page) or self._showing
                news |= plain(self._studies.news(page)) | (showing.news(page) if showing else page.show(None))
        if news:
            page.connection.send(news)

    def _tick(self) -> None:
        self._finish_updating()
        now = time.monotonic()
        seconds, self._ticked_at = now - self._ticked_at, now
        self._site.tick(now)
        present = frozenset(page.member for page in self._pages.values())
        if present != self.present:
            self.present = present
            self._tell(None)
        if len(self._rooms) > 2 * limits.PHONES:
            self._rooms.clear()
        self._note_seen()
        for page in self._studies.advance(seconds, self._pages.values()):
            self._update(page)
        if self._showing and self._showing.advance(seconds, self.seen is self._gathering.log):
            self._update_all()

    def _note_seen(self) -> None:
        log = self._gathering.log
        if self.seen is not log and (self._showing is None or self._showing.has_been_seen(self._pages.values())):
            self.seen = log
            self._tell(None)

    def _guarded(self, action: Callable[..., None], *arguments: object) -> None:
        try:
            action(*arguments)
        except Exception:
            # The game goes on at the computer. Pages come back by themselves, and are shown the table afresh.
            _log.exception("The phones' view failed")
            self._showing = None
            self._studies.clear()
            self._site.hang_up()


def _known(language: str) -> str:
    return language if language in LANGUAGES else "en"
