"""The one function that decides every command, and so all of who may do what."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, NoReturn

from game.core.authority import undo_point
from game.core.cleaning import clean
from game.core.errors import IllegalMoveError, InputError
from game.core.header import Seat, is_unnamed
from game.core.log import Log
from game.core.options import HEAD_START, SHORT, Pick, Switch
from game.core.players import handovers, players_at
from game.core.rules import AnyRules
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.text import Text, tr
from game.room import commands as c
from game.room import deeds, door, seating, stages
from game.room.room import MAX_CHAT, MOST_REMOVED, OPEN, PHONE, Device, Knock, Room, Stage, UndoRequest, without

STALE = tr("the table has just changed, so have another look")
_NOT_YOURS = tr("that seat is somebody else's")
_NOT_NOW = tr("that cannot be done just now")
_AT_THE_DOOR = c.Arrive | c.Sit | c.Watch | c.Drop | c.Leave  # all that somebody who knocks may ask
_LOBBY: tuple[Stage, ...] = ("lobby",)
_PLAY: tuple[Stage, ...] = ("playing",)
_UNFINISHED: tuple[Stage, ...] = ("lobby", "saved", "playing")


class _Rule(NamedTuple):
    stages: tuple[Stage, ...] = ("lobby", "saved", "playing", "results")
    anybody: bool = False  # Otherwise only players may. The host and a computer whose phones play count as players.
    can_be_stale: bool = True  # whether it could come to mean something else once the seats or the question change


_RULES: dict[type[c.Command], _Rule] = {
    c.Arrive: _Rule(anybody=True, can_be_stale=False),
    c.Drop: _Rule(anybody=True, can_be_stale=False),
    c.Leave: _Rule(anybody=True, can_be_stale=False),
    c.Remove: _Rule(can_be_stale=False),
    c.Answer: _Rule(anybody=True, can_be_stale=False),
    c.Sit: _Rule(anybody=True),
    c.Watch: _Rule(anybody=True, can_be_stale=False),
    c.Rename: _Rule(anybody=True, can_be_stale=False),
    c.Say: _Rule(anybody=True, can_be_stale=False),
    c.SetHints: _Rule(),
    c.Stand: _Rule(_UNFINISHED),
    c.Lend: _Rule(_PLAY),
    c.SetBot: _Rule(_UNFINISHED),
    c.MatchBots: _Rule(_LOBBY, can_be_stale=False),
    c.AddSeat: _Rule(_LOBBY),
    c.DropSeat: _Rule(_LOBBY),
    c.Recolour: _Rule(_LOBBY),
    c.Reorder: _Rule(_PLAY),
    c.ChooseGame: _Rule(_LOBBY, can_be_stale=False),
    c.ChooseOption: _Rule(_LOBBY),
    c.SetSwitch: _Rule(_LOBBY),
    c.SetHeadStarts: _Rule(_LOBBY),
    c.ChooseFirst: _Rule(_LOBBY),
    c.SetAids: _Rule(_LOBBY, can_be_stale=False),
    c.SetTimer: _Rule(can_be_stale=False),
    c.Start: _Rule(("lobby", "saved")),
    c.Pause: _Rule(_PLAY, can_be_stale=False),
    c.Resume: _Rule(_PLAY, can_be_stale=False),
    c.Undo: _Rule(_PLAY),
    c.Vote: _Rule(("lobby", "playing", "results")),
    c.NextGame: _Rule(("results", "lobby"), can_be_stale=False),
}


def decide(
    room: Room, who: c.Sender, command: c.Command, rules_for: Callable[[str], AnyRules], log: Log | None = None
) -> Room:
    """The room after a command. `log` is the game in hand. Raises InputError with the reason for a refusal."""
    rule, device = _RULES[type(command)], room.device(who.device)
    if {who.device, who.computer} & set(room.removed):
        _refuse(tr("you have been removed from this table"))
    if device is None and (knock := room.knock_of(who.device)) and isinstance(command, _AT_THE_DOOR):
        device = knock.device
    elif device is None and isinstance(command, c.Arrive | c.Sit | c.Watch):
        device = Device(who.device, who.computer)
    carrier = device if who.device == who.computer else room.device(who.computer)
    if device is None or device.computer != who.computer or carrier is None or carrier.is_phone:
        _refuse(tr("you are not at this table"))
    any_seat_will_do = isinstance(command, c.Sit) and command.seat is None
    if rule.can_be_stale and not any_seat_will_do and who.revision != room.revision:
        _refuse(STALE)
    if room.stage not in rule.stages:
        _refuse(_NOT_NOW)
    # If every seat was given up, the evening would otherwise stay at its results for good.
    deserted = isinstance(command, c.NextGame) and not any(map(room.sitter, range(len(room.seats))))
    if not (rule.anybody or deserted or room.is_player(device.id)):
        _refuse(tr("only those who play can do that"))
    if (getattr(command, "seat", None) or 0) not in range(len(room.seats)):
        _refuse(tr("there is no such seat"))
    if getattr(command, "level", None) not in (None, *LEVELS_AND_RUNGS):
        _refuse(tr("there is no such bot"))
    rules = rules_for(command.game if isinstance(command, c.ChooseGame) else room.game)
    after = (
        _about_people(room, device, command)
        or _about_seats(room, device, command, rules, log)
        or _about_the_game(room, device, command, rules, log)
        or _refuse(_NOT_NOW)
    )
    after = deeds.told(room, after, device.id, command)
    return stages.revised(room, stages.settled(after, rules.player_counts[-1]))


def may_move(room: Room, device: str, seat: int) -> bool:
    """The game's rules decide the rest."""
    return room.stage == "playing" and not room.stopped and seat in room.seats_of(device) and not room.bot_in(seat)


