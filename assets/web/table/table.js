// The table: shows the turn that the computer describes, and sends back what is tapped. It knows no game.

import { byId, calm } from "../dom.js";
import { announce, chime, readingMs, toast } from "../notices.js";
import { Air } from "../paint/effects.js";
import { recall } from "../stored.js";
import { Boards } from "./boards.js";
import { fitDock, showChoices, showPrompt, showRecent, showRemark, showRound, showTabs } from "./dock.js";
import { Footer } from "./footer.js";
import { mark } from "./marks.js";
import { Playback } from "./playback.js";
import { Slips } from "./slips.js";
import { Study } from "./study.js";
import { listenForTouch } from "./touching.js";

/** @import { Beat, Game, Line, News, Remark, Room, Send, Turn } from "../types.js" */

const MOST_KEYS = 8;
const RECENT_LINES = 6;

export class Table {
  /** @type {Game | null} */ game = null;
  /** @type {Turn | null} */ turn = null;
  /** @type {Room} */ #evening;
  /** @type {Room} the same, or with the players of a lesson or the like in its seats */ #room;
  /** @type {Remark | null} what the page itself remarks, in front of what the computer does */ #remark = null;
  /** @type {Line[]} */ #recent = [];
  /** @type {number | null} */ #onTurn = null;
  /** @type {number | null} the seat that was last called to play */ #called = null;
  /** @type {number[] | undefined} the scores so far, in the finale */ #counted;
  #remarkTimer = 0;
  #askedShapes = "";
  #answerable = false; // whether the turn on show is the newest, and has not been answered
  #byKeys = false; // whether the last pick came from a keyboard or a screen reader
  /** @type {string | null | undefined} */ #focusedKey;
  #main = /** @type {HTMLElement} */ (document.querySelector("main"));
  #boards = new Boards(() => this.#showTabs());
  #playback = new Playback(this.#boards, new Air(byId("air"), this.#boards.poseOf), this);
  #send;
  #footer;
  #study;
  #slips = new Slips(() => this.#answerable && this.turn?.acting === true);

