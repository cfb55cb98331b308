"""What phones ask of the party, as the table's thread passes it on."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.core.errors import InputError
from game.core.party import AnswerUndo, AskUndo, HandToBot, NoHints, WantRematch, Wish
from game.core.table import Table
from game.tables.agreements import yet_to_agree


class Asked(NamedTuple):
    """It holds only in the game in which it was meant, since the next one numbers the seats anew."""

    game_id: str
    wish: Wish


def pass_on(wish: Wish, table: Table, held: Collection[int]) -> None:
    """`held` are the seats that phones play. A game that is not saved is for the computer to give up."""
    match wish:
        case WantRematch() if table.failing_to_save:
            return
        case AskUndo(seat) | HandToBot(seat) | NoHints(seat) if seat not in held:
            return
        case AnswerUndo(seats) | WantRematch(seats) if not set(seats) <= set(held):
            return
    with suppress(InputError):
        table.ask(wish)


def excuse(table: Table, away: Collection[int]) -> None:
    """A rematch does not wait for phones that are away."""
    party = table.party
    if party and party.rematch and (seats := set(away) & set(yet_to_agree(party, table.log, table.is_bot))):
        pass_on(WantRematch(tuple(seats)), table, away)
