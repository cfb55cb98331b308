"""A room's way from the lobby through a game to the results, and on to the next."""

from game.core.header import HUMAN, Seat, name_in_words
from game.core.log import Log
from game.core.text import Text, tr
from game.room import seating
from game.room.room import OPEN, Room
from game.room.tally import tally_of


def revised(before: Room, after: Room) -> Room:
    """With a new revision if anything has changed that a command could be about. Chat or a late comer is not."""

    def subject(room: Room) -> object:
        seats = [seat._replace(name="") for seat in room.seats]
        return room.stage, room.game, room.match, seats, room.undo and room.undo.seat

    return after if subject(after) == subject(before) else after.but(revision=before.revision + 1)


def settled(room: Room, most: int) -> Room:
    """With what follows by itself from any command. `most` is the number of players that the game allows."""
    if room.undo and all(map(room.is_away, (room.undo.seat, *room.undo.waiting))):  # Nobody is left to end it.
        room = room.with_undo_dropped()
    if room.paused_by is not None and not any(
        each.screen and room.is_present(each.id) and room.is_player(each.id) for each in room.devices
    ):
        room = room.but(paused_by=None, agreed=())
    if room.stage == "playing" and room.paused_by is not None and room.agreed and not yet_to_agree(room):
        room = between_games(room)
    if room.stage == "results" and room.agreed and not yet_to_agree(room):
        room = between_games(room)
        # If somebody has gone, or there is a seat for somebody who waits, it is no rematch: the lobby opens.
        if seating.queue_seated(room, most) == room and not any(map(room.is_open, range(len(room.seats)))):
            return room.but(stage="starting")
    return seating.queue_seated(room, most) if room.stage == "lobby" else room


def why_no_start(room: Room, asker: str | None) -> Text | None:
    """People at other computers must have said that they are ready, unless the room starts itself, with no `asker`."""
    if any(map(room.is_open, range(len(room.seats)))):
        return tr("Every seat needs a player or a bot.")
    late = []
    for seat, player in enumerate(room.players()):
        if (device := room.device_at(seat)) and device.computer != room.host:
            ready = asker in (None, device.id) or device.is_phone or device.bot or player.person in room.agreed
            late += [] if ready and room.is_present(device.computer) else [name_in_words(player.name, False)]
    return tr("Waiting for {names} to be ready.", names=tuple(late)) if late else None


def yet_to_agree(room: Room) -> list[int]:
    """To a rematch, or to ending the game. Somebody who is away has not said yes.

    A game can be ended without them once a bot has their seat, as it could be played to its end.
    """
    devices = enumerate(map(room.device_at, range(len(room.seats))))
    silent = [seat for seat, at in devices if at and not at.bot and room.seats[seat].person not in room.agreed]
    return [seat for seat in silent if not (room.stage == "playing" and room.is_away(seat) and room.bot_in(seat))]


def following(room: Room, log: Log) -> Room:
    """At the results, with the game in its tally, exactly if the game is over."""
    if (room.stage, log.finished) == ("playing", True):
        return _calm(room).but(stage="results", tally=tally_of(log))
    if (room.stage, log.finished) == ("results", False):  # Another computer's log has replaced the finished one.
        return _calm(room).but(stage="playing", tally=tally_of(log))
    return room


def between_games(room: Room) -> Room:
    """The same seats, each back with its owner. The next player starts."""
    seats = tuple(
        Seat("", OPEN, seat.colour, head_start=seat.head_start)
        if seat.kind == OPEN
        else seat._replace(name=seat.name * (seat.kind != HUMAN), stand_in="")
        for seat in (*room.seats[1:], *room.seats[:1])
    )
    return _calm(room).but(stage="lobby", seats=seats, first=seats[0].colour, seeded=False, until_back=())


def _calm(room: Room) -> Room:
    return room.but(late=None, bot_moves=False, paused_by=None, undo=None, agreed=())
