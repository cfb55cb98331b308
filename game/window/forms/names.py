"""The field for a player's name, with names that need no typing."""

from collections.abc import Callable

from game.core import catalogue
from game.core.cleaning import clean
from game.core.text import Text, tr
from game.window.forms.field import Entry

# Not in the catalogue, since a family may want them in a language other than the one in force.
READY_MADE = {
    "en": ("Mum", "Dad", "Grandma", "Grandpa", "Biscuit", "Mango", "Pickle", "Ziggy", "Noodle"),
    "zh-Hans": ("妈妈", "爸爸", "奶奶", "爷爷", "哥哥", "姐姐", "弟弟", "妹妹", "团团"),
    "zh-Hant": ("媽媽", "爸爸", "阿嬤", "阿公", "哥哥", "姊姊", "弟弟", "妹妹", "圓圓"),
}


def _ready_made() -> list[str]:
    languages = sorted(READY_MADE, key=lambda language: language != catalogue.language())
    return list(dict.fromkeys(name for language in languages for name in READY_MADE[language]))


def name_entry(name: str, change: Callable[[str], object], placeholder: Text | str = "") -> Entry:
    return Entry(tr("Choose a name"), clean(name), change, placeholder, suggestions=_ready_made)
