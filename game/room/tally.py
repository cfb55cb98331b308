"""Wins and points over an evening. A game's header holds those of the games before it, so the tally is saved too."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.core.cleaning import clean
from game.core.header import HUMAN, Seat, stored_name
from game.core.log import Log
from game.core.people import person_in
from game.core.players import credited, key_of
from game.core.value import Value, Words

MOST_PLAYERS = 40
_Count = Annotated[int, Meta(ge=0, le=10**6)]


class Total(Value, frozen=True, omit_defaults=False):
    name: Words
    colour: Literal["red", "blue", "yellow", "green", "purple"]  # in their last game
    bot: bool = False
    games: _Count = 0
    wins: _Count = 0  # shared ones too
    points: Annotated[int, Meta(ge=-(10**9), le=10**9)] = 0
    person: Words = ""


class Tally(msgspec.Struct, frozen=True, omit_defaults=True):
    games: _Count = 0
    players: Annotated[tuple[Total, ...], Meta(max_length=MOST_PLAYERS)] = ()  # the most wins first, then points

    def of(self, player: Seat) -> Total | None:
        seats = (Seat(each.name, "bot" if each.bot else HUMAN, person=each.person) for each in self.players)
        totals = dict(zip(map(key_of, seats), self.players, strict=True))
        by_name = totals.get(key_of(player._replace(person="")))  # Older records have no ids.
        return totals.get(key_of(player)) or (by_name if by_name and not (by_name.person or by_name.bot) else None)

    def cleaned(self) -> "Tally":
        return Tally(self.games, tuple(each.but(name=clean(each.name)) for each in self.players))


def tally_of(log: Log) -> Tally:
    """With this game, once it is over."""
    tally = (log.header.read("tally", Tally) or Tally()).cleaned()
    if not log.finished:
        return tally
    scores, winners = log.rules.scores(log.state), log.rules.winners(log.state)
    for seat, players in enumerate(credited(log, owners=True)):
        for player in players:
            tally = _with_result(tally, player, scores[seat], seat in winners)
    ranked = sorted(tally.players, key=lambda each: (-each.wins, -each.points))
    return Tally(tally.games + 1, tuple(ranked[:MOST_PLAYERS]))


def _with_result(tally: Tally, player: Seat, points: int, won: bool) -> Tally:
    old, name = tally.of(player) or Total("", "red"), stored_name(player.name, player.is_bot)
    new = old.but(name=name, colour=player.colour, bot=player.is_bot, person=person_in(player))
    new = new.but(games=old.games + 1, wins=old.wins + won, points=old.points + points)
    return Tally(tally.games, (*(each for each in tally.players if each is not old), new))
