"""Who has played each seat. The header says who has it now, and a line of the record marks each change of hands.

A player is a Seat whose `kind` says who moves. A bot that stands in for somebody has their name and their `person`.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from game.core.cleaning import clean, folded
from game.core.header import HUMAN, Seat, name_for_reader, person_id_in, stored_name, usual_name
from game.core.log import Line, Log
from game.core.people import id_of_name, identity, person_in
from game.core.strategy import LEVELS_AND_RUNGS

_FAIR_SHARE = 1 / 3


class Handover(NamedTuple):
    moves: int  # made before it
    seat: int
    before: Seat
    after: Seat


class _Player(msgspec.Struct):
    name: str
    kind: str
    person: Any = None

    def __post_init__(self) -> None:
        self.kind = folded(self.kind)


class _Line(msgspec.Struct):
    seat: int
    before: _Player = msgspec.field(name="from")
    after: _Player = msgspec.field(name="to")


def handovers(log: Log) -> list[Handover]:
    """People have the names that they have now."""
    lines, moves, seats = [], 0, log.header.seats
    for line in log.lines:
        if "move" in line:
            moves += 1
        elif "seat" in line:
            with suppress(msgspec.ValidationError, UnicodeError):  # Records may hold any other notes.
                if 0 <= (read := msgspec.convert(line, _Line)).seat < len(seats):
                    lines.append((moves, read))
    mentioned = [each for _, read in lines for each in (read.before, read.after)]
    without_id = {each.name for each in mentioned if each.kind not in LEVELS_AND_RUNGS and not each.person}
    names = {seat.person: seat.name for seat in seats if seat.person}

    def player(written: _Player, seat: Seat) -> Seat:
        kind = written.kind if written.kind in LEVELS_AND_RUNGS else HUMAN
        name, person = clean(written.name) or seat.name, person_id_in({"person": written.person})
        if not person and kind != HUMAN and written.name in without_id:  # In 2.0.0, the name tells for whom it plays.
            person = id_of_name(name)
        name = name_for_reader(name, is_bot=kind != HUMAN and not person)
        return Seat(names.get(person, name), kind, seat.colour, person)

    return [
        Handover(moves, read.seat, player(read.before, seats[read.seat]), player(read.after, seats[read.seat]))
        for moves, read in lines
    ]


def players_at(seats: Sequence[Seat], changes: Sequence[Handover], moves: int) -> list[Seat]:
    """Who had each seat for the move that followed the first `moves`."""
    players = list(seats)
    for change in reversed(changes):
        players[change.seat] = change.before
    for change in changes:
        if change.moves <= moves:
            players[change.seat] = change.after
    return players


def note_players(log: Log, players: Sequence[Seat], keys: Line | None = None) -> None:
    """Notes where these differ from who has played so far. A new name is no change. Change the header afterwards."""
    if log.finished:
        return
    for seat, so_far in enumerate(players_at(log.header.seats, handovers(log), len(log.moves))):
        now = players[seat]
        # Somebody who comes back to a saved game from another computer brings another id, and the same name.
        if so_far.kind != now.kind or not (
            key_of(so_far) == key_of(now) or identity(so_far.name) == identity(now.name)
        ):
            log.note({"seat": seat, "from": _written(so_far), "to": _written(now)} | (keys or {}))


def credited(log: Log, owners: bool = False) -> tuple[tuple[Seat, ...], ...]:
    """For whom each seat's result counts: whoever made the most of its moves, then anybody who made a third.

    A bot that stood in counts as itself, as statistics need, or with `owners` as the person whose seat it was.
    """
    changes, seats = handovers(log), log.header.seats
    made: list[Counter[Seat]] = [Counter() for _ in seats]
    for number, state in enumerate(log.states[:-1] if changes else ()):
        if (seat := log.rules.turn(state)) is not None and seat >= 0:
            player = players_at(seats, changes, number)[seat]
            if player.is_bot and player.person:
                itself = Seat(usual_name(player, 0), player.kind, player.colour)
                player = player._replace(kind=HUMAN) if owners else itself
            made[seat][player._replace(person=person_in(player), stand_in="")] += 1
    if owners:
        _keep_longest_spells(made)

    def main_players(counts: Counter[Seat]) -> tuple[Seat, ...]:
        least = min(counts.total() * _FAIR_SHARE, max(counts.values(), default=0))
        return tuple({key_of(player): player for player, count in counts.most_common() if count >= least}.values())

    return tuple(main_players(counts) or (seat,) for seat, counts in zip(seats, made, strict=True))


def _keep_longest_spells(made: Sequence[Counter[Seat]]) -> None:
    """Somebody who went from one seat to another owns only the one at which they made more moves."""
    spells = sorted(((counts, player) for counts in made for player in counts), key=lambda each: each[0][each[1]])
    longest = {player.person: counts for counts, player in spells}
    for counts, player in spells:
        if player.person and counts is not longest[player.person]:
            del counts[player]


def key_of(player: Seat) -> str:
    """What tells one player from another: a person's id, or a bot's name."""
    return person_in(player) or stored_name(player.name, is_bot=True)


def _written(player: Seat) -> Line:
    name = stored_name(player.name, player.is_bot and not player.person)
    return {"name": name, "kind": player.kind} | ({"person": player.person} if player.person else {})
