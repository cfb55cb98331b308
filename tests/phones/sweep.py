"""Looks for taps that would go astray and for words that are cut: in real positions, on screens of every size.

The tests take a small sample, and benchmarks/phone_screens.py takes it all. flaws.js has the checks.
"""

from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.phones.tapping import play_to_the_end
from tests.ui.driver import golden

FLAWS = Path(__file__).with_name("flaws.js").read_text("utf-8")
GAMES = ["zooloretto-5p-07", "zooloretto-3p-04", "zooloretto-2p-01", "jungle-rumble-4p-12", "jungle-rumble-2p-01"]
NAMES = ["Bartholomew Woodward", "小明", "Player 3", "Player 4", "Player 5"]
LOCALES = ["en-GB", "zh-CN", "zh-TW"]
UPRIGHT = [(320, 568), (360, 640), (360, 740), (375, 667), (390, 664), (412, 915), (820, 1180)]
# On its side, a browser's own bars leave less than the phone has.
SIZES = [*UPRIGHT, *((height, width) for width, height in UPRIGHT), (667, 331), (844, 340)]
SCREENS = list(product(SIZES, (False, True)))
SET_TEXT = """(large) => {
  localStorage.largeText = large ? "on" : "off";
  document.documentElement.classList.toggle("large-text", large);
}"""


class Position(NamedTuple):
    game: str
    moves: int
    kind: str


def positions(game):
    """The first and the last of each kind of decision, and the results."""
    log, found = golden(game), {}
    for moves, state in enumerate(log.states[:-1]):
        if log.rules.turn(state) >= 0 and len(legal := log.rules.legal(state)) > 1:
            kind = log.rules.format(legal[-1]).split()[0] if state.phase.name == "WORK" else state.phase.name.lower()
            found.setdefault(kind, []).append(Position(game, moves, kind))
    ends = [each for alike in found.values() for each in dict.fromkeys([alike[0], alike[-1]])]
    return [*ends, Position(game, len(log.moves) - 1, "results")]


def sit_down(visit, position, locale="en-GB", **phone):
    """A phone in the seat that is on turn, with bots in the others."""
    log = golden(position.game)
    seat, players = log.rules.turn(log.states[position.moves]), len(log.header.seats)
    names = [NAMES[(each - seat) % players] for each in range(players)]
    host = visit.host_position(position.game, position.moves, names, bots=set(range(players)) - {seat})
    phone = visit.phone(host.url, locale=locale, **phone).join(NAMES[0])
    if position.kind == "results":
        play_to_the_end([phone], lambda picks: None)
    else:
        phone.options()
    return host, phone


def flaws_on(phone, screens, each_screen=lambda screen: None):
    """A screen is a size, and whether the text is large."""
    found = []
    for (width, height), large in screens:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.evaluate(SET_TEXT, large)
        screen = f"{width}x{height}{'-large' * large}"
        found += [f"{screen}: {flaw}" for flaw in phone.evaluate(FLAWS)]
        each_screen(screen)
    return found


def begin_a_move(phone, rng):
    """Picks something that does not yet make a move, if there is any. The others say after a dash what they bring."""
    steps = phone.page.locator("main .target:enabled:not([aria-label*=' — '])")
    if not (count := steps.count()):
        return False
    steps.nth(rng.randrange(count)).dispatch_event("click")
    phone.page.locator("#tools .stop").wait_for()
    return True


def sweep(phone, screens, seed, each_screen=lambda screen: None):
    """The position as it is, and then with a move half made."""
    found = flaws_on(phone, screens, each_screen)
    if begin_a_move(phone, Random(seed)):
        half_made = flaws_on(phone, screens[::-1], lambda screen: each_screen(f"{screen}-picked"))
        found += [f"half-made, {flaw}" for flaw in half_made]
    return found