def undo_request(room: Room, log: Log, seat: int) -> UndoRequest:
    """For taking back the seat's last decision, past other people's if need be. Raises IllegalMoveError."""
    keep, changes, waiting = undo_point(log, seat.__eq__, seat.__ne__), handovers(log), set()
    for number, state in enumerate(log.states[keep:-1], keep):
        mover = log.rules.turn(state)
        if mover is None or mover == seat or mover in waiting or len(log.rules.legal(state)) == 1:
            continue
        device = room.device_at(mover)
        if device and not device.bot and not players_at(log.header.seats, changes, number)[mover].is_bot:
            if room.is_away(mover):
                raise IllegalMoveError(tr("{name} has moved since", name=log.header.names[mover]))
            waiting.add(mover)
    return UndoRequest(seat, tuple(sorted(waiting)))


def _about_people(room: Room, device: Device, command: c.Command) -> Room | None:
    """Like the next two, it gives None if no case fits: the command is of another kind, or its condition is not met."""
    match command:
        case c.Arrive(name, screen, bot):
            back = device if device.is_phone else device.but(name=clean(name), screen=screen, bot=bot)
            after = seating.with_device(room, back.but(present=True))
            if room.device(device.id) or not (knock := door.knock_for(room, after, Knock(back), insists=False)):
                return after
            return room if room.knock_of(device.id) else door.with_knock(room, knock)
        case c.Drop() | c.Leave() if room.device(device.id) is None:
            return door.without_knock(room, device.id)
        case c.Drop() if device.id != room.host:
            return door.without_knock(room, device.id).with_device(device.id, present=False)
        case c.Leave() if device.id != room.host:
            if room.stage != "lobby" and room.is_player(device.id):
                return room.with_device(device.id, present=False)
            return _sent_off(room, device.id, removed=False)
        case c.Remove(other) if room.device(other) and other not in (room.host, device.id, device.computer):
            return _sent_off(room, other, removed=True)
        case c.Answer(other, yes) if (knock := room.knock_of(other)) and door.may_answer(room, device, knock):
            return _answered(door.without_knock(room, other), knock, yes)
        case c.Sit() | c.Watch():
            after, watch = _entered(room, device, command), isinstance(command, c.Watch)
            wish = Knock(device, command.person, getattr(command, "seat", None), watch).cleaned()
            knock = door.knock_for(room, after, wish, command.knock)
            return door.with_knock(room, knock) if knock else door.without_knock(after, device.id)
        case c.Rename(person) if (known := room.person(person.id)) and _looks_after(room, device, known.device):
            room = seating.renamed(room, person)
            now = room.person(person.id)
            return room.with_post("renamed", now, known.called) if now and now.called != known.called else room
        case c.Say(text, phrase) if said := clean(phrase or text, MAX_CHAT):
            return room.with_post("phrase" if phrase else "text", next(iter(room.people_at(device.id)), None), said)
        case c.SetHints(seat, on) if seat in room.seats_of(device.id):
            return room.with_person(room.seats[seat].person, hints=on)
    return None


