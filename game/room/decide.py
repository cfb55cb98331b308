"""The one function that decides every command, and so all of who may do what."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, NoReturn

from game.core.cleaning import clean
from game.core.errors import IllegalMoveError, InputError
from game.core.header import Seat
from game.core.log import Log
from game.core.players import handovers, players_at
from game.core.rules import AnyRules
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.text import Text, tr
from game.core.undo import undo_point
from game.room import commands as c
from game.room import seating, stages
from game.room.room import MAX_CHAT, MOST_REMOVED, OPEN, PHONE, Device, Room, Stage, UndoRequest, without

STALE = tr("the table has just changed, so have another look")
_NOT_YOURS = tr("that seat is somebody else's")
_LOBBY: tuple[Stage, ...] = ("lobby",)
_PLAY: tuple[Stage, ...] = ("playing",)
_UNFINISHED: tuple[Stage, ...] = ("lobby", "saved", "playing")


class _Rule(NamedTuple):
    players_only: bool = False  # The host and a computer whose phones play count as players.
    stages: tuple[Stage, ...] = ("lobby", "saved", "playing", "results")
    can_be_stale: bool = True  # whether it could come to mean something else once the seats or the question change


_RULES: dict[type[c.Command], _Rule] = {
    c.Arrive: _Rule(can_be_stale=False),
    c.Drop: _Rule(can_be_stale=False),
    c.Leave: _Rule(can_be_stale=False),
    c.Remove: _Rule(can_be_stale=False),
    c.Sit: _Rule(),
    c.Watch: _Rule(can_be_stale=False),
    c.Rename: _Rule(can_be_stale=False),
    c.Say: _Rule(can_be_stale=False),
    c.SetHints: _Rule(True),
    c.Stand: _Rule(True, _UNFINISHED),
    c.Lend: _Rule(True, _PLAY),
    c.SetBot: _Rule(True, _UNFINISHED),
    c.MatchBots: _Rule(True, _LOBBY, can_be_stale=False),
    c.AddSeat: _Rule(True, _LOBBY),
    c.DropSeat: _Rule(True, _LOBBY),
    c.Recolour: _Rule(True, _LOBBY),
    c.Reorder: _Rule(True, _PLAY),
    c.ChooseGame: _Rule(True, _LOBBY, can_be_stale=False),
    c.ChooseOption: _Rule(True, _LOBBY),
    c.ChooseFirst: _Rule(True, _LOBBY),
    c.SetAids: _Rule(True, _LOBBY, can_be_stale=False),
    c.SetTimer: _Rule(True, can_be_stale=False),
    c.Start: _Rule(True, ("lobby", "saved")),
    c.Pause: _Rule(True, _PLAY, can_be_stale=False),
    c.Resume: _Rule(True, _PLAY, can_be_stale=False),
    c.Undo: _Rule(True, _PLAY),
    c.Vote: _Rule(True, ("lobby", "playing", "results")),
    c.NextGame: _Rule(True, ("results", "lobby"), can_be_stale=False),
}


def decide(
    room: Room, who: c.Sender, command: c.Command, rules_for: Callable[[str], AnyRules], log: Log | None = None
) -> Room:
    """The room after a command. `log` is the game in hand. Raises InputError with the reason for a refusal."""
    rule, device = _RULES[type(command)], room.device(who.device)
    if {who.device, who.computer} & set(room.removed):
        _refuse(tr("you have been removed from this table"))
    if device is None and isinstance(command, c.Arrive | c.Sit | c.Watch):
        device = Device(who.device, who.computer)
    if device is None or device.computer != who.computer or (device.is_phone and not room.device(who.computer)):
        _refuse(tr("you are not at this table"))
    any_seat_will_do = isinstance(command, c.Sit) and command.seat is None
    if rule.can_be_stale and not any_seat_will_do and who.revision != room.revision:
        _refuse(STALE)
    if room.stage not in rule.stages:
        _refuse(tr("that cannot be done just now"))
    if rule.players_only and not is_player(room, device.id):
        _refuse(tr("only those who play can do that"))
    if (getattr(command, "seat", None) or 0) >= len(room.seats):
        _refuse(tr("there is no such seat"))
    if getattr(command, "level", None) not in (None, *LEVELS_AND_RUNGS):
        _refuse(tr("there is no such bot"))
    rules = rules_for(command.game if isinstance(command, c.ChooseGame) else room.game)
    after = _granted(room, device, command, rules, log)
    if after.stage == "lobby":
        after = seating.queue_seated(after, rules.player_counts[-1])
    return stages.revised(room, after)


def is_player(room: Room, device: str) -> bool:
    return device == room.host or bool(room.seats_of(device) or room.seats_served_by(device))


def may_move(room: Room, device: str, seat: int) -> bool:
    """The game's rules decide the rest."""
    return room.stage == "playing" and not room.stopped and seat in room.seats_of(device) and not room.bot_in(seat)


