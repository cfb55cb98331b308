// The menu, with this phone's own settings.

import { button, make } from "../dom.js";
import { soundIsOn } from "../notices.js";
import { keep } from "../stored.js";
import { language, languages, word } from "../words.js";
import { showSheet } from "./sheet.js";

/** @typedef {"menu" | "rulebook" | "chat" | "log" | "bag" | "review" | "seats"} SheetName */

export const PICTURES = {
  menu: "icons/menu",
  rulebook: "icons/book",
  chat: "icons/chat",
  log: "icons/log",
  bag: "icons/bag",
  review: "icons/review",
  seats: "icons/seat",
};

/** @param {(code: string) => void} speak */
export function languagePicker(speak) {
  const buttons = Object.entries(languages()).map(([code, name]) => {
    const attributes = { type: "button", lang: code, "aria-pressed": String(code === language()), "data-id": code };
    return make("button", { ...attributes, click: () => speak(code) }, name);
  });
  return make("div", { class: "languages", role: "group", "aria-label": word("language") }, ...buttons);
}

/**
 * @param {string} name of the setting, and of its word
 * @param {boolean} on
 */
function toggle(name, on) {
  const control = make(
    "button",
    { type: "button", class: "switch", role: "switch", "aria-checked": String(on) },
    word(name),
  );
  control.addEventListener("click", () => {
    on = !on;
    keep(name, on ? "on" : "off");
    control.setAttribute("aria-checked", String(on));
  });
  return control;
}

/**
 * @param {SheetName[]} sheets
 * @param {{unread: number, follows: boolean}} facts
 * @param {(sheet: SheetName) => void} open
 * @param {(code: string) => void} speak
 */
export function showMenu(sheets, { unread, follows }, open, speak) {
  showSheet("menu", PICTURES.menu, [sheets, unread], () => {
    const buttons = sheets.map((name) => {
      const made = button(word(name), PICTURES[name], () => open(name));
      if (name === "chat" && unread) made.dataset.unread = String(unread);
      return made;
    });
    return [
      make("div", { class: "grid" }, ...buttons),
      toggle("sound", soundIsOn()),
      toggle("follow", follows),
      languagePicker(speak),
      make("p", { class: "advice" }, word("advice")),
    ];
  });
}
