// The sheets about this phone's person: what there is to learn, a game's puzzles, and their statistics.

import { icon, make } from "../dom.js";
import { figureOf } from "../paint/painter.js";
import { PICTURES } from "./menu.js";
import { labelledButton } from "./party.js";
import { showSheet } from "./sheet.js";

/** @import { Message, Shelf, Shelved } from "../types.js" */

const GRAPH_WIDTH = 460;

/**
 * @param {Shelf} shelf
 * @param {(message: Message) => void} choose
 */
function shelfCard({ title, cover, picture, text, figures, graph, buttons }, choose) {
  const art = cover && make("img", { alt: "", src: `/art/scenery/cover-${cover}.svg` });
  if (art) art.onerror = () => art.remove();
  const words = make("div", { class: "words" }, make("h3", {}, title), text && make("p", {}, text));
  const terms = figures?.map(([name, figure]) => make("div", {}, make("dt", {}, name), make("dd", {}, figure)));
  const drawn = graph && figureOf(graph, GRAPH_WIDTH, (GRAPH_WIDTH * graph.size[1]) / graph.size[0]);
  return make(
    "section",
    { class: "shelf" },
    make("div", { class: "shelf-head" }, art || (picture && icon(picture)), words),
    terms && make("dl", {}, ...terms),
    drawn && make("div", { "aria-hidden": "true" }, drawn),
    buttons.length > 0 &&
      make("div", { class: "shelf-buttons" }, ...buttons.map((each) => labelledButton(each, () => choose(each.sends)))),
  );
}

/**
 * @param {Shelved} shelved
 * @param {(message: Message) => void} choose
 */
export function showShelves({ sheet, shelves }, choose) {
  showSheet(sheet, PICTURES[sheet], shelves, () => shelves.map((shelf) => shelfCard(shelf, choose)));
}
