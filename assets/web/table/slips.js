// Taps that cannot have been meant: the second half of a double tap, and one aimed at what has just gone.

const DOUBLE_MS = 450;
const DOUBLE_REACH = 24;
const REACTION_MS = 200;

export class Slips {
  #last = { at: -Infinity, x: 0, y: 0 };
  #pressedAt = 0;
  #changedAt = 0;
  #readyAt = 0;

  /** @param {HTMLElement} area */
  constructor(area) {
    area.addEventListener("pointerdown", (event) => (this.#pressedAt = event.timeStamp), { capture: true });
    area.addEventListener("click", (event) => event.detail && this.#judge(event), { capture: true });
    area.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** Whether a finger came down only once it could have seen what is now on offer. */
  get deliberate() {
    return this.#pressedAt >= this.#changedAt && performance.now() >= this.#readyAt;
  }

  /**
   * Other things can be picked from now on. A button is disabled for as long as a tap on it would be ignored.
   * @param {HTMLButtonElement[]} buttons
   * @param {boolean} suddenly whether they follow an animation, which somebody may be about to hurry
   * @param {() => boolean} stillOffered
   */
  offer(buttons, suddenly, stillOffered) {
    const [now, { at, x, y }] = [performance.now(), this.#last];
    [this.#changedAt, this.#readyAt] = [now, suddenly ? now + REACTION_MS : 0];
    const waits = buttons.map((button) => {
      const box = at + DOUBLE_MS > now && button.getBoundingClientRect();
      const near = box && Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < DOUBLE_REACH;
      return Math.max(this.#readyAt, near ? at + DOUBLE_MS : 0) - now;
    });
    buttons.forEach((button, index) => {
      if (waits[index] <= 0) return;
      button.disabled = true;
      setTimeout(() => (button.disabled = !stillOffered()), waits[index] + 1);
    });
  }

  /** @param {MouseEvent} event */
  #judge(event) {
    const { at, x, y } = this.#last;
    const again = event.timeStamp - at < DOUBLE_MS && Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_REACH;
    // Stepping through a review makes no move, and is done with quick taps.
    const stepping = event.target instanceof Element && event.target.closest('[data-own="review"]');
    if (again && !stepping) event.stopPropagation();
    else this.#last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}
