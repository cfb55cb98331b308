from game.acorns.rules import DRAW, KEEP, RULES, State

from game.core.strategy import Strategy


class AcornStrategy(Strategy[State, str]):
    def easy(self, state, rng):
        return rng.choice(RULES.legal(state))

    def medium(self, state, rng):
        return DRAW if state.acorns > state.heap * state.wasps else KEEP

    def hard(self, state, rng, deadline):
        return self.medium(state, rng)

    def rate(self, state, rng, deadline):
        best, chance = self.medium(state, rng), self.win_chances(state)[state.seat]
        return [(best, chance), *((move, chance * 0.8) for move in RULES.legal(state) if move != best)]

    def win_chances(self, state):
        if RULES.turn(state) is None:
            weights = [seat in RULES.winners(state) for seat in range(len(state.baskets))]
        else:
            weights = [2**count for count in state.baskets]
        return [weight / sum(weights) for weight in weights]


STRATEGY = AcornStrategy()
