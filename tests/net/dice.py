"""A short game with choices, draws and undo, whose rules cost next to nothing: the protocol treats all games alike."""

from game.core.rules import CHANCE, Rules

_TURNS = 48
_CHOICES = ("roll", "add 1", "add 2")
_FACES = ("face 1", "face 2", "face 3")


class Dice:
    """A state is (players, turns taken, whether a die is rolling, a sum that depends on every move and its place)."""

    id, player_counts, options = "dice", range(2, 6), ()
    check, option, head_starts = Rules.check, Rules.option, Rules.head_starts
    parse = format = staticmethod(str)

    def complete_options(self, players, chosen, rng):
        return {}

    def start(self, players, options):
        return players, 0, False, 0

    def turn(self, state):
        players, turns, rolling, _ = state
        return CHANCE if rolling else turns % players if turns < _TURNS else None

    def legal(self, state):
        return _FACES if state[2] else _CHOICES

    def chances(self, state):
        return [(face, 1) for face in _FACES]

    def why_not(self, state, move):
        return None if move in self.legal(state) else "not now"

    def scores(self, state):
        return tuple(state[3] % (seat + 2) for seat in range(state[0]))

    def winners(self, state):
        return (state[3] % state[0],)

    def apply(self, state, move, events=None):
        players, turns, _, total = state
        return players, turns + (move != "roll"), move == "roll", (total * 7 + self.legal(state).index(move)) % 10**9


DICE = Dice()
