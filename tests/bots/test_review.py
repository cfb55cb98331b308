import pytest

from game.bots import review
from game.bots.report import report
from game.bots.worker import InlineThinker
from game.core.judging.chances import win_shares
from game.core.rules import CHANCE
from game.core.strategy import Deadline, Strategy


class ScoreWatcher(Strategy):
    """A strategy whose every verdict a test can work out: a point of lead is worth half a percent."""

    slip = 0.004
    hard = None

    def __init__(self, rules):
        self.rules = rules

    def easy(self, state, rng):
        return self.medium(state, rng)

    def medium(self, state, rng):
        return self.rules.legal(state)[-1]

    def win_chances(self, state):
        first, second = self.rules.scores(state)
        lead = (first - second) / 200 + 0.1 * (getattr(state, "drawn", None) == "coin")
        return [0.5 + lead, 0.5 - lead]

    def rate(self, state, rng, deadline):
        seat, rules = self.rules.turn(state), self.rules
        rated = [(move, self.win_chances(rules.apply(state, move))[seat]) for move in rules.legal(state)]
        return sorted(rated, key=lambda pair: -pair[1])


@pytest.fixture
def watcher(log, monkeypatch):
    watcher = ScoreWatcher(log.rules)
    monkeypatch.setattr(review, "strategy_for", lambda game: watcher)
    return watcher


def test_a_real_review_covers_the_whole_game(log):
    analysis = InlineThinker().analyse(log)
    assert analysis.done
    assert not analysis.failed
    assert [sum(chances) for chances in analysis.chances] == pytest.approx([1] * len(log.states))
    assert list(analysis.chances[-1]) == pytest.approx(win_shares(log.rules, log.state))
    decisions = analysis.costliest(0) + analysis.costliest(1)
    assert decisions
    for decision in decisions:
        state = log.states[decision.number]
        assert (decision.seat, decision.played.moves[0]) == (log.rules.turn(state), log.moves[decision.number])
        assert decision.best.moves[0] in set(log.rules.legal(state)) - {decision.played.moves[0]}


def test_the_costliest_decisions_are_the_three_that_gave_most_away(log, watcher):
    analysis = InlineThinker().analyse(log)
    for seat in (0, 1):
        costs = [
            watcher.rate(state, None, None)[0][1] - watcher.win_chances(after)[seat]
            for state, after in zip(log.states, log.states[1:], strict=False)
            if log.rules.turn(state) == seat
        ]
        worst = [cost for cost in sorted(costs, reverse=True)[:3] if cost >= watcher.slip]
        assert worst
        assert [decision.loss * watcher.slip for decision in analysis.costliest(seat)] == pytest.approx(worst)


def test_a_loss_within_the_noise_is_no_mistake_and_accuracy_goes_by_all_losses(log, watcher):
    strict = InlineThinker().analyse(log)
    watcher.slip = 1.0
    lenient = InlineThinker().analyse(log)
    assert strict.costliest(0) and not lenient.costliest(0)
    assert 0 < strict.accuracy(0) < lenient.accuracy(0) < 1


def test_the_report_names_the_turning_point_the_best_moment_and_each_mistake(log, watcher):
    analysis = InlineThinker().analyse(log)
    flat = [(0.5, 0.5)] * len(log.states)
    turn = next(each.number for each in analysis.costliest(0) if range(each.number, each.number + 1) in analysis.turns)
    analysis.chances = [
        *flat[: turn - 9],
        *[(0.9, 0.1)] * 5,
        *flat[:5],
        *[(0.05, 0.95)] * (len(flat) - turn - 2),
        (0, 1),
    ]
    accuracy, _, (turning, best, *mistakes) = report(analysis, 0)
    assert accuracy == round(100 * analysis.accuracy(0))
    assert (turning.kind, turning.number) == ("turn", turn) and "from 50% to 5%" in str(turning.story)
    state = log.states[best.number]
    chances = dict(watcher.rate(state, None, None))
    assert chances[log.moves[best.number]] == max(chances.values()) > chances[watcher.medium(state, None)]
    assert [moment.decision for moment in mistakes] == analysis.costliest(0)


def test_luck_is_what_the_draws_gave_beyond_their_expectation(log, watcher):
    analysis = InlineThinker().analyse(log)
    draws = [number for number, state in enumerate(log.states) if log.rules.turn(state) == CHANCE]
    assert sorted(analysis.draws) == draws
    if not draws:
        assert analysis.luck is None
        return
    coin, surprise = log.rules.parse("reveal coin"), 0
    for number in draws:
        weights = dict(log.rules.chances(log.states[number]))
        surprise += (log.moves[number] == coin) - weights.get(coin, 0) / sum(weights.values())
    assert abs(surprise) > 0.01
    assert analysis.luck == pytest.approx((0.1 * surprise, -0.1 * surprise))


def test_a_game_with_no_moves_has_a_review(log):
    analysis = InlineThinker().analyse(log.branch(0, log.header))
    assert (analysis.done, len(analysis.chances), analysis.costliest(0)) == (True, 1, [])


def test_the_chances_know_who_is_playing(log):
    start = log.branch(0, log.header)
    ahead, level, behind = (InlineThinker().analyse(start, levels).chances[0][0] for levels in ("65", "55", "56"))
    assert ahead > level + 0.1 and behind < level - 0.1


def test_the_graph_of_very_unequal_players_does_not_lie_flat(log, monkeypatch):
    monkeypatch.setattr(review.Analysis, "_judge", lambda *_, **__: ())
    analysis = InlineThinker().analyse(log, "19")
    early = [chances[0] for chances in analysis.chances[: len(log.moves) // 2]]
    assert analysis.among_equals and max(early) - min(early) > 0.15


def test_the_first_moments_come_long_before_the_end(log):
    analysis = review.Analysis(log)
    tasks, result, allowed = analysis.tasks(), None, 0
    while not report(analysis, 0).moments or not (analysis.costliest(0) or analysis.costliest(1)):
        task = tasks.send(result)
        result, allowed = task.run(Deadline.counted(10)), allowed + task.seconds * (task.run.func is review.judge)
    assert allowed < 1 and not analysis.done and report(analysis, 0)[:2] == (None, None)
