"""What a page asks for when its menu is used: the rulebook, the move log and the bag."""

from game.registry import GAMES
from game.ui.canvas.looks import shown
from game.ui.table.viewer import Viewer
from game.ui.teaching.rulebook import rulebook_for
from net.phones.views.encoding import line_json, look_json


def sheet_json(name: str, game: str, viewer: Viewer | None) -> object:
    """Of what the viewer shows. With none, there is only the rulebook of that game."""
    if viewer is None:
        return _rulebook_json(game, None) if name == "rulebook" and game in GAMES else []
    if name == "rulebook":
        return _rulebook_json(viewer.view.log.header.game, viewer.rulebook_page())
    return _log_json(viewer) if name == "log" else _bag_json(viewer)


def _rulebook_json(game: str, in_hand: int | None) -> object:
    return [
        {
            "title": shown(page.title),
            "icon": page.icon,
            "open": number == in_hand,
            "entries": [
                {"heading": shown(entry.heading), "text": shown(entry.text), "figure": look_json(entry.figure)}
                for entry in page.entries
            ],
        }
        for number, page in enumerate(rulebook_for(game))
    ]


def _log_json(viewer: Viewer) -> object:
    return [line_json(entry.text, entry.face) for entry in viewer.view.journal.entries]


def _bag_json(viewer: Viewer) -> object:
    tiles = viewer.view.board.bag(viewer.view.playback.settled) if viewer.aids.bag else ()
    return [{"look": look_json(look), "count": count, "name": shown(name)} for look, count, name in tiles]
