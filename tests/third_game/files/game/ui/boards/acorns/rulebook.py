from game.ui.boards.acorns.board import NUT

from game.core.text import tr
from game.ui.teaching.diagrams import ARROW, marked, points, row, sized
from game.ui.teaching.rulebook import Entry, Page

_TURN = (
    Entry(tr("Draw"), tr("An acorn joins the heap."), row("icons/bag", ARROW, sized(NUT))),
    Entry(tr("Wasps"), tr("A wasp scatters the heap, and ends your turn."), marked(sized(NUT), "icons/close")),
)
_END = (Entry(tr("Keep"), tr("Each acorn that you keep is a point."), row(sized(NUT), ARROW, points(1))),)

PAGES = (Page(tr("Your turn"), "icons/hint", _TURN), Page(tr("The end"), "icons/trophy", _END))