def _about_seats(room: Room, device: Device, command: c.Command, rules: AnyRules, log: Log | None) -> Room | None:
    seats, counts = range(len(room.seats)), rules.player_counts
    match command:
        case c.Stand(seat) if not room.is_open(seat) and (room.stage != "playing" or room.sitter(seat)):
            return seating.opened(_vacated(room, device, seat), seat)
        case c.Lend(seat, level) if room.seats[seat].kind not in LEVELS_AND_RUNGS:
            if seat in room.seats_of(device.id):
                return seating.lent(room, seat, level or "", until_back=False)
            unattended = room.is_open(seat) or room.is_away(seat)
            if not unattended or room.chosen_stand_in(seat):
                _refuse(_NOT_YOURS)
            return seating.lent(room, seat, level or "", until_back=True)
        case c.SetBot(seat, level, str(name)) if room.stage == "lobby":
            return seating.with_bot_called(seating.with_bot(_vacated(room, device, seat), seat, level), seat, name)
        case c.SetBot(seat, level) if room.stage == "lobby" or not room.sitter(seat):
            return seating.with_bot(_vacated(room, device, seat), seat, level)
        case c.MatchBots(rung) if bots := list(filter(room.bot_in, seats)):
            room = room.with_head_starts([0 if seat in bots else room.seats[seat].head_start for seat in seats])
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
            free = [n for n in seats if not (at := room.device_at(n)) or _looks_after(room, device, at.id)]
            return seating.recoloured(room, seat, free) if seat in free else _refuse(_NOT_YOURS)
        case c.Reorder(order) if sorted(order) == list(seats) and log and not (log.moves or handovers(log)):
            if all(at.computer == device.id for at in map(room.device_at, seats) if at):
                return room.but(seats=tuple(room.seats[seat] for seat in order), late=None, bot_moves=False)
    return None


def _about_the_game(room: Room, device: Device, command: c.Command, rules: AnyRules, log: Log | None) -> Room | None:
    own, counts = room.seats_of(device.id), rules.player_counts
    match command:
        case c.ChooseGame():
            after = seating.fitted(room.but(game=rules.id), counts)
            # Whoever has time only for a short game has no more for the other one.
            return after.with_option(SHORT, room.is_on(SHORT)) if rules.option(SHORT) else after
        case c.ChooseOption(key, picked) if isinstance(pick := rules.option(key), Pick):
            return room.with_option(key, list(pick.picked({key: picked}, len(room.seats))))
        case c.SetSwitch(key, on) if isinstance(rules.option(key), Switch):
            return room.with_option(key, on)
        case c.SetHeadStarts(steps) if rules.head_starts:
            return room.with_head_starts(rules.head_starts.steps({HEAD_START: steps}, len(room.seats)))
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
            pausers = [room.seats[each].person for each in own if each == seat or len(own) == 1]
            return room if room.paused_by is not None else room.but(paused_by=next(iter(pausers), ""))
        case c.Resume():
            return room.but(paused_by=None, agreed=())
        case c.Undo(seat, moves) if log:
            if not may_move(room, device.id, seat):
                _refuse(tr("the game is paused") if room.stopped else _NOT_YOURS)
            return room.but(undo=undo_request(room, log, seat)) if moves == len(log.moves) else _refuse(STALE)
        case c.Vote(seats, yes):
            return _voted(room, seats, yes) if seats and set(seats) <= set(own) else _refuse(_NOT_YOURS)
        case c.NextGame() if not room.last_game:
            return room if room.stage == "lobby" else seating.fitted(stages.between_games(room), counts)
    return None


