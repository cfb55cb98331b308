"""Decides which marks go where, from what is picked and what is being pointed at."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.core.catalogue import speaking
from game.ui.canvas.sketch import Key, Panel
from game.ui.canvas.spots import Located, SpotMap
from game.ui.table.board import SHARED, Tag
from game.ui.table.onlooker import Likes
from game.ui.table.picker import Aim, Picker
from game.ui.table.view import GameView
from game.window.table import marks


class Guidance(NamedTuple):
    view: GameView
    spots: SpotMap
    aim: Aim
    facing: int

    def on_the_board(
        self, picker: Picker, pointed_out: Iterable[Key], guided: Iterable[Key], rejected: Iterable[Key]
    ) -> Panel:
        """Lit targets with their tags, what is picked, and the way that a hint or a lesson shows."""
        layer = marks.Marks("marks", self.view.layout.screen, self.facing)
        board, state, picked = self.view.board, self.view.playback.settled, self.aim.picked
        onward, lit = picker.follow(picked, self.aim.keys), self._found(picker.lit(picked))
        for at in lit:
            if onward == (*picked, at.spot.key):
                layer.outline(at, marks.AIMED)
            elif not at.spot.button:
                layer.outline(at, marks.FAINT if board.faint(state, picked, at.spot.key) else marks.LIT)
        for at in self._found(picked):
            layer.outline(at, marks.PICKED)
        for at in self._found(pointed_out):
            layer.outline(at, marks.GUIDED, 2)
        for at in self._found(rejected):
            layer.cross(at)
        layer.path(self._found(guided))
        layer.tags(self._tagged(picker))
        return layer.panel

    def over_everything(
        self, picker: Picker, by_keys: bool, likes: Callable[[int | None], Likes], text_scale: float
    ) -> list[Panel]:
        """The focus, and a tip if one is due."""
        screen, pile = self.view.layout.screen, self._found(self.aim.keys)
        layer = marks.Marks("focus", screen, self.facing)
        if pile and by_keys:
            layer.outline(pile[0], marks.FOCUSED, 5)
            layer.tags(self._tagged(picker), pile[0])  # Again, since the ring runs through it.
        elif pile and pile[0].spot.action and pile[0].spot.button:
            layer.outline(pile[0], marks.AIMED)
        for at in pile if self.aim.lingering else ():
            if at.spot.about:
                # A tip faces the person whose panel it is on, and otherwise the one who plays.
                theirs = not (by_keys or self._unattended(at))
                turn, name = at.panel.frame.turn if theirs else self.facing, at.panel.name
                like = likes(self.view.desk_beside(name[1] if isinstance(name, tuple) else name) if theirs else None)
                with speaking(like.language):
                    tip = marks.tip(at.spot.about, at, screen, turn, like.text_scale)
                return [layer.panel, tip._replace(sketch=tip.sketch.lettered(like.text_scale / text_scale))]
        return [layer.panel]

    def _tagged(self, picker: Picker) -> list[tuple[Located, Sequence[Tag]]]:
        """The lit targets that complete a move which brings something. A button carries its own."""
        picked, state = self.aim.picked, self.view.playback.settled
        moves = ((at, picker.move_of((*picked, at.spot.key))) for at in self._found(picker.lit(picked)))
        tagged = (
            (at, self.view.board.tags(state, move)) for at, move in moves if move is not None and not at.spot.button
        )
        return [(at, tags) for at, tags in tagged if tags]

    def _found(self, keys: Iterable[Key]) -> list[Located]:
        return [at for key in keys if (at := self.spots.get(key))]

    def _unattended(self, at: Located) -> bool:
        name = at.panel.name
        return name == SHARED or (isinstance(name, int) and self.view.log.header.seats[name].is_bot)
