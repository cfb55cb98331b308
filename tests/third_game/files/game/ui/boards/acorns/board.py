from game.acorns.rules import ACORN, DRAW, KEEP, RULES, WASP, State

from game.core.text import tr
from game.ui import palette
from game.ui.canvas.effects import Appear, Burst, Floater, Fly
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Drawing, Plate, words
from game.ui.table.board import SHARED, Beat, Board, Choice, Gesture, Tag

NUT = Drawing(
    (100, 100),
    f'<ellipse cx="50" cy="58" rx="28" ry="36" fill="{palette.AMBER}" stroke="{palette.INK}" stroke-width="5"/>'
    f'<path d="M16 44Q50 -12 84 44Z" fill="{palette.DARK_WOOD}"/>',
)


class AcornBoard(Board[State, str]):
    backdrop = "scenery/jungle-table"

    def seat_shapes(self):
        return [(420, 260)]

    def shared_shapes(self):
        return [(480, 220)]

    def nameplate(self):
        return Box(20, 14, 380, 52)

    def draw_seat(self, sketch, state, seat, picked):
        basket = Box(20, 80, 380, 160)
        sketch.add(Plate(palette.PAPER, 24, palette.PLAYERS[self.header.seats[seat].colour], 6), sketch.box)
        sketch.add(Plate(palette.SAND), basket)
        sketch.spot(("basket", seat), basket, tr("A basket that holds {count}", count=state.baskets[seat]))
        for cell in basket.inset(8, 58).columns(9)[: state.baskets[seat]]:
            sketch.add(NUT, cell)

    def draw_shared(self, sketch, state, picked):
        bag, heap, count = sketch.box.inset(24, 40).columns(3, 12)
        sketch.add(Plate(palette.CREAM, 24), sketch.box)
        sketch.piece("bag", Art("icons/bag"), bag, tr("The bag"))
        if state.heap:
            sketch.piece("heap", NUT, heap, tr("The heap"), faces=True)
            sketch.add(words(state.heap, 80), count, faces=True)

    def gestures(self, state):
        paths = {DRAW: [("bag",)], KEEP: [("heap", ("basket", state.seat)), ("keep",)]}
        return [Gesture(path, move) for move in RULES.legal(state) for path in paths[move]]

    def refusal(self, state, path):
        return RULES.why_not(state, DRAW) if path == ("bag",) else None

    def prompt(self, state, picked):
        return tr("put the heap into your basket") if picked else tr("draw a tile, or keep the heap")

    def choices(self, state, picked):
        return [] if picked else [Choice("keep", tr("Keep"), "icons/check")]

    def tags(self, state, move):
        return [Tag(f"+{state.heap}", "icons/star")] if move == KEEP else []

    def beats(self, step):
        before, bag = step.before, self.place(step.before, SHARED, "bag")
        if step.move == ACORN:
            return [Beat(step.after, [Appear(*self.piece(step.after, SHARED, "heap"))], frozenset(["heap"]))]
        if step.move == WASP:
            return [Beat(step.after, [Floater(tr("A wasp!"), bag), Burst(bag)], sounds=[(0, "refuse")], hold=0.5)]
        if step.move == KEEP:
            flight = Fly(*self.piece(before, SHARED, "heap"), self.place(before, step.seat, ("basket", step.seat)))
            return [Beat(before, [flight._replace(fades=True)], frozenset(["heap"]))]
        return []

    def status(self, state):
        return tr("{count} in the bag", count=state.acorns + state.wasps)

    def last_round(self, state):
        return state.acorns < 2

    def mascots(self, state, seat):
        return "jungle/beaver", "jungle/raccoon"

    def bag(self, state):
        return [(NUT, state.acorns, tr("acorn")), (Art("icons/warning"), state.wasps, tr("wasp"))]


BOARD = AcornBoard
