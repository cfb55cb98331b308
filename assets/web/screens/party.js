// The evening around the game: its tally, and the buttons for what the table settles together.

import { icon, make } from "../dom.js";
import { word } from "../words.js";

/** @import { Action, Send, Total } from "../types.js" */

/**
 * @param {Action} action
 * @param {Send} send
 */
export function actionButton({ command, label, icon: picture, detail, kind }, send) {
  const click = () => send({ do: "ask", command });
  const words = make("span", { class: "words" }, label, detail && make("small", {}, detail));
  return make("button", { type: "button", class: `button ${kind}`, click, "data-id": picture }, icon(picture), words);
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
