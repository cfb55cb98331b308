// Somebody knocks. The question lies over whatever sheet is open, which stays as it is.

import { icon, make, refill } from "../dom.js";
import { chime } from "../notices.js";
import { holdTaps, offerButton } from "./party.js";

/** @import { Caller, Send } from "../types.js" */

// A finger that was on its way to the table must not answer.
const SETTLING_MS = 600;

const dialog = make("dialog", { id: "door", class: "card", "aria-labelledby": "door-title", tabindex: -1 });
document.body.append(dialog);
let asked = "";

/**
 * Escape leaves the question to the others.
 * @param {Caller | null} caller
 * @param {Send} send
 */
export function showDoor(caller, send) {
  const question = JSON.stringify(caller);
  if (question === asked) return;
  asked = question;
  if (!caller) return dialog.close();
  refill(dialog, caller, () => [
    icon(caller.picture, "portrait"),
    make("h2", { id: "door-title", class: "message" }, caller.title),
    make("p", { class: "advice" }, caller.text),
    make("div", { class: "row" }, ...caller.offers.map((offer) => offerButton(offer, send))),
  ]);
  holdTaps(dialog, SETTLING_MS);
  if (!dialog.open) dialog.showModal();
  dialog.focus();
  chime("chat");
}
