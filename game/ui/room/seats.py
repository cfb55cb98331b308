"""Who sits where and who waits, each with what a device may do about it. The same in the lobby and in play."""

from typing import NamedTuple

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.strategy import RUNGS
from game.core.text import Text, tr
from game.room import commands as c
from game.room.room import PHONE, STAND_IN, Attendee, Room
from game.ui import palette
from game.ui.house_rules import HeadStart
from game.ui.room import words
from game.ui.room.house_rules import head_start_in
from game.ui.room.offers import SOMEBODY, Offer, Viewpoint


class Status(NamedTuple):
    icon: str
    text: Text
    ink: str = palette.SOFT_INK


class Row(NamedTuple):
    """A seat, or with no colour somebody who has none."""

    name: Text | str
    picture: str | None
    colour: str | None
    status: Status
    mine: bool
    offers: list[Offer]
    head_start: HeadStart | None = None


def seat_rows(view: Viewpoint, level: str = STAND_IN) -> list[Row]:
    """`level` is that of a bot that would be added."""
    room, rows = view.room, []
    for number, player in enumerate(room.players()):
        sitter, mine = room.sitter(number), number in room.seats_of(view.device)
        picture = sitter.picture if sitter else None if room.is_open(number) else face_of(player.kind)
        offers = _for_a_person(view, number, sitter, level) if sitter else _for_a_free_seat(view, number, level)
        name = words.name_of(player) or tr("Open seat")
        status = status_of(room, number, view.device)
        rows.append(Row(name, picture, player.colour, status, mine, offers, head_start_in(room, number)))
    return rows


def watcher_rows(view: Viewpoint) -> list[Row]:
    """Those who wait for a seat, in turn, and then those who only watch."""
    room, rows = view.room, []
    full = room.stage == "playing" and not any(map(room.is_open, range(len(room.seats))))
    label = tr("Wait for a seat") if full else tr("Take a seat")
    others = [each.id for each in room.people if room.seat_of(each.id) is None and each.id not in room.waiting]
    for person in filter(None, map(room.person, (*room.waiting, *others))):
        mine, waits = person.device == view.device, person.id in room.waiting
        status = Status("icons/watch", tr("Watching"))
        offers = [Offer(("play", person.id), label, "icons/seat", c.Sit(person.person), weight="main")]
        if waits:
            place = room.waiting.index(person.id) + 1
            words_ = tr("Next for a seat") if place == 1 else tr("Number {place} for a seat", place=place)
            status = Status("icons/timer", words_, palette.DARK_GREEN)
            offers = [Offer(("watch", person.id), tr("Only watch"), "icons/watch", c.Watch(person.person))]
        if (knock := room.knock_of(person.device)) and knock.for_a_seat:
            status = Status("icons/timer", tr("Waiting for a player to say yes"), palette.DARK_GREEN)
        if waits or room.is_present(person.device):
            offers = view.allowed(*offers * mine, *_about(person, person.id))
            rows.append(Row(words.person_called(room, person.id), person.picture, None, status, mine, offers))
    return rows


def status_of(room: Room, seat: int, device: str) -> Status:
    at, level = room.device_at(seat), room.bot_in(seat)
    if room.seats[seat].stand_in:
        return Status(face_of(level), tr("A bot stands in"), palette.RED)
    if level:
        rung = tr("Bot: rung {rung} of {rungs}", rung=level, rungs=len(RUNGS))
        return Status(face_of(level), rung if level in RUNGS else tr("Bot: {level}", level=LEVEL_NAMES[level]))
    if room.seats[seat].kind == PHONE:
        return Status("icons/phone", tr("Waiting for a phone…"), palette.RED)
    if at is None:
        return Status("icons/seat", tr("Free"))
    if room.is_away(seat) and at.id != device:
        return Status("icons/away", tr("Phone is away") if at.is_phone else tr("Away"), palette.RED)
    if at.is_phone:
        return Status("icons/phone", tr("You") if at.id == device else tr("On a phone"), palette.DARK_GREEN)
    if at.id == device:
        return Status("icons/human", tr("At this computer"))
    if room.stage != "lobby" or at.id == room.host:
        return Status("icons/lan", tr("At a computer"))
    ready = at.bot or room.seats[seat].person in room.agreed
    return Status("icons/check", tr("Ready"), palette.DARK_GREEN) if ready else Status("icons/lan", tr("Not ready"))


