// The page's own words, which come from the computer's catalogue.

import { fetchJson } from "./fetching.js";
import { recall } from "./stored.js";

/**
 * @type {{languages: Record<string, string>, words: Record<string, string>, phrases: Record<string, string>,
 *   reactions: [phrase: string, picture: string, text: string][],
 *   faces: Record<string, {name: string, picture: string}>,
 *   levels: {level: string, name: string, picture: string | null}[]}}
 */
let catalogue = { languages: {}, words: {}, phrases: {}, reactions: [], faces: {}, levels: [] };

export const faces = () => catalogue.faces;
export const languages = () => catalogue.languages;
export const levels = () => catalogue.levels;
export const phrases = () => catalogue.phrases;
export const reactions = () => catalogue.reactions;
export const language = () => document.documentElement.lang;

/** @param {string} code */
export async function speak(code) {
  catalogue = await fetchJson(`/words/${code}.json`);
  document.documentElement.lang = code;
}

/**
 * "zh-TW" gives "zh-Hant" and "zh". Some browsers give tags that are none, such as "C".
 * @param {string} tag
 */
function codesFor(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [];
  }
}

/** The language last chosen here, or else the first of the browser's that the computer speaks. */
export async function speakAtFirst() {
  await speak("en");
  const codes = [recall("language"), ...navigator.languages].flatMap(codesFor);
  const code = codes.find((each) => each in catalogue.languages);
  if (code && code !== "en") await speak(code);
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function word(name, values = {}) {
  return catalogue.words[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}
