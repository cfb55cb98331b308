// Taps that cannot have been meant: the second half of a double tap, one aimed at what has just gone, and one more
// from a finger that was hurrying the game along.

import { openSheet } from "../screens/sheet.js";

// After a tap, another counts for nothing if it comes this soon and this close.
const DOUBLE = { ms: 450, reach: 24 };
const HURRY = { ms: 1000, reach: 48 };
const REACTION_MS = 200;
const CHANGING = '#game, #entrance, #door, [data-name="seats"]';

export class Slips {
  #last = { at: -Infinity, x: 0, y: 0, ...DOUBLE, sheet: openSheet() };
  #pressedAt = 0;
  #changedAt = 0;
  #readyAt = 0;
  #timer = 0;
  /** @type {HTMLButtonElement[]} */ #buttons = [];
  #choosing;

  /** @param {() => boolean} choosing whether a tap on the table could pick something just now */
  constructor(choosing) {
    this.#choosing = choosing;
    addEventListener("pointerdown", (event) => (this.#pressedAt = event.timeStamp), { capture: true });
    addEventListener("click", (event) => event.detail && this.#judge(event), { capture: true });
    addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** Whether a finger came down only once it could have seen what is now on offer. */
  get deliberate() {
    return this.#pressedAt >= this.#changedAt && performance.now() >= this.#readyAt;
  }

  /** The last tap was meant to hurry the game along. Its finger must rest, or move away, before it can pick. */
  hurried() {
    Object.assign(this.#last, HURRY);
    this.#holdBack();
  }

  /**
   * Other things can be picked from now on.
   * @param {boolean} suddenly whether they follow an animation, which somebody may be about to hurry
   */
  changed(suddenly) {
    this.#changedAt = performance.now();
    this.#readyAt = suddenly ? this.#changedAt + REACTION_MS : 0;
  }

  /** @param {HTMLButtonElement[]} buttons all that can be picked */
  offer(buttons) {
    this.#buttons = buttons;
    this.#holdBack();
  }

  /** A button is disabled for as long as a tap on it would be ignored. */
  #holdBack() {
    clearTimeout(this.#timer);
    if (!this.#choosing()) return;
    const [now, { at, ms }] = [performance.now(), this.#last];
    const near = this.#buttons.map((button) => {
      const box = now < at + ms && button.getBoundingClientRect();
      return box && this.#repeats(now, box.x + box.width / 2, box.y + box.height / 2);
    });
    this.#buttons.forEach((button, index) => {
      button.disabled = near[index] || now < this.#readyAt;
      button.classList.toggle("resting", near[index] && ms === HURRY.ms);
    });
    const next = Math.min(...[this.#readyAt, at + ms].filter((time) => time > now));
    if (next < Infinity) this.#timer = setTimeout(() => this.#holdBack(), next - now + 1);
  }

  /** @type {(time: number, x: number, y: number) => boolean} */
  #repeats = (time, x, y) =>
    time - this.#last.at < this.#last.ms && Math.hypot(x - this.#last.x, y - this.#last.y) < this.#last.reach;

  /** @param {MouseEvent} event */
  #judge(event) {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const within = (/** @type {string} */ parts) => event.target instanceof Element && event.target.closest(parts);
    const { ms, sheet } = this.#last;
    // Stepping through a review makes no move, and is done with quick taps.
    const again = this.#repeats(at, x, y) && !within('[data-own="review"]');
    // A page may well be turned twice, but nothing is tapped twice that the first tap may have put in its place.
    const doubled = again && ms === DOUBLE.ms && (within(CHANGING) || sheet !== openSheet());
    const drummed = again && ms === HURRY.ms && within(this.#choosing() ? "main, footer" : "footer");
    if (!doubled) this.#last = { at, x, y, ...DOUBLE, sheet: openSheet() };
    if (drummed) this.hurried();
    if (!doubled && !drummed) return;
    event.stopPropagation();
    event.preventDefault();
  }
}
