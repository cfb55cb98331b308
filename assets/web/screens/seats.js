// Who sits where and who waits, with the buttons that the room offers this phone.
import { button, icon, make, refill } from "../dom.js";
import { inColour } from "../table/dock.js";
import { levels, word } from "../words.js";
import { giftStrip } from "./head-starts.js";
import { askForName, askWho } from "./people.js";
import { closeSheet, showSheet } from "./sheet.js";

/** @import { Command, Offer, Room, Row, Seat, Send } from "../types.js" */
/** @typedef {(seat: number | null) => void} SeatChosen */

/**
 * @param {Command} command
 * @param {Send} send
 */
function askForLevel(command, send) {
  /** @param {{level: string, name: string, picture: string | null}} each */
  const choice = ({ level, name, picture }) => {
    const click = () => {
      closeSheet();
      send({ do: "ask", command: { ...command, level } });
    };
    const attributes = { type: "button", click, "aria-pressed": String(level === command.level) };
    return make("button", attributes, picture && icon(picture), make("span", {}, name));
  };
  showSheet("level", "icons/bot", command, () => [
    make("div", { class: "faces things" }, ...levels().flatMap((each) => (each.picture ? choice(each) : []))),
    make("p", { class: "advice" }, word("plainBot")),
    make("div", { class: "chips" }, ...levels().flatMap((each) => (each.picture ? [] : choice(each)))),
  ]);
}

/**
 * @param {Offer} offer
 * @param {Row} row
 * @param {Send} send
 */
function askIfSure({ label, icon: picture, command }, row, send) {
  const confirm = () => {
    closeSheet();
    send({ do: "ask", command });
  };
  showSheet("sure", "icons/warning", command, () => [
    row.picture && icon(row.picture, "portrait"),
    make("p", { class: "message" }, row.warning),
    make("div", { class: "row" }, button(word("cancel"), null, closeSheet), button(label, picture, confirm, "stop")),
  ]);
}

/**
 * @param {Offer} offer
 * @param {Row} row
 * @param {Send} send
 * @param {SeatChosen} chosen for a seat that needs to be told who takes it
 */
function rowButton(offer, row, send, chosen) {
  const { label, icon: picture, command, asks, weight } = offer;
  const click = () => {
    if (asks === "person") chosen(command.seat ?? null);
    else if (asks === "name" && command.person) askForName(command.person, row.picture, send);
    else if (asks === "level") askForLevel(command, send);
    else if (asks === "confirmation") askIfSure(offer, row, send);
    else send({ do: "ask", command });
  };
  // A bin alone is too easily taken for the pencil that stands at its place in one's own row.
  const small = weight === "minor" && command.do !== "remove";
  const made = button(label, small ? picture : null, click, small ? "square" : weight === "main" ? "go" : "");
  made.setAttribute("aria-label", word("said", { name: label, text: row.name }));
  made.dataset.id = String(offer.key);
  return made;
}

/**
 * @param {Row & Partial<Seat>} row
 * @param {Send} send
 * @param {SeatChosen} chosen
 */
function rowItem(row, send, chosen) {
  const item = make(
    "li",
    { class: row.free ? "seat free" : row.mine ? "seat mine" : "seat" },
    make("span", { class: "sitter" }, row.picture && icon(row.picture), row.emblem && icon(row.emblem, "icon emblem")),
    make("span", { class: "words" }, make("b", {}, row.name), make("small", {}, row.status)),
    make("span", { class: "buttons" }, ...row.offers.map((offer) => rowButton(offer, row, send, chosen))),
    row.headStart && giftStrip(row.headStart),
  );
  return inColour(item, { paint: row.paint ?? "var(--ink)", dark: row.dark ?? "var(--ink)" });
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {SeatChosen} chosen
 */
export function seatLists(room, send, chosen) {
  /** @type {(name: string, rows: Row[]) => HTMLElement | false} */
  const list = (name, rows) =>
    rows.length > 0 &&
    make("ul", { class: "seats", "aria-label": word(name) }, ...rows.map((row) => rowItem(row, send, chosen)));
  const heading = room.watchers.length > 0 && make("p", { class: "advice", "aria-hidden": "true" }, word("noSeat"));
  return [list("seats", room.seats), heading, list("noSeat", room.watchers)];
}

const chooser = make("div", { class: "stack" });

/**
 * For a phone that has joined. It is always the same element, so that the focus stays while others come and go.
 * @param {Room} room
 * @param {Send} send
 * @param {HTMLElement} [extras] to go under the seats
 */
export function seatChooser(room, send, extras) {
  /** @type {SeatChosen} */
  const share = (seat) => askWho(room, seat, send);
  refill(chooser, [room, Boolean(extras)], () => [
    ...seatLists(room, send, share),
    extras,
    room.seats.some((seat) => seat.mine) && button(word("share"), "icons/plus", () => share(null), "quiet"),
  ]);
  return chooser;
}
