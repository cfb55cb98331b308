// Shows the computer's news of the game in order, each move's beats before the table that they lead to.

import { calm } from "../dom.js";
import { prepare } from "../paint/art.js";
import { lingers, looksIn } from "../paint/effects.js";

/** @import { Air } from "../paint/effects.js" */
/** @import { Beat, News } from "../types.js" */
/** @import { Boards } from "./boards.js" */
/** @typedef {{begin(news: News): void, beat(beat: Beat): void, settle(news: News, moved: boolean): void}} Listener */

// Each move that waits makes playback quicker, so that it never falls far behind.
const HURRY = 0.35;
const HOPELESS = 12;
const CALM_RATE = 3;

export class Playback {
  /** Whether a move is playing out. */
  moving = false;
  /** @type {News[]} */ #queue = [];
  #running = false;
  #skipping = false;
  #wake = () => {};
  #boards;
  #air;
  #listener;

  /**
   * @param {Boards} boards
   * @param {Air} air
   * @param {Listener} listener
   */
  constructor(boards, air, listener) {
    this.#boards = boards;
    this.#air = air;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.skip());
  }

  get busy() {
    return this.#running;
  }

  get #waiting() {
    return this.#queue.filter((news) => news.beats).length;
  }

  /** @param {News} news */
  add(news) {
    this.#queue.push(news);
    if (news.game || "rewritten" in news || this.#waiting > HOPELESS) this.skip();
    if (!this.#running) this.#run();
  }

  /** To the end of all that is queued. */
  skip() {
    this.#skipping = this.#running;
    this.#wake();
  }

  async #run() {
    this.#running = true;
    try {
      for (let news; (news = this.#queue.shift());) {
        this.#listener.begin(news);
        for (const beat of news.beats ?? []) await this.#play(beat);
        if (!news.turn) continue;
        await this.#boards.change(news.panels ?? {});
        this.#air.clear(this.#skipping);
        const moved = this.moving;
        this.moving = false;
        this.#listener.settle(news, moved);
      }
    } finally {
      this.#running = this.#skipping = false;
    }
  }

  /** @param {Beat} beat */
  async #play(beat) {
    this.moving = true;
    await Promise.all([this.#boards.change(beat.panels), prepare(beat.effects.flatMap(looksIn))]);
    this.#listener.beat(beat);
    if (this.#skipping || document.hidden || (beat.scores && calm.matches)) return;
    const rate = (1 + HURRY * Math.max(0, this.#waiting - 1)) * (calm.matches ? CALM_RATE : 1);
    this.#air.clear();
    this.#air.start(beat.effects, rate);
    this.#boards.paint();
    const ends = beat.effects.filter((effect) => !lingers(effect)).map(({ delay, seconds }) => delay + seconds);
    const skipped = new Promise((resume) => (this.#wake = () => resume(null)));
    await Promise.race([skipped, this.#playOut(Math.max(0, ...ends) / rate, beat.hold / rate)]);
  }

  /**
   * @param {number} flight in seconds
   * @param {number} hold
   */
  async #playOut(flight, hold) {
    // On a slow phone the pieces set off well after they were started, and must not be cut short for it.
    await this.#air.underWay();
    await sleep(flight);
    // They come to rest in a frame of their own, before the work of the next beat can hold that up.
    await new Promise(requestAnimationFrame);
    await sleep(hold);
  }
}

/** @param {number} seconds */
const sleep = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));
