"""What things are called, for every sentence and label."""

from typing import Final

from game.core.text import Text, trc, trn
from game.jungle_rumble.legal import helpers_bring
from game.jungle_rumble.pieces import BEAVER, BUFFALO, MONKEY, RACCOON, TIGER, Expert

EXPERT_NAMES: Final = {
    TIGER: trc("expert", "tiger"),
    BUFFALO: trc("expert", "buffalo"),
    BEAVER: trc("expert", "beaver"),
    RACCOON: trc("expert", "raccoon"),
    MONKEY: trc("expert", "monkey"),
}


def haul(expert: Expert, helpers: int) -> Text:
    """What so many helpers bring from a card: "5 food", "2 rivers"."""
    amount = helpers_bring(expert, helpers)
    if expert is TIGER:
        return trn("{n} food", "{n} food", amount)
    if expert is RACCOON:
        return trn("{n} gold", "{n} gold", amount)
    if expert is BUFFALO:
        return trn("{n} field", "{n} fields", amount)
    if expert is BEAVER:
        return trn("{n} river", "{n} rivers", amount)
    return trn("{n} kitten", "{n} kittens", amount)
