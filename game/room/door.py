"""Who has to knock, and who can answer. Until the first game begins, the lobby simply shows who has come."""

from game.core.errors import InputError
from game.core.text import tr
from game.room.room import MOST_KNOCKS, Device, Knock, Room


def knock_for(room: Room, after: Room, knock: Knock, insists: bool) -> Knock | None:
    """None if the device may simply do what leads to `after`. With `insists` it knocks in any case."""
    device = knock.device
    if device.id == room.host:
        return None
    holder = _claimed_from(room, after, knock)
    gains_a_seat = room.stage == "playing" and not room.is_player(device.id) and bool(after.seats_of(device.id))
    knock = knock.but(for_a_seat=holder is not None or gains_a_seat)
    stranger = room.device(device.id) is None and device.id not in room.former
    begun = bool(room.match) and room.stage != "saved"
    displaces = holder is not None and holder.present and (holder.is_phone or (begun and holder.screen))
    from_afar = holder is not None and holder.computer != device.computer
    if insists or displaces or from_afar or (stranger and room.removed and not device.is_phone):
        return knock
    # Where there is no one to answer, nobody is locked out of their own evening.
    needs_leave = gains_a_seat or (holder is not None and begun) or (stranger and (begun or bool(room.removed)))
    heard = any(each.screen and room.is_present(each.id) and may_answer(room, each, knock) for each in room.devices)
    return knock if needs_leave and heard else None


def _claimed_from(room: Room, after: Room, knock: Knock) -> Device | None:
    """If a phone says that it is somebody who is at another device, that device."""
    known = room.person(knock.person.id) if knock.person and knock.device.is_phone else None
    if known is None or known.device == knock.device.id:
        return None
    moved = any(each.id == known.id for each in after.people_at(knock.device.id))
    return room.device(known.device) if moved else None


def may_answer(room: Room, device: Device, knock: Knock) -> bool:
    """Anybody may let somebody in, but only a player may give a seat away."""
    return device.id != knock.device.id and (room.is_player(device.id) or not knock.for_a_seat)


def with_knock(room: Room, knock: Knock) -> Room:
    """In place of that device's last one."""
    if room.knock_of(knock.device.id):
        return room.but(knocks=tuple(knock if each.device.id == knock.device.id else each for each in room.knocks))
    if len(room.knocks) >= MOST_KNOCKS:
        raise InputError(tr("too many are waiting to be let in"))
    return room.but(knocks=(*room.knocks, knock))


def without_knock(room: Room, device: str) -> Room:
    """Nor those of its phones."""
    return room.but(knocks=tuple(each for each in room.knocks if device not in (each.device.id, each.device.computer)))
