// Each seat's head start, and the ways to change them.

import { icon, make } from "../dom.js";
import { inColour } from "../table/dock.js";
import { word } from "../words.js";
import { offerButton } from "./party.js";
import { showSheet } from "./sheet.js";

/** @import { HeadStart, HeadStarts, Offer, Seat, Send } from "../types.js" */

/** @param {HeadStart} headStart */
export function giftStrip({ words, gifts }) {
  const parts = gifts.map(({ picture, amount }) => make("span", {}, `+${amount}`, icon(picture)));
  return make("span", { class: "gifts", role: "img", "aria-label": words }, ...parts);
}

/**
 * @param {Seat} seat
 * @param {Offer[]} steps
 * @param {Send} send
 */
function seatItem(seat, steps, send) {
  const { name, picture, emblem, headStart } = seat;
  const buttons = steps.map((each) => offerButton(each, send, { "aria-pressed": String(each.chosen) }, each.label));
  const item = make(
    "li",
    { class: "seat" },
    make("span", { class: "sitter" }, picture && icon(picture), icon(emblem, "icon emblem")),
    make("span", { class: "words" }, make("b", {}, name), headStart && make("small", {}, headStart.words)),
    make("div", { class: "chips", role: "group", "aria-label": name }, ...buttons),
  );
  return inColour(item, seat);
}

/**
 * @param {Seat[]} seats
 * @param {HeadStarts} offers
 * @param {Send} send
 */
export function showHeadStarts(seats, offers, send) {
  showSheet("headStarts", "icons/scales", [seats, offers], () => [
    make("p", { class: "advice" }, word("aboutHeadStarts")),
    make("div", { class: "row" }, offerButton(offers.even, send), offerButton(offers.none, send)),
    make("ul", { class: "seats" }, ...seats.map((seat, number) => seatItem(seat, offers.steps[number], send))),
  ]);
}
