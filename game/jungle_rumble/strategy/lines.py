"""The play that the search expects after a move, in real moves."""

from game.jungle_rumble.moves import FOLLOW_LEADER, HIRE_CLERK, HIRE_HELPER, REST, Move
from game.jungle_rumble.pieces import MONKEY
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import OVER, WORK, State
from game.jungle_rumble.strategy.advice import Verdict
from game.jungle_rumble.strategy.judge import Judge
from game.jungle_rumble.strategy.lookahead import tidy_placement
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.sketch import Plan, sketch


def spelled_out(state: State, verdict: Verdict, judge: Judge) -> tuple[Move, ...]:
    """To the end of the next round. Where the search saw no further, each seat makes the judge's first choice."""
    last_round, play = state.round + 1, iter(verdict.play)
    moves: list[Move] = []

    def step(opening: list[Move], clerks: int) -> None:
        nonlocal state
        while opening or state.phase is WORK:
            if opening:
                move = opening.pop(0)
            elif state.expert is MONKEY:
                move, clerks = HIRE_CLERK if clerks > 0 else HIRE_HELPER, clerks - 1
            else:
                move = tidy_placement(state)
            moves.append(move)
            state = RULES.apply(state, move)

    how = verdict.how
    step([verdict.move, *steps(how)], how.clerks) if isinstance(how, Plan) else step([verdict.move], how)
    while state.phase is not OVER and state.round <= last_round:
        choices = [choice[3] for choice in judge.choices(sketch(state), varied=1)]
        # A node that several moves share may have seen another land, in which other turns are possible.
        how = expected if (expected := next(play, None)) is not None and expected in choices else choices[0]
        step(steps(how), how.clerks) if isinstance(how, Plan) else step([FOLLOW_LEADER if how else REST], how - 1)
    return tuple(moves)
