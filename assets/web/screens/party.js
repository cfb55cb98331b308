// The evening around the game: its tally, and the buttons for what the table settles together.

import { icon, make } from "../dom.js";
import { toast } from "../notices.js";
import { word } from "../words.js";

/** @import { Action, Offer, Send, Total } from "../types.js" */
/** @import { Child } from "../dom.js" */

/** @type {WeakMap<Element, number>} */
const holds = new WeakMap();

/**
 * The buttons in it take no tap for that long. Another call ends the wait.
 * @param {Element} element
 * @param {number} ms
 */
export function holdTaps(element, ms) {
  clearTimeout(holds.get(element));
  element.classList.toggle("held", ms > 0);
  if (ms > 0) holds.set(element, setTimeout(holdTaps, ms, element, 0));
}

/**
 * One that cannot be taken says why not. Without `children` it is an ordinary button.
 * @param {Offer} offer
 * @param {Send} send
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function offerButton(offer, send, attributes = {}, ...children) {
  const { key, label, icon: picture, command, weight, why_not } = offer;
  const click = () => (why_not ? toast(why_not, "icons/warning") : send({ do: "ask", command }));
  const kind = !children.length && `button ${why_not ? "idle" : weight === "main" ? "go" : ""}`;
  const state = { "data-id": String(key), "aria-disabled": Boolean(why_not) && "true" };
  return make(
    "button",
    { type: "button", class: kind, click, ...state, ...attributes },
    ...(children.length ? children : [picture && icon(picture), label]),
  );
}

/**
 * @param {Action} action
 * @param {Send} send
 */
export function actionButton(action, send) {
  return labelledButton(action, () => send({ do: "ask", command: action.command }));
}

/**
 * A "square" one shows only its picture.
 * @param {import("../types.js").Labelled} labelled
 * @param {() => unknown} click
 */
export function labelledButton({ label, icon: picture, detail, kind }, click) {
  const square = kind.includes("square");
  const words = !square && make("span", { class: "words" }, label, detail && make("small", {}, detail));
  const name = square && `${detail} ${label}`.trim();
  const attributes = { type: "button", class: `button ${kind}`, click, "data-id": picture, "aria-label": name };
  return make("button", attributes, picture && icon(picture), words);
}

/** @param {Total[]} totals */
export function tallyTable(totals) {
  const heads = ["won", "totalPoints"].map((name) => make("th", { scope: "col" }, word(name)));
  const rows = totals.map(({ name, picture, wins, points }) =>
    make(
      "tr",
      { class: wins === totals[0].wins && "leads" },
      make("th", { scope: "row" }, make("div", {}, icon(picture), make("span", {}, name))),
      make("td", {}, String(wins)),
      make("td", {}, String(points)),
    ),
  );
  const title = make("th", { scope: "col" }, make("div", {}, icon("icons/trophy"), word("tally")));
  return make(
    "table",
    { class: "tally" },
    make("thead", {}, make("tr", {}, title, ...heads)),
    make("tbody", {}, ...rows),
  );
}