  /**
   * @param {Room} room
   * @param {Send} send
   * @param {(sheet: "seats" | "learn" | "review") => void} open
   * @param {(message: import("../types.js").Message) => void} choose
   */
  constructor(room, send, open, choose) {
    this.#room = this.#evening = room;
    this.#study = new Study(send);
    this.#send = send;
    this.#footer = new Footer(
      send,
      (tool) => this.#press(tool),
      (sheet) => (sheet === "moments" ? this.#study.showMoments() : open(sheet)),
      choose,
    );
    addEventListener("keydown", () => (this.#byKeys = true));
    listenForTouch(this.#main, this.#boards, this);
    new ResizeObserver(() => this.#fit()).observe(byId("boards"));
    new ResizeObserver(fitDock).observe(byId("game"));
    // The size of text is a class of the page.
    new MutationObserver(fitDock).observe(document.documentElement, { attributeFilter: ["class"] });
    byId("game").addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.turn?.picked.length && this.#press("cancel"),
    );
  }

  /** Whether the board on show follows the turn. For a player it stays their own, unless they choose otherwise. */
  get follows() {
    return recall("follow") ? recall("follow") === "on" : this.#ownSeat < 0;
  }

  get #ownSeat() {
    return this.#room.seats.findIndex((seat) => seat.mine);
  }

  /** @param {Room} room */
  showRoom(room) {
    const [before, own] = [this.#ownSeat, this.game?.own];
    this.#evening = room;
    this.#room = own ? { ...room, own: true, title: own.title, seats: own.seats, watchers: [] } : room;
    byId("title").textContent = this.#room.title;
    if (this.#ownSeat !== before && this.#ownSeat >= 0) this.#boards.turnTo(this.#ownSeat, true);
    this.#showTabs();
    this.#footer.show(this.#room, this.turn);
  }

  /** @param {News} news */
  take(news) {
    if (news.game === null) this.game = this.turn = this.#called = null;
    if (news.game || news.beats || news.turn) this.#playback.add(news);
  }

  /** Nothing can be picked until the computer has been heard from again. */
  #freeze() {
    if (!this.#answerable) return;
    this.#answerable = false;
    this.#focusedKey = keyOf(document.activeElement);
    if (this.#focusedKey && this.#byKeys) byId("prompt").focus({ preventScroll: true });
    for (const each of this.#main.querySelectorAll("button")) each.disabled = true;
  }

  // For the playback

  /** @param {News} news */
  begin(news) {
    if (news.game) {
      const again = JSON.stringify(news.game) === JSON.stringify(this.game);
      this.#freeze();
      if (!again) this.#called = this.turn = null;
      this.#boards.begin((this.game = news.game), again);
      if (!again) this.#study.begin(news.game);
      this.showRoom(this.#evening);
      this.#askedShapes = "";
      this.#fit();
    }
    // A preview is only watched, so a board that was magnified for a finger must come wholly into view.
    if (news.turn?.previewing && !this.turn?.previewing) {
      this.#boards.refit([]);
      this.#boards.paint();
    }
    // The spots change at once, but their buttons only when the pictures have come.
    if (Object.values(news.panels ?? {}).some(({ spots }) => spots)) this.#freeze();
    if (news.rewritten) toast(news.rewritten, "icons/undo");
    if (news.beats) {
      this.#freeze();
      for (const panel of this.#boards.panels.values()) mark(panel, null);
      showChoices(null);
      this.#main.classList.toggle("moving", this.turn?.acting === true);
      this.#showRemark();
    }
  }

  /** @param {Beat} beat */
  beat({ said = [], mover, scores }) {
    this.#counted = scores;
    if (scores) this.#passTurn(null);
    for (const line of said) announce(line.text);
    if (typeof mover === "number" && mover !== this.#onTurn) this.#passTurn(mover);
    if (!said.length) return;
    this.#recent = [...this.#recent, ...said].slice(-RECENT_LINES);
    showRecent(this.#recent);
  }

  /**
   * @param {News} news
   * @param {boolean} moved whether a move has just played out
   */
  settle({ turn, shapes, revision, panels = {} }, moved) {
    if (!turn || !shapes || !this.game) return;
    const before = this.turn;
    this.#counted = undefined;
    this.#freeze();
    [this.turn, this.#recent, this.#answerable] = [turn, turn.recent, true];
    this.#main.classList.remove("moving");
    this.#boards.hold(shapes);
    if (!before) this.#boards.turnTo(Math.max(0, this.#ownSeat), true);
    if (turn.acting || !turn.mine) this.#boards.makeRoomFor(turn.options);
    this.#boards.paint();
    for (const panel of this.#boards.panels.values()) mark(panel, turn);
    if (turn.seat !== this.#onTurn || !before) this.#passTurn(turn.seat);
    showPrompt(
      turn.prompt,
      this.game?.own?.kind === "lesson" ? undefined : turn.results?.headline,
      turn.mine && turn.seat !== null ? this.#room.seats[turn.seat] : undefined,
    );
    this.#study.settle(turn, panels);
    showRound(turn);
    showRecent(turn.recent);
    showChoices(turn);
    if (turn.acting) this.#remark = null;
    this.#showTabs();
    this.#footer.show(this.#room, this.turn);
    if (turn.view !== before?.view || turn.guided[0] !== before.guided[0]) this.#bringToHand(turn);
    this.#showRemark();
    const sameView = turn.view === before?.view;
    if (!sameView) this.#slips.changed(moved && !calm.matches && !this.#byKeys);
    this.#slips.offer(this.#buttons());
    if (this.#byKeys && document.activeElement === byId("prompt")) this.#focusAgain(sameView);
    if (turn.acting && turn.seat !== this.#called && !this.game.own) chime("turn");
    else if (turn.awaited && !before?.awaited) chime("turn");
    if (turn.acting || !turn.mine) this.#called = turn.acting ? turn.seat : null;
    if (this.#ownSeat >= 0 || this.game.own) this.#send({ do: "seen", revision });
  }

  // For touch

  /**
   * @param {number[]} keys
   * @param {boolean} pointed with a finger or a mouse
   */
  tap(keys, pointed) {
    const turn = this.turn;
    this.#byKeys = !pointed;
    if (pointed && (this.#playback.moving || !turn?.acting || !this.#slips.deliberate)) this.#slips.hurried();
    if (this.#playback.moving) this.#playback.skip();
    else if (!turn?.acting) this.ask(keys);
    else if (keys.length && this.#answerable && !this.#playback.busy && (!pointed || this.#slips.deliberate)) {
      const live = keys.filter((key, at) => at < 3 || turn.picked.includes(key) || this.#optionAt([key]));
      if (this.#send({ do: "tap", view: turn.view, keys: live.slice(0, MOST_KEYS) })) this.#freeze();
    }
  }

  /** @param {number[]} keys */
  ask(keys) {
    const spots = [...this.#boards.panels.values()].flatMap((panel) => panel.spots);
    const abouts = keys.map((key) => {
      const [, , , name, about] = spots.find((spot) => spot[0] === key) ?? [];
      return about || name || this.turn?.choices.find((choice) => choice.key === key)?.about;
    });
    const [preview, about] = [this.#optionAt(keys)?.preview, abouts.find(Boolean)];
    this.#say(preview ? { text: preview, icon: "icons/hand" } : about ? { text: about, icon: "icons/help" } : null);
  }

  /** @param {number[]} keys */
  aim(keys) {
    const preview = this.#optionAt(keys)?.preview;
    if (preview || this.#remark?.icon === "icons/hand")
      this.#say(preview ? { text: preview, icon: "icons/hand" } : null);
  }

  /** @param {number[]} keys */
  #optionAt(keys) {
    const options = this.#answerable ? (this.turn?.options ?? []) : [];
    return keys.map((key) => options.find((option) => option.key === key)).find(Boolean);
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#remark = remark;
    clearTimeout(this.#remarkTimer);
    if (remark) this.#remarkTimer = setTimeout(() => this.#say(null), readingMs(remark.text));
    this.#showRemark();
  }

  #showRemark() {
    showRemark(this.#remark ?? (this.#answerable ? (this.turn?.remark ?? null) : null));
  }

  /** @param {import("./footer.js").Tool} tool */
  #press(tool) {
    if (this.#playback.moving) this.#slips.hurried();
    if (this.#playback.moving) this.#playback.skip();
    else if (this.turn && this.#answerable && this.#send({ do: "press", view: this.turn.view, tool })) this.#freeze();
  }

  /** Draws the panels at the size that fits, and asks for other shapes if they would suit the screen better. */
  #fit() {
    if (!this.game || !byId("boards").clientWidth) return;
    this.#playback.skip();
    this.#boards.refit(this.turn?.options ?? []);
    if (!this.#playback.busy) this.#boards.paint();
    const [seat, shared] = this.#boards.bestShapes(this.game);
    const asking = String([seat, shared]);
    if (asking === this.#askedShapes || !this.#send({ do: "shapes", game: this.game.number, seat, shared })) return;
    this.#askedShapes = asking;
    this.#freeze();
  }

  /** @param {number | null} seat */
  #passTurn(seat) {
    this.#onTurn = seat;
    if (seat !== null && (this.follows || this.#room.seats[seat]?.mine)) this.#boards.turnTo(seat);
    this.#showTabs();
  }

  /**
   * Swipes and scrolls to what the hint shows, or else to the main things that can be picked.
   * @param {Turn} turn
   */
  #bringToHand(turn) {
    const guided = this.#main.querySelectorAll(
      turn.acting ? `.target[data-key="${turn.guided[0]}"]` : ".ring.guided, .ring.pointed",
    );
    const targets = [...(guided.length ? guided : this.#main.querySelectorAll(".target:not(.side)"))];
    const pages = [...byId("pager").children];
    const seats = targets.map((target) => pages.findIndex((page) => page.contains(target))).filter((seat) => seat >= 0);
    if (seats.length && !seats.includes(this.#boards.page)) this.#boards.turnTo(seats[0]);
    this.#boards.reveal(targets.map((target) => target.getBoundingClientRect()));
  }

  /** @param {boolean} sameView */
  #focusAgain(sameView) {
    const same = sameView && this.#buttons().find((each) => keyOf(each) === this.#focusedKey);
    const first = this.#buttons().find((each) => !each.matches(".side")) ?? this.#buttons()[0];
    (same || first)?.focus({ preventScroll: true });
  }

  #buttons() {
    return [...this.#main.querySelectorAll("button")].filter((each) => !each.disabled);
  }

  #showTabs() {
    const [seats, boards] = [this.#room.seats, this.#boards];
    const lit = seats.map(
      (_, seat) =>
        seat !== boards.page && Boolean(boards.panels.get(String(seat))?.marks.querySelector(".target:not(.side)")),
    );
    boards.label(seats, this.#onTurn);
    showTabs(
      seats,
      { scores: this.#counted ?? this.turn?.scores ?? [], onTurn: this.#onTurn, page: boards.page, lit },
      (seat) => {
        this.#footer.closeResults();
        this.#footer.show(this.#room, this.turn);
        boards.turnTo(seat);
        boards.reveal([byId("pager").getBoundingClientRect()]);
      },
    );
  }
}

/** @param {Element | null} element */
const keyOf = (element) => element?.closest("[data-key]")?.getAttribute("data-key");
