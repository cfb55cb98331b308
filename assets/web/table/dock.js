// What surrounds the boards: the players' tabs, the prompt, its buttons, and the remark above it.

import { byId, faceIn, icon, lineItem, make, refill } from "../dom.js";
import { word } from "../words.js";
import { nameLabel, shrinkToFit } from "./fitting.js";
import { tagRow } from "./marks.js";

/** @import { Choice, Line, Remark, Seat, Turn } from "../types.js" */

const MOST_IN_A_ROW = 3; // with their pictures beside their words

/**
 * @param {HTMLElement} element
 * @param {{paint: string, dark: string}} seat
 */
export function inColour(element, { paint, dark }) {
  element.style.setProperty("--paint", paint);
  element.style.setProperty("--dark", dark);
  return element;
}

/** @param {Seat} seat */
export const faceOf = ({ picture, emblem }) => (picture ? [icon(picture), icon(emblem, "emblem")] : [icon(emblem)]);

/**
 * @param {Seat[]} seats
 * @param {{scores: (number | null)[], onTurn: number | null, page: number, lit: boolean[]}} facts
 * @param {(seat: number) => void} turnTo
 */
export function showTabs(seats, facts, turnTo) {
  const tabs = byId("tabs");
  tabs.setAttribute("aria-label", word("players"));
  tabs.dataset.count = String(seats.length);
  const names = seats.map(({ name }) => name);
  refill(tabs, [seats, facts], () =>
    seats.map((seat, number) => {
      const [score, onTurn] = [facts.scores[number] ?? null, number === facts.onTurn];
      const said = [
        seat.name,
        score !== null && word("points", { n: score }),
        onTurn && word("onTurn"),
        seat.bot && word("bot"),
        seat.away && word("away"),
      ];
      const attributes = {
        type: "button",
        class: ["tab", onTurn && "on-turn", facts.lit[number] && "lit"].filter(Boolean).join(" "),
        "aria-label": said.filter(Boolean).join(", "),
        "aria-current": number === facts.page && "true",
        "data-id": seat.colour,
        click: () => turnTo(number),
      };
      const words = make(
        "span",
        { class: "words" },
        nameLabel(seat.name, names),
        score !== null && make("b", {}, String(score)),
      );
      const badge = seat.lent ? "icons/bot" : seat.away && "icons/away";
      return inColour(make("button", attributes, ...faceOf(seat), words, badge && icon(badge, "badge")), seat);
    }),
  );
}

/**
 * @param {Line} line
 * @param {string | undefined} winners
 * @param {Seat | undefined} caller the seat that has to act here
 */
export function showPrompt(line, winners, caller) {
  const game = byId("game");
  game.classList.toggle("my-turn", Boolean(caller));
  if (caller) inColour(game, caller);
  const text = winners ? word("said", { name: line.text, text: winners }) : line.text;
  refill(byId("prompt"), [text, line], () => [faceIn(line), make("span", {}, text)]);
}

/** @param {Turn} turn */
export function showRound({ status, lastRound }) {
  byId("round").classList.toggle("last", lastRound);
  byId("round").textContent = lastRound ? word("lastRound") : status;
}

/** @param {Line[]} lines */
export function showRecent(lines) {
  refill(byId("recent"), lines, () => lines.map(lineItem).reverse());
}

/** Call it after any change to the dock, or to the buttons that lie over it. Each is given room of its own. */
export function fitDock() {
  const { style } = byId("game");
  shrinkToFit(byId("offers"), ".words");
  style.setProperty("--offers", `${byId("offers").offsetHeight}px`);
  shrinkToFit(byId("choices"), ".words");
  shrinkToFit(byId("prompt"));
  style.setProperty("--grown-dock", `${byId("dock").offsetHeight}px`);
  shrinkToFit(byId("results"), "tbody div, tfoot th");
}

/** @param {Turn | null} turn */
export function showChoices(turn) {
  const row = byId("choices");
  row.classList.toggle("crowded", (turn?.choices.length ?? 0) > MOST_IN_A_ROW);
  row.replaceChildren(...(turn?.choices.map((choice) => choiceButton(choice, turn)) ?? []));
}

/**
 * A disabled button takes no taps, so its wrapper does, to say why it is.
 * @param {Choice} choice
 * @param {Turn} turn
 */
function choiceButton({ key, label, icon: picture, detail, about, tags }, turn) {
  const option = turn.options.find((each) => each.key === key);
  const classes = ["button go", turn.picked.includes(key) && "picked", key === turn.guided[0] && "guided"];
  const usable = turn.choices.some((each) => each.key === key && each.enabled);
  const attributes = {
    type: "button",
    class: [...classes, usable && "usable"].filter(Boolean).join(" "),
    disabled: !option,
    "aria-label": [label || option?.name, detail, option ? option.preview : about].filter(Boolean).join(" — "),
  };
  const words = make("span", { class: "words" }, label && make("b", {}, label), detail && make("small", {}, detail));
  const button = make("button", attributes, picture && icon(picture), words, tagRow(tags));
  return make("div", { class: "choice", "data-key": key }, button);
}

/** @param {Remark | null} remark */
export function showRemark(remark) {
  const bubble = byId("remark");
  bubble.className = remark?.bad ? "bad" : "";
  refill(byId("remark"), remark, () =>
    remark ? [remark.icon && icon(remark.icon), make("span", {}, remark.text)] : [],
  );
  if (!remark) return;
  // It moves to the top if it hides less there of what can be picked.
  const rings = [...document.querySelectorAll(".ring:not(.faint), .ring.guided, .hand")].map((ring) =>
    ring.getBoundingClientRect(),
  );
  const hidden = () => {
    const { top, bottom } = bubble.getBoundingClientRect();
    return rings.filter((ring) => ring.top < bottom && top < ring.bottom).length;
  };
  const below = hidden();
  bubble.classList.add("high");
  bubble.classList.toggle("high", hidden() < below);
}
