"""A journey's map, and over it the card of the stage that was pressed."""

from functools import partial

import pygame

from game.core.text import tr
from game.registry import rules_for
from game.solo.playing import find
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Item, Look, Plate, words
from game.ui.solo.briefs import Brief, brief_of, star_count
from game.ui.solo.maps import map_of
from game.window.forms.form import ROW, Form
from game.window.forms.scene import FormScene
from game.window.scenes.people.choosing import name_of
from game.window.scenes.solo.card import compose_card
from game.window.shell.shell import Shell


class MapScene(FormScene):
    def __init__(self, shell: Shell, game: str, stage: str) -> None:
        super().__init__(shell)
        self._game, self._person = game, self.home.learner()
        self._stage = stage  # whose card is open, or was last
        self.brief: Brief | None = None
        if stage:
            self._open(stage)

    def draw_ground(self, screen: pygame.Surface) -> None:
        screen.fill(palette.NIGHT)

    def compose(self, form: Form) -> None:
        chart = map_of(self.home, self._person, self._game, form.portrait)
        size = chart.ground.box.size
        frame = Frame(form.box.centre, size, min(form.box.w / size[0], form.box.h / size[1]))

        def placed(box: Box) -> Box:
            return Box.around(frame.point(box.centre), box.w * frame.scale, box.h * frame.scale)

        form.add(chart.ground.look, placed(chart.ground.box))
        pin = chart.pin._replace(box=placed(chart.pin.box))
        if self.brief:
            form.items += [*(Item(stop.look, placed(stop.box)) for stop in chart.stops), pin]
            form.add(Plate(palette.NIGHT, 0, opacity=0.5), form.box)
            compose_card(self, form, self.brief)
            return
        self._compose_sign(form, placed(chart.ground.box))
        form.items.append(pin)
        for number, stop in enumerate(chart.stops, 1):
            key, show, box = ("stage", stop.way.key), partial(self._open, stop.way.key), placed(stop.box)
            face = partial(_face, stop.look, pin._replace(box=pin.box.moved(-box.x, -box.y)))
            form.button(key, box, str(number), show, style="bare", why_not=stop.why_not, about=stop.name, content=face)
            form.default = key if stop.current else form.default

    def _compose_sign(self, form: Form, ground: Box) -> None:
        back, rest = Box(24, max(20, ground.y - 116), form.box.w, 96).cut_left(104, 14)
        form.button("back", Box.around(back.centre, back.w, ROW + 8), "", self.back, icon="back", about=tr("Back"))
        sign = rest._replace(w=720)
        form.add(Plate(palette.WOOD, 28, palette.DARK_WOOD, 4, 7), sign)
        count, rest = sign.inset(14, 12).moved(0, -3).cut_right(270, 10)
        title, whose = rest.inset(8, 0).cut_top(rest.h * 0.62)
        form.add(words(rules_for(self._game).title, 40, palette.CREAM, align="left", outline=palette.DARK_WOOD), title)
        form.text(tr("{name}'s journey", name=name_of(self._person)), whose, 24, palette.CREAM)
        form.add(Plate(palette.DARK_WOOD, 22), count)
        star, figure = count.inset(10, 6).cut_left(56, 6)
        form.add(Art("icons/star"), star)
        form.text(star_count(self.home, self._person, self._game), figure, 27, palette.CREAM, align="centre")

    def back(self) -> None:
        if self.brief is None:
            super().back()
        else:
            self.brief = None
            self.focus_on(("stage", self._stage))

    def _open(self, stage: str) -> None:
        self._stage, self.brief = stage, brief_of(self.home, self._person, find(self._game, stage))
        self.focus_on("play")


def _face(look: Look, pin: Item, box: Box, ink: str) -> list[Item]:
    """A button lies over the pin, so it draws its own part of that again."""
    return [Item(look, box), pin]
