// The sheets that are only read: the rulebook, the move log, the review and the bag.

import { icon, lineItem, make } from "../dom.js";
import { figureOf } from "../paint/painter.js";
import { PICTURES } from "./menu.js";
import { showSheet } from "./sheet.js";

/** @import { BagTile, Line, RulesPage } from "../types.js" */

const FIGURE = { zoom: 0.62, width: 300, height: 150 };
const TILE = 52;

/** @param {RulesPage["entries"][number]} entry */
function article({ heading, text, figure }) {
  const [w, h] = figure.size;
  const zoom = Math.min(FIGURE.zoom, FIGURE.width / w, FIGURE.height / h);
  const picture = make("div", { class: "figure", "aria-hidden": "true" }, figureOf(figure, w * zoom, h * zoom));
  return make("article", {}, picture, make("h3", {}, heading), make("p", {}, text));
}

/**
 * A page is painted only when it is opened.
 * @param {RulesPage[]} pages
 */
export function showRulebook(pages) {
  showSheet("rulebook", PICTURES.rulebook, pages.length, () =>
    pages.map(({ title, icon: picture, entries }) => {
      const page = make(
        "details",
        {},
        make("summary", {}, icon(picture.includes("/") ? picture : `icons/${picture}`), title),
      );
      page.addEventListener("toggle", () => page.append(...entries.map(article)), { once: true });
      return page;
    }),
  );
}

/** @param {Line[]} lines */
export function showLog(lines) {
  const body = showSheet("log", PICTURES.log, lines.length, () => [
    make("ol", { class: "lines" }, ...lines.map(lineItem)),
  ]);
  body.scrollTop = body.scrollHeight;
}

/** @param {Line[]} lines */
export function showReview(lines) {
  showSheet("review", PICTURES.review, lines, () => [make("ol", { class: "lines" }, ...lines.map(lineItem))]);
}

/** @param {BagTile[]} tiles */
export function showBag(tiles) {
  showSheet(
    "bag",
    PICTURES.bag,
    tiles.map(({ count }) => count),
    () => {
      const items = tiles.map(({ look, count, name }) =>
        make(
          "li",
          { class: count ? "" : "gone" },
          figureOf(look, TILE, TILE),
          make("span", {}, name),
          make("b", {}, String(count)),
        ),
      );
      return [make("ul", {}, ...items)];
    },
  );
}
