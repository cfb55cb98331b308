// The middle of the table, and the players' boards side by side, of which one shows at a time.

import { byId, calm, fill, make } from "../dom.js";
import { Life } from "../paint/life.js";
import { word } from "../words.js";
import { FINGER, FINGERTIP, GAP, closeUpScale, planFor } from "./layout.js";
import { Panel } from "./panel.js";

/** @import { Game, Option, Patches, Place, Seat, Size } from "../types.js" */
/** @import { Pose } from "../paint/effects.js" */

const SHARED = "shared";
const MARGIN = 6;
const WORTH_MOVING = 1.15;
const GLIDE = { duration: 280, easing: "ease-out" };

export class Boards {
  /** @type {Map<string, Panel>} */ panels = new Map();
  /** The seat whose board shows. */
  page = 0;
  /** @type {Game | null} */ #game = null;
  /** @type {{name: string, scale: number} | null} the panel that is drawn larger */ #closeUp = null;
  /** @type {[number, number] | null} */ #shapes = null;
  #room = byId("boards");
  #pager = byId("pager");
  #life = new Life();
  #beside = new Panel(); // how the line ends that Show me is not playing

  /** @param {() => void} onPage */
  constructor(onPage) {
    this.#pager.addEventListener("scroll", () => {
      const page = Math.round(this.#pager.scrollLeft / this.#pager.clientWidth);
      if (page === this.page || !this.panels.has(String(page))) return;
      this.page = page;
      onPage();
    });
    fill(byId("beside"), this.#beside.element);
    new ResizeObserver(() => this.#paintBeside()).observe(byId("beside"));
  }

  /**
   * @param {Game} game
   * @param {boolean} again whether it is on show already, and so can stay there until the panels come
   */
  begin(game, again) {
    if (!again) {
      this.#life.begin(game.id);
      this.#shapes = this.#closeUp = null;
      const seats = Array.from({ length: game.seats }, () => new Panel());
      const shared = new Panel();
      this.panels = new Map([
        [SHARED, shared],
        ...seats.map((panel, seat) => /** @type {const} */ ([String(seat), panel])),
      ]);
      fill(byId("middle"), shared.element);
      fill(this.#pager, ...seats.map((panel) => make("div", { class: "page" }, panel.element)));
      this.page = 0;
    }
    this.#game = game;
    byId("backdrop").style.backgroundImage = `url("/art/${game.backdrop}.svg")`;
  }

  /** @param {Game} game */
  bestShapes(game) {
    return planFor(game, this.#size(), null).shapes;
  }

  /** @param {[number, number]} shapes those in which the panels have now come */
  hold(shapes) {
    if (String(shapes) === String(this.#shapes)) return;
    [this.#shapes, this.#closeUp] = [shapes, null];
    this.arrange();
  }

  /** @returns {Size} */
  #size() {
    return [this.#room.clientWidth - 2 * MARGIN, this.#room.clientHeight - 2 * GAP];
  }

  #plan() {
    return this.#game && this.#shapes && this.#room.clientWidth
      ? planFor(this.#game, this.#size(), this.#shapes)
      : null;
  }

  arrange() {
    const [game, plan, close] = [this.#game, this.#plan(), this.#closeUp];
    if (!game || !plan) return;
    const beside = plan.beside && !close;
    byId("spread").classList.toggle("beside", beside);
    for (const [name, panel] of this.panels) {
      const shape = name === SHARED ? game.sharedShapes[plan.shapes[1]] : game.seatShapes[plan.shapes[0]];
      panel.resize(shape, name === close?.name ? close.scale : usualScale(plan, name));
    }
    const width = game.seatShapes[plan.shapes[0]][0] * plan.seatScale + 2 * MARGIN;
    this.#pager.style.width = beside ? `${Math.floor(width)}px` : "";
    this.turnTo(this.page, true);
  }

  /**
   * For a screen of another size, as when the phone is turned.
   * @param {Option[]} options
   */
  refit(options) {
    this.#closeUp = null;
    this.arrange();
    this.makeRoomFor(options);
  }

  /**
   * Draws a board larger for as long as moves on it lie too close together for a finger.
   * @param {Option[]} options
   */
  makeRoomFor(options) {
    const moves = new Set(options.filter((option) => option.preview && !option.faint).map(({ key }) => key));
    const [close, old] = [this.#closeUpFor(moves), this.#closeUp];
    // While moves are left on it, a board changes size only if it must, so that it does not jump after each.
    const left = old && this.panels.get(old.name)?.spots.some(([key]) => moves.has(key));
    const stays = left && (!close || (close.name === old.name && close.gap * old.scale >= FINGERTIP - 1));
    if (stays || (!close && !old)) return;
    const elements = [byId("middle"), this.#pager];
    const before = elements.map((element) => element.getBoundingClientRect());
    this.#closeUp = close;
    this.arrange();
    const panel = close && this.panels.get(close.name);
    const spots = panel?.spots.filter(([key]) => moves.has(key)) ?? [];
    const boxes = spots.flatMap((spot) => panel?.rectOf(spot) ?? []);
    const across = (Math.min(...boxes.map((box) => box.left)) + Math.max(...boxes.map((box) => box.right))) / 2;
    const frame = panel?.element.parentElement;
    frame?.scrollBy({ left: across - frame.getBoundingClientRect().left - frame.clientWidth / 2 });
    this.reveal(boxes, true);
    if (!calm.matches) elements.forEach((element, index) => glide(element, before[index]));
  }

  /** @param {Set<number>} moves */
  #closeUpFor(moves) {
    const plan = this.#plan();
    if (!plan) return null;
    for (const [name, panel] of this.panels) {
      const [spread, usual] = [panel.spreadOf(moves), usualScale(plan, name)];
      if (spread.gap * usual >= FINGER) continue;
      const scale = closeUpScale(spread, panel.shape, this.#size()[0]);
      if (scale > usual * WORTH_MOVING || spread.gap * usual < FINGERTIP) return { name, scale, gap: spread.gap };
    }
    return null;
  }

  /** @param {Patches} patches */
  change(patches) {
    /** @param {string} name */
    const named = (name) => (name === "beside" ? this.#beside : this.panels.get(name));
    return Promise.all(Object.entries(patches).map(([name, patch]) => named(name)?.change(patch)));
  }

  paint() {
    for (const panel of this.#shapes ? this.panels.values() : []) this.#life.paint(panel);
    this.#paintBeside();
  }

  #paintBeside() {
    const room = byId("beside");
    room.hidden = !byId("game").classList.toggle("comparing", this.#beside.items.length > 0);
    if (room.hidden || !room.clientHeight) return;
    const [, [, , w, h]] = this.#beside.items[0]; // its card
    this.#beside.resize([w, h], Math.min(room.clientWidth / w, room.clientHeight / h));
    this.#beside.paint();
  }

  /**
   * @param {Seat[]} seats
   * @param {number | null} onTurn
   */
  label(seats, onTurn) {
    this.panels.get(SHARED)?.element.setAttribute("aria-label", word("middle"));
    this.#pager.setAttribute("aria-label", word("players"));
    seats.forEach(({ name }, seat) => {
      const element = this.panels.get(String(seat))?.element;
      element?.setAttribute("aria-label", word("boardOf", { name }));
      element?.classList.toggle("on-turn", seat === onTurn);
    });
  }

  /** @param {number} seat */
  turnTo(seat, atOnce = false) {
    const left = seat * this.#pager.clientWidth;
    this.#pager.scrollTo({ left, behavior: atOnce || calm.matches ? "auto" : "smooth" });
  }

  /**
   * Scrolls up or down as little as shows the boxes, or as many of them as fit, the first before the others.
   * @param {DOMRect[]} boxes
   */
  reveal(boxes, atOnce = false) {
    const room = this.#room.getBoundingClientRect();
    let [top, bottom] = [Infinity, -Infinity];
    for (const box of boxes) {
      const [higher, lower] = [Math.min(top, box.top - 2 * GAP), Math.max(bottom, box.bottom + 2 * GAP)];
      if (lower - higher <= room.height || top === Infinity) [top, bottom] = [higher, lower];
    }
    const by = Math.min(top - room.top, Math.max(0, bottom - room.bottom));
    if (boxes.length && by) this.#room.scrollBy({ top: by, behavior: atOnce || calm.matches ? "auto" : "smooth" });
  }

  /**
   * Where a place lies in the air. On a board that is swiped away, that is just off the screen on its side.
   * @type {(place: Place) => Pose}
   */
  poseOf = ({ panel: name, box: [x, y, w, h] }) => {
    const panel = /** @type {Panel} */ (this.panels.get(name));
    const [air, { left, top }, scale] = [
      byId("air").getBoundingClientRect(),
      panel.element.getBoundingClientRect(),
      panel.scale,
    ];
    const across = left - air.left + (x + w / 2) * scale;
    const hidden = name !== SHARED && Number(name) !== this.page;
    const edge = Number(name) < this.page ? -w * scale - 80 : air.width + w * scale + 80;
    const down = top - air.top + (y + h / 2) * scale;
    return { x: hidden ? edge : across, y: down, w: w * scale, h: h * scale, scale, hidden };
  };
}

/** @type {(plan: import("./layout.js").Plan, name: string) => number} */
const usualScale = (plan, name) => (name === SHARED ? plan.sharedScale : plan.seatScale);

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from where it lay a moment ago
 */
function glide(element, from) {
  const to = element.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
  element.animate({ transform: [`translate(${x}px, ${y}px) scale(${from.height / to.height})`, "none"] }, GLIDE);
}
