// The one sheet that slides over the page.

import { button, byId, fill, icon, make, refill } from "../dom.js";
import { placeToasts } from "../notices.js";
import { word } from "../words.js";

/** @import { Child } from "../dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const head = make("div", { class: "sheet-head" });
let body = make("div");
let address = location.href;
let goingBack = false;
/** @type {(() => void) | null} */
let leave = null;

dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", placeToasts);
dialog.addEventListener("close", keepHistory);
addEventListener("popstate", () => {
  if (!goingBack && !dialog.open) leave?.();
  if (!goingBack) dialog.close();
  goingBack = false;
  showAddress(address);
  keepHistory();
});
keepHistory();

/** An open sheet has an entry in the browser's history, so that Back closes it instead of leaving the table. */
function keepHistory() {
  const covered = dialog.open || leave !== null;
  if (goingBack || covered === (history.state === "sheet")) return;
  goingBack = !covered;
  if (goingBack) history.back();
  else history.pushState("sheet", "");
}

/**
 * Back also leaves a lesson or the like, once no sheet is open over it.
 * @param {(() => void) | null} action
 */
export function leaveOnBack(action) {
  leave = action;
  keepHistory();
}

/**
 * Changes the page's address in a way that outlasts the closing of a sheet.
 * @param {string} url
 */
export function showAddress(url) {
  address = url;
  history.replaceState(history.state, "", url);
}

/** The name of the sheet that is open, if any. */
export const openSheet = () => (dialog.open ? dialog.dataset.name : undefined);
export const closeSheet = () => dialog.close();

/**
 * Opens the sheet, or brings it up to date.
 * @param {string} name also that of the word for its title
 * @param {string} picture
 * @param {unknown} facts
 * @param {() => Child[]} content
 */
export function showSheet(name, picture, facts, content) {
  const opening = openSheet() !== name;
  if (opening) {
    body = make("div", { class: `sheet-body ${name}`, tabindex: 0, role: "group", "aria-labelledby": "sheet-title" });
    dialog.dataset.name = name;
    fill(dialog, head, body);
  }
  refill(head, name, () => [
    icon(picture),
    make("h2", { id: "sheet-title" }, word(name)),
    button(word("close"), "icons/close", closeSheet, "square"),
  ]);
  refill(body, facts, content);
  if (!dialog.open) dialog.showModal();
  placeToasts();
  keepHistory();
  if (opening) body.focus({ preventScroll: true });
  return body;
}
