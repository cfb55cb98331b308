"""Each person's rating in a game, worked out from the home's results, and the rung that would be an even match."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from statistics import fmean
from typing import Any

import msgspec

from game import __version__
from game.core.header import HUMAN, Seat
from game.core.options import MOST_STEPS, Worth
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
_BANDS = BOT_RATINGS["3"], BOT_RATINGS["6"]  # where the worth of a step changes
_BOT_DOUBT = 20
_LOWEST = 100
_LUCK = 130  # how far somebody's play in one game strays from their rating
_SHORT_LUCK = 180  # Half the moves leave more to chance.


class _Worked(msgspec.Struct):
    """Ratings as far as they have been worked out. They are kept, so that only later results cost any time."""

    results: int = 0
    digest: str = ""  # of those results
    skills: dict[str, tuple[float, float]] = {}  # the estimate and the doubt
    histories: dict[str, list[int]] = {}


class Ratings:
    """Of people, by id. `resolve` gives the id that the results have for somebody."""

    def __init__(
        self,
        counted: Sequence[list[Place]],
        resolve: Callable[[str], str] = str,
        so_far: _Worked | None = None,
        worth: Worth | None = None,
    ) -> None:
        self.counted, self._resolve, self._worth = counted, resolve, worth or {}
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

    def even_rung(self, ids: Sequence[str], steps: Sequence[int] = (), players: int = 2) -> str:
        """For these people together, if they have those head starts."""
        ahead = zip(ids, steps or [0] * len(ids), strict=True)
        lifted = [self._lifted(self.rating(id), own, players) for id, own in ahead]
        mean = fmean(lifted or [NEWCOMER])
        return min(RUNGS, key=lambda rung: abs(BOT_RATINGS[rung] - mean))

    def even_steps(self, seats: Sequence[Seat]) -> tuple[int, ...]:
        """Head starts that bring each seat up to the best. One that nobody has taken yet gets none.

        If a bot is out of reach, the people are still made even with each other.
        """
        people = {n: self.rating(person_in(seat)) for n, seat in enumerate(seats) if seat.kind == HUMAN}
        ratings = people | {n: BOT_RATINGS[seat.kind] for n, seat in enumerate(seats) if seat.kind in BOT_RATINGS}
        aim: float = max(ratings.values(), default=0)
        if people:
            aim = min(aim, self._lifted(min(people.values()), MOST_STEPS, len(seats)))

        def nearest(rating: float) -> int:
            return min(range(MOST_STEPS + 1), key=lambda steps: abs(self._lifted(rating, steps, len(seats)) - aim))

        return tuple(nearest(ratings.get(number, aim)) for number in range(len(seats)))

    def levels_of(self, seats: Sequence[Seat]) -> list[str]:
        """How well each seat plays, as a level or a rung."""
        return [seat.kind if seat.is_bot else self.even_rung([person_in(seat)]) for seat in seats]

    def _lifted(self, rating: float, steps: int, players: int) -> float:
        """The rating that somebody plays like with a head start."""
        worth = self._worth.get(players, (1, 1, 1))
        for _ in range(steps):
            rating += RUNG_STEP * worth[bisect(_BANDS, rating)]
        return rating

    def _count(self, result: list[Place]) -> None:
        skills, model = self.worked.skills, _model(result[0].short)
        # A head start counts as so much more skill, for this game only.
        lifts = {}
        for place in result:
            if place.kind == HUMAN:
                skill = skills[place.who][0] if place.who in skills else NEWCOMER
                lifts[place.who] = self._lifted(skill, place.head_start, len(result)) - skill
        # Somebody who has two seats has one rating object for both, which each seat's place then changes.
        known = {who: model.rating(skills[who][0] + lifts[who], skills[who][1]) for who in lifts.keys() & skills}
        before = [
            known.get(place.who) or model.rating(NEWCOMER + lifts[place.who])
            if place.kind == HUMAN
            else model.rating(self._lifted(BOT_RATINGS[place.kind], place.head_start, len(result)), _BOT_DOUBT)
            for place in result
        ]
        # The rules may break a tie for first place.
        ranks = [float(sum((other.won, other.score) > (own.won, own.score) for other in result)) for own in result]
        after = model.rate([[rating] for rating in before], ranks=ranks)
        for place, (rating,) in zip(result, after, strict=True):
            if place.kind == HUMAN:
                skill = max(_LOWEST, rating.mu - lifts[place.who])
                skills[place.who] = skill, rating.sigma
                self.worked.histories.setdefault(place.who, []).append(round(skill))


def ratings_of(home: Home, game: str) -> Ratings:
    """From every finished game. It first reads any record that is not yet counted, at a few milliseconds each."""
    library = Library(home, rules_for)
    library.scan()
    library.read()
    so_far, head_starts = home.kept(f"ratings of {game}", _Worked), rules_for(game).head_starts
    ratings = Ratings(results(home, game), home.resolve, so_far, head_starts.worth if head_starts else None)
    if ratings.is_new:
        home.keep(f"ratings of {game}", ratings.worked)
    return ratings


class Reckoning:
    """The ratings for a screen that must not stall. It counts the home's records a few at a time."""

    def __init__(self, home: Home) -> None:
        self._home, self._library = home, Library(home, rules_for)
        self._library.scan()
        self._ratings: dict[str, Ratings] = {}

    @property
    def done(self) -> bool:
        return not self._library.unread

    def go_on(self, seconds: float) -> None:
        self._library.read(seconds)

    def ratings(self, game: str) -> Ratings | None:
        """None until it is done."""
        if self.done and game not in self._ratings:
            self._ratings[game] = ratings_of(self._home, game)
        return self._ratings.get(game)


def _digest(counted: Sequence[list[Place]]) -> str:
    return sha256(msgspec.json.encode((__version__, counted))).hexdigest()


@cache
def _model(short: bool) -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and needed only when there is a new result.

    # A newcomer's doubt is wide, so that a few games find their level. It never quite closes, since people get better.
    return PlackettLuce(mu=NEWCOMER, sigma=450, beta=_SHORT_LUCK if short else _LUCK, tau=30)
