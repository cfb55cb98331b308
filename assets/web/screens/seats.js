// Who sits where, with a button wherever this phone could change that.

import { icon, make, refill } from "../dom.js";
import { inColour } from "../table/dock.js";
import { word } from "../words.js";

/** @import { Room, Seat, Send } from "../types.js" */

/** @param {Seat} seat */
function standing(seat) {
  if (seat.mine) return "you";
  if (seat.free) return "freeSeat";
  if (seat.bot) return "bot";
  if (seat.away) return "away";
  return seat.phone ? "onPhone" : "onComputer";
}

/** @param {Seat} seat */
function offer(seat) {
  if (seat.mine) return "stand";
  if (seat.free) return "sit";
  return seat.lost ? "takeBack" : seat.spare && "takeOver";
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {() => string} name of whoever would sit down
 */
export function seatList(room, send, name) {
  const rows = room.seats.map((seat) => {
    const [action, colour] = [offer(seat), seat.colour];
    const title = seat.name || word("freeSeat");
    const click = () => send(seat.mine ? { do: "stand", colour } : { do: "sit", name: name(), colour });
    const attributes = { type: "button", class: seat.mine ? "button" : "button go", "data-id": colour, click };
    const row = make(
      "li",
      { class: seat.free ? "seat free" : seat.mine ? "seat mine" : "seat" },
      icon(seat.emblem),
      make("span", { class: "words" }, make("b", {}, title), seat.name && make("small", {}, word(standing(seat)))),
      action &&
        make(
          "button",
          { ...attributes, "aria-label": word("said", { name: word(action), text: title }) },
          word(action),
        ),
      seat.bot && icon("icons/bot"),
    );
    return inColour(row, seat);
  });
  return make("ul", { class: "seats", "aria-label": word("seats") }, ...rows);
}

const secondName = make("input", { type: "text", maxlength: 20, autocomplete: "off" });
const [list, field] = [make("div"), make("details", { class: "sharing" })];
const chooser = make("div", { class: "stack" }, list, field);

/**
 * For a phone that has joined. Where it has a seat, another is for somebody who shares it. It is always the same
 * element, so that the keyboard stays open while others come and go.
 * @param {Room} room
 * @param {Send} send
 */
export function seatChooser(room, send) {
  const seated = room.seats.some((seat) => seat.mine);
  refill(list, room, () => [seatList(room, send, () => (seated ? secondName.value : (room.name ?? "")))]);
  refill(field, null, () => [
    make("summary", {}, word("share")),
    make("label", { class: "field" }, word("otherName"), secondName),
  ]);
  field.hidden = !(seated && room.seats.some((seat) => seat.free));
  return chooser;
}
