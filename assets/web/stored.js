// What this browser remembers. Where it may store nothing, the tab's name keeps that through a reload.

/** @type {Map<string, string>} */
const kept = new Map(new URLSearchParams(window.name));

/** @param {string} name */
export function recall(name) {
  try {
    return kept.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    window.name = String(new URLSearchParams([...kept]));
  }
}
