"""Our house rules in words: what a head start gives, and which of them a game was played with."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.log import Log
from game.core.options import Gift, Switch
from game.core.text import Text, tr, trc, trn

ABOUT_HEAD_STARTS = tr("Our house rule: a head start for whoever needs one. A step is worth about one rung.")


class HeadStart(NamedTuple):
    steps: int
    gifts: Sequence[Gift]

    @property
    def words(self) -> Text:
        gifts = tuple(gift.words for gift in self.gifts)
        return trn("{n} step ahead: {gifts}", "{n} steps ahead: {gifts}", self.steps, gifts=gifts)


def about_switch(switch: Switch) -> Text:
    return tr("Our house rule: {rule}", rule=switch.about)


def house_rules_of(log: Log) -> list[Text]:
    """Sentences for the score sheet."""
    header, rules = log.header, log.rules
    switches = tuple(each.on for each in rules.options if isinstance(each, Switch) and each.is_on(header.options))
    ahead = tuple(
        trn("{n} step for {name}", "{n} steps for {name}", seat.head_start, name=seat.name)
        for seat in header.seats
        if seat.head_start and rules.head_starts
    )
    sentences = [tr("House rule: {rules}.", rules=switches)] if switches else []
    return [*sentences, tr("Head start: {steps}.", steps=ahead)] if ahead else sentences


def note_under_scores(log: Log, names: Sequence[str]) -> Text | None:
    """How a tie was settled, and the house rules."""
    note = log.rules.tie_break(log.state, names)
    for sentence in house_rules_of(log):
        note = trc("two sentences", "{first} {second}", first=note, second=sentence) if note else sentence
    return note
