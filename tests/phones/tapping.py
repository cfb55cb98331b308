"""Plays a whole game by tapping, in any browser. It goes only by what docs/phones.md promises of the page."""

import time
from random import Random

from tests.lan.programs import PATIENCE

# Where to tap next. While it waits for something to pick, it hurries any animation with a click on the prompt.
NEXT_TAP = """async (luck) => {
  for (let tries = 0; tries < 8 && !document.querySelector("main button:enabled"); tries++) {
    if (document.querySelector("#results:not([hidden])")) return "over";
    if (document.querySelector("#air .piece")) document.querySelector("[role=status]").click();
    await new Promise((resume) => setTimeout(resume, 10));
  }
  const all = [...document.querySelectorAll("main button:enabled")];
  const main = all.filter((button) => button.matches(".target:not(.side)"));
  const buttons = main.length && luck[0] < 0.9 ? main : all;
  const target = buttons[Math.floor(luck[1] * buttons.length)];
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = target.getBoundingClientRect();
  // The middle of a large target may lie under a smaller one.
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  const points = shares.flatMap((down) => shares.map((across) => [x + width * across, y + height * down]));
  const point = points.find((each) => target.contains(document.elementFromPoint(...each)));
  return point?.map(Math.round) ?? null;
}"""


def play_to_the_end(phones, between_picks):
    """A phone has `evaluate(script, argument)` and `touch(x, y)`. `between_picks` is told how many there have been."""
    rng, picks, playing, last_pick = Random(1), 0, list(phones), time.monotonic()
    while playing:
        assert time.monotonic() - last_pick < PATIENCE, "nothing can be picked"
        for phone in list(playing):
            tap = phone.evaluate(NEXT_TAP, [rng.random() for _ in range(2)])
            if tap == "over":
                playing.remove(phone)
            elif tap:
                phone.touch(*tap)
                picks, last_pick = picks + 1, time.monotonic()
                between_picks(picks)
    return picks


def totals_on(phone):
    return phone.evaluate("() => [...document.querySelectorAll('tfoot td')].map((cell) => +cell.textContent)", None)
