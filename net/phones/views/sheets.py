"""What a page asks for when its menu is used: the rulebook, the move log and the bag."""

from game.registry import GAMES
from game.ui.table.viewer import Viewer
from game.ui.teaching.rulebook import rulebook_for
from net.phones.views.encoding import line_of


def sheet_of(name: str, game: str, viewer: Viewer | None) -> object:
    """Of what the viewer shows. With none, there is only the rulebook of that game."""
    if viewer is None:
        return _rulebook(game, None) if name == "rulebook" and game in GAMES else []
    view = viewer.view
    if name == "rulebook":
        return _rulebook(view.log.header.game, viewer.rulebook_page())
    if name == "log":
        return [line_of(entry.text, entry.face) for entry in view.journal.entries]
    tiles = view.board.bag(view.playback.settled) if viewer.aids.bag else ()
    return [{"look": look, "count": count, "name": name} for look, count, name in tiles]


def _rulebook(game: str, in_hand: int | None) -> object:
    return [page._asdict() | {"open": number == in_hand} for number, page in enumerate(rulebook_for(game))]