def _answered(room: Room, knock: Knock, yes: bool) -> Room:
    device, person, stranger = knock.device, knock.person, room.device(knock.device.id) is None
    if not yes:
        if stranger:
            return _sent_off(room, device.id, removed=True)
        return room.with_post("no seat", next(iter(room.people_at(device.id)), None))
    room = seating.with_device(room, device.but(present=True))
    if person:
        try:
            room = _entered(room, device, c.Watch(person) if knock.watch else c.Sit(person, knock.seat))
        except InputError:  # The seat has gone meanwhile.
            room = _entered(room, device, c.Watch(person))
    # A computer that knocks is not connected. It comes in at its next try.
    return room.with_device(device.id, present=False) if stranger and not device.is_phone else room


def _entered(room: Room, device: Device, command: c.Sit | c.Watch) -> Room:
    known = {each.id for each in room.people}
    room, person = seating.with_person(seating.with_device(room, device.but(present=True)), device, command.person)
    after = _placed(room, device, person, command)
    if person in known:
        return after
    if (seat := after.seat_of(person)) is not None and is_unnamed(command.person.name) and room.is_open(seat):
        after = seating.called_as_before(after, person, room.seats[seat].name)
    return after if device.id == room.host else after.with_post("came", after.person(person))


def _placed(room: Room, device: Device, person: str, command: c.Sit | c.Watch) -> Room:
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
        _refuse(_NOT_NOW)
    given_up = [number for number, each in enumerate(room.seats) if (each.kind, each.person) == (OPEN, person)]
    if room.stage == "playing" and given_up and seat not in given_up:  # That one still goes by their name.
        _refuse(tr("your own seat is still free"))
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
    in_charge = device.id == room.host or not room.seats_of(room.host)  # Then nobody may be near the host.
    if not (_looks_after(room, device, sitter.device) or (in_charge and (room.stage == "lobby" or room.is_away(seat)))):
        _refuse(_NOT_YOURS)
    return seating.unseated(room, sitter.id).with_post("sits out", sitter)


def _voted(room: Room, seats: tuple[int, ...], yes: bool) -> Room:
    if room.stage == "playing" and (room.undo or room.paused_by is None):
        request = room.undo
        if request is None or not {request.seat, *request.waiting} & set(seats):
            _refuse(_NOT_NOW)
        if yes:
            return room.but(undo=request.but(waiting=tuple(seat for seat in request.waiting if seat not in seats)))
        refuser = next((seat for seat in seats if seat in request.waiting), None)
        if refuser is None:
            return room.with_undo_dropped()
        return room.with_post("no undo", room.sitter(refuser)).but(undo=None)
    if room.stage != "lobby" and room.last_game:
        _refuse(_NOT_NOW)
    people = [room.seats[seat].person for seat in dict.fromkeys(seats)]
    return room.but(agreed=(*without(room.agreed, people), *people * yes))


def _sent_off(room: Room, device: str, removed: bool) -> Room:
    after = door.without_knock(seating.without_device(room, device), device)
    for person in room.people:
        if after.person(person.id) is None:
            after = after.with_post("removed" if removed else "left", person)
    return after.but(removed=(*room.removed, device)[-MOST_REMOVED:], former=room.former) if removed else after


def _looks_after(room: Room, device: Device, other: str) -> bool:
    """Whether the other device is this one, or a phone that it serves."""
    found = room.device(other)
    return found is not None and device.id in (found.id, found.computer)


def _refuse(reason: Text) -> NoReturn:
    raise InputError(reason)
