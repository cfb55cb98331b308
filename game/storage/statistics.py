"""How each player has done in each game."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.core.header import HUMAN, name_for_reader
from game.storage.library import Summary


class Standing(NamedTuple):
    name: str
    bot: bool
    played: int
    won: int  # shared wins too
    best: int
    mean: float
    kind: str = HUMAN  # or the level at which the bot last played


def identity(name: str) -> str:
    """Capitals and full-width letters make no other player."""
    return unicodedata.normalize("NFKC", name).casefold()


def counted_games(summaries: Iterable[Summary], game: str) -> list[Summary]:
    """The finished ones. Copies of a record count once, and a game played on from a review not at all."""
    games = {
        (summary.id or summary.file, summary.moves, summary.scores): summary
        for summary in summaries
        if summary.game == game and summary.finished and not summary.branched
    }
    return list(games.values())


def standings(summaries: Iterable[Summary], game: str) -> list[Standing]:
    """People before bots, and then the most wins first. A usual name is the same player in any language."""
    results: defaultdict[tuple[str, bool], list[tuple[int, bool]]] = defaultdict(list)
    spellings: dict[str, str] = {}
    kinds: dict[tuple[str, bool], str] = {}
    for summary in counted_games(summaries, game):
        for number, seat in (*enumerate(summary.seats), *summary.sharers):
            written = name_for_reader(seat.name, seat.is_bot)
            name = spellings.setdefault(identity(written), written)
            kinds.setdefault((name, seat.is_bot), seat.kind)
            results[name, seat.is_bot].append((summary.scores[number], number in summary.winners))
    table = []
    for (name, bot), outcomes in results.items():
        scores, wins = zip(*outcomes, strict=True)
        table.append(
            Standing(name, bot, len(scores), sum(wins), max(scores), sum(scores) / len(scores), kinds[name, bot])
        )
    return sorted(table, key=lambda row: (row.bot, -row.won, -row.mean, row.name))
