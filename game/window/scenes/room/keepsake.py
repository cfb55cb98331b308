"""The picture of the evening, which can be saved."""

from datetime import datetime
from io import BytesIO

import pygame

from game.core.text import tr
from game.storage import paths
from game.storage.textfile import replace_file
from game.ui.canvas.geometry import Box
from game.ui.life.keepsake import SIZE, keepsake
from game.ui.room.lobby import Standing
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.render.sprites import Sprite, Sprites
from game.window.shell.shell import Shell


class KeepsakeScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, tally: list[Standing], games: int) -> None:
        super().__init__(shell)
        self._taken = datetime.now()
        self._picture = keepsake(tally, games, self._taken.date())

    def compose(self, form: Form) -> None:
        bar, room = form.page(tr("The picture of the evening"), "trophy", (1400, 1020)).cut_bottom(ROW, GAP)
        form.add(self._picture, room)
        form.button("save", Box.around(bar.centre, 420, ROW), tr("Save the picture"), self._save, icon="export")
        form.default = "save"

    def _save(self) -> None:
        image = BytesIO()
        pygame.image.save(Sprites().get(Sprite(self._picture, SIZE)), image, "png")
        try:
            path = paths.data_folder() / "pictures" / f"evening-{self._taken:%Y-%m-%d-%H%M%S}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, image.getvalue())
        except OSError as error:
            self.tell(tr("The picture could not be saved: {reason}", reason=error.strerror or str(error)))
        else:
            self.tell(tr("The picture is saved as {path}", path=str(path)))
