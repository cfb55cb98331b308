// Making elements. Words only ever go in as text, never as markup.

import { addressOf } from "./paint/art.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An attribute that is a function listens for the event of that name. One that is false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: Event) => unknown)>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const shownFacts = new WeakMap();

/**
 * Fills an element anew only if the facts have changed, so that it is not read aloud twice. The focus stays on
 * the control with the same `data-id`.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} children
 */
export function refill(element, facts, children) {
  const summary = JSON.stringify([facts, document.documentElement.lang]);
  if (shownFacts.get(element) === summary) return;
  shownFacts.set(element, summary);
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-id");
  fill(element, ...children());
  const heir = focused && element.querySelector(`[data-id="${focused}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A picture that says nothing beyond the words beside it.
 * @param {string} name under assets/art
 */
export function icon(name, kind = "icon") {
  const image = make("img", { alt: "", class: kind, draggable: "false" });
  addressOf(name).then((address) => (image.src = address));
  return image;
}

/**
 * @param {string} label
 * @param {string | null} picture
 * @param {(event: Event) => unknown} click
 * @param {string} kind its classes; a "square" one shows only its picture
 */
export function button(label, picture, click, kind = "") {
  const square = kind.includes("square");
  const attributes = { type: "button", class: `button ${kind}`, click, "aria-label": square && label };
  return make("button", { ...attributes, "data-id": picture }, picture && icon(picture), !square && label);
}

/**
 * @param {import("./types.js").Line} line
 */
export function lineItem(line) {
  return make("li", { class: line.emblem ? "deed" : "outcome" }, faceIn(line), make("span", {}, line.text));
}

/** @param {import("./types.js").Line} line */
export const faceIn = ({ picture, emblem }) =>
  picture && emblem && make("i", { class: "face" }, icon(picture), icon(emblem, "emblem"));

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
