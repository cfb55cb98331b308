// The sheets about this phone's person: what there is to learn, their puzzles, journeys, deals and statistics.

import { icon, make } from "../dom.js";
import { toast } from "../notices.js";
import { figureOf } from "../paint/painter.js";
import { word } from "../words.js";
import { PICTURES } from "./menu.js";
import { labelledButton } from "./party.js";
import { showSheet } from "./sheet.js";

/** @import { Chart, Group, Medal, Message, Shelf, Shelved, ShelfPart, ShelfRow } from "../types.js" */

const GRAPH_WIDTH = 460;
const MAP_WIDTH = 700;
const MEDAL = 56;
const LONGEST_CODE = 200;
const READ_ALOUD = 24;

/** @param {boolean} lit */
const star = (lit) => icon(lit ? "icons/star" : "icons/no-star");

/** @param {ShelfRow[]} rows */
export function rowList(rows) {
  const items = rows.map((row) => {
    const mark = row.star && make("i", { role: "img", "aria-label": word(row.lit ? "met" : "notMet") }, star(row.lit));
    const words = [make("span", {}, row.text), make("b", {}, row.figure)];
    return make("li", { class: row.lit && "lit" }, icon(row.picture), ...words, mark);
  });
  return make("ul", { class: "rows" }, ...items);
}

/** @param {Group} look */
const drawing = (look) =>
  make("div", { "aria-hidden": "true" }, figureOf(look, GRAPH_WIDTH, (GRAPH_WIDTH * look.size[1]) / look.size[0]));

/** @param {ShelfPart} part */
const partOf = ({ title, text, rows, look }) =>
  make("div", {}, make("h4", {}, title), text && make("p", {}, text), rows && rowList(rows), look && drawing(look));

/** @param {Medal} medal */
function medalItem({ look, title, text, earned }) {
  const name = word(earned ? "met" : "notMet");
  const picture = make("div", { role: "img", "aria-label": name }, figureOf(look, MEDAL, MEDAL));
  return make("li", {}, picture, make("div", {}, make("b", {}, title), make("p", {}, text)));
}

/**
 * It copies the code. One that is too long to read aloud does not show.
 * @param {string} code
 */
export function codeButton(code) {
  const copy = () => {
    // Plain HTTP has no `navigator.clipboard`, but what is selected can be copied.
    const text = make("span", { class: "unseen copied" }, code);
    made.after(text);
    getSelection()?.selectAllChildren(text);
    const copied = document.execCommand("copy");
    text.remove();
    toast(copied ? word("copied") : code, "icons/dice");
  };
  const spelt = code.length <= READ_ALOUD && make("b", {}, code);
  const made = make("button", { type: "button", class: "button quiet code", click: copy }, word("copyCode"), spelt);
  return made;
}

/**
 * @param {Chart} chart
 * @param {(message: Message) => void} choose
 */
function chartOf({ look, stops }, choose) {
  const [w, h] = look.size;
  const buttons = stops.map(({ name, box, why_not, current, sends }) => {
    const click = () => (why_not ? toast(why_not, "icons/lock") : choose(sends));
    const state = { "aria-disabled": Boolean(why_not) && "true", "aria-current": current && "step" };
    const stop = make("button", { type: "button", "aria-label": name, click, ...state });
    const [left, top, width, height] = box.map((length, index) => `${(100 * length) / look.size[index % 2]}%`);
    Object.assign(stop.style, { left, top, width, height });
    return stop;
  });
  const width = Math.min(innerWidth, MAP_WIDTH);
  return make("div", { class: "chart" }, figureOf(look, width, (width * h) / w), ...buttons);
}

/**
 * What is typed goes with the message of its one button.
 * @param {Shelf} shelf
 * @param {(message: Message) => void} choose
 */
function codeForm({ title, typed = "", buttons: [open] }, choose) {
  const plain = { autocapitalize: "characters", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const box = make("input", { type: "text", value: typed, maxlength: LONGEST_CODE, "aria-label": title, ...plain });
  const send = () => box.value.trim() && choose({ ...open.sends, key: box.value });
  box.addEventListener("keydown", ({ key }) => key === "Enter" && send());
  return make("div", { class: "code-form" }, box, labelledButton(open, send));
}

/**
 * @param {Shelf} shelf
 * @param {(message: Message) => void} choose
 */
export function shelfCard(shelf, choose) {
  const { title, cover, picture, text, figures, graph, parts = [], medals, buttons } = shelf;
  const { stars, idea, rivals = [], greeting, caption, rows = [], code, typed, maps } = shelf;
  const earned = typeof stars === "number" && {
    class: "stars",
    role: "img",
    "aria-label": word("stars", { n: stars }),
  };
  const art = cover && make("img", { alt: "", src: `/art/scenery/cover-${cover}.svg` });
  if (art) art.onerror = () => art.remove();
  const words = make("div", { class: "words" }, make("h3", {}, title), text && make("p", {}, text));
  const terms = figures?.map(([name, figure]) => make("div", {}, make("dt", {}, name), make("dd", {}, figure)));
  return make(
    "section",
    { class: "shelf" },
    make("div", { class: "shelf-head" }, art || (picture && icon(picture)), words),
    earned && make("div", earned, ...[1, 2, 3].map((each) => star(each <= Number(stars)))),
    idea && make("p", { class: "idea" }, idea),
    greeting && make("div", { class: "rivals" }, ...rivals.map((face) => icon(face)), make("p", {}, greeting)),
    caption && make("p", { class: "caption" }, caption),
    rows.length > 0 && rowList(rows),
    code && codeButton(code),
    maps && chartOf(maps[Number(innerHeight > innerWidth)], choose),
    typed !== undefined && codeForm(shelf, choose),
    terms && make("dl", {}, ...terms),
    graph && drawing(graph),
    ...parts.map(partOf),
    medals && make("ul", { class: "medals" }, ...medals.map(medalItem)),
    buttons.length > 0 &&
      typed === undefined &&
      make("div", { class: "shelf-buttons" }, ...buttons.map((each) => labelledButton(each, () => choose(each.sends)))),
  );
}

/**
 * @param {Shelved} shelved
 * @param {(message: Message) => void} choose
 */
export function showShelves({ sheet, shelves }, choose) {
  const body = showSheet(sheet, PICTURES[sheet], shelves, () => shelves.map((shelf) => shelfCard(shelf, choose)));
  body.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
