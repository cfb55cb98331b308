"""For every player, one true thing that they did best."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.log import Log
from game.core.text import Text, tr
from game.ui.people.medals import MEDAL, new_badges
from game.ui.table.board import AnyBoard, Feat


class Praise(NamedTuple):
    text: Text
    icon: str
    badge: bool = False  # It tells of a new one.


def praise_for(log: Log, board: AnyBoard) -> list[Praise]:
    """A new badge, or what they alone were best at, or were level at. Failing those, the best part of their score."""
    seats = range(board.players)
    sheets = [log.rules.score_items(log.state, seat) for seat in seats]
    parts = [
        Feat(tr("Top score for “{part}”", part=row[0].label), row[0].icon, [item.points for item in row])
        for row in zip(*sheets, strict=True)
    ]
    feats, praise = [*board.feats(log), *parts], []
    for seat in seats:
        own = max(sheets[seat], key=lambda item: item.points)
        if news := new_badges(log, seat):
            praise.append(Praise(news, MEDAL, badge=True))
        elif feat := _best_of(feats, seat):
            count = feat.counts[seat]
            if list(feat.counts).count(count) == 1:
                text = tr("{feat}: {count}", feat=feat.title, count=count)
            else:
                text = tr("{feat}: {count} (shared)", feat=feat.title, count=count)
            praise.append(Praise(text, feat.icon))
        elif own.points > 0:
            praise.append(Praise(tr("Own best was “{part}”: {count}", part=own.label, count=own.points), own.icon))
        else:
            praise.append(Praise(tr("Played to the very end"), "icons/heart"))
    return praise


def _best_of(feats: Sequence[Feat], seat: int) -> Feat | None:
    led = [feat for feat in feats if feat.counts[seat] == max(feat.counts) > max(0, min(feat.counts))]
    return min(led, key=lambda feat: list(feat.counts).count(feat.counts[seat]), default=None)
