"""Paints the options that a game declares."""

from functools import partial

from game.core.rules import AnyRules
from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item
from game.ui.room.house_rules import Switching
from game.ui.room.lobby import Picking
from game.ui.room.offers import Offer
from game.window.forms.form import Form
from game.window.scenes.room.scene import RoomScene

_CAPTION = 42


def compose_options(scene: RoomScene, form: Form, box: Box, rules: AnyRules, options: list[Picking]) -> None:
    """A game with nothing to choose shows a few of its pieces instead."""
    if not options:
        caption, row = box.cut_top(_CAPTION)
        form.text(rules.pitch or "", caption, 27, palette.SOFT_INK, align="centre")
        for piece, cell in zip(rules.pieces, row.columns(len(rules.pieces) or 1), strict=False):
            form.icon(piece, cell)
    for option, room in zip(options, box.rows(len(options) or 1, 4), strict=False):
        caption, row = room.cut_top(_CAPTION)
        form.text(option.caption, caption, 27, palette.SOFT_INK)
        for thing, cell in zip(option.things, row.columns(len(option.things), 8), strict=True):
            about = thing.label if isinstance(thing.label, Text) else None
            face = partial(_thing_face, thing, option.complete and not thing.chosen)
            pick = partial(scene.take_up, thing)
            form.button(thing.key, cell, "", pick, selected=thing.chosen, about=about, content=face).sound = "select"


def compose_switch(scene: RoomScene, form: Form, box: Box, switch: Switching) -> None:
    choices = zip(switch.offers, switch.times, (None, switch.about), box.columns(2, 8), strict=True)
    for offer, time, about, cell in choices:
        pick = partial(scene.take_up, offer)
        button = form.button(offer.key, cell, offer.label, pick, detail=time, size=29, selected=offer.chosen)
        button.why_not, button.about, button.sound = offer.why_not, about, "select"


def _thing_face(thing: Offer, left_out: bool, face: Box, ink: str) -> list[Item]:
    items = [Item(Art(thing.icon or "", grey=left_out), face.inset(6), 0.5 if left_out else 1)]
    return [*items, Item(Art("icons/check"), Box(face.right - 42, face.bottom - 42, 36, 36))] if thing.chosen else items
