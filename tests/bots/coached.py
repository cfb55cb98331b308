"""Seeded games among weak bots, and the coach's words on them, each handed to the fact check."""

from random import Random

from game.bots import hints
from game.bots.selfplay import bot, play_out
from game.core.header import Header, Seat
from game.core.log import Log
from game.core.rules import CHANCE
from game.registry import rules_for, strategy_for
from tests.bots import fact_check

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def game_of(game, seed):
    rules, rng = rules_for(game), Random(seed)
    players = rules.player_counts[seed % len(rules.player_counts)]
    log = Log(rules, Header.new(game, list(map(Seat, NAMES[:players])), rules.complete_options(players, {}, rng)))
    for move in play_out(rules, log.state, [bot(game, rng.choice("234"), rng, 0) for _ in range(players)], rng).moves:
        log.play(move)
    return log


def choices(log):
    rules = log.rules
    return [
        at for at, state in enumerate(log.states[:-1]) if rules.turn(state) != CHANCE and len(rules.legal(state)) > 1
    ]


def hint_at(log, at, deadline):
    strategy, state = strategy_for(log.header.game), log.states[at]
    return hints.from_lines(log.rules, strategy, state, strategy.lines(state, Random(0), deadline), log.header.names)


def checked_hint(log, at, hint):
    lines = [line.moves for line in hint.lines]
    return fact_check.check_hint(log.rules, log.states[at], log.header.names, str(hint.text), lines)


def checked_moment(analysis, moment):
    lines = ()
    if decision := moment.decision:
        pair = (decision.best, decision.played) if moment.better else (decision.played, decision.obvious)
        lines = [line.moves for line in pair]
    return fact_check.check_moment(analysis.log, moment.number, str(moment.story), lines, analysis.chances)
