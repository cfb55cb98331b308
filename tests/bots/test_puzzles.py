from collections import Counter
from pathlib import Path
from statistics import median

import msgspec
import pytest

from game.bots.puzzles import MOST_OWN, OWN, Progress, Puzzle, shipped
from game.bots.review import judge
from game.bots.solving import Solving
from game.core.assets import ASSETS
from game.core.errors import InputError
from game.core.strategy import Deadline
from game.registry import GAMES, rules_for, strategy_for
from game.storage.home import Home
from game.storage.record import read_record
from game.ui.table.screen import Screen
from game.ui.teaching.puzzle_viewer import PuzzleViewer

GAME = "zooloretto"
SAMPLES = Path(__file__).parents[1] / "samples"


def progress(name="Ada"):
    home = Home()
    return Progress(home, home.named(name))


@pytest.mark.parametrize("game", GAMES)
def test_there_are_a_hundred_in_themes_and_no_move_answers_a_fifth(game):
    puzzles = shipped(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
    assert {puzzle.theme for puzzle in puzzles} == {theme.id for theme in strategy_for(game).themes}
    assert max(Counter(answer for puzzle in puzzles for answer in puzzle.answers).values()) <= len(puzzles) / 5
    assert all((ASSETS / "art" / f"{theme.picture}.svg").is_file() for theme in strategy_for(game).themes)


@pytest.mark.parametrize("game", GAMES)
def test_each_solution_is_legal_and_shows_its_theme(game):
    for puzzle in shipped(game):
        log = puzzle.log("Ada")
        solution = puzzle.solution(log)
        assert log.header.names[log.turn] == "Ada" and puzzle.better[0] in puzzle.answers
        assert puzzle.topic.amount(log.state, solution) > 0
        assert len(puzzle.answers) <= len(log.rules.legal(log.state)) / 2


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_try_is_played_on_and_priced_and_changes_nothing(game):
    costs = []
    for puzzle in shipped(game)[::15]:
        solving = Solving(puzzle, log := puzzle.log())
        solution, wrong = list(solving.to_come), log.rules.parse(puzzle.worse[0])
        refutation = solving.judge(wrong)
        assert refutation.moves[0] == wrong and solving.to_come == solution
        costs.append(refutation.points)
    assert median(costs) >= strategy_for(game).slip


def test_tiles_may_be_placed_in_any_order():
    puzzle = next(each for each in shipped(GAME) if [move[:4] for move in each.better] == ["take", "plac", "plac"])
    solving = Solving(puzzle, log := puzzle.log())
    _, first, second = solving.to_come
    log.play(solving.to_come.pop(0))
    assert solving.judge(second) is None and solving.to_come == [second, first]


def test_trying_again_goes_on_until_the_win():
    log = read_record(SAMPLES / "zooloretto-coach.jsonl", rules_for).whole()
    decision = judge(GAME, log.states[348], 348, log.moves[348:349], log.header.names, Deadline.counted(600))
    ada = progress()
    viewer = PuzzleViewer(puzzle := Puzzle.of_mistake(log, decision), ada, Screen((1280, 720), animated=False))
    viewer.submit(decision.best.moves[0])
    assert not (viewer.played or ada.is_solved(puzzle))
    while not viewer.played:
        viewer.submit(viewer.solving.to_come[0])
    assert ada.is_solved(puzzle) and log.rules.winners(viewer.table.log.state) == [decision.seat]


def test_two_windows_keep_each_others_progress():
    first, second, third, *_ = shipped(GAME)
    here, there = progress(), progress()
    here.mark_solved(first)
    there.mark_solved(second)
    assert [progress().is_solved(each) for each in (first, second, third)] == [True, True, False]


def test_the_next_puzzle_gets_harder_with_success_and_gentler_after_misses():
    ada, puzzle, seen = progress(), None, []
    for solves in [True] * 7 + [False] * 4:
        seen.append(puzzle := ada.next_for(GAME, puzzle))
        ada.mark_solved(puzzle) if solves else ada.mark_missed(puzzle)
    assert [each.grade for each in seen] == [1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 1]
    assert len({each.id for each in seen}) == len(seen)


@pytest.mark.parametrize("game", GAMES)
def test_all_sixty_puzzles_of_the_second_release_stay_counted(game):
    ids = (SAMPLES / f"puzzle-ids-2.0.0-{game}.txt").read_text().split()
    home = Home()
    home.note(home.named("Ada").id, "solved", dict.fromkeys(ids, True))
    assert (progress().count_solved(game), progress().grade(game)) == (60, 3)


def test_only_the_newest_own_mistakes_are_kept_and_each_once():
    own = [msgspec.structs.replace(puzzle, grade=OWN) for puzzle in shipped(GAME)[: MOST_OWN + 3]]
    progress().add_own(own[:5])
    progress().add_own(own[3:])
    assert progress().own(GAME) == own[3:]


def test_each_person_has_their_own_progress():
    progress().mark_solved(puzzle := shipped(GAME)[0])
    progress().add_own([msgspec.structs.replace(puzzle, grade=OWN)])
    assert not (progress("Bo").is_solved(puzzle) or progress("Bo").own(GAME))


@pytest.mark.parametrize("damage", [{"moves": ("take 9",)}, {"moves": ("draw",)}, {"players": 9}, {"game": "chess"}])
def test_a_damaged_puzzle_is_refused(damage):
    with pytest.raises(InputError):
        msgspec.structs.replace(next(each for each in shipped(GAME) if each.players == 2), **damage).log()
