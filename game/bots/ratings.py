"""Each person's rating in a game, worked out from the saved games, and the rung that would be an even match."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from game.core.header import Seat
from game.core.strategy import RUNGS
from game.registry import rules_for
from game.storage.library import Library, Summary
from game.storage.statistics import counted_games, identity

# Bots are the yardstick, and never change. One rung up wins about three games in four.
RUNG_STEP = 200
BOT_RATINGS = {rung: RUNG_STEP * int(rung) for rung in RUNGS} | {
    "random": -400,
    "easy": 380,
    "medium": 700,
    "hard": 2000,
}
NEWCOMER = 500
# A newcomer's doubt is wide, so that a few games find their level. It never quite closes, since people get better.
_MODEL = PlackettLuce(mu=NEWCOMER, sigma=450, beta=130, tau=30)
_BOT_DOUBT = 20
_LOWEST = 100
_READING_SECONDS = 0.1


class Ratings:
    """People are known by name, as in the statistics."""

    def __init__(self, summaries: Iterable[Summary], game: str) -> None:
        self._people: dict[str, PlackettLuceRating] = {}
        self._histories: dict[str, list[int]] = {}
        for summary in sorted(counted_games(summaries, game), key=lambda summary: summary.played):
            if not summary.sharers:  # A seat that changed hands says little of either player.
                self._count(summary)

    @classmethod
    def saved(cls, game: str) -> "Ratings":
        """At once. Only if very many games have never been listed are some left out."""
        library = Library(rules_for)
        library.scan()
        library.read(_READING_SECONDS)
        return cls(library.summaries(), game)

    def history(self, name: str) -> list[int]:
        """After each of the person's games, the oldest first."""
        return self._histories.get(identity(name), [])

    def rating(self, name: str) -> int:
        return (self.history(name) or [NEWCOMER])[-1]

    def even_rung(self, names: Sequence[str]) -> str:
        """For these people together."""
        mean = fmean(map(self.rating, names)) if names else NEWCOMER
        return min(RUNGS, key=lambda rung: abs(BOT_RATINGS[rung] - mean))

    def levels_of(self, seats: Sequence[Seat]) -> list[str]:
        """How well each seat plays, as a level or a rung."""
        return [seat.kind if seat.is_bot else self.even_rung([seat.name]) for seat in seats]

    def _count(self, summary: Summary) -> None:
        names = list(map(identity, summary.names))
        before = [
            _MODEL.rating(BOT_RATINGS[seat.kind], _BOT_DOUBT)
            if seat.is_bot
            else self._people.get(name) or _MODEL.rating()
            for seat, name in zip(summary.seats, names, strict=True)
        ]
        # The rules may break a tie for first place.
        results = [(number in summary.winners, score) for number, score in enumerate(summary.scores)]
        ranks = [float(sum(other > own for other in results)) for own in results]
        after = _MODEL.rate([[rating] for rating in before], ranks=ranks)
        for seat, name, (rating,) in zip(summary.seats, names, after, strict=True):
            if not seat.is_bot:
                self._people[name] = _MODEL.rating(max(_LOWEST, rating.mu), rating.sigma)
                self._histories.setdefault(name, []).append(max(_LOWEST, round(rating.mu)))