def undo_request(room: Room, log: Log, seat: int) -> UndoRequest:
    """For taking back the seat's last decision, past other people's if need be. Raises IllegalMoveError."""
    keep, changes, waiting = undo_point(log, seat.__eq__, seat.__ne__), handovers(log), set()
    for number, state in enumerate(log.states[keep:-1], keep):
        mover = log.rules.turn(state)
        if mover is None or mover == seat or len(log.rules.legal(state)) == 1:
            continue
        device = room.device_at(mover)
        if device and not device.bot and not players_at(log.header.seats, changes, number)[mover].is_bot:
            if room.is_away(mover):
                raise IllegalMoveError(tr("{name} has moved since", name=log.header.names[mover]))
            waiting.add(mover)
    return UndoRequest(seat, tuple(sorted(waiting)))


def _granted(room: Room, device: Device, command: c.Command, rules: AnyRules, log: Log | None) -> Room:
    own, counts = room.seats_of(device.id), rules.player_counts
    speaker = next(iter(room.people_at(device.id)), None)
    match command:
        case c.Arrive(name, screen, bot):
            back = device if device.is_phone else device.but(name=clean(name), screen=screen, bot=bot)
            return seating.with_device(room, back.but(present=True))
        case c.Drop() if device.id != room.host:
            return room.with_device(device.id, present=False)
        case c.Leave() if device.id != room.host:
            if room.stage != "lobby" and is_player(room, device.id):
                return room.with_device(device.id, present=False)
            return _sent_off(room, device.id, removed=False)
        case c.Remove(other) if (found := room.device(other)) and other not in (room.host, device.id):
            if device.id in (room.host, found.computer):
                return _sent_off(room, other, removed=True)
        case c.Sit() | c.Watch():
            return _entered(room, device, command)
        case c.Rename(person) if (known := room.person(person.id)) and _looks_after(room, device, known.device):
            room = seating.renamed(room, person)
            now = room.person(person.id)
            return room.with_post("renamed", now, known.called) if now and now.called != known.called else room
        case c.Say(text, phrase) if said := clean(phrase or text, MAX_CHAT):
            return room.with_post("phrase" if phrase else "text", speaker, said)
        case c.SetHints(seat, on) if seat in own:
            return room.with_person(room.seats[seat].person, hints=on)
        case c.Stand(seat) if not room.is_open(seat) and (room.stage != "playing" or room.sitter(seat)):
            return seating.opened(_vacated(room, device, seat), seat)
        case c.Lend(seat, level) if room.seats[seat].kind not in LEVELS_AND_RUNGS:
            unattended = room.is_open(seat) or room.is_away(seat)
            imposed = room.seats[seat].colour in room.until_back or not room.seats[seat].stand_in
            if seat not in own and not (unattended and imposed):
                _refuse(_NOT_YOURS)
            room = room.with_seat(seat, room.seats[seat]._replace(stand_in=level or ""))
            return (
                room.but(until_back=(*room.until_back, room.seats[seat].colour)) if level and seat not in own else room
            )
        case c.SetBot(seat, level) if room.stage == "lobby" or not room.sitter(seat):
            return seating.with_bot(_vacated(room, device, seat), seat, level)
        case c.MatchBots(rung) if bots := list(filter(room.bot_in, range(len(room.seats)))):
            return reduce(lambda room, seat: seating.with_bot(room, seat, rung), bots, room)
        case c.AddSeat(level) | c.MatchBots(level):
            if len(room.seats) >= counts[-1]:
                _refuse(tr("{game} is for up to {most} players.", game=rules.title, most=counts[-1]))
            return seating.with_another_seat(room, Seat("", level or OPEN))
        case c.DropSeat(seat):
            if len(room.seats) <= counts[0]:
                _refuse(tr("A game needs at least {count} players.", count=counts[0]))
            return seating.without_seat(_vacated(room, device, seat), seat).but(bench=())
        case c.Recolour(seat):
            free = [
                n for n in range(len(room.seats)) if not (at := room.device_at(n)) or _looks_after(room, device, at.id)
            ]
            return seating.recoloured(room, seat, free) if seat in free else _refuse(_NOT_YOURS)
        case c.Reorder(order) if log and sorted(order) == list(range(len(room.seats))):
            elsewhere = any((at := room.device_at(seat)) and at.computer != device.id for seat in order)
            if not (log.moves or handovers(log) or elsewhere):
                return room.but(seats=tuple(room.seats[seat] for seat in order), late=None, bot_moves=False)
        case c.ChooseGame():
            return seating.fitted(room.but(game=rules.id), counts)
        case c.ChooseOption(key, picked) if pick := next((each for each in rules.options if each.key == key), None):
            chosen = room.options.get(room.game, {}) | {key: list(pick.picked({key: picked}, len(room.seats)))}
            return room.but(options=room.options | {room.game: chosen})
        case c.ChooseFirst(seat):
            return room.but(first="" if seat is None else room.seats[seat].colour)
        case c.SetAids(aids):
            return room.but(aids=aids)
        case c.SetTimer(timer):
            return room.but(timer=timer)
        case c.Start() if room.stage == "saved":  # It can go on with people missing.
            return room.but(stage="playing")
        case c.Start():
            reason = stages.why_no_start(room, device.id)
            return _refuse(reason) if reason else room.but(stage="starting")
        case c.Pause(seat):
            pauser = room.sitter(seat) if seat is not None and seat in own else speaker if len(own) == 1 else None
            return room if room.paused_by is not None else room.but(paused_by=pauser.id if pauser else "")
        case c.Resume():
            return room.but(paused_by=None)
        case c.Undo(seat, moves) if log:
            if not may_move(room, device.id, seat):
                _refuse(tr("the game is paused") if room.stopped else _NOT_YOURS)
            return room.but(undo=undo_request(room, log, seat)) if moves == len(log.moves) else _refuse(STALE)
        case c.Vote(seats, yes):
            return _voted(room, seats, yes) if seats and set(seats) <= set(own) else _refuse(_NOT_YOURS)
        case c.NextGame() if not room.last_game:
            return room if room.stage == "lobby" else seating.fitted(stages.between_games(room), counts)
    _refuse(tr("that cannot be done just now"))


