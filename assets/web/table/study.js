// What a lesson, a puzzle or a review has beside the boards: its card, the graph, and the sheet of key moments.

import { byId, fill, icon, make, refill } from "../dom.js";
import { closeSheet, openSheet, showSheet } from "../screens/sheet.js";
import { rowList } from "../screens/shelves.js";
import { word } from "../words.js";
import { Panel } from "./panel.js";

/** @import { Card, Game, Patches, Review, Send, Turn } from "../types.js" */

const SCRUB_MS = 90;

export class Study {
  /** @type {Review | undefined} */ #review;
  #graph = new Panel();
  #verdicts = new Panel();
  #slider = make("input", { type: "range", min: 0, input: () => this.#scrub() });
  #scrubbing = 0; // the timer for the next word to the computer
  #pressing = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#slider.addEventListener("pointerdown", () => (this.#pressing = true));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (this.#pressing = false));
    new ResizeObserver(() => this.#paint()).observe(byId("graph"));
  }

  /** @param {Game} game */
  begin({ own }) {
    byId("game").dataset.own = own?.kind ?? "";
    [this.#graph, this.#verdicts, this.#review] = [new Panel(), new Panel(), undefined];
    showCard(null);
    fill(byId("graph"));
    if (openSheet() === "moments") closeSheet();
  }

  /**
   * @param {Turn} turn
   * @param {Patches} patches
   */
  async settle({ card, review, goals, results }, { graph = {}, verdicts = {} }) {
    if (goals?.length && !results) refill(byId("card"), goals, () => [rowList(goals)]);
    else showCard(results ? null : (card ?? null));
    this.#review = review;
    if (!review) return;
    this.#slider.max = String(review.moves);
    this.#slider.setAttribute("aria-label", word("graph"));
    if (!this.#pressing && !this.#scrubbing) this.#slider.value = String(review.at);
    if (!this.#graph.element.isConnected) fill(byId("graph"), this.#graph.element, this.#slider);
    await Promise.all([this.#graph.change(graph), this.#verdicts.change(verdicts)]);
    this.#paint();
  }

  showMoments() {
    showSheet("moments", "icons/review", null, () => [this.#verdicts.element]);
    this.#paint();
  }

  #scrub() {
    this.#scrubbing ||= setTimeout(() => {
      this.#scrubbing = 0;
      this.#send({ do: "press", view: 0, tool: this.#review?.graph.key ?? 0, to: this.#slider.valueAsNumber });
    }, SCRUB_MS);
  }

  #paint() {
    if (!this.#review || !byId("graph").clientWidth) return;
    const { size, plot } = this.#review.graph;
    const scale = byId("graph").clientWidth / size[0];
    this.#graph.resize(size, scale);
    this.#graph.paint();
    this.#slider.style.setProperty("--from", `${plot[0] * scale}px`);
    this.#slider.style.setProperty("--span", `${plot[2] * scale}px`);
    if (openSheet() === "moments") this.#paintMoments(this.#review.verdicts);
  }

  /** @param {Review["verdicts"]} verdicts */
  #paintMoments({ size, keys, tabs }) {
    const panel = this.#verdicts;
    const body = /** @type {HTMLElement} */ (panel.element.parentElement);
    panel.resize(size, Math.min(0.78, body.clientWidth / (size[0] + 24)));
    panel.paint();
    panel.name(new Set(keys));
    const spots = panel.spots.filter(([key]) => keys.includes(key));
    refill(panel.marks, spots, () =>
      spots.map((spot) => {
        const [key, , , name] = spot;
        const click = () => this.#send({ do: "press", view: 0, tool: key }) && !tabs.includes(key) && closeSheet();
        const attributes = { type: "button", class: "target", "aria-label": name, "data-id": key, click };
        return panel.place(make("button", attributes), spot);
      }),
    );
  }
}

/** @param {Card | null} card */
function showCard(card) {
  refill(byId("card"), card, () => {
    if (!card) return [];
    const { picture, title, text, status, progress } = card;
    byId("card").style.setProperty("--progress", String(progress ?? 0));
    byId("card").scrollTop = 0;
    const heading = make("h2", {}, icon(picture), make("span", {}, title));
    return [make("div", {}, heading, progress !== null && make("small", {}, status)), make("p", {}, text)];
  });
}