def badge_of(room: Room, seat: int, device: str) -> str | None:
    """For a nameplate. Where everybody is at one screen, only bots have one."""
    plain = len(room.devices) == 1 and room.sitter(seat) and not room.bot_in(seat)
    return None if plain else status_of(room, seat, device).icon


def seat_taking(view: Viewpoint, seat: int, label: Text) -> Offer:
    """For whoever here has no seat, or else for one more person at this device."""
    person = view.unseated
    return Offer(
        ("sit", seat), label, "icons/seat", c.Sit(person or SOMEBODY, seat), "" if person else "person", "main"
    )


def stand_in(seat: int) -> Offer:
    return Offer(("lend", seat), tr("Let a bot play"), "icons/bot", c.Lend(seat, STAND_IN))


def _for_a_free_seat(view: Viewpoint, seat: int, level: str) -> list[Offer]:
    room = view.room
    if not room.is_open(seat):
        label = tr("Person") if view.device == view.computer else tr("Sit here")
        label = label if room.stage == "lobby" else tr("Take over")
        change = Offer(("level", seat), tr("Level"), "icons/bot", c.SetBot(seat, room.bot_in(seat)), "level")
        offers = [seat_taking(view, seat, label)._replace(weight="plain"), change]
        if room.stage == "lobby":
            offers.append(Offer(("rename", seat), tr("Name"), "icons/pencil", change.command, "name", "minor"))
    else:
        bot = Offer(("bot", seat), tr("Bot"), "icons/bot", c.SetBot(seat, level))
        offers = [seat_taking(view, seat, tr("Sit here")), bot]
    return view.allowed(*offers, _dropping(seat))


def _for_a_person(view: Viewpoint, seat: int, sitter: Attendee, level: str) -> list[Offer]:
    room, mine, at = view.room, sitter.device == view.device, view.room.device_at(seat)
    assert at is not None
    offers, label = [], tr("Give up the seat") if mine else tr("Open this seat")
    stand = Offer(("stand", seat), label, "icons/quit", c.Stand(seat), weight="minor")
    if mine and room.stage == "lobby" and not at.is_phone:
        offers.append(Offer(("who", seat), tr("Change"), "icons/swap", c.Sit(SOMEBODY, seat), "person"))
        offers.append(Offer(("bot", seat), tr("Bot"), "icons/bot", c.SetBot(seat, level)))
        return view.allowed(*offers, *_about(sitter, seat)) + view.allowed(_dropping(seat), stand)[:1]
    if room.seats[seat].stand_in:
        label = tr("Take back") if mine else tr("Wait instead")
        offers.append(Offer(("unlend", seat), label, "icons/human", c.Lend(seat, None), weight="main"))
        if mine:
            offers.append(Offer(("level", seat), tr("Level"), "icons/bot", c.Lend(seat, room.bot_in(seat)), "level"))
    else:
        offers.append(stand_in(seat))
    if at.is_phone and at.computer == view.device:
        offers.append(Offer(("here", seat), tr("Play here"), "icons/human", c.Sit(sitter.person)))
    return view.allowed(*offers, *_about(sitter, seat), stand)


def _about(person: Attendee, key: int | str) -> list[Offer]:
    return [
        Offer(("rename", key), tr("Name and face"), "icons/pencil", c.Rename(person.person), "name", "minor"),
        Offer(("remove", key), tr("Remove"), "icons/trash", c.Remove(person.device), "confirmation", "minor"),
    ]


def _dropping(seat: int) -> Offer:
    return Offer(("drop", seat), tr("Take this seat away"), "icons/close", c.DropSeat(seat), weight="minor")
