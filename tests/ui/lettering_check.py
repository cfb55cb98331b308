"""Finds text that does not fit its box."""

from game.ui.canvas.looks import Label
from game.window.render import wrapping


def cramped(items, text_scale, least_share):
    """The labels that are cut short, or shrunk below that share of their usual size."""
    found = []
    for look, box, *_ in items:
        if isinstance(look, Label):
            size, lines = wrapping.fit(look.text, look.size * text_scale, box.size, look.bold)
            if "".join("".join(lines).split()) != "".join(look.text.split()) or size < look.size * least_share:
                found.append(look.text)
    return found
