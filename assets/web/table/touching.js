// Turns fingers, a mouse and the keyboard into taps and questions.

/** @import { Boards } from "./boards.js" */
/** @typedef {{tap(keys: number[], pointed: boolean): void, ask(keys: number[]): void, aim(keys: number[]): void}} Listener */

const HOLD_MS = 450;
const SLIP = 10;

/**
 * @param {HTMLElement} table
 * @param {Boards} boards
 * @param {Listener} listener
 */
export function listenForTouch(table, boards, listener) {
  /** @type {{x: number, y: number, timer: number, asked: boolean} | null} */
  let press = null;

  /** @param {Event} event */
  const ownKey = ({ target }) => {
    const keyed = target instanceof Element && target.closest("[data-key]");
    return keyed ? [Number(keyed.getAttribute("data-key"))] : [];
  };

  /** @param {MouseEvent} event */
  const keysAt = (event) => {
    const panel = [...boards.panels.values()].find(({ element }) => event.composedPath().includes(element));
    // A screen reader's click names its button, whatever else lies in the middle of it.
    const pointed = document.elementFromPoint(event.clientX, event.clientY) === event.target;
    return panel && pointed ? panel.pileAt(event.clientX, event.clientY).map(([key]) => key) : ownKey(event);
  };

  table.addEventListener("pointerdown", (event) => {
    clearTimeout(press?.timer);
    const keys = keysAt(event);
    const timer = setTimeout(() => {
      if (press) press.asked = true;
      listener.ask(keys);
    }, HOLD_MS);
    press = { x: event.clientX, y: event.clientY, timer, asked: false };
  });
  table.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP) clearTimeout(press.timer);
    if (event.pointerType === "mouse") listener.aim(keysAt(event));
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(press?.timer));
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("click", (event) => {
    if (!event.detail) listener.tap(ownKey(event), false);
    else if (!press?.asked) listener.tap(keysAt(event), true);
    press = null;
  });
  table.addEventListener("focusin", (event) => {
    if (event.target instanceof Element && event.target.matches(":focus-visible")) listener.aim(ownKey(event));
  });
  table.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const buttons = [...table.querySelectorAll("button")].filter((button) => !button.disabled);
    const at = buttons.findIndex((button) => button === event.target);
    if (!step || at < 0) return;
    event.preventDefault();
    buttons.at((at + step) % buttons.length)?.focus();
  });
}
