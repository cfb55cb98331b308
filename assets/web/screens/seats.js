// Who sits where and who waits, with the buttons that the room offers this phone.
import { button, icon, make, refill } from "../dom.js";
import { inColour } from "../table/dock.js";
import { word } from "../words.js";
import { askForName, askWho } from "./people.js";

/** @import { Offer, Room, Row, Seat, Send } from "../types.js" */
/** @typedef {(seat: number | null) => void} SeatChosen */

/**
 * @param {Offer} offer
 * @param {Row} row
 * @param {Send} send
 * @param {SeatChosen} chosen for a seat that needs to be told who takes it
 */
function offerButton({ label, icon: picture, command, asks, weight }, row, send, chosen) {
  const click = () => {
    if (asks === "person") chosen(command.seat ?? null);
    else if (asks === "name" && command.person) askForName(command.person, row.picture, send);
    else send({ do: "ask", command });
  };
  const made = button(label, weight === "minor" ? picture : null, click, { main: "go", minor: "square" }[weight] ?? "");
  made.setAttribute("aria-label", word("said", { name: label, text: row.name }));
  made.dataset.id = `${command.do}-${command.seat ?? command.person?.id}`;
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
    make("span", { class: "buttons" }, ...row.offers.map((offer) => offerButton(offer, row, send, chosen))),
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
 */
export function seatChooser(room, send) {
  /** @type {SeatChosen} */
  const share = (seat) => askWho(room, seat, send);
  refill(chooser, room, () => [
    ...seatLists(room, send, share),
    room.seats.some((seat) => seat.mine) && button(word("share"), "icons/plus", () => share(null), "quiet"),
  ]);
  return chooser;
}
