// The score sheet.

import { calm, icon, make } from "../dom.js";
import { codeButton, shelfCard } from "../screens/shelves.js";
import { word } from "../words.js";
import { faceOf, inColour } from "./dock.js";
import { nameLabel } from "./fitting.js";

/** @import { Message, Results, Seat } from "../types.js" */

const CONFETTI = ["icons/star", "icons/sparkle", "icons/heart"];
const PARTICLES = 24;

/**
 * @param {Results} results
 * @param {Seat[]} seats
 * @param {(message: Message) => void} choose
 */
export function scoreSheet(results, seats, choose = () => {}) {
  const { headline, names, wins, mascots, winners, tieBreak, rows, praise, code, ending } = results;
  /** @param {number} seat */
  const won = (seat) => winners.includes(seat) && "won";
  const banner = make(
    "h2",
    { id: "headline" },
    icon(mascots[0], "mascot"),
    make("span", {}, headline),
    icon(mascots[1], "mascot"),
  );
  const heads = seats.map((player, seat) =>
    make(
      "th",
      { scope: "col", class: won(seat), "aria-label": names[seat] },
      won(seat) && icon("icons/crown", "crown"),
      praise[seat].badge && icon(praise[seat].icon, "medal"),
      ...faceOf(player),
      nameLabel(names[seat], names),
    ),
  );
  const lines = rows.map(({ label, icon: picture, points }, index) => {
    const cells = points.map((each, seat) =>
      make("td", { class: `${won(seat) || ""} ${each < 0 ? "loss" : ""}` }, String(each)),
    );
    const line = make("tr", {}, make("th", { scope: "row" }, make("div", {}, icon(picture), label)), ...cells);
    line.style.setProperty("--order", String(index));
    return line;
  });
  const totals = seats.map((_, seat) =>
    make("td", { class: won(seat) }, String(rows.reduce((sum, row) => sum + row.points[seat], 0))),
  );
  const foot = make("tr", {}, make("th", { scope: "row" }, word("total")), ...totals);
  foot.style.setProperty("--order", String(rows.length));
  const evening = make(
    "tr",
    { class: "evening" },
    make("th", { scope: "row" }, word("eveningWins")),
    ...wins.map((count) => make("td", {}, icon("icons/trophy"), String(count))),
  );
  evening.style.setProperty("--order", String(rows.length + 1));
  const table = make(
    "table",
    { "aria-label": word("scores"), "data-count": seats.length },
    make("thead", {}, make("tr", {}, make("td", {}, code && codeButton(code)), ...heads)),
    make("tbody", {}, ...lines),
    make("tfoot", {}, foot, wins.length > 0 && evening),
  );
  const feats = praise.map(({ text, icon: picture }, seat) =>
    make("li", {}, icon(picture), make("span", {}, make("b", {}, names[seat]), text)),
  );
  // One's own new badge comes before the scores, where it cannot be missed.
  const badges = feats.filter((_, seat) => seats[seat].mine && praise[seat].badge);
  const sheet = make(
    "div",
    { class: "card score-sheet" },
    banner,
    badges.length > 0 && make("ul", { class: "praise new" }, ...badges),
    ending && shelfCard(ending, choose),
    table,
    tieBreak && make("p", {}, tieBreak),
    make("ul", { class: "praise" }, ...feats.filter((each) => !badges.includes(each))),
  );
  return [winners.length === 1 ? inColour(sheet, seats[winners[0]]) : sheet, !calm.matches && confetti()];
}

function confetti() {
  const particles = Array.from({ length: PARTICLES }, (_, index) => {
    const particle = icon(CONFETTI[index % CONFETTI.length]);
    particle.style.left = `${((index * 0.618034) % 1) * 94}%`;
    particle.style.animationDelay = `${((index * 0.37) % 1) * 1.6}s`;
    return particle;
  });
  return make("div", { class: "confetti" }, ...particles);
}
