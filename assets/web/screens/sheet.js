// The one sheet that slides over the page.

import { button, byId, fill, icon, make, refill } from "../dom.js";
import { word } from "../words.js";

/** @import { Child } from "../dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const head = make("div", { class: "sheet-head" });
const toasts = byId("toasts");
let body = make("div");

dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
// Nothing outside an open dialog can be seen or heard, so news goes into it meanwhile.
dialog.addEventListener("close", () => dialog.open || byId("trouble").after(toasts));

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
    fill(dialog, head, body, toasts);
  }
  refill(head, name, () => [
    icon(picture),
    make("h2", { id: "sheet-title" }, word(name)),
    button(word("close"), "icons/close", closeSheet, "square"),
  ]);
  refill(body, facts, content);
  if (!dialog.open) dialog.showModal();
  if (opening) body.focus({ preventScroll: true });
  return body;
}
