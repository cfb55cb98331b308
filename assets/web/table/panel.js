// One panel: its picture on a canvas, and over that a named element for each of its spots.

import { make } from "../dom.js";
import { prepare } from "../paint/art.js";
import { contextOf, density, inPixels, paintItem } from "../paint/painter.js";

/** @import { Box, Item, Patches, Size, Spot } from "../types.js" */

const BLEED = 8; // CSS pixels around the panel that may be painted too
const LEAST_TARGET = 44;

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
  /** @type {Item[]} */ items = [];
  /** @type {Spot[]} */ spots = [];
  /** @type {Size} */ shape = [1, 1];
  scale = 1;
  marks = make("div", { class: "marks" });
  #canvas = make("canvas", { "aria-hidden": "true" });
  #names = make("div", { class: "names" });
  element = make("section", { class: "panel" }, this.#canvas, this.#names, this.marks);
  /** @type {Item[] | null} */ #painted = null;
  /** @type {Map<Spot, HTMLElement>} */ #named = new Map();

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
  change({ items, spots }) {
    if (spots) this.spots = patched(this.spots, spots);
    if (items) this.items = patched(this.items, items);
    return prepare((items ?? []).flatMap((part) => (typeof part === "number" ? [] : [part[0]])));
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
   * Between the middles of any two of these spots, in units.
   * @param {Set<number>} keys
   */
  leastGap(keys) {
    const middles = this.spots.filter(([key]) => keys.has(key)).map(([, [x, y, w, h]]) => [x + w / 2, y + h / 2]);
    return Math.min(
      ...middles.flatMap(([x, y], at) => middles.slice(0, at).map((other) => Math.hypot(x - other[0], y - other[1]))),
    );
  }

  /**
   * The area of a spot as a target, in square CSS pixels.
   * @param {Spot} spot
   */
  areaOf([, [, , w, h]]) {
    return Math.round(Math.max(w * this.scale, LEAST_TARGET) * Math.max(h * this.scale, LEAST_TARGET));
  }

  /**
   * The spots at a point of the screen, the smallest first and then the nearest.
   * @param {number} clientX
   * @param {number} clientY
   */
  pileAt(clientX, clientY) {
    const { left, top } = this.element.getBoundingClientRect();
    const least = (LEAST_TARGET + 1) / this.scale;
    return this.spots
      .map((spot) => {
        const [x, y, w, h] = spot[1];
        const [dx, dy] = [(clientX - left) / this.scale - x - w / 2, (clientY - top) / this.scale - y - h / 2];
        const inside = Math.abs(dx) <= Math.max(w + 2, least) / 2 && Math.abs(dy) <= Math.max(h + 2, least) / 2;
        return { spot, inside, distance: Math.hypot(dx, dy) };
      })
      .filter(({ inside }) => inside)
      .sort((one, other) => this.areaOf(one.spot) - this.areaOf(other.spot) || one.distance - other.distance)
      .map(({ spot }) => spot);
  }
}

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
