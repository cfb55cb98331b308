// Paints looks on a canvas, as game/window/render does on a surface. Boxes here are in the canvas's pixels.

import { imageOf, prepare } from "./art.js";
import { paintLabel } from "./lettering.js";

/** @import { Art, Box, Drawing, Glow, Item, Look, Plate } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const MOST_PIXELS = 10e6;
const NIGHT = [0x24, 0x16, 0x0f];
const GLOW_RINGS = 7;

/** @type {Map<HTMLImageElement, Map<string, HTMLCanvasElement>>} */
const sprites = new Map();
let spritePixels = 0;

export const density = () => Math.min(devicePixelRatio, 3);

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {Context} */ (canvas.getContext("2d"));

/**
 * @param {number} w
 * @param {number} h
 */
function blank(w, h) {
  return Object.assign(document.createElement("canvas"), { width: Math.max(1, w), height: Math.max(1, h) });
}

/**
 * A browser may wipe every canvas, as when its graphics process dies. The sprites are then blank too.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} repaint
 */
export function whenWiped(canvas, repaint) {
  canvas.addEventListener("contextrestored", () => {
    sprites.clear();
    spritePixels = 0;
    repaint();
  });
}

/**
 * A look by itself, `w` by `h` CSS pixels at `scale` of them a unit. It must have been prepared.
 * @param {Look} look
 * @param {number} w
 * @param {number} h
 * @param {number} scale
 */
export function canvasOf(look, w, h, scale) {
  const canvas = blank(Math.round(w * density()), Math.round(h * density()));
  paint(contextOf(canvas), look, [0, 0, canvas.width, canvas.height], scale * density());
  Object.assign(canvas.style, { width: `${w}px`, height: `${h}px` });
  return canvas;
}

/**
 * The same, for a sheet: it shrinks with its place, and is filled in when its pictures have come.
 * @param {Look} look
 * @param {number} w
 * @param {number} h
 */
export function figureOf(look, w, h) {
  const canvas = blank(Math.round(w * density()), Math.round(h * density()));
  canvas.style.width = `${w}px`;
  const fillIn = () => paint(contextOf(canvas), look, [0, 0, canvas.width, canvas.height], density());
  prepare([look]).then(fillIn);
  whenWiped(canvas, fillIn);
  return canvas;
}

/**
 * Equal boxes get equal sizes wherever they lie, so that they share one sprite.
 * @param {Box} box in units
 * @param {number} scale
 * @param {number} left
 * @param {number} top
 * @returns {Box}
 */
export function inPixels([x, y, w, h], scale, left, top) {
  const [across, down] = [w, h].map((length) => Math.max(1, Math.round(length * scale)));
  return [
    Math.round(left + (x + w / 2) * scale - across / 2),
    Math.round(top + (y + h / 2) * scale - down / 2),
    across,
    down,
  ];
}

/**
 * @param {Context} context
 * @param {Item} item
 * @param {number} scale
 * @param {number} left where the units start
 * @param {number} top
 */
export function paintItem(context, [look, box, opacity = 1], scale, left, top) {
  const before = context.globalAlpha;
  context.globalAlpha *= opacity;
  paint(context, look, inPixels(box, scale, left, top), scale);
  context.globalAlpha = before;
}

/**
 * @param {Context} context
 * @param {Look} look
 * @param {Box} box
 * @param {number} scale
 */
function paint(context, look, box, scale) {
  const [x, y, w, h] = box;
  if (look.is === "Plate") paintPlate(context, look, box, scale);
  else if (look.is === "Glow") paintGlow(context, look, box, scale);
  else if (look.is === "Label") paintLabel(context, look, box, scale);
  else if (look.is === "Group") {
    const zoom = Math.min(w / look.size[0], h / look.size[1]);
    const [left, top] = [x + (w - look.size[0] * zoom) / 2, y + (h - look.size[1] * zoom) / 2];
    for (const item of look.items) paintItem(context, item, zoom, left, top);
  } else {
    const sprite = spriteOf(look, w, h);
    if (sprite) context.drawImage(sprite, x, y);
  }
}

/**
 * Drawing from SVG is slow, so each size is drawn once.
 * @param {Art | Drawing} look
 * @param {number} w
 * @param {number} h
 */
