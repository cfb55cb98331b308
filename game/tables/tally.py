"""Wins and points over an evening. A game's header holds those of the games before it, so the tally is saved too."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, structs

from game.core.cleaning import clean
from game.core.header import Header, Seat, name_for_reader
from game.core.log import Log
from game.core.people import identity
from game.core.players import credited

MOST_PLAYERS = 40
_Count = Annotated[int, Meta(ge=0, le=10**6)]


class Total(msgspec.Struct, frozen=True):
    name: Annotated[str, Meta(max_length=200)]
    colour: Literal["red", "blue", "yellow", "green", "purple"]  # in their last game
    bot: bool = False
    games: _Count = 0
    wins: _Count = 0  # shared ones too
    points: Annotated[int, Meta(ge=-(10**9), le=10**9)] = 0

    @property
    def shown_name(self) -> str:
        return name_for_reader(self.name, self.bot)


class Tally(msgspec.Struct, frozen=True, omit_defaults=True):
    games: _Count = 0
    players: Annotated[tuple[Total, ...], Meta(max_length=MOST_PLAYERS)] = ()  # the most wins first, then points

    def of(self, player: Seat) -> Total | None:
        wanted = identity(name_for_reader(player.name, player.is_bot)), player.is_bot
        return next((each for each in self.players if (identity(each.shown_name), each.bot) == wanted), None)

    def cleaned(self) -> "Tally":
        return Tally(self.games, tuple(structs.replace(each, name=clean(each.name)) for each in self.players))


def tally_of(log: Log) -> Tally:
    """With this game, once it is over."""
    tally = (log.header.read("tally", Tally) or Tally()).cleaned()
    if not log.finished:
        return tally
    scores, winners = log.rules.scores(log.state), log.rules.winners(log.state)
    for seat, players in enumerate(credited(log)):
        for player in players:
            tally = _with_result(tally, player, scores[seat], seat in winners)
    ranked = sorted(tally.players, key=lambda each: (-each.wins, -each.points))
    return Tally(tally.games + 1, tuple(ranked[:MOST_PLAYERS]))


def with_tally(header: Header, tally: Tally) -> Header:
    return header.changed(tally=msgspec.to_builtins(tally)) if tally.games else header


def _with_result(tally: Tally, player: Seat, points: int, won: bool) -> Tally:
    old = tally.of(player) or Total("", "red")
    new = structs.replace(old, name=player.name, colour=player.colour, bot=player.is_bot)
    new = structs.replace(new, games=old.games + 1, wins=old.wins + won, points=old.points + points)
    return Tally(tally.games, (*(each for each in tally.players if each is not old), new))
