// The sheets that are only read: the rulebook, the move log and the bag.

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
 * A page is painted only when it is opened. That for the decision in hand is open at first.
 * @param {RulesPage[]} pages
 */
export function showRulebook(pages) {
  const body = showSheet("rulebook", PICTURES.rulebook, pages, () =>
    pages.map(({ title, icon: picture, entries, open }) => {
      const page = make(
        "details",
        { open },
        make("summary", {}, icon(picture.includes("/") ? picture : `icons/${picture}`), title),
      );
      const write = () => page.append(...entries.map(article));
      if (open) write();
      else page.addEventListener("toggle", write, { once: true });
      return page;
    }),
  );
  body.querySelector("[open]")?.scrollIntoView();
}

/** @param {Line[]} lines */
export function showLog(lines) {
  const body = showSheet("log", PICTURES.log, lines.length, () => [
    make("ol", { class: "lines" }, ...lines.map(lineItem)),
  ]);
  body.scrollTop = body.scrollHeight;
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
