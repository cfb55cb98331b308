"""The table's side: tells the room who has come by phone, passes on what they ask, and tells the network's thread."""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec import structs

from game.bots.ratings import Reckoning
from game.bots.worker import Adviser
from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import is_unnamed
from game.core.people import Person, free_name, identity, new_person
from game.core.text import tr
from game.room import commands as c
from game.room.decide import STALE
from game.room.room import Room
from game.storage.home import Home
from game.tables.phones import DEFAULT_PHONE_PORT, PhonesView
from game.tables.table import Phase, RoomTable
from net.phones import limits, memory
from net.phones import messages as m
from net.phones.gathering import Claim, Gathering, MoveRequest, Wished
from net.phones.passes import Passes
from net.phones.server import Server
from net.phones.views.room import person_json
from net.protocol.address import Address
from net.system.address import LOOPBACK, typeable
from net.system.loop import soon

_READING_SECONDS = 0.008
_ADDRESS_SECONDS = 5.0
_PARTING_SECONDS = 1.5
# How long the window may have to wait for the interpreter while the network's thread draws for phones. Usually 5 ms.
_SWITCH_SECONDS = 0.0005
_OUT_OF_TOUCH = tr("The computer is looking for the other computers…")


class PhoneService:
    def __init__(self, adviser: Adviser, home: Home, bind: str | None = None, port: int | None = None) -> None:
        self.view = PhonesView()
        self.wake: Callable[[], None] = lambda: None
        self._adviser, self._home = adviser, home
        self._bind, self._wanted_port = bind if bind and bind != "::" else "0.0.0.0", port
        self._server: Server | None = None
        self._memory, self._kept = memory.Memory(), memory.Memory()
        self._inbox: deque[Wished] = deque()
        self._addresses: tuple[Address, ...] = ()
        self._gathering = Gathering("")
        self._followed: object = None
        self._checked_at = 0.0
        self._printed = ""
        self._entering: dict[str, c.Sit | c.Watch] = {}  # what phones have asked for, until the room has let them
        self._heard_at: dict[str, float] = {}  # of the phones that have not been silent for long
        self._company: object = None
        self._reckoning: Reckoning | None = None  # for as long as the room is in the lobby

    def start(self, room: str = "") -> None:
        if self._server is not None:
            return
        self._memory = memory.recall(self._home, room) or self._memory
        self._gathering = Gathering(self._memory.secret, frozenset(self._memory.phones))
        self._heard_at = dict.fromkeys(self._memory.phones, time.monotonic())
        server = Server(self._gathering, self._adviser, self._home, Passes(self._memory.passes), self._told)
        usual = self._memory.port or (DEFAULT_PHONE_PORT if self._wanted_port is None else 0)
        self._memory.port = server.listen(self._bind, [self._wanted_port] if self._wanted_port else [usual, 0])
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._server, self._memory.room = server, room
        self._keep()
        self._find_addresses()
        self._update_view()

    def serve(self, table: RoomTable | None) -> None:
        if (server := self._server) is None:
            return
        closed = table is not None and table.link.phase is Phase.CLOSED and table.room.stage != "results"
        table = None if table is None or closed or not table.room.seats else table
        while self._inbox:
            wished = self._inbox.popleft()
            try:
                self._grant(wished, table)
            except InputError as error:
                soon(server.answer, wished.member, {"refusal": error.reason})
        if time.monotonic() - self._checked_at > _ADDRESS_SECONDS:
            self._checked_at = time.monotonic()
            soon(self._find_addresses)
        now = time.monotonic()
        self._heard_at = {id: at for id, at in self._heard_at.items() if now - at < limits.LOST_SECONDS}
        self._heard_at |= dict.fromkeys(server.present, now)
        company = table and table.room.devices, frozenset(self._heard_at)
        # Commands to a LAN host take a moment, so they are given once for each state of things.
        occasion = (
            table and (table.room, table.link.phase),
            server.present,
            company,
            dict(self._memory.phones),
            server.passes.given,
            self._memory.secret,
        )
        if changed := occasion != self._followed:
            self._followed = occasion
            if table is not None:
                self._mind_the_door(table, server.present, company != self._company)
                self._follow(table, server.present)
            self._company = company
        self._publish(table, changed)
        self._update_view()

    @property
    def caught_up(self) -> bool:
        return self._server is None or not self._server.present or self._server.seen is self._gathering.log

    def change_secret(self) -> None:
        self._memory.secret = memory.new_secret()

    def close(self) -> None:
        server, self._server = self._server, None
        if server is not None:
            soon(server.close)
            server.ended.wait(_PARTING_SECONDS)
        self._adviser.close()

    def _told(self, wished: Wished | None) -> None:
        """On the network's thread."""
        if wished is not None:
            self._inbox.append(wished)
        self.wake()

    def _find_addresses(self) -> None:
        """On any thread. The laptop may join the Wi-Fi only after the code is on its screen."""
        self._addresses = typeable(Address(self._bind, self._memory.port))

    def _grant(self, wished: Wished, table: RoomTable | None) -> None:
        member, wish, known = wished.member, wished.wish, wished.member in self._memory.phones
        if isinstance(wish, m.Enter):
            if known or wished.secret == self._memory.secret:
                self._enter(member, wish, table)
        elif isinstance(wish, Claim):
            if table is not None and not known:
                self._claim(member, wish.member, table, doubted=wished.secret != self._memory.secret)
        elif not known or table is None:
            return
        elif isinstance(wish, MoveRequest):
            if table.started and (len(table.log.moves), table.log.state) == (wish.moves, wish.state):
                table.play(wish.move, member)
        elif table.failing_to_save and table.room.stage == "results" and isinstance(wish.command, c.Vote | c.NextGame):
            raise InputError(tr("This game is not saved yet, so only the computer can leave it."))
        elif isinstance(wish.command, c.Sit | c.Watch) and not _is_at(table.room, wish.command.person, member):
            raise InputError(STALE)  # Anybody else has to enter, and so is asked whether they are that person.
        else:
            table.ask(wish.command, member, wish.revision)

    def _enter(self, member: str, enter: m.Enter, table: RoomTable | None) -> None:
        """Works out who is meant. Where that is somebody at another screen, it asks first."""
        assert self._server is not None
        phones, room, name = self._memory.phones, table.room if table else Room(), clean(enter.name)
        phone, faces = phones.get(member, memory.Phone()), self._faces(table)
        if phone.people and not enter.more:  # A second tap.
            return
        alike = (each for each in faces if each.id == enter.person or identity(each.name) == identity(name))
        person = None if enter.answer == "other" else next(alike, None)
        others = [id for each in phones.values() for id in each.people]
        if table and not enter.person and getattr(room.device(table.device), "screen", False):
            others += [each.id for each in room.people_at(table.device)]  # A name can be shared, unlike a face.
        if table and not enter.person:
            others += [each.id for each in _stranded(table)]
        if person and person.id in others and enter.answer != "same":
            soon(self._server.answer, member, {"same": person_json(person)})
            return
        if person is None and is_unnamed(name):
            taken = [
                *(each.called for each in room.people),
                *(seat.name for seat in room.seats),
                *self._names().values(),
            ]
            person = self._home.named(free_name(name, taken))
        # A second tap must not make a second person of the same name.
        earlier = self._entering.get(member)
        person = person or (earlier.person if earlier and earlier.person.name == name else None)
        person = person or new_person(name, (*self._home.people(), *faces))
        wish = c.Watch(person) if enter.watch else c.Sit(person, enter.seat)
        if table is None:
            self._admit(member, wish, room)
        else:
            self._ask_in(member, wish, table, enter.revision)

    def _claim(self, member: str, owner: str, table: RoomTable, doubted: bool) -> None:
        """Without the secret, a token from another address gets in only by somebody's yes, however long it waits."""
        phone = self._memory.phones.get(owner, memory.Phone())
        if phone.people and (person := self._as_known(phone.people[0], table.room)):
            wish = c.Watch(person, doubted) if phone.watches else c.Sit(person, knock=doubted)
            self._ask_in(member, wish, table)

    def _ask_in(self, member: str, wish: c.Sit | c.Watch, table: RoomTable, revision: int | None = None) -> None:
        table.ask(wish.but(knock=wish.knock or self._is_in_use(wish.person, member, table.room)), member, revision)
        self._entering[member] = wish

    def _is_in_use(self, person: Person, claimant: str, room: Room) -> bool:
        """Whether they were at another phone a moment ago. A phone that locks is soon back."""
        known = room.person(person.id)
        return bool(room.match and known and known.device != claimant and known.device in self._heard_at)

    def _admit(self, member: str, wish: c.Sit | c.Watch, room: Room) -> None:
        """From now on the phone's token is good, and the home knows its person."""
        assert self._server is not None
        phones, person = self._memory.phones, wish.person
        if self._home.person(person.id) is None:
            self._home.remember(person)
        for id, each in phones.items():
            phones[id] = each.but(people=tuple(other for other in each.people if other != person.id))
        people = phones.get(member, memory.Phone()).people
        phones[member] = memory.Phone((*people, person.id), isinstance(wish, c.Watch))
        idle = (id for id in phones if id not in self._server.present and not room.seats_of(id))
        if len(phones) > limits.MEMBERS and (forgotten := next(idle, None)):
            del phones[forgotten]

    def _mind_the_door(self, table: RoomTable, present: frozenset[str], ask_again: bool) -> None:
        """Whether somebody must knock depends on who is there to answer, so they `ask_again` when that changes."""
        room = table.room
        for id, wish in list(self._entering.items()):
            newcomer = room.people_at(id) and id not in self._memory.phones
            if newcomer or _is_at(room, wish.person, id):
                self._admit(id, self._entering.pop(id), room)
            elif id not in present or id in room.removed:
                del self._entering[id]
            elif ask_again and room.knock_of(id):
                with suppress(InputError):
                    self._ask_in(id, wish, table)
        for id in [each.device.id for each in room.knocks if each.device.computer == table.device]:
            with suppress(InputError):
                if id not in present:
                    table.ask(c.Drop(), id)
                elif id in self._memory.phones and not (room.device(id) or id in self._entering):
                    table.ask(c.Answer(id))  # It has followed this computer from another room.

    def _follow(self, table: RoomTable, present: frozenset[str]) -> None:
        """Tells the room which phones are here, and remembers who is at each, for the next room too."""
        room, phones = table.room, self._memory.phones
        self._memory.room = room.id
        for id in set(room.removed) & set(phones):
            del phones[id]
            self.change_secret()  # Or it could walk back in.
        for device in (each for each in room.devices if each.is_phone and each.computer == table.device):
            people = tuple(each.id for each in room.people_at(device.id))
            if device.id in phones:
                watches = not room.seats_of(device.id) and not set(people) & set(room.waiting)
                phones[device.id] = memory.Phone(people, watches)
            if device.present != (device.id in present):
                with suppress(InputError):
                    table.ask(c.Drop() if device.present else c.Arrive(), device.id)
        for id in (each for each in phones if each in present and not (room.device(each) or room.knock_of(each))):
            for person in filter(None, (self._as_known(each, room) for each in phones[id].people)):
                with suppress(InputError):
                    watches = phones[id].watches and room.seat_of(person.id) is None
                    table.ask(c.Watch(person) if watches else c.Sit(person), id)

    def _as_known(self, id: str, room: Room) -> Person | None:
        """Under the id that the room has for them, which an old record may have made from their name."""
        person = self._home.person(id)
        alike = (
            each.person for each in room.people if each.id == id or (person and self._home.person(each.id) == person)
        )
        return next(alike, person)

    def _faces(self, table: RoomTable | None) -> tuple[Person, ...]:
        """Those at this computer's screens, the stranded, and the rest of the home who are at no other computer."""
        room = table.room if table else Room()
        here = [
            each.person
            for each in room.people
            if table and getattr(room.device(each.device), "computer", "") == table.device
        ]
        here += _stranded(table) if table else ()
        met = {known.id for each in room.people if (known := self._home.person(each.id))}
        return (*here, *(each for each in self._home.people() if each.id not in met and not is_unnamed(each.name)))

    def _names(self) -> dict[str, str]:
        firsts = {id: self._home.person(each.people[0]) for id, each in self._memory.phones.items() if each.people}
        return {id: person.name for id, person in firsts.items() if person}

    def _publish(self, table: RoomTable | None, changed: bool) -> None:
        assert self._server is not None
        old, log = self._gathering, table.log if table and table.started else None
        if table and old.log and not log and table.room.stage in ("playing", "results"):
            return  # A LAN table's new game arrives a moment after its seats.
        if log:  # The network's thread gets a copy, and a new one only when the game has changed.
            same = old.log and old.log.state is log.state and old.log.header is log.header
            log = old.log if same and old.log and len(old.log.lines) == len(log.lines) else log.copy()
        gathering = old._replace(
            room=table.room if table else Room(),
            computer=table.device if table else "",
            log=log,
            trouble=_OUT_OF_TOUCH if table and table.link.phase not in (Phase.CONNECTED, Phase.CLOSED) else None,
            unsaved=table is not None and table.failing_to_save,
            even_steps=self._even_steps(table),
        )
        if changed:
            room = gathering.room
            members = frozenset(id for id in self._memory.phones if room.device(id) or not room.knock_of(id))
            gathering = gathering._replace(
                secret=self._memory.secret, members=members, faces=self._faces(table), names=self._names()
            )
            given = self._server.passes.given
            self._memory.passes = {key: each for key, each in given.items() if each.member in self._memory.phones}
            self._keep()
        if gathering != old:
            self._gathering = gathering
            soon(self._server.follow, gathering)

    def _even_steps(self, table: RoomTable | None) -> tuple[int, ...] | None:
        if table is None or table.room.stage != "lobby" or not self._memory.phones:
            self._reckoning = None
            return None
        self._reckoning = self._reckoning or Reckoning(self._home)
        self._reckoning.go_on(_READING_SECONDS)
        if not self._reckoning.done:
            self.wake()
        ratings = self._reckoning.ratings(table.room.game)
        return ratings.even_steps(table.room.seats) if ratings else None

    def _keep(self) -> None:
        if self._memory != self._kept:
            self._kept = structs.replace(self._memory, phones=dict(self._memory.phones))
            self._home.keep(memory.KEY, self._kept)

    def _update_view(self) -> None:
        assert self._server is not None
        urls = tuple(f"http://{address}/{self._memory.secret}" for address in self._addresses)
        if urls[0] != self._printed:
            self._printed = urls[0]
            with suppress(OSError):  # Nobody has to be reading.
                print(f"phones at {urls[0]}", flush=True)
        on_no_network = self._bind != LOOPBACK and self._addresses[0].host == LOOPBACK
        self.view = PhonesView(() if on_no_network else urls, self._server.reached, open=True)


def _stranded(table: RoomTable) -> list[Person]:
    room = table.room
    return [each.person for each in room.people if table.device == room.host and room.is_stranded(each.device)]


def _is_at(room: Room, person: Person, device: str) -> bool:
    return any(each.id == person.id for each in room.people_at(device))
