"""Plays a whole game by tapping, in any browser. It goes only by what docs/phones.md promises of the page."""

import time
from random import Random

from tests.lan.programs import PATIENCE, wait_for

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

# The middle of the button with that name, once a finger could press it.
BUTTON = """(name) => {
  for (const button of document.querySelectorAll("button:not([aria-disabled=true])")) {
    if (!(button.getAttribute("aria-label") ?? button.textContent).startsWith(name)) continue;
    button.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2].map(Math.round);
    if (button.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}"""
_BETWEEN_TAPS = 0.5  # Any sooner, and a tap might be half of a double tap.


def press(phone, *names):
    for name in names:
        time.sleep(_BETWEEN_TAPS)
        phone.touch(*wait_for(lambda name=name: phone.evaluate(BUTTON, name), name))


def text_on(phone, selector):
    return phone.evaluate("(selector) => document.querySelector(selector)?.textContent ?? ''", selector)


def play_an_evening(phone, kill, start_again):
    """At a party, which is killed in mid-game and at the results. Gives the first game's totals."""

    def restart():
        kill()
        wait_for(lambda: "Looking for the computer" in text_on(phone, "#trouble"))
        start_again()
        wait_for(lambda: not text_on(phone, "#trouble"))

    press(phone, "Jungle Rumble", "Add a bot", "Level", "Random", "Start")
    wait_for(lambda: text_on(phone, "#prompt"))
    restart()
    assert play_to_the_end([phone], lambda picks: None)
    totals = totals_on(phone)
    restart()
    wait_for(lambda: totals_on(phone) == totals)
    press(phone, "Next game", "Zooloretto")
    assert str(max(totals)) in text_on(phone, ".tally")
    press(phone, "Start")
    for _ in range(3):
        phone.touch(*wait_for(lambda: phone.evaluate(NEXT_TAP, [0, 0])))
    return totals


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
