"""Saves as 2.0.0 could leave them: names in several spellings, equal times, copies, and seats that changed hands."""

import os
from random import Random

from tests.home.records import GOLDEN, save

NAMES = ["Ada", "ADA", "Ａｄａ", "Bo", "bo", "小明", "Player 1", "玩家 1", "Pip", "2", "5", "9"]


def fill(count, seed):
    rng, games = Random(seed), sorted(path.stem for path in GOLDEN.glob("jungle-rumble-[23]p-*.jsonl"))
    for number in range(count):
        game = rng.choice(games)
        players = rng.sample(NAMES, int(game.split("-")[2][0]))
        fields = {"started": f"2025-01-{rng.randint(1, 9):02}T12:00:00+00:00"}
        fields |= rng.choice([{}, {}, {}, {}, {"branched": True}, {"lan": {"table": "x"}}])
        path = save(str(number), players, game, rng.choice([None] * 9 + [30]), **fields)
        if rng.random() < 0.1:
            save(f"copy of {number}", players, game, id=str(number), **fields)
        elif rng.random() < 0.2 and not players[0].isdigit():
            lines, stamp = path.read_text("utf-8").splitlines(keepends=True), path.stat()
            before = rng.choice(['"Cy", "kind": "human"', f'"{players[0]}", "kind": "easy"'])
            note = f'{{"seat": 0, "from": {{"name": {before}}}, "to": {{"name": "{players[0]}", "kind": "human"}}}}\n'
            lines.insert(rng.randrange(1, len(lines)), note)
            path.write_text("".join(lines), "utf-8")
            os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
