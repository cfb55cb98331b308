"""What a page asks for when its menu is used: the rulebook, the move log, the bag and the review."""

from game.bots.ratings import Ratings
from game.bots.report import in_words
from game.bots.review import Analysis
from game.core.text import tr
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


def review_json(analysis: Analysis, ratings: Ratings, seats: list[int]) -> object:
    """Of a phone's own seats, or of all for a spectator. The page asks again until it is done."""
    if not analysis.done:
        return {
            "done": False,
            "lines": [line_json(tr("Analysing… {percent}%", percent=round(analysis.progress * 100)), None)],
        }
    players = analysis.log.header.seats
    told = [(text, seat) for seat in seats or range(len(players)) for text in in_words(analysis, seat, ratings)]
    return {"done": True, "lines": [line_json(text, players[seat].colour) for text, seat in told]}
