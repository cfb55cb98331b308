from collections import Counter
from random import Random

import msgspec
import pytest

from game.bots.puzzles import MOST_OWN, OWN, Progress, shipped
from game.core.errors import InputError
from game.core.strategy import Deadline
from game.registry import GAMES, strategy_for
from game.storage.home import Home

GAME = "zooloretto"


@pytest.mark.parametrize("game", GAMES)
def test_each_puzzle_opens_has_a_reason_and_is_solved_by_todays_bot(game):
    puzzles, strategy = shipped(game), strategy_for(game)
    assert Counter(puzzle.grade for puzzle in puzzles) == {1: 20, 2: 20, 3: 20}
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        log = puzzle.log("Ada")
        assert log.header.names[log.turn] == "Ada"
        assert log.rules.format(strategy.rate(log.state, Random(0), Deadline.counted(0))[0][0]) in puzzle.answers
        assert len(puzzle.answers) < len(log.rules.legal(log.state))
        assert str(puzzle.reason(log).text)


def progress(name="Ada"):
    home = Home()
    return Progress(home, home.named(name))


def test_two_windows_keep_each_others_progress_and_the_next_puzzle_is_an_unsolved_one():
    first, second, third, *_, last = progress().puzzles(GAME, 1)
    here, there = progress(), progress()
    here.mark_solved(first)
    there.mark_solved(second)
    later = progress()
    assert [later.is_solved(each) for each in (first, second, third)] == [True, True, False]
    assert later.next_after(first) == later.next_after(last) == third


def test_only_the_newest_own_mistakes_are_kept_and_each_once():
    own = [msgspec.structs.replace(puzzle, grade=OWN) for puzzle in shipped(GAME)[: MOST_OWN + 3]]
    progress().add_own(own[:5])
    progress().add_own(own[3:])
    assert progress().puzzles(GAME, OWN) == own[3:]


def test_each_person_has_their_own_progress():
    progress().mark_solved(puzzle := shipped(GAME)[0])
    progress().add_own([msgspec.structs.replace(puzzle, grade=OWN)])
    assert not (progress("Bo").is_solved(puzzle) or progress("Bo").puzzles(GAME, OWN))


@pytest.mark.parametrize("damage", [{"moves": ("take 9",)}, {"moves": ("draw",)}, {"players": 9}, {"game": "chess"}])
def test_a_damaged_puzzle_is_refused(damage):
    with pytest.raises(InputError):
        msgspec.structs.replace(next(each for each in shipped(GAME) if each.players == 2), **damage).log()
