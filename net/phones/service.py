"""The table's side: decides who sits where, plays what phones ask for, and tells the network's thread."""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import json

from game.bots.worker import Adviser
from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import Header, default_name
from game.core.party import TakeSeat
from game.core.people import identity
from game.core.table import Table
from game.core.text import Text, tr
from game.tables.lan import PHRASES, ChatLine, LanTable
from game.tables.phones import DEFAULT_PHONE_PORT, Named, Phone, PhonesView, Setup
from net.phones import chat, limits, memory
from net.phones import messages as m
from net.phones.party import Asked, excuse, pass_on
from net.phones.place import Chair, Gathering, Holder, Place, game_id, place_of
from net.phones.secret import new_secret
from net.phones.views.relay import MoveRequest, Request
from net.protocol.address import Address
from net.system.address import typeable
from net.system.loop import soon

if TYPE_CHECKING:
    from net.phones.server import Server, Wished

_ADDRESS_SECONDS = 5.0
_PARTING_SECONDS = 1.5
# How long the window may have to wait for the interpreter while the network's thread draws for phones. Usually 5 ms.
_SWITCH_SECONDS = 0.0005


class PhoneService:
    """With no `window`, every human seat of this computer is for a phone."""

    def __init__(self, adviser: Adviser, bind: str | None = None, port: int | None = None, window: bool = True) -> None:
        self.view = PhonesView()
        self.wake: Callable[[], None] = lambda: None
        self._adviser = adviser
        self._bind, self._wanted_port, self._window = bind if bind and bind != "::" else "0.0.0.0", port, window
        self._server: Server | None = None
        self._memory, self._kept = memory.Memory(), b""
        self._inbox: deque[Wished | Request] = deque()
        self._addresses: tuple[Address, ...] = ()
        self._place = Place()
        self._offered_early: set[int] = set()
        self._chat: tuple[ChatLine, ...] = ()
        self._lan_chat: tuple[ChatLine, ...] | None = None
        self._last_present: dict[str, float] = {}
        self._gathering = Gathering("", self._place, {}, {})
        self._changed, self._checked_at = False, 0.0

    def were_at(self, game: Header) -> bool:
        recalled = memory.recall(game_id(game))
        return recalled is not None and bool(recalled.seating.members)

    def start(self, game: Header | None = None) -> None:
        if self._server is not None:
            return
        from net.phones.server import Server  # Late, since every window asks whether phones `were_at` its game.

        self._memory = (memory.recall(game_id(game)) if game else None) or self._memory
        server = Server(self._gather(frozenset()), self._adviser, self._told)
        usual = self._memory.port or (DEFAULT_PHONE_PORT if self._wanted_port is None else 0)
        self._memory.port = server.listen(self._bind, [self._wanted_port] if self._wanted_port else [usual, 0])
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._server = server
        self._find_addresses()
        self._publish()
        with suppress(OSError):  # Nobody has to be reading.
            print(f"phones at {self.view.urls[0]}", flush=True)

    def serve(self, place: Table | Setup | None) -> list[Named]:
        if self._server is None:
            return []
        self._look_at(place)
        named = []
        while self._inbox:
            asked = self._inbox.popleft()
            if not isinstance(asked, Request):
                named += self._grant(asked, place)
            elif isinstance(place, Table) and isinstance(asked, MoveRequest):
                self._play(asked, place)
            elif isinstance(place, Table) and isinstance(asked, Asked) and asked.game_id == self._place.game_id:
                pass_on(asked.wish, place, [seat for seat, holder in self._holders().items() if holder.member])
            self._look_at(place)
        if self._changed and isinstance(place, Table):
            present = self._server.present
            excuse(place, [seat for seat, holder in self._holders().items() if holder.member not in present])
            self._look_at(place)
        if time.monotonic() - self._checked_at > _ADDRESS_SECONDS:
            self._checked_at, self._changed = time.monotonic(), True
            soon(self._find_addresses)
        if self._changed:
            self._publish()
        return named

    @property
    def caught_up(self) -> bool:
        return self._server is None or not self._gathering.holders or self._server.seen is self._place.log

    def offer(self, seat: int) -> None:
        if not self._place.chairs:  # A LAN table has none until it is connected.
            self._offered_early.add(seat)
        elif self._place.chairs[seat].here:
            self._give(seat, Holder())

    def take_back(self, seat: int) -> None:
        self._offered_early.discard(seat)
        if self._place.chairs:
            self._give(seat, None)

    def remove(self, phone: str) -> None:
        self._memory.seating.remove(phone)
        self.change_secret()

    def say(self, text: Text | str) -> None:
        phrase = next((name for name, words in PHRASES.items() if words == text), "")
        self._chat = chat.said(self._chat, "", "", m.Say(str(text), phrase), None)
        self._publish()

    def change_secret(self) -> None:
        self._memory.secret = new_secret()
        self._publish()

    def close(self) -> None:
        server, self._server = self._server, None
        if server is not None:
            soon(server.close)
            server.ended.wait(_PARTING_SECONDS)
        self._adviser.close()

    def _told(self, asked: "Wished | Request | None") -> None:
        """On the network's thread."""
        if asked is None:
            self._changed = True
        else:
            self._inbox.append(asked)
        self.wake()

    def _find_addresses(self) -> None:
        """On any thread. The laptop may join the Wi-Fi only after the code is on its screen."""
        found = typeable(Address(self._bind, self._memory.port))
        if found != self._addresses:
            self._addresses, self._changed = found, True

    def _look_at(self, source: Table | Setup | None) -> None:
        before, place, seating = self._place, place_of(source, self._place), self._memory.seating
        if not self._window and place.log and place.log.finished:  # The program ends with the game.
            place = place._replace(party=None)
        lan_chat = source.view.chat if isinstance(source, LanTable) else None
        if place == before and lan_chat == self._lan_chat:
            return
        self._place, self._lan_chat, self._changed = place, lan_chat, True
        if place.chairs and place.chairs != before.chairs:
            if not before.chairs and (not place.log or place.game_id != self._memory.game) and self._window:
                seating.withdraw_offers()
            seating.follow(place.chairs, before.chairs)
            for seat, chair in enumerate(place.chairs):
                if chair.here and (seat in self._offered_early or not self._window) and not seating.holder_of(chair):
                    seating.give(chair, Holder())
                elif chair.open and seating.holder_of(chair) and not before.chairs and isinstance(source, LanTable):
                    source.take_seat(seat, chair.name)
            self._offered_early.clear()
        self._memory.game = place.game_id or self._memory.game

    def _play(self, request: MoveRequest, table: Table) -> None:
        log, holder = self._place.log, self._holders().get(request.seat)
        if not (log and holder and holder.member) or (len(log.moves), log.state) != (request.moves, request.state):
            return
        with suppress(InputError):  # The table has changed under it, which the phone is about to see.
            table.undo(request.seat) if request.move is None else table.play(request.move)

    def _grant(self, wished: "Wished", place: Table | Setup | None) -> list[Named]:
        member, seating = wished.member, self._memory.seating
        if member not in seating.members and wished.secret != self._memory.secret:
            return []
        self._changed = True
        match wished.wish:
            case m.Sit(name) | m.Watch(name) if member not in seating.members:
                assert self._server is not None
                seating.join(member, clean(name) or str(tr("Spectator")), self._server.present)
        if member not in seating.members:
            return []
        match wished.wish:
            case m.Sit(name, colour):
                return self._seat(member, "" if name == str(tr("Spectator")) else clean(name), colour, place)
            case m.Stand(colour):
                for seat in self._seats_of(member):
                    if self._place.chairs[seat].colour == colour:
                        seating.give(self._place.chairs[seat], Holder())
            case m.Say() as say:
                lan = place if isinstance(place, LanTable) else None
                self._chat = chat.said(self._chat, seating.members[member], self._colour_of(member), say, lan)
        return []

    def _seat(self, member: str, name: str, colour: str, place: Table | Setup | None) -> list[Named]:
        chairs, seating, holders = self._place.chairs, self._memory.seating, self._holders()
        free = [seat for seat, holder in holders.items() if not holder.member]
        free.sort(key=lambda seat: chairs[seat].name.casefold() != name.casefold())
        free += [seat for seat, chair in enumerate(chairs) if chair.open and not seating.holder_of(chair)]
        if colour:
            free += [seat for seat, holder in holders.items() if holder.former == member]
            offered = {*free, *self._gathering.spare}
            free = [seat for seat, chair in enumerate(chairs) if seat in offered and chair.colour == colour]
        elif self._seats_of(member):  # Enter, pressed twice.
            return []
        if not free:
            if not colour and self._place.tally.games:
                self._add_seat(member, name, place)
            return []
        seat, chair = free[0], chairs[free[0]]
        ousted = holders.get(seat, Holder())
        seating.give(chair, Holder(member, "" if ousted.former == member else ousted.member))
        self._gathering = self._gathering._replace(spare=self._gathering.spare - {seat})
        unnamed = self._place.log is None or chair.name in map(default_name, range(len(chairs)))
        if not name and not chair.bot:
            seating.members[member] = chair.name or seating.members[member]
        if chair.open and isinstance(place, LanTable):
            place.take_seat(seat, name)
        elif chair.bots_own and isinstance(place, Table):
            place.ask(TakeSeat(seat, name))
        elif name and unnamed and isinstance(place, Table) and not (isinstance(place, LanTable) and place.party):
            place.rename(seat, name)
        elif name and colour and identity(name) != identity(chair.name) and isinstance(place, Table):
            place.ask(TakeSeat(seat, name))
        elif name and isinstance(place, Setup):
            return [Named(seat, name)]
        return []

    def _add_seat(self, member: str, name: str, place: Table | Setup | None) -> None:
        """For a latecomer to the lobby between games. The claim finds the new seat by its name."""
        chairs = self._place.chairs
        if isinstance(place, LanTable) and name and not self._place.log and all(each.name != name for each in chairs):
            self._memory.seating.give(Chair(name, member, here=False), Holder(member))
            place.ask(TakeSeat(len(chairs), name))

    def _holders(self) -> dict[int, Holder]:
        return self._memory.seating.holders(self._place.chairs)

    def _seats_of(self, member: str) -> list[int]:
        return [seat for seat, holder in self._holders().items() if holder.member == member]

    def _colour_of(self, member: str) -> str:
        return next((self._place.chairs[seat].colour for seat in self._seats_of(member)), "")

    def _give(self, seat: int, holder: Holder | None) -> None:
        self._memory.seating.give(self._place.chairs[seat], holder)
        self._publish()

    def _gather(self, present: frozenset[str]) -> Gathering:
        members, holders, now = self._memory.seating.members, self._holders(), time.monotonic()
        self._last_present = {each: self._last_present.get(each, now) for each in members if each not in present}
        long_gone = {each for each, since in self._last_present.items() if now - since > limits.TAKE_OVER_SECONDS}
        spare = frozenset(seat for seat, holder in holders.items() if holder.member in long_gone and not self._window)
        lines = self._chat
        if self._lan_chat is not None:
            lines = chat.from_lan(self._lan_chat, {name: self._colour_of(each) for each, name in members.items()})
        if self._place.party and self._place.log and not self._place.log.finished:
            spare |= {seat for seat, chair in enumerate(self._place.chairs) if chair.bots_own}
        return Gathering(self._memory.secret, self._place, dict(members), holders, spare, lines)

    def _publish(self) -> None:
        if (server := self._server) is None:
            return
        self._changed = False
        present = server.present
        gathering = self._gather(present)
        if (data := json.encode(self._memory)) != self._kept:
            self._kept = data
            memory.keep(data)
        if gathering != self._gathering:
            self._gathering = gathering
            soon(server.follow, gathering)
        self.view = PhonesView(
            tuple(f"http://{address}/{gathering.secret}" for address in self._addresses),
            tuple(Phone(id, name, gathering.seats_of(id), id in present) for id, name in gathering.members.items()),
            frozenset(seat for seat, holder in gathering.holders.items() if not holder.member),
            server.reached,
            self._chat,
        )
