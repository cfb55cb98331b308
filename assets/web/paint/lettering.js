// Text that wraps, and then shrinks, to fit its box.

/** @import { Box, Label } from "../types.js" */

const LINE_HEIGHT = 1.2;
const BASELINE = 0.36; // below the middle of a line, in font sizes
const OUTLINE = 0.09;
const SMALLEST = 0.5;
// A line may break after a space or a Chinese character, but not before closing punctuation.
const PIECES = /[\u2e80-\uffef][，。、：；！？）」”]*|[^\s\u2e80-\uffef]+ *| +/gu;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} width
 */
function wrap(context, text, width) {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of paragraph.match(PIECES) ?? []) {
      const line = lines[lines.length - 1];
      if (line && context.measureText((line + piece).trimEnd()).width > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** @type {string | undefined} */
let family;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Label} label
 * @param {Box} box in pixels
 * @param {number} scale
 */
export function paintLabel(context, label, [x, y, w, h], scale) {
  family ??= getComputedStyle(document.body).fontFamily;
  const wanted = Math.min(label.size * scale, h);
  const room = w - (label.outline ? 2 * OUTLINE * wanted : 0);
  let size = wanted;
  let lines;
  for (; ; size *= 0.92) {
    context.font = `${label.bold ? 700 : 400} ${size.toFixed(1)}px ${family}`;
    lines = wrap(context, label.text, room);
    const fits = size * (1 + (lines.length - 1) * LINE_HEIGHT) <= h;
    if (fits && lines.every((line) => context.measureText(line).width <= room)) break;
    if (size < wanted * SMALLEST) {
      if (!fits) lines = [label.text];
      break;
    }
  }
  const step = size * LINE_HEIGHT;
  const first = y + (label.top ? step / 2 : h / 2 - (step * (lines.length - 1)) / 2) + size * BASELINE;
  const left = x + w / 2 + { left: -room / 2, centre: 0, right: room / 2 }[label.align];
  context.textAlign = label.align === "centre" ? "center" : label.align;
  Object.assign(context, { fillStyle: label.colour, lineJoin: "round", lineWidth: 2 * OUTLINE * size });
  lines.forEach((line, index) => {
    if (label.outline) {
      context.strokeStyle = label.outline;
      context.strokeText(line, left, first + index * step, room);
    }
    context.fillText(line, left, first + index * step, room);
  });
}
