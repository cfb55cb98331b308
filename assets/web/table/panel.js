// One panel: its picture on a canvas, and over that a named element for each of its spots.

import { make } from "../dom.js";
import { prepare } from "../paint/art.js";
import { contextOf, density, inPixels, paintItem, whenWiped } from "../paint/painter.js";

/** @import { Box, Item, Patches, Size, Spot } from "../types.js" */

const BLEED = 8; // CSS pixels around the panel that may be painted too
const LEAST_TARGET = 44;
const LIT_PULL = 2; // how many times further a lit spot reaches for a finger than the spots beside it

/**
 * @template Entry
 * @param {Entry[]} old
 * @param {(Entry | number)[]} patch in which two numbers stand for a run of `old`: its start and its length
 */
function patched(old, patch) {
  const entries = [];
  for (let at = 0; at < patch.length; at++) {
    const part = patch[at];
    if (typeof part === "number") entries.push(...old.slice(part, part + Number(patch[++at])));
    else entries.push(part);
  }
  return entries;
}

export class Panel {
  /** @type {Item[]} only ever those whose pictures have come */ items = [];
  /** @type {Item[]} */ #newest = [];
  /** @type {Promise<unknown>} */ #loaded = Promise.resolve();
  /** @type {Spot[]} */ spots = [];
  /** @type {Size} */ shape = [1, 1];
  scale = 1;
  marks = make("div", { class: "marks" });
  #canvas = make("canvas", { "aria-hidden": "true" });
  #names = make("div", { class: "names" });
  element = make("section", { class: "panel" }, this.#canvas, this.#names, this.marks);
  /** @type {Item[] | null} */ #painted = null;
  /** @type {Map<Spot, HTMLElement>} */ #named = new Map();

  /** @type {Set<number>} the keys that a tap would act on */ live = new Set();

  constructor() {
    whenWiped(this.#canvas, () => {
      const shown = this.#painted;
      this.#painted = null;
      if (shown) this.paint(shown);
    });
  }

  /**
   * @param {Size} shape
   * @param {number} scale
   */
  resize(shape, scale) {
    if (String(shape) === String(this.shape) && scale === this.scale) return;
    [this.shape, this.scale, this.#painted] = [shape, scale, null];
    const [w, h] = shape.map((length) => Math.round(length * scale));
    Object.assign(this.element.style, { width: `${w}px`, height: `${h}px` });
    this.element.style.setProperty("--unit", `${scale}px`);
    const [width, height] = [w, h].map((length) => Math.round((length + 2 * BLEED) * density()));
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, { left: `${-BLEED}px`, top: `${-BLEED}px`, width: `${width / density()}px` });
  }

