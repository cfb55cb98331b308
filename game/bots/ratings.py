"""Each person's rating in a game, worked out from the home's results, and the rung that would be an even match."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from statistics import fmean
from typing import Any

import msgspec

from game import __version__
from game.core.header import HUMAN, Seat
from game.core.people import person_in
from game.core.strategy import RUNGS
from game.registry import rules_for
from game.storage.home import Home
from game.storage.library import Library
from game.storage.statistics import Place, results

# Bots are the yardstick, and never change. One rung up wins about three games in four.
RUNG_STEP = 200
BOT_RATINGS = {rung: RUNG_STEP * int(rung) for rung in RUNGS} | {
    "random": -400,
    "easy": 380,
    "medium": 700,
    "hard": 2000,
}
NEWCOMER = 500
_BOT_DOUBT = 20
_LOWEST = 100


class _Worked(msgspec.Struct):
    """Ratings as far as they have been worked out. They are kept, so that only later results cost any time."""

    results: int = 0
    digest: str = ""  # of those results
    skills: dict[str, tuple[float, float]] = {}  # the estimate and the doubt
    histories: dict[str, list[int]] = {}


class Ratings:
    """Of people, by id. `resolve` gives the id that the results have for somebody."""

    def __init__(
        self, counted: Sequence[list[Place]], resolve: Callable[[str], str] = str, so_far: _Worked | None = None
    ) -> None:
        self.counted, self._resolve = counted, resolve
        self.worked = so_far if so_far and so_far.digest == _digest(counted[: so_far.results]) else _Worked()
        self.is_new = self.worked.results < len(counted)
        if self.is_new:
            for result in counted[self.worked.results :]:
                if not any(place.shared for place in result):  # A seat that changed hands says little of either player.
                    self._count(result)
            self.worked.results, self.worked.digest = len(counted), _digest(counted)

    def history(self, id: str) -> list[int]:
        """After each of the person's games, the oldest first."""
        return self.worked.histories.get(self._resolve(id), [])

    def rating(self, id: str) -> int:
        return (self.history(id) or [NEWCOMER])[-1]

    def even_rung(self, ids: Sequence[str]) -> str:
        """For these people together."""
        mean = fmean(map(self.rating, ids)) if ids else NEWCOMER
        return min(RUNGS, key=lambda rung: abs(BOT_RATINGS[rung] - mean))

    def levels_of(self, seats: Sequence[Seat]) -> list[str]:
        """How well each seat plays, as a level or a rung."""
        return [seat.kind if seat.is_bot else self.even_rung([person_in(seat)]) for seat in seats]

    def _count(self, result: list[Place]) -> None:
        skills, model = self.worked.skills, _model()
        # Somebody who has two seats has one rating object for both, which each seat's place then changes.
        known = {place.who: model.rating(*skills[place.who]) for place in result if place.who in skills}
        before = [
            known.get(place.who) or model.rating()
            if place.kind == HUMAN
            else model.rating(BOT_RATINGS[place.kind], _BOT_DOUBT)
            for place in result
        ]
        # The rules may break a tie for first place.
        ranks = [float(sum((other.won, other.score) > (own.won, own.score) for other in result)) for own in result]
        after = model.rate([[rating] for rating in before], ranks=ranks)
        for place, (rating,) in zip(result, after, strict=True):
            if place.kind == HUMAN:
                skills[place.who] = max(_LOWEST, rating.mu), rating.sigma
                self.worked.histories.setdefault(place.who, []).append(max(_LOWEST, round(rating.mu)))


def ratings_of(home: Home, game: str) -> Ratings:
    """From every finished game. It first reads any record that is not yet counted, at a few milliseconds each."""
    library = Library(home, rules_for)
    library.scan()
    library.read()
    ratings = Ratings(results(home, game), home.resolve, home.kept(f"ratings of {game}", _Worked))
    if ratings.is_new:
        home.keep(f"ratings of {game}", ratings.worked)
    return ratings


def _digest(counted: Sequence[list[Place]]) -> str:
    return sha256(msgspec.json.encode((__version__, counted))).hexdigest()


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and needed only when there is a new result.

    # A newcomer's doubt is wide, so that a few games find their level. It never quite closes, since people get better.
    return PlackettLuce(mu=NEWCOMER, sigma=450, beta=130, tau=30)
