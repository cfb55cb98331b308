// Things in motion. Each is painted once, and then only moved and faded, which the browser does off the main thread.

import { calm, make } from "../dom.js";
import { canvasOf } from "./painter.js";

/** @import { Appear, Burst, Effect, Floater, Fly, Look, Place } from "../types.js" */
/** @typedef {{x: number, y: number, w: number, h: number, scale: number, hidden: boolean}} Pose in the air */
/** @typedef {{x: number, y: number, zoom?: number, squeeze?: number, opacity?: number, clipPath?: string}} Moment */

const STEPS = 20;
const GOLDEN = 0.618034;
const FLOATER_SIZE = 34;

// The curves of game/ui/canvas/easing.py.
/** @typedef {(share: number) => number} Curve */
/** @type {Curve} */ const clamp = (share) => Math.max(0, Math.min(1, share));
/** @type {Curve} */ const smooth = (share) => (share < 0.5 ? 4 * share ** 3 : 1 - (2 - 2 * share) ** 3 / 2);
/** @type {Curve} */ const settle = (share) => 1 - (1 - share) ** 3;
/** @type {Curve} */ const overshoot = (share) => 1 + 3.4 * (share - 1) ** 3 + 2.4 * (share - 1) ** 2;
/** @type {Curve} */ const bounce = (share) => 1 - Math.abs(Math.cos(share ** 2 * 1.5 * Math.PI)) * (1 - share) ** 1.5;

/** @param {Effect} effect */
export const lingers = (effect) =>
  effect.is === "Burst" || effect.is === "Floater" || (effect.is === "Fly" && !!effect.fades && !effect.waits);

/**
 * @param {Effect} effect
 * @returns {Look[]}
 */
export function looksIn(effect) {
  if (effect.is === "Floater") return [];
  if (effect.is === "Burst") return particlesOf(effect);
  return effect.is === "Fly" && effect.flips_to ? [effect.look, effect.flips_to] : [effect.look];
}

/** @type {WeakMap<Burst, Look[]>} */
const particles = new WeakMap();

/** @param {Burst} burst */
function particlesOf(burst) {
  const looks =
    particles.get(burst) ?? burst.pictures.map((name) => /** @type {Look} */ ({ is: "Art", name, angle: 0 }));
  particles.set(burst, looks);
  return looks;
}

export class Air {
  #layer;
  #poseOf;
  #rate = 1;
  /** @type {Animation | null} */ #newest = null;

  /**
   * @param {HTMLElement} layer
   * @param {(place: Place) => Pose} poseOf
   */
  constructor(layer, poseOf) {
    this.#layer = layer;
    this.#poseOf = poseOf;
  }

