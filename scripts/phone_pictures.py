"""Takes pictures of phones at a table, by playing the real program in Chromium.

    python scripts/phone_pictures.py FOLDER

Needs the `test` extra, Chromium, and root for network namespaces.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.phones.household import Household  # noqa: E402

SIZE, DENSITY = (390, 800), 2
NAMES = ["Mango", "小明", "Pepper", "Tofu"]


class Shot(NamedTuple):
    """A position of a recorded game, as the first player's phone shows it after some taps."""

    golden: str
    moves: int
    players: int
    locale: str
    taps: int = 0


SHOTS = {
    "zooloretto": Shot("zooloretto-3p-03", 273, 3, "en-GB"),
    "zooloretto-unloading": Shot("zooloretto-3p-03", 220, 3, "zh-CN", taps=1),
    "jungle-rumble": Shot("jungle-rumble-3p-03", 138, 3, "en-GB"),
    "jungle-rumble-fields": Shot("jungle-rumble-3p-03", 139, 3, "zh-TW"),
}


def phone_pictures(folder: Path) -> dict[str, Path]:
    """Writes a PNG of each shot, and of the first screen that a phone shows."""
    taken = {name: folder / f"{name}.png" for name in ("welcome", *SHOTS)}
    with tempfile.TemporaryDirectory() as scratch, closing(Household(Path(scratch))) as household:
        household.open()
        for number, (name, shot) in enumerate(SHOTS.items()):
            with closing(household.visit(Path(tempfile.mkdtemp(dir=scratch)))) as visit:
                bots = range(1, shot.players)
                host = visit.host_position(shot.golden, shot.moves, NAMES[: shot.players], bots)
                phone = visit.phone(host.url, SIZE, shot.locale, DENSITY)
                phone.page.get_by_role("textbox").fill(NAMES[0])
                if number == 0:
                    phone.page.wait_for_timeout(1000)  # The network is never idle, since the stream stays open.
                    phone.page.screenshot(path=taken["welcome"])
                phone.join(NAMES[0]).options()
                for _ in range(shot.taps):
                    phone.pickable.first.tap()
                    phone.options()
                phone.page.wait_for_timeout(1000)
                phone.page.screenshot(path=taken[name])
    return taken


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    print(*phone_pictures(Path(sys.argv[1])).values(), sep="\n")
