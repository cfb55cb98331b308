// The pictures under assets/art, and shapes that a board has drawn, as images.

import { fetchJson } from "../fetching.js";

/** @import { Art, Drawing, Look, Pose } from "../types.js" */

const MOST_IMAGES = 600;
const SVG = 'xmlns="http://www.w3.org/2000/svg"';

/** @type {Map<string, Promise<Record<string, string>>>} */
const folders = new Map();
/** @type {Map<string, Promise<HTMLImageElement>>} */
const loading = new Map();
/** @type {WeakMap<Art | Drawing, HTMLImageElement>} */
const images = new WeakMap();

/** @param {string} source */
const asAddress = (source) => `data:image/svg+xml,${encodeURIComponent(source)}`;

/** @type {(source: string, pose: Pose) => string} */
export const changed = (source, pose) => pose.reduce((text, [old, now]) => text.split(old).join(now), source);

/**
 * @param {string} name such as "icons/star"
 * @param {Pose} pose
 */
export async function addressOf(name, pose = []) {
  const [folder, ...rest] = name.split("/");
  const pictures = folders.get(folder) ?? fetchJson(`/art/${folder}.json`);
  folders.set(folder, pictures);
  return asAddress(changed((await pictures)[rest.join("/")] ?? `<svg ${SVG} width="1" height="1"/>`, pose));
}

/** @param {Drawing} drawing */
function addressOfDrawing({ size: [w, h], shapes }) {
  return asAddress(
    `<svg ${SVG} width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" preserveAspectRatio="none">${shapes}</svg>`,
  );
}

/** @param {Art | Drawing} look */
async function load(look) {
  const image = new Image();
  const address = look.is === "Art" ? await addressOf(look.name, look.pose) : addressOfDrawing(look);
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done, src: address }));
  return image;
}

/**
 * Looks can be painted once this is done.
 * @param {Look[]} looks
 * @returns {Promise<unknown>}
 */
export function prepare(looks) {
  return Promise.all(
    looks.map(async (look) => {
      if (look.is === "Group") await prepare(look.items.map(([part]) => part));
      if ((look.is !== "Art" && look.is !== "Drawing") || images.has(look)) return;
      const name = look.is === "Art" ? `${look.name}${look.pose ?? ""}` : `${look.size}${look.shapes}`;
      if (loading.size > MOST_IMAGES) loading.clear();
      const image = loading.get(name) ?? load(look);
      loading.set(name, image);
      images.set(look, await image);
    }),
  );
}

/** @param {Art | Drawing} look */
export function imageOf(look) {
  const image = images.get(look);
  return image?.naturalWidth ? image : null;
}
