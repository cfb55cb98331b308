// What lies over the boards: a button for all that can be picked, rings, tags, and the way that a hint shows.

import { fill, icon, make } from "../dom.js";
import { areaOf } from "./panel.js";

/** @import { Tag, Turn } from "../types.js" */
/** @import { Panel } from "./panel.js" */

/** @param {Tag[]} tags */
export function tagRow(tags) {
  const row = tags.map(({ text, icon: picture, bad }) =>
    make("span", { class: bad ? "tag bad" : "tag" }, text, picture && icon(picture)),
  );
  return (
    row.length > 0 && make("span", { class: tags[0].centred ? "tags centred" : "tags", "aria-hidden": "true" }, ...row)
  );
}

/**
 * @param {Panel} panel
 * @param {Turn | null} turn none while moves play out
 */
export function mark(panel, turn) {
  const options = new Map(turn?.options.map((option) => [option.key, option]));
  const { picked = [], guided = [], pointedOut = [], rejected = [] } = turn ?? {};
  panel.live = new Set([...options.keys(), ...picked.slice(-1)]);
  const marks = panel.spots.flatMap((spot) => {
    const [key] = spot;
    const option = options.get(key);
    const rings = [
      option && (option.faint ? "faint" : "lit"),
      picked.includes(key) && "picked",
      guided.includes(key) && "guided",
      pointedOut.includes(key) && "pointed",
      rejected.includes(key) && "rejected",
    ];
    if (!rings.some(Boolean)) return [];
    const ring = make("div", { class: ["ring", ...rings.filter(Boolean)].join(" ") });
    const over = make(
      "div",
      { class: "over" },
      option && tagRow(option.tags),
      key === guided[0] && icon("icons/hand", "hand"),
      rejected.includes(key) && icon("icons/close", "cross"),
    );
    const made = [ring, over].map((element) => panel.place(element, spot));
    if (!option) return made;
    const label = option.preview && option.preview !== option.name ? `${option.name} — ${option.preview}` : option.name;
    const kind = option.faint && key !== guided[0] ? "target side" : "target";
    const button = make("button", { type: "button", class: kind, "data-key": key, "aria-label": label });
    button.style.setProperty("--layer", String(Math.max(1, Math.round(1e6 - areaOf(spot[1])))));
    return [panel.place(button, spot), ...made];
  });
  fill(panel.marks, ...marks);
  if (turn) panel.name(new Set(options.keys()));
}