  /**
   * @param {Effect[]} effects
   * @param {number} rate
   */
  start(effects, rate) {
    this.#rate = rate;
    this.#newest = null;
    // All measuring comes before any change, so that the page is laid out once.
    const poses = effects.map((effect) =>
      (effect.is === "Fly" ? [effect.source, effect.target] : [effect.place]).map(this.#poseOf),
    );
    effects.forEach((effect, index) => {
      const [pose, target] = poses[index];
      if (poses[index].every(({ hidden }) => hidden)) return;
      if (effect.is === "Fly") this.#fly(effect, pose, target);
      else if (effect.is === "Appear") this.#appear(effect, pose);
      else if (effect.is === "Burst") this.#burst(effect, pose);
      else if (effect.is === "Floater") this.#float(effect, pose);
      else {
        const shrink = calm.matches ? 0 : 0.7;
        this.#move(effect, sprite(effect.look, pose), true, (t) => ({
          ...pose,
          zoom: 1 - t * t * shrink,
          opacity: 1 - t,
        }));
      }
    });
  }

  /** Done once what was last started has begun to move, or has been taken away. */
  async underWay() {
    await this.#newest?.ready.catch(() => null);
  }

  /** Takes away what lay there until the end of its beat. */
  clear(all = false) {
    for (const piece of this.#layer.querySelectorAll(all ? "*" : ".piece")) piece.remove();
  }

  /**
   * @param {Fly} fly
   * @param {Pose} start
   * @param {Pose} end
   */
  #fly(fly, start, end) {
    const landed = fly.flips_to ?? fly.look;
    if (calm.matches) {
      this.#move(fly, sprite(fly.look, start), Boolean(fly.waits), (t) => ({ ...start, opacity: 1 - t }));
      this.#move(fly, sprite(landed, end), false, (t) => ({ ...end, opacity: fly.fades ? Math.sin(t * Math.PI) : t }));
      return;
    }
    const model = start.w > end.w ? start : end;
    const hop = Math.min(Math.hypot(end.x - start.x, end.y - start.y) * 0.12, 50 * end.scale);
    /** @type {(t: number) => Moment & {opacity: number}} */
    const at = (t) => {
      const [way, height] = [smooth(t), Math.sin(t * Math.PI) * fly.lift];
      return {
        x: start.x + (end.x - start.x) * way,
        y: start.y + (end.y - start.y) * way - hop * height,
        zoom: ((start.w + (end.w - start.w) * way) / model.w) * (1 + 0.22 * height),
        squeeze: fly.flips_to ? Math.abs(Math.cos(t * Math.PI)) : 1,
        opacity: fly.fades ? clamp((1 - t) * 5) : 1,
      };
    };
    if (fly.lift) {
      const shadow = sprite(fly.look, model);
      const context = /** @type {CanvasRenderingContext2D} */ (shadow.getContext("2d"));
      Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: "#000" });
      context.fillRect(0, 0, shadow.width, shadow.height);
      this.#move(fly, shadow, false, (t) => {
        const [piece, drop] = [at(t), 16 * model.scale * Math.sin(t * Math.PI) * fly.lift];
        return { ...piece, x: piece.x + drop * 0.6, y: piece.y + drop, opacity: t % 1 ? 0.28 * piece.opacity : 0 };
      });
    }
    this.#move(fly, sprite(fly.look, model), Boolean(fly.waits), (t) =>
      fly.flips_to && t >= 0.5 ? { ...at(t), opacity: 0 } : at(t),
    );
    if (fly.flips_to)
      this.#move(fly, sprite(landed, model), false, (t) => (t < 0.5 ? { ...at(t), opacity: 0 } : at(t)));
  }

  /**
   * @param {Appear} appear
   * @param {Pose} pose
   */
  #appear(appear, pose) {
    const how = calm.matches ? "fade" : appear.how;
    const drySide = (pose.w >= pose.h ? [1, 3] : [2, 0])[Number(how === "ebb")];
    this.#move(appear, sprite(appear.look, pose), false, (t) => {
      if (how === "fade") return { ...pose, opacity: t };
      if (how === "pop") return { ...pose, zoom: overshoot(t) };
      if (how === "drop") return { ...pose, zoom: 1 + 0.7 * (1 - bounce(t)), opacity: clamp(t * 4) };
      const insets = [0, 1, 2, 3].map((side) => `${side === drySide ? 100 - 100 * settle(t) : 0}%`);
      return { ...pose, clipPath: `inset(${insets.join(" ")})` };
    });
  }

  /**
   * @param {Burst} burst
   * @param {Pose} pose
   */
  #burst(burst, pose) {
    const looks = particlesOf(burst);
    for (let index = 0; index < (calm.matches ? 0 : burst.particles); index++) {
      const [angle, side] = [2 * Math.PI * index * GOLDEN, pose.scale * (20 + 7 * (index % 3))];
      const reach = burst.reach * pose.scale * (0.45 + 0.55 * ((index * 0.37) % 1));
      this.#move(burst, canvasOf(looks[index % looks.length], side, side, 1), false, (t) => ({
        x: pose.x + Math.cos(angle) * reach * settle(t),
        y: pose.y + Math.sin(angle) * reach * settle(t),
        opacity: clamp((1 - t) * 2.5),
      }));
    }
  }

  /**
   * @param {Floater} floater
   * @param {Pose} pose
   */
  #float(floater, pose) {
    const size = Math.max(17, FLOATER_SIZE * pose.scale);
    const words = make("span", { class: "floater" }, floater.text);
    Object.assign(words.style, { color: floater.colour, fontSize: `${size}px` });
    this.#move(floater, words, false, (t) => ({
      x: pose.x,
      y: Math.max(size, pose.y - (calm.matches ? 20 : 10 + 44 * settle(t)) * pose.scale),
      opacity: clamp(Math.min(t * 8, (1 - t) * 3.5)),
    }));
  }

  /**
   * @param {Effect} effect
   * @param {HTMLElement} element
   * @param {boolean} waits whether it shows during the delay
   * @param {(share: number) => Moment} momentAt
   */
  #move(effect, element, waits, momentAt) {
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
      const { x, y, zoom = 1, squeeze = 1, opacity = 1, clipPath } = momentAt(step / STEPS);
      const transform = `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${zoom * squeeze}, ${zoom})`;
      return { transform, opacity, ...(clipPath && { clipPath }) };
    });
    element.classList.toggle("piece", !lingers(effect));
    this.#layer.append(element);
    const [delay, duration] = [effect.delay, effect.seconds].map((seconds) => (seconds * 1000) / this.#rate);
    const animation = element.animate(frames, { delay, duration, fill: waits ? "both" : "forwards" });
    this.#newest = animation;
    if (lingers(effect)) animation.onfinish = () => element.remove();
  }
}

/**
 * @param {Look} look
 * @param {Pose} pose
 */
function sprite(look, { w, h, scale }) {
  return canvasOf(look, w, h, scale);
}
