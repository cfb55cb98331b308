"""The end of a game: the score is counted on the boards, part by part, and then the winner is cheered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.log import Log
from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.effects import Burst, Effect, Fly, Place
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.life.faces import Face
from game.ui.table.board import AnyBoard

CONFETTI = ("icons/star", "icons/sparkle", "icons/heart")
_SHOWN, _FLIGHT = 0.55, 0.45  # seconds for which points lie where they were earned, and then fly


class Moment(NamedTuple):
    text: Text
    totals: tuple[int, ...]  # so far
    leaders: tuple[int, ...]
    seconds: float
    sound: str = ""
    line: int | None = None  # of the score sheet, while its points are on their way
    points: tuple[int, ...] = ()
    cheered: tuple[int, ...] = ()  # seats that have just taken the lead, or won

    @property
    def hero(self) -> int | None:
        """The one seat that its words are about."""
        return self.cheered[0] if len(self.cheered) == 1 else None

    def badge(self, seat: int) -> str | None:
        return "icons/crown" if seat in self.leaders else None

    def face(self, seat: int, face: Face) -> Face:
        """A bot's goes by the count so far."""
        return face._replace(mood="cheering" if seat in self.leaders else "calm") if face.mood else face


def finale_of(log: Log, headline: Text) -> list[Moment]:
    """Lines of the score sheet that bring nobody anything are passed over."""
    rules, state, names = log.rules, log.state, log.header.names
    seats = range(len(names))
    now = Moment(tr("Counting the points…"), (0,) * len(names), (), 0.7)
    moments = [now]
    for line, row in enumerate(zip(*(rules.score_items(state, seat) for seat in seats), strict=True)):
        if not any(points := tuple(item.points for item in row)):
            continue
        part = row[0].label
        moments.append(Moment(part, now.totals, now.leaders, _SHOWN + _FLIGHT, line=line, points=points))
        totals = tuple(map(sum, zip(now.totals, points, strict=True)))
        leaders = tuple(seat for seat in seats if totals[seat] == max(totals) > min(totals))
        if len(leaders) == 1 and leaders != now.leaders:
            text = tr("{part}: {name} takes the lead!", part=part, name=names[leaders[0]])
            now = Moment(text, totals, leaders, 1, "bonus", cheered=leaders)
        else:
            now = Moment(part, totals, leaders, 0.25, "count")
        moments.append(now)
    winners = tuple(rules.winners(state))
    return [*moments, Moment(headline, now.totals, winners, 2, "win", cheered=winners)]


def effects_of(moment: Moment, board: AnyBoard, state: Any, faces: Sequence[Face]) -> list[Effect]:
    plate, effects = board.nameplate(), list[Effect]()
    score = Box.around((plate.right - 56, plate.centre[1]), 34)
    for seat, points in enumerate(moment.points):
        if points and moment.line is not None:
            key = board.scored_at(state, seat, moment.line)
            middle = (score if key is None else board.place(state, seat, key).box).centre
            source = Place(seat, Box.around(middle, 84))
            effects.append(Fly(_token(points), source, Place(seat, score), _SHOWN, _FLIGHT, fades=True))
    for seat in moment.cheered:
        effects.append(Burst(Place(seat, score)))
        if moment.sound == "win":
            board_box = Box(0, 0, *board.seat_shape)
            portrait = Place(seat, Box.around(board_box.centre, 0.7 * min(board_box.size)))
            effects.append(Fly(_crowned(faces[seat]), portrait, Place(seat, score), 1.4, _FLIGHT, fades=True))
            for index, cell in enumerate(board_box.columns(3)):
                effects.append(Burst(Place(seat, Box.around(cell.centre, 10)), CONFETTI, index * 0.3, 1.3, 14, 220))
    return effects


def _crowned(face: Face) -> Group:
    portrait = face.at(Box(8, 16, 84, 84))._replace(life="")
    return Group((100, 100), (portrait, Item(Art("icons/crown", 20), Box(50, 0, 44, 44))))


def _token(points: int) -> Group:
    fill, ink = (palette.GOLD, palette.INK) if points > 0 else (palette.RED, palette.CREAM)
    disc = Box(0, 0, 84, 84)
    return Group(
        disc.size, (Item(Plate(fill, 42, palette.INK, 5), disc), Item(words(f"{points:+}", 38, ink), disc.inset(8)))
    )
