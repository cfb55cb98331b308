// Idle life, by this page's own clock, as game/window/render/life.py plays it. The habits come from the computer once.

import { calm } from "../dom.js";
import { fetchJson } from "../fetching.js";
import { chime } from "../notices.js";
import { changed, prepare } from "./art.js";

/** @import { Box, Item, Look, Pose } from "../types.js" */
/** @import { Panel } from "../table/panel.js" */
/**
 * @typedef {{habits: Pose[][], pause: number, arrives: Pose[], greets: Pose[], poked: Pose[], reach: number,
 *   voice: string}} Nature
 */
/** @typedef {{nature: Nature, item: Item, shown: Item, habit: Pose[], step: number}} Creature */
/** @typedef {{items: Item[], creatures: Map<string, Creature>}} Scene what a panel shows */

const RATE = 15;
const AWAKE_MS = 120_000;
const GREETING_DELAY = 5;
const MOST_LOADING = 2;
const MOST_LOOKS = 1500;

/** @type {WeakMap<Item, Item[]>} */
const members = new WeakMap();

export class Life {
  /** @type {Record<string, Nature>} */ #natures = {};
  /** @type {Map<Panel, Scene>} */ #scenes = new Map();
  /** @type {Map<string, Look | null>} by look and pose, and null while its picture loads */ #looks = new Map();
  #loading = 0;
  #woken = 0;
  #timer = 0;

  constructor() {
    addEventListener("pointerdown", (event) => this.#poke(event));
    for (const name of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(name, () => this.#wake());
  }

  /** @param {string} game */
  async begin(game) {
    this.#scenes.clear();
    this.#natures = {};
    this.#natures = await fetchJson(`/life/${game}.json`);
    for (const [panel, { items }] of this.#scenes) this.#scenes.set(panel, this.#sceneOf(items));
    this.#wake();
  }

  /**
   * Paints a panel's items, with whatever lives among them as it is just now.
   * @param {Panel} panel
   */
  paint(panel) {
    this.#scenes.set(panel, this.#sceneOf(panel.items.flatMap(apart), this.#scenes.get(panel)));
    this.#show(panel);
  }

  /**
   * Whoever was not in the scene before has just arrived.
   * @param {Item[]} items
   * @param {Scene} [before]
   */
  #sceneOf(items, before) {
    /** @type {Scene["creatures"]} */ const creatures = new Map();
    for (const item of items) {
      const nature = this.#natures[item[3] ?? ""];
      if (!nature) continue;
      const old = before?.creatures.get(keyOf(item));
      const habit = before ? nature.arrives : [];
      const shown = old?.item === item ? old.shown : item;
      creatures.set(keyOf(item), { nature, habit, step: 0, ...old, item, shown });
    }
    for (const [key, { item, nature }] of creatures) {
      if (!before || before.creatures.has(key)) continue;
      for (const [known, other] of creatures) {
        const near =
          Math.hypot(other.item[1][0] - item[1][0], other.item[1][1] - item[1][1]) <= nature.reach * item[1][2];
        if (near && before.creatures.has(known) && other.nature.greets.length)
          Object.assign(other, { habit: other.nature.greets, step: -GREETING_DELAY });
      }
    }
    return { items, creatures };
  }

  /** @param {Panel} panel */
  #show(panel) {
    const { items, creatures } = /** @type {Scene} */ (this.#scenes.get(panel));
    panel.paint(items.map((item) => (item[3] && creatures.get(keyOf(item))?.shown) || item));
  }

  #wake() {
    this.#woken = performance.now();
    this.#timer ||= setInterval(() => this.#tick(), 1000 / RATE);
  }

  #tick() {
    const rests = calm.matches || document.hidden || performance.now() - this.#woken > AWAKE_MS;
    if (rests) {
      clearInterval(this.#timer);
      this.#timer = 0;
    } else if (document.querySelector("#air > *, dialog[open]")) return; // A move has the phone to itself.
    for (const [panel, { creatures }] of this.#scenes) {
      const { left, right } = panel.element.getBoundingClientRect();
      if (!rests && (right <= 0 || left >= innerWidth)) continue;
      let moved = false;
      for (const creature of creatures.values()) {
        const look = rests ? creature.item[0] : this.#advance(creature);
        if (!look || look === creature.shown[0]) continue;
        creature.shown = [look, creature.item[1]];
        moved = true;
      }
      if (moved) this.#show(panel);
    }
  }

  /**
   * Its next look, or nothing while it waits for the picture.
   * @param {Creature} creature
   */
  #advance(creature) {
    const { nature, item } = creature;
    if (creature.step >= creature.habit.length) {
      creature.habit = nature.habits[Math.floor(Math.random() * nature.habits.length)];
      creature.step = -Math.round((0.2 + 1.6 * Math.random()) * nature.pause * RATE);
    }
    const pose = creature.habit[creature.step];
    const look = pose?.length ? this.#posed(item[0], pose) : item[0];
    if (look) creature.step++;
    return look;
  }

  /**
   * @param {Look} still
   * @param {Pose} pose
   */
  #posed(still, pose) {
    const name = JSON.stringify([still, pose]);
    if (!this.#looks.has(name) && this.#loading < MOST_LOADING) {
      if (this.#looks.size > MOST_LOOKS) this.#looks.clear();
      const look = posed(still, pose);
      this.#looks.set(name, null);
      this.#loading++;
      prepare([look]).then(() => {
        this.#looks.set(name, look);
        this.#loading--;
      });
    }
    return this.#looks.get(name);
  }

  /** @param {PointerEvent} event */
  #poke({ target, clientX, clientY }) {
    for (const [{ element, scale }, { creatures }] of this.#scenes) {
      if (!(target instanceof Node && element.contains(target))) continue;
      const { left, top } = element.getBoundingClientRect();
      for (const creature of creatures.values()) {
        const { poked, voice } = creature.nature;
        if (!poked.length || !holds(creature.item[1], (clientX - left) / scale, (clientY - top) / scale)) continue;
        Object.assign(creature, { habit: poked, step: 0 });
        if (voice) chime(voice);
      }
    }
  }
}

/** @param {Item} item */
const keyOf = ([, box, , life]) => `${life} ${box}`;

/** @type {(box: Box, x: number, y: number) => boolean} */
const holds = ([left, top, w, h], x, y) => x >= left && x < left + w && y >= top && y < top + h;

/**
 * A group of living things, such as a herd, as its members.
 * @param {Item} item
 * @returns {Item[]}
 */
function apart(item) {
  const [look, [left, top]] = item;
  if (look.is !== "Group" || !look.items.some((member) => member[3])) return [item];
  /** @type {Item[]} */
  const parts =
    members.get(item) ?? look.items.map(([part, [x, y, w, h], ...rest]) => [part, [left + x, top + y, w, h], ...rest]);
  members.set(item, parts);
  return parts;
}

/**
 * In a group it is the first picture that moves.
 * @param {Look} look
 * @param {Pose} pose
 * @returns {Look}
 */
function posed(look, pose) {
  if (look.is === "Art") return { ...look, pose: [...pose, ...(look.pose ?? [])] };
  if (look.is === "Drawing") return { ...look, shapes: changed(look.shapes, pose) };
  if (look.is !== "Group") return look;
  for (const [index, [part, ...rest]] of look.items.entries()) {
    const moved = posed(part, pose);
    if (moved !== part)
      return { ...look, items: look.items.map((item, at) => (at === index ? [moved, ...rest] : item)) };
  }
  return look;
}
