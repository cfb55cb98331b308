"""The search's fast model, against the rules that it stands for."""

import pytest

from game.jungle_rumble.moves import HIRE_CLERK, HIRE_HELPER, Act
from game.jungle_rumble.pieces import MONKEY
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, PREPARE
from game.jungle_rumble.strategy import plans
from game.jungle_rumble.strategy.lookahead import settled
from game.jungle_rumble.strategy.sketch import answers, lead, points, shops_of, sketch
from tests.jungle_rumble.tables import play, random_steps

games = pytest.mark.parametrize(("players", "seed"), [(players, seed) for players in (2, 3, 4) for seed in range(3)])


def states(players, seed, phase):
    return [state for state, _ in random_steps(players, seed) if state.phase is phase]


def plain(position):
    return position._replace(homes=[home._replace(plot=home.plot.land) for home in position.homes])


@games
def test_a_planned_turn_is_legal_and_comes_out_as_by_the_rules(players, seed):
    for state in states(players, seed, PREPARE):
        position, free = sketch(state), shops_of(state.villages[state.mover], only_free=True)
        assert [points(home) for home in position.homes] == RULES.scores(state)
        planned = plans.plain_plans(position, free)
        assert {plans.steps(plan)[-1] for plan in planned} >= {m for m in RULES.legal(state) if isinstance(m, Act)}
        for plan in [*planned, *(other for base in planned for other in plans.variations(position, base, free))]:
            moves = plans.steps(plan)
            if moves[-1].expert is MONKEY:
                moves += [HIRE_CLERK] * plan.clerks + [HIRE_HELPER] * (plan.sent - plan.clerks)
            (after,) = settled(play(state, *map(str, moves)))
            assert plain(lead(position, plan, free)) == plain(sketch(after))


@games
def test_a_followers_answers_are_those_of_the_rules(players, seed):
    for state in states(players, seed, FOLLOW):
        real = [after for move in reversed(RULES.legal(state)) for after in settled(RULES.apply(state, move))]
        assert [plain(after) for after in answers(sketch(state))] == [plain(sketch(after)) for after in real]