  /**
   * It can be shown once this is done.
   * @param {Patches[string]} patches
   */
  async change({ items, spots }) {
    if (spots) this.spots = patched(this.spots, spots);
    if (!items) return;
    const changed = (this.#newest = patched(this.#newest, items));
    const looks = items.flatMap((part) => (typeof part === "number" ? [] : [part[0]]));
    await (this.#loaded = Promise.allSettled([this.#loaded, prepare(looks)]).then(() => null));
    this.items = changed;
  }

  /** Repaints only where items have come or gone. */
  paint(items = this.items) {
    if (items === this.#painted) return;
    const [scale, margin] = [this.scale * density(), BLEED * density()];
    /** @param {Item} item */
    const pixels = (item) => inPixels(item[1], scale, margin, margin);
    /** @type {Box[]} */
    const areas = this.#painted
      ? differences(this.#painted, items).map((item) => grown(pixels(item), 2))
      : [[0, 0, this.#canvas.width, this.#canvas.height]];
    const context = contextOf(this.#canvas);
    context.save();
    context.beginPath();
    for (const area of areas) context.rect(...area);
    context.clip();
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    for (const item of items) {
      const box = pixels(item);
      if (areas.some((area) => overlap(area, box))) paintItem(context, item, scale, margin, margin);
    }
    context.restore();
    this.#painted = items;
  }

  /** @param {Set<number>} spoken keys that have a button, which names them instead */
  name(spoken) {
    const old = this.#named;
    this.#named = new Map(
      this.spots
        .filter(([key, , , name, about]) => (name || about) && !spoken.has(key))
        .map((spot) => [spot, old.get(spot) ?? this.place(described(spot), spot)]),
    );
    for (const [spot, element] of old) if (!this.#named.has(spot)) element.remove();
    let next = this.#names.firstChild;
    for (const element of this.#named.values()) {
      if (element === next) next = element.nextSibling;
      else this.#names.insertBefore(element, next);
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   */
  place(element, [, [x, y, w, h], radius]) {
    const lengths = { x: x + w / 2, y: y + h / 2, w, h, radius };
    for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, String(length));
    return element;
  }

  /** @param {Spot} spot */
  rectOf([, box]) {
    const { left, top } = this.element.getBoundingClientRect();
    return new DOMRect(...inPixels(box, this.scale, left, top));
  }

  /**
   * How these spots lie, in units: the least gap between two of their middles, and the width that they cover.
   * @param {Set<number>} keys
   */
  spreadOf(keys) {
    const boxes = this.spots.filter(([key]) => keys.has(key)).map(([, box]) => box);
    const middles = boxes.map(([x, y, w, h]) => [x + w / 2, y + h / 2]);
    const gaps = middles.flatMap(([x, y], at) => middles.slice(0, at).map(([u, v]) => Math.hypot(x - u, y - v)));
    const span = Math.max(...boxes.map(([x, , w]) => x + w)) - Math.min(...boxes.map(([x]) => x));
    return { gap: Math.min(...gaps), span };
  }

  /**
   * The keys of the spots under a finger, the smallest first. A spot too small to hit is among them if the finger is
   * close to it, but never when the finger is more plainly on something else.
   * @param {number} clientX
   * @param {number} clientY
   */
  pileAt(clientX, clientY) {
    const { left, top } = this.element.getBoundingClientRect();
    const least = (LEAST_TARGET + 1) / this.scale;
    const near = this.spots.flatMap(([key, box]) => {
      const [x, y, w, h] = box;
      const [dx, dy] = [(clientX - left) / this.scale - x - w / 2, (clientY - top) / this.scale - y - h / 2];
      const within = (side = 0) => Math.abs(dx) <= Math.max(w, side) / 2 && Math.abs(dy) <= Math.max(h, side) / 2;
      const distance = Math.hypot(dx, dy) / (this.live.has(key) ? LIT_PULL : 1);
      return within(least) ? [{ key, box, under: within(), distance }] : [];
    });
    const [closest] = near.sort((one, other) => one.distance - other.distance);
    const onAnother = near.some(({ key, box, under }) => under && this.live.has(key) && !holds(box, closest.box));
    return near
      .filter((each) => each.under || (each === closest && !onAnother))
      .sort((one, other) => Math.round(areaOf(one.box) - areaOf(other.box)))
      .map(({ key }) => key);
  }
}

/** @param {Box} box */
export const areaOf = ([, , w, h]) => w * h;

/** @type {(outer: Box, inner: Box) => boolean} whether the middle of one lies in the other */
const holds = (outer, [x, y, w, h]) => overlap(outer, [x + w / 2, y + h / 2, 0, 0]);

/** @param {Spot} spot */
function described([, , , name, about]) {
  return make("div", { role: "img", "aria-label": name || about, "aria-description": name && about });
}

/**
 * What only one of two lists has, or has out of the other's order.
 * @param {Item[]} old
 * @param {Item[]} now
 */
function differences(old, now) {
  const changed = [];
  let next = 0;
  for (const item of now) {
    const at = old.indexOf(item, next);
    if (at < 0) changed.push(item);
    else {
      changed.push(...old.slice(next, at));
      next = at + 1;
    }
  }
  return [...changed, ...old.slice(next)];
}

/** @type {(box: Box, by: number) => Box} */
const grown = ([x, y, w, h], by) => [x - by, y - by, w + 2 * by, h + 2 * by];

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  [0, 1].every((axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2]);
