// The menu, with this phone's own settings.

import { button, make } from "../dom.js";
import { soundIsOn } from "../notices.js";
import { keep, recall } from "../stored.js";
import { language, languages, word } from "../words.js";
import { actionButton } from "./party.js";
import { closeSheet, showSheet } from "./sheet.js";

/** @import { Send, Turn } from "../types.js" */
/** @typedef {keyof typeof PICTURES} SheetName */

export const PICTURES = {
  menu: "icons/menu",
  rulebook: "icons/book",
  chat: "icons/chat",
  log: "icons/log",
  bag: "icons/bag",
  review: "icons/review",
  seats: "icons/seat",
  rename: "icons/pencil",
  learn: "icons/lesson",
  journeys: "icons/map",
  map: "icons/map",
  stage: "icons/map",
  deal: "icons/dice",
  puzzles: "icons/sparkle",
  statistics: "icons/stats",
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
 * @param {() => void} changed
 */
function toggle(name, on, changed = () => {}) {
  const control = make(
    "button",
    { type: "button", class: "switch", role: "switch", "aria-checked": String(on) },
    word(name),
  );
  control.addEventListener("click", () => {
    on = !on;
    keep(name, on ? "on" : "off");
    control.setAttribute("aria-checked", String(on));
    changed();
  });
  return control;
}

/**
 * The table is told who does without hints, since everybody may see that.
 * @param {Turn | null} turn
 * @param {Send} send
 */
export function applySettings(turn, send) {
  const hints = recall("hints") !== "off";
  document.documentElement.classList.toggle("no-hints", !hints);
  document.documentElement.classList.toggle("large-text", recall("largeText") === "on");
  for (const [seat, on] of turn?.hints ?? [])
    if (on !== hints) send({ do: "ask", command: { do: "sethints", seat, on: hints } });
}

/**
 * @param {SheetName[]} sheets
 * @param {{unread: number, follows: boolean, turn: Turn | null}} facts
 * @param {(sheet: SheetName) => void} open
 * @param {(code: string) => void} speak
 * @param {Send} send
 */
export function showMenu(sheets, { unread, follows, turn }, open, speak, send) {
  const offers = turn?.offers ?? [];
  showSheet("menu", PICTURES.menu, [sheets, unread, offers, turn?.hints], () => {
    const buttons = sheets.map((name) => {
      const made = button(word(name), PICTURES[name], () => open(name));
      if (name === "chat" && unread) made.dataset.unread = String(unread);
      return made;
    });
    return [
      make("div", { class: "grid" }, ...buttons),
      offers.length > 0 &&
        make("div", { class: "offers", click: closeSheet }, ...offers.map((offer) => actionButton(offer, send))),
      toggle("sound", soundIsOn()),
      toggle("follow", follows),
      turn?.hints.length !== 0 && toggle("hints", recall("hints") !== "off", () => applySettings(turn, send)),
      toggle("largeText", recall("largeText") === "on", () => applySettings(turn, send)),
      languagePicker(speak),
      make("p", { class: "advice" }, word("advice")),
    ];
  });
}
