"""Who has played each seat. The header says who has it now, and a line of the record marks each change of hands."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from game.core.cleaning import clean
from game.core.header import HUMAN, Seat, name_for_reader, usual_name
from game.core.log import Line, Log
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


class _Line(msgspec.Struct):
    seat: int
    before: _Player = msgspec.field(name="from")
    after: _Player = msgspec.field(name="to")


def handovers(log: Log) -> list[Handover]:
    found, moves, seats = [], 0, log.header.seats
    for line in log.lines:
        if "move" in line:
            moves += 1
        elif "seat" in line:
            with suppress(msgspec.ValidationError, UnicodeError):  # Records may hold any other notes.
                read = msgspec.convert(line, _Line)
                if 0 <= read.seat < len(seats):
                    pair = (_seated(each, seats[read.seat]) for each in (read.before, read.after))
                    found.append(Handover(moves, read.seat, *pair))
    return found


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
    """Notes where these differ from who has played so far. Change the header afterwards."""
    if log.finished:
        return
    so_far = players_at(log.header.seats, handovers(log), len(log.moves))
    changed = [seat for seat, player in enumerate(players) if _for_reader(player) != _for_reader(so_far[seat])]
    for seat in changed:
        before, after = ({"name": each.name, "kind": each.kind} for each in (so_far[seat], players[seat]))
        log.note({"seat": seat, "from": before, "to": after} | (keys or {}))


def credited(log: Log) -> tuple[tuple[Seat, ...], ...]:
    """For whom each seat's result counts: whoever made the most of its moves, then anybody who made a third."""
    changes, seats = handovers(log), log.header.seats
    made: list[Counter[Seat]] = [Counter() for _ in seats]
    for number, state in enumerate(log.states[:-1] if changes else ()):
        if (seat := log.rules.turn(state)) is not None and seat >= 0:
            made[seat][as_itself(players_at(seats, changes, number)[seat], changes)] += 1

    def main_players(counts: Counter[Seat]) -> tuple[Seat, ...]:
        least = min(counts.total() * _FAIR_SHARE, max(counts.values(), default=0))
        distinct = {(player.name, player.is_bot): player for player, count in counts.most_common() if count >= least}
        return tuple(distinct.values())

    return tuple(main_players(counts) or (seat,) for seat, counts in zip(seats, made, strict=True))


def as_itself(player: Seat, changes: Sequence[Handover]) -> Seat:
    """A bot plays on under the name of whoever left it the seat, but is not that person."""
    people = {each.name for change in changes for each in (change.before, change.after) if not each.is_bot}
    return player._replace(name=usual_name(player, 0)) if player.is_bot and player.name in people else player


def _seated(player: _Player, seat: Seat) -> Seat:
    kind = player.kind if player.kind in LEVELS_AND_RUNGS else HUMAN
    return _for_reader(Seat(clean(player.name) or seat.name, kind, seat.colour))


def _for_reader(player: Seat) -> Seat:
    return player._replace(name=name_for_reader(player.name, player.is_bot))
