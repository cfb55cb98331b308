const PATIENCE_MS = 8000;
const RETRY_MS = 400;

/**
 * @param {string} path
 * @param {number} milliseconds after which it fails
 * @param {RequestInit} options
 */
export function fetchWithin(path, milliseconds, options = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return fetch(path, { signal: controller.signal, cache: "no-cache", ...options });
}

/**
 * Waits out a lost signal. What the computer does not have is empty.
 * @param {string} path
 */
export async function fetchJson(path) {
  for (;;) {
    try {
      const response = await fetchWithin(path, PATIENCE_MS);
      return response.ok ? await response.json() : {};
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
