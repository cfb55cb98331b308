// The lobby. It shows what the room offers this phone, and knows no game.

import { button, icon, make, refill } from "../dom.js";
import { word } from "../words.js";
import { showHeadStarts } from "./head-starts.js";
import { offerButton, tallyTable } from "./party.js";
import { seatChooser } from "./seats.js";
import { openSheet, showSheet } from "./sheet.js";

/** @import { Lobby, Offer, Room, Send } from "../types.js" */
/** @import { Child } from "../dom.js" */

const games = make("div", { class: "games", role: "group" });
const status = make("p", { class: "message", role: "status" });
const [extras, tally, bar] = [make("div", { class: "row" }), make("div"), make("div", { class: "row bar" })];
const middle = make("div", { class: "stack" });
const [switches, balance] = [make("div", { class: "stack house" }), make("div", { class: "row" })];
const content = make("div", { class: "content" }, switches, middle, tally);
const card = make("div", { class: "card lobby" }, games, content, make("div", { class: "news" }, status), bar);
const alone = make("div", { class: "row" });
const underSeats = make("div", { class: "stack" }, extras, balance, alone);

/**
 * One of several, of which some are chosen.
 * @param {Offer} offer
 * @param {Send} send
 * @param {Child[]} children
 */
function choice(offer, send, ...children) {
  return offerButton(offer, send, { "aria-pressed": String(offer.chosen) }, ...children);
}

/**
 * @param {string} caption
 * @param {string} kind its classes
 * @param {Offer[]} offers
 * @param {Send} send
 */
function choices(caption, kind, offers, send) {
  const buttons = offers.map((each) => choice(each, send, each.icon && icon(each.icon), make("span", {}, each.label)));
  const group = make("div", { class: kind, role: "group", "aria-label": caption }, ...buttons);
  return make("div", { class: "field" }, make("span", { "aria-hidden": "true" }, caption), group);
}

/**
 * @param {Lobby} lobby
 * @param {Send} send
 */
function showOptions({ options, first, aids, times, plays }, send) {
  /** @param {Offer} offer */
  const toggle = (offer) =>
    offerButton(offer, send, { class: "switch", role: "switch", "aria-checked": String(offer.chosen) }, offer.label);
  showSheet("options", "icons/settings", [options, first, aids, times, plays], () => [
    ...options.map(({ caption, things }) => choices(caption, "faces things", things, send)),
    choices(word("whoStarts"), "chips", first, send),
    make("div", { class: "switches" }, ...aids.map(toggle)),
    choices(word("timer"), "chips", times, send),
    !times[0].chosen && toggle(plays),
  ]);
}

/**
 * @param {Lobby["switches"][number]} houseRule
 * @param {Send} send
 */
function switchRows({ offers, times, about, on }, send) {
  const buttons = offers.map((each, at) => choice(each, send, each.label, make("small", {}, times[at])));
  return [make("div", { class: "chips" }, ...buttons), on && make("p", { class: "advice" }, about)];
}

/**
 * @param {Offer} offer
 * @param {Send} send
 */
function gameCard(offer, send) {
  const cover = make("img", { alt: "", src: `/art/${offer.icon}.svg`, draggable: "false" });
  cover.onerror = () => (cover.style.visibility = "hidden");
  return choice(offer, send, cover, make("span", {}, offer.chosen && icon("icons/check"), offer.label));
}

/**
 * Always the same element, so that the focus and the scrolling stay while others come and go.
 * @param {Room} room
 * @param {Lobby} lobby
 * @param {Send} send
 * @param {(sheet: "rulebook" | "chat" | "menu" | "journeys") => void} open
 */
export function lobbyCard(room, lobby, send, open) {
  games.setAttribute("aria-label", lobby.title);
  refill(games, lobby.games, () => [
    make("h1", { class: "unseen" }, lobby.title),
    ...lobby.games.map((offer) => gameCard(offer, send)),
  ]);
  refill(status, lobby.status, () => [lobby.status]);
  refill(extras, lobby, () => [
    ...lobby.additions.map((offer) => offerButton(offer, send)),
    button(word("options"), "icons/settings", () => showOptions(lobby, send), "quiet"),
  ]);
  refill(switches, lobby.switches, () => lobby.switches.flatMap((each) => switchRows(each, send)));
  const offers = lobby.headStarts;
  refill(balance, [room.seats, offers], () => [
    offers && offerButton(offers.even, send),
    offers && button(word("putAhead"), null, () => showHeadStarts(room.seats, offers, send), "quiet"),
  ]);
  refill(alone, word("journeys"), () => [button(word("journeys"), "icons/map", () => open("journeys"), "quiet")]);
  const chooser = seatChooser(room, send, underSeats);
  if (chooser.parentNode !== middle) middle.append(chooser);
  refill(tally, room.tally, () => [room.tally.length > 0 && tallyTable(room.tally)]);
  refill(bar, lobby.starts, () => [
    button(word("menu"), "icons/menu", () => open("menu"), "square"),
    button(word("chat"), "icons/chat", () => open("chat"), "square"),
    button(word("rulebook"), "icons/book", () => open("rulebook"), lobby.starts.length ? "square" : ""),
    ...lobby.starts.map((offer) => offerButton(offer, send)),
  ]);
  if (openSheet() === "options") showOptions(lobby, send);
  if (openSheet() === "headStarts" && offers) showHeadStarts(room.seats, offers, send);
  return card;
}
