"""Every setting in one place. Each takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from math import log

from game.core import catalogue
from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms import parts
from game.window.forms.form import Form
from game.window.forms.scene import FormScene
from game.window.scenes.people.choosing import name_of

_SPEEDS = {0.6: tr("Slow"), 1.0: tr("Normal"), 1.8: tr("Fast"), 4.0: tr("Turbo")}
_THINKING = {seconds: tr("{seconds} s", seconds=f"{seconds:g}") for seconds in (0.3, 1.0, 3.0, 10.0)}
_TEXT_SCALES = {scale: f"{scale:.0%}" for scale in (1.0, 1.2, 1.5, 2.0)}
# Of a heading's height, in rows.
_HEADING = 0.7

Section = tuple[Text, str, int, Callable[[Form, list[Box]], None]]  # title, icon, rows, and what fills them


class SettingsScene(FormScene):
    def compose(self, form: Form) -> None:
        room = form.page(tr("Settings"), "settings")
        left: list[Section] = [
            (tr("Language and people"), "language", 2, self._personal),
            (tr("Sound") if self.shell.sound.available() else tr("Sound (no device found)"), "sound", 3, self._sound),
            (tr("Animation"), "sparkle", 2, self._animation),
        ]
        right: list[Section] = [
            (tr("Display"), "fullscreen", 3, self._display),
            (tr("Bots"), "bot", 2, self._bots),
            (tr("Aids in new games"), "hint", 3, self._aids),
        ]
        columns = [left + right] if form.portrait else [left, right]
        for sections, column in zip(columns, room.columns(len(columns), 48), strict=True):
            _compose_column(form, sections, column)

    def _personal(self, form: Form, rows: list[Box]) -> None:
        form.choice("language", rows[0], catalogue.LANGUAGES, catalogue.language(), partial(self._set, "language"))
        owner, button = self.home.owner(), _labelled(form, rows[1], tr("People"))
        about = tr("Names and faces, and who this computer's owner is.")
        form.button("people", button, name_of(owner), self.shell.go.people, icon=owner.picture, about=about)

    def _sound(self, form: Form, rows: list[Box]) -> None:
        settings = self.shell.settings
        _slider(form, "music_volume", _labelled(form, rows[0], tr("Music")), settings.music, self._set_music)
        _slider(form, "volume", _labelled(form, rows[1], tr("Effects")), settings.volume, self._set_volume)
        self._switch(form, "muted", rows[2], tr("Mute"), "mute")

    def _animation(self, form: Form, rows: list[Box]) -> None:
        self._scale(form, "animation_speed", _labelled(form, rows[0], tr("Speed")), _SPEEDS)
        self._switch(form, "reduced_motion", rows[1], tr("Reduced motion"), "pause")

    def _display(self, form: Form, rows: list[Box]) -> None:
        shell = self.shell
        fill = partial(self._set, "fullscreen")
        form.toggle("fullscreen", rows[0], tr("Fullscreen"), shell.window.fullscreen, fill, icon="fullscreen")
        parts.tabletop_toggle(form, rows[1], shell)
        nearest = min(_TEXT_SCALES, key=lambda scale: abs(scale - shell.text_scale))
        form.choice("text", _labelled(form, rows[2], tr("Text size")), _TEXT_SCALES, nearest, self._set_text_scale)

    def _bots(self, form: Form, rows: list[Box]) -> None:
        self._scale(form, "think_seconds", _labelled(form, rows[0], tr("Hard bot's time")), _THINKING)
        self._switch(form, "bots_talk", rows[1], tr("Bots chat"), "chat")

    def _aids(self, form: Form, rows: list[Box]) -> None:
        parts.aid_toggles(form, rows, self.shell.settings.aids, partial(self._set, "aids"))

    def _switch(self, form: Form, name: str, box: Box, label: Text, icon: str) -> None:
        form.toggle(name, box, label, getattr(self.shell.settings, name), partial(self._set, name), icon=icon)

    def _scale(self, form: Form, name: str, box: Box, steps: Mapping[float, Text]) -> None:
        """A value written into the file by hand shows as the nearest step."""
        nearest = min(steps, key=lambda step: abs(log(step / getattr(self.shell.settings, name))))
        form.choice(name, box, steps, nearest, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})

    def _set_text_scale(self, scale: float) -> None:
        self.shell.change_settings(large_text=scale > 1, large_text_scale=scale)

    def _set_music(self, volume: int) -> None:
        self.shell.change_settings(music_volume=volume, muted=False)

    def _set_volume(self, volume: int) -> None:
        self.shell.change_settings(volume=volume, music_volume=self.shell.settings.music, muted=False)
        self.shell.sound.play("coin")


def _compose_column(form: Form, sections: list[Section], column: Box) -> None:
    step = column.h / sum(count + _HEADING for _, _, count, _ in sections)
    for title, icon, count, fill in sections:
        heading, column = column.cut_top(step * _HEADING)
        emblem, heading = heading.cut_bottom(min(heading.h, 54))[0].cut_left(40, 12)
        form.icon(icon, emblem)
        form.text(title, heading, 30, palette.DARK_WOOD)
        form.add(Plate(palette.SAND, 2), Box(emblem.x, heading.bottom - 3, column.w, 3))
        rows, column = column.cut_top(step * count)
        fill(form, [Box.around(row.centre, row.w, min(80, row.h - 8)) for row in rows.rows(count)])


def _slider(form: Form, name: str, box: Box, percent: int, change: Callable[[int], None]) -> None:
    figure, track = box.cut_right(90, 6)
    form.slider(name, track, percent, change)
    form.text(f"{percent}%", figure, 28, align="right")


def _labelled(form: Form, row: Box, label: Text) -> Box:
    left, rest = row.cut_left(row.w * 0.28, 8)
    form.text(label, left, 28)
    return rest
