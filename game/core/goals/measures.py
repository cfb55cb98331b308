"""Numbers that can be read off one seat's play. These suit any game, and each game adds its own as `Rules.measures`."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.text import Text, tr, trn

S = TypeVar("S")


class Play(NamedTuple, Generic[S]):
    """A seat's part in a game. In a stage, it begins at the set position."""

    seat: int
    first: S
    last: S
    steps: Sequence[tuple[S, Any, S]]  # each of its own moves, between the states before and after
    events: Sequence[Any]  # of those moves
    scores: Sequence[int]
    halfway: Sequence[int]  # the scores then
    won: bool
    rivals: Sequence[str]  # "human", or a bot's level
    head_start: int


class Measure(NamedTuple):
    """A goal asks for at least some `amount` or, if `fewer` is better, at most. Only stages need the rest."""

    amount: Callable[[Play[Any]], int]
    picture: str = ""  # under assets/art
    words: Callable[[int], Text] | None = None
    fewer: bool = False


def _lead(scores: Sequence[int], seat: int) -> int:
    return scores[seat] - max(points for other, points in enumerate(scores) if other != seat)


def _rung_beaten(play: Play[Any]) -> int:
    rungs = ["10" if kind == "hard" else kind for kind in play.rivals]
    return (play.won and not play.head_start) * max((int(rung) for rung in rungs if rung.isdigit()), default=0)


COMMON = {
    "win": Measure(lambda play: play.won, "icons/trophy", lambda n: tr("Win the game")),
    "points": Measure(
        lambda play: play.scores[play.seat], "icons/stats", lambda n: trn("Score {n} point", "Score {n} points", n)
    ),
    "lead": Measure(
        lambda play: _lead(play.scores, play.seat),
        "icons/crown",
        lambda n: trn("Win by {n} point", "Win by {n} points", n),
    ),
    "margin": Measure(lambda play: abs(_lead(play.scores, play.seat)), fewer=True),
    "behind halfway": Measure(lambda play: -_lead(play.halfway, play.seat)),
    "people": Measure(lambda play: 1 + play.rivals.count("human")),
    "rung beaten": Measure(_rung_beaten),
}