def _entered(room: Room, device: Device, command: c.Sit | c.Watch) -> Room:
    before = room
    room, person = seating.with_person(seating.with_device(room, device.but(present=True)), device, command.person)
    if before.person(person) is None and device.id != room.host:
        room = room.with_post("came", room.person(person))
    held = room.seat_of(person)
    if isinstance(command, c.Watch):
        return seating.unseated(room, person) if held is None or room.stage == "lobby" else room
    seat = held if command.seat is None else command.seat
    if seat is None and room.stage != "results":
        seat = seating.free_seat(room, person)
    if seat is None:
        if device.bot:  # A program would wait for ever.
            _refuse(tr("no seat is free"))
        return room if person in room.waiting else room.but(waiting=(*room.waiting, person))
    if seat == held:
        return room
    if room.stage == "results" or (held is not None and room.stage == "playing"):
        _refuse(tr("that cannot be done just now"))
    sitter = room.sitter(seat)
    if sitter and not (room.stage == "lobby" and sitter.device == device.id):
        _refuse(_NOT_YOURS)
    if room.seats[seat].kind == PHONE and not (device.is_phone or device.id == room.host):
        _refuse(tr("that seat is kept for a phone"))
    return seating.seated(_vacated(room, device, seat), person, seat)


def _vacated(room: Room, device: Device, seat: int) -> Room:
    """Without the seat's person, if the asker has the say over them. They are told, unless it was their own doing."""
    sitter = room.sitter(seat)
    if sitter is None:
        return room
    if sitter.device == device.id:
        # Nobody at a computer watches beside its players: they are simply not playing.
        leaves = not device.is_phone and (device.id == room.host or len(room.people_at(device.id)) > 1)
        return seating.without_person(room, sitter.id) if leaves else seating.unseated(room, sitter.id)
    host = room.device(room.host)
    in_charge = device.id == room.host or (host is not None and not host.screen)
    if not (_looks_after(room, device, sitter.device) or (in_charge and (room.stage == "lobby" or room.is_away(seat)))):
        _refuse(_NOT_YOURS)
    return seating.unseated(room, sitter.id).with_post("sits out", sitter)


def _voted(room: Room, seats: tuple[int, ...], yes: bool) -> Room:
    if room.stage == "playing":
        request = room.undo
        if request is None or not {request.seat, *request.waiting} & set(seats):
            _refuse(tr("that cannot be done just now"))
        if yes:
            return room.but(undo=request.but(waiting=tuple(seat for seat in request.waiting if seat not in seats)))
        refuser = next((seat for seat in seats if seat in request.waiting), None)
        if refuser is None:
            return room.with_post("undo dropped", room.sitter(request.seat)).but(undo=None)
        return room.with_post("no undo", room.sitter(refuser)).but(undo=None)
    if room.stage == "results" and room.last_game:
        _refuse(tr("that cannot be done just now"))
    people = [room.seats[seat].person for seat in dict.fromkeys(seats)]
    room = room.but(agreed=(*without(room.agreed, people), *people * yes))
    if room.stage == "results" and not stages.yet_to_agree(room):
        room = stages.between_games(room)
        return room if any(map(room.is_open, range(len(room.seats)))) else room.but(stage="starting")
    return room


def _sent_off(room: Room, device: str, removed: bool) -> Room:
    after = seating.without_device(room, device)
    for person in room.people:
        if after.person(person.id) is None:
            after = after.with_post("removed" if removed else "left", person)
    return after.but(removed=(*room.removed, device)[-MOST_REMOVED:]) if removed else after


def _looks_after(room: Room, device: Device, other: str) -> bool:
    """Whether the other device is this one, or a phone that it serves."""
    found = room.device(other)
    return found is not None and device.id in (found.id, found.computer)


def _refuse(reason: Text) -> NoReturn:
    raise InputError(reason)
