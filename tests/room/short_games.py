"""Two games of a dozen moves, one for up to five and one for up to three."""

from game.core.errors import InputError
from game.core.options import with_steps
from game.core.text import tr
from game.registry import rules_for
from tests.net.dice import Dice

_TURNS = 12


class ShortDice(Dice):
    options = rules_for("zooloretto").options

    def __init__(self, id, most):
        self.id, self.title, self.player_counts = id, id, range(2, most + 1)

    def complete_options(self, players, chosen, rng):
        return with_steps({}, self.head_starts.steps(chosen, players))

    def turn(self, state):
        return super().turn(state) if state[1] < _TURNS else None

    def scores(self, state):
        return [state[3] // 3**seat % 10 for seat in range(state[0])]

    def winners(self, state):
        scores = self.scores(state)
        return [seat for seat, score in enumerate(scores) if score == max(scores)]


GAMES = {"five": ShortDice("five", 5), "three": ShortDice("three", 3)}


def short_rules(game):
    if game not in GAMES:
        raise InputError(tr("unknown game"))
    return GAMES[game]
