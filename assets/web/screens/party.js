// The evening around the game: its tally, and the buttons for what the table settles together.

import { icon, make } from "../dom.js";
import { word } from "../words.js";

/** @import { Action, Send, Total } from "../types.js" */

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
