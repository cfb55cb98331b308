"""Sentences about the party that several screens share."""

from collections.abc import Collection

from game.core.log import Log
from game.core.party import Timer
from game.core.players import Handover
from game.core.text import Text, together, tr, trn


def names_of(log: Log, seats: Collection[int]) -> Text | str:
    names = [name for seat, name in enumerate(log.header.names) if seat in seats]
    return together(names) if len(names) > 1 else "".join(names)


def of_handover(change: Handover) -> Text:
    before, after = change.before, change.after
    if after.is_bot and before.is_bot:
        return tr("{name} now plays at another level", name=after.name)
    if after.is_bot:
        return tr("A bot now plays for {name}", name=after.name)
    if after.name == before.name:
        return tr("{name} has the seat back", name=after.name)
    return tr("{name} takes over from {other}", name=after.name, other=before.name)


def of_timer(timer: Timer) -> Text:
    if not timer.seconds:
        return tr("There is no turn timer")
    if timer.plays:
        return tr("Turn timer: a nudge after {time}, and then a bot moves", time=duration(timer.seconds))
    return tr("Turn timer: a nudge after {time}", time=duration(timer.seconds))


def duration(seconds: int) -> Text:
    return (
        trn("{n} second", "{n} seconds", seconds) if seconds % 60 else trn("{n} minute", "{n} minutes", seconds // 60)
    )