function spriteOf(look, w, h) {
  const image = imageOf(look);
  if (!image) return null;
  const name = look.is === "Art" ? `${w} ${h} ${look.angle} ${look.mirrored} ${look.grey}` : `${w} ${h}`;
  const kept = sprites.get(image)?.get(name);
  if (kept) return kept;
  if ((spritePixels += w * h) > MOST_PIXELS) {
    sprites.clear();
    spritePixels = w * h;
  }
  const sprite = blank(w, h);
  if (look.is === "Art") drawArt(contextOf(sprite), image, look, w, h);
  else contextOf(sprite).drawImage(image, 0, 0, w, h);
  sprites.set(image, (sprites.get(image) ?? new Map()).set(name, sprite));
  return sprite;
}

/**
 * @param {Context} context
 * @param {HTMLImageElement} image
 * @param {Art} art
 * @param {number} w
 * @param {number} h
 */
function drawArt(context, image, art, w, h) {
  const [along, across] = Math.abs(art.angle % 180) === 90 ? [h, w] : [w, h];
  const zoom = Math.min(along / image.naturalWidth, across / image.naturalHeight);
  const [width, height] = [image.naturalWidth * zoom, image.naturalHeight * zoom];
  context.translate(w / 2, h / 2);
  context.rotate((art.angle * Math.PI) / 180);
  context.scale(art.mirrored ? -1 : 1, 1);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  if (!art.grey) return;
  // Safari's canvas has no filters.
  Object.assign(context, { globalCompositeOperation: "saturation", fillStyle: "#888" });
  context.fillRect(-width / 2, -height / 2, width, height);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(image, -width / 2, -height / 2, width, height);
}

/**
 * @param {Context} context
 * @param {Box} box
 * @param {number} radius
 * @param {number} inset
 */
function trace(context, [x, y, w, h], radius, inset = 0) {
  const [left, top, right, bottom] = [x + inset, y + inset, x + w - inset, y + h - inset];
  const bend = Math.max(0, Math.min(radius, w / 2, h / 2) - inset);
  context.beginPath();
  context.moveTo(left + bend, top);
  context.arcTo(right, top, right, bottom, bend);
  context.arcTo(right, bottom, left, bottom, bend);
  context.arcTo(left, bottom, left, top, bend);
  context.arcTo(left, top, right, top, bend);
  context.closePath();
}

/**
 * @param {string} colour
 * @param {number} share
 */
function darker(colour, share) {
  const channels = NIGHT.map(
    (dark, at) => parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) * (1 - share) + dark * share,
  );
  return `rgb(${channels.map(Math.round)})`;
}

/**
 * @param {Context} context
 * @param {Plate} plate
 * @param {Box} box
 * @param {number} scale
 */
function paintPlate(context, plate, [x, y, w, h], scale) {
  const lip = Math.min(Math.round(plate.lip * scale), Math.floor(h / 3));
  const line = plate.border ? Math.max(1, Math.round(plate.border_width * scale)) : 0;
  if (lip) {
    trace(context, [x, y + lip, w, h - lip], plate.radius * scale);
    context.fillStyle = plate.border ?? darker(plate.fill ?? "#4a3226", 0.3);
    context.fill();
  }
  trace(context, [x, y, w, h - lip], plate.radius * scale, line / 2);
  if (plate.fill) {
    const before = context.globalAlpha;
    Object.assign(context, { fillStyle: plate.fill, globalAlpha: before * plate.opacity }).fill();
    context.globalAlpha = before;
  }
  if (plate.border) Object.assign(context, { strokeStyle: plate.border, lineWidth: line }).stroke();
}

/**
 * @param {Context} context
 * @param {Glow} glow
 * @param {Box} box
 * @param {number} scale
 */
function paintGlow(context, glow, [x, y, w, h], scale) {
  const spread = Math.min(glow.spread * scale, w / 3, h / 3);
  const before = context.globalAlpha;
  /** @type {(outset: number, colour: string, width: number, opacity: number) => void} */
  const ring = (outset, colour, width, opacity) => {
    trace(context, [x + spread, y + spread, w - 2 * spread, h - 2 * spread], glow.radius * scale, -outset);
    Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: before * opacity }).stroke();
  };
  for (let step = 1; step <= GLOW_RINGS; step++) {
    const reach = (spread * step) / GLOW_RINGS;
    ring(reach / 2, glow.colour, reach, 0.14);
  }
  ring(0, darker(glow.colour, 0.8), (glow.width + 3) * scale, 1);
  ring(0, glow.colour, glow.width * scale, 1);
}
