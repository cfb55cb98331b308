"""The part of the set-up that differs from game to game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.rules import Options
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.storage.settings import Setup
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item
from game.window.forms.form import Form
from game.zooloretto.names import species_name
from game.zooloretto.pieces import SPECIES, species_count

_CAPTION = 46


class GameOptions:
    """A game with nothing to choose shows a few of its pieces instead."""

    def __init__(self, pitch: Text, pieces: tuple[str, ...] = ()) -> None:
        self.pitch = pitch
        self._pieces = pieces

    def chosen(self, setup: Setup) -> Options:
        return {}

    def compose(self, form: Form, box: Box, setup: Setup, change: Callable[[Setup], object]) -> None:
        caption, row = box.cut_top(_CAPTION)
        form.text(self.pitch, caption, 27, palette.SOFT_INK, align="centre")
        for piece, cell in zip(self._pieces, row.columns(len(self._pieces)), strict=True):
            form.icon(piece, cell)


class SpeciesOptions(GameOptions):
    def chosen(self, setup: Setup) -> Options:
        return {"species": self._picked(setup)}

    def compose(self, form: Form, box: Box, setup: Setup, change: Callable[[Setup], object]) -> None:
        picked, needed = self._picked(setup), species_count(len(setup.seats))
        everything = needed == len(SPECIES)
        if everything:
            words = tr("With this many players, every species takes part.")
        elif not picked:
            words = tr("Pick up to {count} species, or leave them to chance.", count=needed)
        elif len(picked) < needed:
            words = trn(
                "{n} more species will be drawn by lot.", "{n} more species will be drawn by lot.", needed - len(picked)
            )
        else:
            words = tr("These species take part.")
        caption, row = box.cut_top(_CAPTION)
        form.text(words, caption, 27, palette.SOFT_INK)
        for species, cell in zip(SPECIES, row.columns(len(SPECIES), 8), strict=True):
            chosen = everything or species in picked
            # With enough picked, the one picked first makes room.
            after = [other for other in picked if other != species] if chosen else [*picked, species][-needed:]
            form.button(
                ("species", species),
                cell,
                "",
                partial(change, setup if everything else replace(setup, species=tuple(after))),
                selected=chosen,
                about=words if everything else species_name(species),
                content=partial(_species_face, species, chosen, len(picked) == needed and not chosen),
            ).sound = "select"

    def _picked(self, setup: Setup) -> list[str]:
        known = [species for species in dict.fromkeys(setup.species) if species in SPECIES]
        return known[-species_count(len(setup.seats)) :]


def _species_face(species: str, chosen: bool, left_out: bool, face: Box, ink: str) -> list[Item]:
    items = [Item(Art(f"zoo/{species}-figure", grey=left_out), face.inset(6), 0.5 if left_out else 1)]
    return [*items, Item(Art("icons/check"), Box(face.right - 42, face.bottom - 42, 36, 36))] if chosen else items


OPTIONS = {
    "zooloretto": SpeciesOptions(tr("Load the trucks, fill your enclosures and hope for babies.")),
    "jungle-rumble": GameOptions(
        tr("Put your kittens to work, water your fields and keep everyone fed."),
        tuple(
            f"jungle/{piece}"
            for piece in (
                "tiger",
                "buffalo",
                "kitten-ginger-awake",
                "beaver",
                "kitten-tuxedo-awake",
                "monkey",
                "raccoon",
            )
        ),
    ),
}
OPTIONS |= {game: GameOptions(rules_for(game).title) for game in GAMES if game not in OPTIONS}
