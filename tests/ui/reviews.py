"""A thinker for tests that open the same review many times."""

from copy import copy
from typing import ClassVar

from game.bots.worker import InlineThinker
from game.storage.record import encode_record


class ReviewsOnce(InlineThinker):
    """With no time to think, a review is the same on any machine, and so need not be worked out twice."""

    made: ClassVar = {}

    def __init__(self):
        super().__init__(review_seconds=0)

    def analyse(self, log, levels=()):
        if (key := (encode_record(log), tuple(levels))) not in self.made:
            self.made[key] = super().analyse(log, levels)
        analysis = copy(self.made[key])
        analysis.log = log.copy()
        return analysis
