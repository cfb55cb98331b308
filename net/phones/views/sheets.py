"""What a page asks for when its menu is used: the rulebook, the move log and the bag."""

from game.ui.canvas.looks import shown
from game.ui.table.viewer import Viewer
from game.ui.teaching.rulebook import rulebook_for
from net.phones.views.encoding import line_json, look_json


def rulebook_json(game: str) -> object:
    return [
        {
            "title": shown(page.title),
            "icon": page.icon,
            "entries": [
                {"heading": shown(entry.heading), "text": shown(entry.text), "figure": look_json(entry.figure)}
                for entry in page.entries
            ],
        }
        for page in rulebook_for(game)
    ]


def log_json(viewer: Viewer) -> object:
    return [line_json(entry.text, entry.colour) for entry in viewer.view.journal.entries]


def bag_json(viewer: Viewer) -> object:
    tiles = viewer.view.board.bag(viewer.table.log.state) if viewer.aids.bag else ()
    return [{"look": look_json(look), "count": count, "name": shown(name)} for look, count, name in tiles]
