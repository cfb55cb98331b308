"""Players' names that need no typing."""

from collections.abc import Callable
from functools import partial

from game.core import catalogue
from game.core.cleaning import clean
from game.core.header import COLOURS, default_name, name_for_reader
from game.core.text import Text, tr
from game.registry import rules_for
from game.storage.library import Library
from game.storage.settings import Settings
from game.window.forms.field import Entry

# Not in the catalogue, since a family may want them in a language other than the one in force.
READY_MADE = {
    "en": ("Mum", "Dad", "Grandma", "Grandpa", "Biscuit", "Mango", "Pickle", "Ziggy", "Noodle"),
    "zh-Hans": ("妈妈", "爸爸", "奶奶", "爷爷", "哥哥", "姐姐", "弟弟", "妹妹", "团团"),
    "zh-Hant": ("媽媽", "爸爸", "阿嬤", "阿公", "哥哥", "姊姊", "弟弟", "妹妹", "圓圓"),
}
_MOST_REMEMBERED = 18


def known_names(settings: Settings) -> list[str]:
    """Those used before, the latest first, and then the ready-made ones."""
    library = Library(rules_for)
    library.scan()
    library.read(0.05)
    used = [settings.name, *(seat.name for seat in settings.setup.seats if seat.kind == "human")]
    people = (seat for summary in library.summaries()[:100] for seat in summary.seats if not seat.is_bot)
    used += [name_for_reader(seat.name, is_bot=False) for seat in people]
    unchosen = {"", *map(default_name, range(len(COLOURS)))}
    remembered = [name for name in dict.fromkeys(map(clean, used)) if name not in unchosen][:_MOST_REMEMBERED]
    languages = sorted(READY_MADE, key=lambda language: language != catalogue.language())
    return list(dict.fromkeys([*remembered, *(name for language in languages for name in READY_MADE[language])]))


def name_entry(settings: Settings, name: str, change: Callable[[str], object], placeholder: Text | str = "") -> Entry:
    return Entry(tr("Choose a name"), clean(name), change, placeholder, suggestions=partial(known_names, settings))
