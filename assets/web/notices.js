// Ways to get a player's attention: a toast, words for a screen reader, a sound and a buzz.

import { byId, icon, make, refill } from "./dom.js";
import { recall } from "./stored.js";

const MOST_TOASTS = 2;
const MOST_SPOKEN = 30;
const BUZZ = [90, 60, 90];

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();
let touched = false;
const toasts = byId("toasts");

// Browsers allow sound and buzzing only once the page has been touched, and suspend sound at every lock.
addEventListener("click", () => {
  touched = true;
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume().catch(() => null);
});

/** There is none until the page has been touched. */
export const audioContext = () => audio;

/** @param {string} text */
export const readingMs = (text) => 2500 + 55 * text.length;

/**
 * @param {string} text
 * @param {string} picture
 */
export function toast(text, picture) {
  const note = make("p", { class: "toast" }, icon(picture), make("span", {}, text));
  toasts.append(note);
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => note.remove(), readingMs(text));
}

/** Nothing outside an open sheet can be seen or heard, and the lobby keeps a line free so that no button is covered. */
export function placeToasts() {
  const places = ["#sheet[open]", "#entrance:not([hidden]) .news", "#notices"];
  const place = places.map((selector) => document.querySelector(selector)).find(Boolean);
  if (toasts.parentElement !== place) place?.append(toasts);
}

/** @param {string} text */
export function announce(text) {
  const log = byId("spoken");
  log.append(make("p", {}, text));
  if (log.childElementCount > MOST_SPOKEN) log.firstElementChild?.remove();
}

/** @param {string[]} lines a heading, and perhaps advice; none when all is well */
export function showTrouble(lines) {
  refill(byId("trouble"), lines, () => lines.map((line) => make("p", {}, line)));
}

export const soundIsOn = () => recall("sound") !== "off";

/** @param {string} name in assets/sounds */
export async function chime(name) {
  if (!touched || !soundIsOn()) return;
  // Otherwise an iPhone's silent switch, which many leave on, mutes the page. The menu has a switch of its own.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
  if (name === "turn") navigator.vibrate?.(BUZZ);
  const context = audio;
  if (context?.state !== "running") return;
  try {
    const sound =
      sounds.get(name) ??
      fetch(`/sounds/${name}.wav`).then(async (response) => context.decodeAudioData(await response.arrayBuffer()));
    sounds.set(name, sound);
    const source = new AudioBufferSourceNode(context, { buffer: await sound });
    source.connect(context.destination);
    source.start();
  } catch {
    sounds.delete(name);
  }
}
