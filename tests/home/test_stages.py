"""The journeys' stages: that each can be won, and what counts as having played one."""

import pytest

from game.core.assets import ASSETS
from game.core.goals.journeys import SEAT, is_open, journey, next_stage, stage_of
from game.core.header import Seat
from game.core.log import Log
from game.core.people import new_person
from game.core.players import note_players
from game.registry import GAMES, rules_for
from scripts.find_stages import played

STAGES = [stage for game in GAMES for stage in journey(game)]
FIRST = journey("zooloretto")[0]


def solution(stage):
    """Its log, against the dealer and the bots of a real table."""
    moves = map(rules_for(stage.game).parse, stage.solution)
    return played(stage, lambda state: next(moves))


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.id)
def test_the_stored_solution_earns_every_star(stage):
    """If a bot has changed, scripts/find_stages.py finds new ones."""
    start = stage.log(rules_for(stage.game), new_person("Ada"))
    assert start.turn == SEAT and stage_of(start.header) == stage and stage.stars(start) == 0
    assert not any(each.met for each in stage.progress(start))
    assert stage.stars(solution(stage)) == 3
    for picture in stage.picture, *(each.picture for each in stage.progress(start)):
        assert (ASSETS / "art" / f"{picture}.svg").exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_journey_has_twenty_stages_and_most_are_short(game):
    stages = journey(game)
    assert len({stage.id for stage in stages}) == len({stage.seed for stage in stages}) == 20
    assert sum(0 < stage.rounds <= 5 for stage in stages) >= 15


def test_a_game_need_have_no_journey(third_game):
    assert journey(third_game) == journey("../badges") == ()


def test_the_other_stars_need_the_first():
    log, (first, second, third) = solution(FIRST), FIRST.goals
    assert FIRST._replace(goals=(first._replace(amount=9), second, third)).stars(log) == 0
    assert FIRST._replace(goals=(first, second._replace(amount=9), third)).stars(log) == 2


def test_only_what_follows_the_set_position_counts():
    log = FIRST.log(rules_for(FIRST.game), new_person("Ada"))
    whole = FIRST._replace(opening=(), goals=(FIRST.goals[0]._replace(measure="coins"),))
    assert whole.progress(log)[0].met and not whole._replace(opening=FIRST.opening).progress(log)[0].met


def test_another_position_or_opponent_earns_nothing():
    log = solution(FIRST)
    assert FIRST._replace(opening=("take 1", *FIRST.opening[1:])).stars(log) == 0
    assert FIRST._replace(opponents=("9",)).stars(log) == 0


def test_a_bot_cannot_earn_the_stars_for_somebody():
    won = solution(FIRST)
    log, (person, bot) = Log(won.rules, won.header), won.header.seats
    for number, move in enumerate(won.moves):
        if number in (FIRST.start + 1, FIRST.start + 4):
            note_players(log, [Seat("Ada", "9", person=person.person) if number == FIRST.start + 1 else person, bot])
        log.play(move)
    assert FIRST.stars(log) == 0


def test_a_star_opens_the_next_stage():
    stages = journey(FIRST.game)
    for stars, opened, following in ({}, 1, 0), ({stages[0].id: 1}, 2, 1), ({stages[0].id: 3, stages[1].id: 1}, 3, 2):
        assert [stage for stage in stages if is_open(stage, stars)] == list(stages[:opened])
        assert next_stage(FIRST.game, stars) == stages[following]
