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
  /** @type {{x: number, y: number, keys: number[], timer: number, at: number} | null} */
  let press = null;

  /** @param {Event} event */
  const ownKey = ({ target }) => {
    const keyed = target instanceof Element && target.closest("[data-key]");
    return keyed ? [Number(keyed.getAttribute("data-key"))] : [];
  };

  /** @param {Event} event */
  const panelOf = (event) => [...boards.panels.values()].find(({ element }) => event.composedPath().includes(element));

  /** @param {MouseEvent} event */
  const keysAt = (event) => panelOf(event)?.pileAt(event.clientX, event.clientY) ?? ownKey(event);

  const letGo = () => {
    clearTimeout(press?.timer);
    table.querySelector(".pressed")?.classList.remove("pressed");
  };

  table.addEventListener("pointerdown", (event) => {
    letGo();
    const keys = keysAt(event);
    const taken = keys.find((key) => panelOf(event)?.live.has(key));
    table.querySelector(`.target[data-key="${taken}"]`)?.classList.add("pressed");
    const timer = setTimeout(() => listener.ask(keys), HOLD_MS);
    press = { x: event.clientX, y: event.clientY, keys, timer, at: event.timeStamp };
  });
  table.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP) clearTimeout(press.timer);
    if (event.pointerType === "mouse") listener.aim(keysAt(event));
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, letGo);
  addEventListener("pointercancel", () => (press = null));
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("click", (event) => {
    // Phones move a click onto the nearest button, so it goes by where the finger came down.
    if (!event.detail) listener.tap(ownKey(event), false);
    else if (!press || event.timeStamp - press.at < HOLD_MS) listener.tap(press?.keys ?? ownKey(event), true);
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
