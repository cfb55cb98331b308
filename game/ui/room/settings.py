"""What a table may set for any game: its aids and its turn timer."""

from msgspec.structs import replace

from game.core.text import Text, tr, trc
from game.registry import rules_for
from game.room.commands import SetAids, SetTimer
from game.room.room import Timer
from game.tables.host import GRACE_SECONDS
from game.ui.room.offers import Offer, Viewpoint
from game.ui.room.words import duration

_AIDS = (
    ("hints", tr("Hints"), "hint", tr("Anyone may ask for a good move and its reason.")),
    ("bag", tr("Bag contents"), "bag", tr("Anyone may look at which tiles are yet to be drawn.")),
    ("live_scores", tr("Live scores"), "star", tr("The scores show all through the game.")),
)
_TIMES = {0: trc("turn timer", "None")} | {seconds: duration(seconds) for seconds in (30, 60, 120, 300)}


def aids_of(game: str | None) -> list[tuple[str, Text, str, Text]]:
    """The name, label, icon and explanation of each that means something in the game, or with None in any."""
    return [aid for aid in _AIDS if aid[0] != "bag" or game is None or rules_for(game).has_bag]


def aid_switches(view: Viewpoint) -> list[Offer]:
    """Each is `chosen` while it is on, and its command flips it."""
    aids, switches = view.room.aids, []
    for name, label, icon, _ in aids_of(view.room.game):
        flip = SetAids(replace(aids, **{name: not getattr(aids, name)}))
        switches.append(view.judged(Offer(("aid", name), label, f"icons/{icon}", flip, chosen=getattr(aids, name))))
    return switches


def times(view: Viewpoint) -> list[Offer]:
    timer, offers = view.room.timer, []
    for seconds, label in _TIMES.items():
        command = SetTimer(timer.but(seconds=seconds) if seconds else Timer())
        offers.append(view.judged(Offer(("seconds", seconds), label, None, command, chosen=seconds == timer.seconds)))
    return offers


def timer_switch(view: Viewpoint) -> Offer:
    timer = view.room.timer
    label = tr("A bot finishes the turn {time} after the nudge", time=duration(GRACE_SECONDS))
    offer = Offer("plays", label, "icons/bot", SetTimer(timer.but(plays=not timer.plays)), chosen=timer.plays)
    return view.judged(offer) if timer.seconds else offer._replace(why_not=tr("Choose a time first."))
