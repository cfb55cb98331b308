// The table: shows the turn that the computer describes, and sends back what is tapped. It knows no game.

import { button, byId, refill } from "../dom.js";
import { announce, chime, readingMs, toast } from "../notices.js";
import { Air } from "../paint/effects.js";
import { recall } from "../stored.js";
import { word } from "../words.js";
import { Boards } from "./boards.js";
import { showChoices, showPrompt, showRecent, showRemark, showRound, showTabs } from "./dock.js";
import { mark } from "./marks.js";
import { Playback } from "./playback.js";
import { scoreSheet } from "./results.js";
import { listenForTouch } from "./touching.js";

/** @import { Beat, Game, Line, News, Remark, Room, Send, Turn } from "../types.js" */

const MOST_KEYS = 8;
const RECENT_LINES = 6;

export class Table {
  /** @type {Game | null} */ game = null;
  /** @type {Turn | null} */ turn = null;
  /** @type {Room} */ #room;
  /** @type {Remark | null} what the page itself remarks, in front of what the computer does */ #remark = null;
  /** @type {Line[]} */ #recent = [];
  /** @type {number | null} */ #onTurn = null;
  /** @type {number | null} the seat that was last called to play */ #called = null;
  #remarkTimer = 0;
  #askedShapes = "";
  #heldShapes = "";
  #answerable = false; // whether the turn on show is the newest, and has not been answered
  #hadFocus = false;
  #resultsOpen = true;
  #main = /** @type {HTMLElement} */ (document.querySelector("main"));
  #boards = new Boards(() => this.#showTabs());
  #playback = new Playback(this.#boards, new Air(byId("air"), this.#boards.poseOf), this);
  #send;
  #openSeats;

  /**
   * @param {Room} room
   * @param {Send} send
   * @param {() => void} openSeats
   */
  constructor(room, send, openSeats) {
    this.#room = room;
    this.#send = send;
    this.#openSeats = openSeats;
    listenForTouch(this.#main, this.#boards, this);
    new ResizeObserver(() => this.#fit()).observe(byId("boards"));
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
    const before = this.#ownSeat;
    this.#room = room;
    byId("title").textContent = room.title;
    if (this.#ownSeat !== before && this.#ownSeat >= 0) this.#boards.turnTo(this.#ownSeat, true);
    this.#showTabs();
    this.#showFooter();
  }

  /** @param {News} news */
  take(news) {
    if (news.game === null) this.game = this.turn = this.#called = null;
    if (news.game || news.turn) this.#playback.add(news);
  }

  /** Nothing can be picked until the computer has been heard from again. */
  freeze() {
    if (!this.#answerable) return;
    this.#answerable = false;
    this.#hadFocus = this.#main.contains(document.activeElement) && document.activeElement !== byId("boards");
    if (this.#hadFocus) byId("prompt").focus({ preventScroll: true });
    for (const each of this.#main.querySelectorAll("button")) each.disabled = true;
  }

  // For the playback

  /** @param {News} news */
  begin(news) {
    if (news.game) {
      const again = news.game.number === this.game?.number;
      this.freeze();
      this.#boards.begin((this.game = news.game));
      if (!again) [this.#heldShapes, this.#resultsOpen, this.#called, this.turn] = ["", true, null, null];
      this.#askedShapes = "";
      this.#fit();
    }
    if (news.rewritten) toast(news.rewritten, "icons/undo");
    if (news.beats) {
      this.freeze();
      for (const panel of this.#boards.panels.values()) mark(panel, null);
      showChoices(null);
      this.#say(null);
    }
  }

  /** @param {Beat} beat */
  beat({ said = [], mover }) {
    for (const line of said) announce(line.text);
    if (typeof mover === "number" && mover !== this.#onTurn) this.#passTurn(mover);
    if (!said.length) return;
    this.#recent = [...this.#recent, ...said].slice(-RECENT_LINES);
    showRecent(this.#recent);
  }

  /** @param {News} news */
  settle({ turn, shapes, revision }) {
    if (!turn || !this.game) return;
    const before = this.turn;
    this.freeze();
    [this.turn, this.#recent, this.#answerable] = [turn, turn.recent, true];
    if (String(shapes) === this.#askedShapes && this.#heldShapes !== this.#askedShapes) {
      this.#heldShapes = this.#askedShapes;
      this.#boards.arrange();
      if (!before) this.#boards.turnTo(Math.max(0, this.#ownSeat), true);
    }
    if (turn.acting || !turn.mine) this.#boards.makeRoomFor(turn.options);
    this.#boards.paint();
    for (const panel of this.#boards.panels.values()) mark(panel, turn);
    if (turn.seat !== this.#onTurn || !before) this.#passTurn(turn.seat);
    showPrompt(turn.prompt, turn.mine && turn.seat !== null ? this.#room.seats[turn.seat] : undefined);
    showRound(turn);
    showRecent(turn.recent);
    showChoices(turn);
    this.#say(null);
    this.#showTabs();
    this.#showFooter();
    if (turn.acting && (turn.view !== before?.view || turn.guided[0] !== before.guided[0])) this.#bringToHand(turn);
    if (this.#hadFocus && turn.acting && this.#main.contains(document.activeElement)) this.#focusOnFirst();
    if (turn.acting && turn.seat !== this.#called) chime("turn");
    if (turn.acting || !turn.mine) this.#called = turn.acting ? turn.seat : null;
    if (this.#ownSeat >= 0) this.#send({ do: "seen", revision });
  }

  // For touch

  /** @param {number[]} keys */
  tap(keys) {
    const turn = this.turn;
    if (this.#playback.moving) this.#playback.skip();
    else if (!turn?.acting) this.ask(keys);
    else if (keys.length && this.#answerable && !this.#playback.busy) {
      const live = keys.filter((key, at) => at < 3 || turn.picked.includes(key) || this.#optionAt([key]));
      if (this.#send({ do: "tap", view: turn.view, keys: live.slice(0, MOST_KEYS) })) this.freeze();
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
    showRemark(remark ?? (this.#answerable ? (this.turn?.remark ?? null) : null));
  }

  /** @param {"cancel" | "hint" | "undo"} tool */
  #press(tool) {
    if (this.#playback.moving) this.#playback.skip();
    else if (this.turn && this.#answerable && this.#send({ do: "press", view: this.turn.view, tool })) this.freeze();
  }

  /** Asks for other shapes if they would suit the screen better, and else only draws these at another size. */
  #fit() {
    const plan = this.game && byId("boards").clientWidth ? this.#boards.plan() : null;
    if (!plan || !this.game) return;
    const [seat, shared] = plan.shapes;
    if (String(plan.shapes) !== this.#askedShapes) {
      this.#askedShapes = String(plan.shapes);
      this.freeze();
      this.#playback.skip();
      this.#send({ do: "shapes", game: this.game.number, seat, shared });
    } else if (this.#heldShapes === this.#askedShapes) {
      this.#playback.skip();
      this.#boards.arrange();
      if (!this.#playback.busy) this.#boards.paint();
    }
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
    const guided = this.#main.querySelectorAll(`.target[data-key="${turn.guided[0]}"]`);
    const targets = [...(guided.length ? guided : this.#main.querySelectorAll(".target:not(.side)"))];
    const pages = [...byId("pager").children];
    const seats = targets.map((target) => pages.findIndex((page) => page.contains(target))).filter((seat) => seat >= 0);
    if (seats.length && !seats.includes(this.#boards.page)) this.#boards.turnTo(seats[0]);
    this.#boards.reveal(targets.map((target) => target.getBoundingClientRect()));
  }

  #focusOnFirst() {
    const buttons = [...this.#main.querySelectorAll("button")].filter((each) => !each.disabled);
    (buttons.find((each) => !each.matches(".side")) ?? buttons[0])?.focus({ preventScroll: true });
  }

  #showTabs() {
    const [seats, boards] = [this.#room.seats, this.#boards];
    const lit = seats.map(
      (_, seat) =>
        seat !== boards.page && Boolean(boards.panels.get(String(seat))?.marks.querySelector(".target:not(.side)")),
    );
    boards.label(seats, this.#onTurn);
    showTabs(seats, { scores: this.turn?.scores ?? [], onTurn: this.#onTurn, page: boards.page, lit }, (seat) => {
      this.#resultsOpen &&= !this.turn?.results;
      this.#showFooter();
      boards.turnTo(seat);
      boards.reveal([byId("pager").getBoundingClientRect()]);
    });
  }

  #showFooter() {
    const { seats, rematch } = this.#room;
    const results = this.turn?.results?.rows[0].points.length === seats.length ? this.turn.results : null;
    const { hint, undo } = (!results && this.turn?.tools) || {};
    const picking = Boolean(this.turn?.picked.length);
    refill(byId("tools"), [hint, undo, picking], () => [
      hint && button(word("hint"), "icons/hint", () => this.#press("hint"), "square"),
      picking && button(word("cancel"), "icons/close", () => this.#press("cancel"), "square stop"),
      !picking &&
        undo !== undefined &&
        button(word("undo"), "icons/undo", () => this.#press("undo"), undo ? "square" : "square idle"),
    ]);
    byId("game").dataset.tools = String(byId("tools").childElementCount);

    const open = Boolean(results) && this.#resultsOpen;
    byId("results").hidden = !open;
    refill(byId("results"), results, () => (results ? scoreSheet(results, seats) : []));
    const seatOnOffer = this.#ownSeat < 0 && seats.some((seat) => seat.free || seat.spare || seat.lost);
    const flip = () => {
      this.#resultsOpen = !open;
      this.#showFooter();
    };
    const mayAsk = Boolean(results) && rematch !== null && this.#ownSeat >= 0;
    refill(byId("offers"), [Boolean(results), open, mayAsk, rematch, seatOnOffer], () => [
      results && button(word(open ? "seeTable" : "scores"), "icons/watch", flip),
      mayAsk &&
        button(
          word(rematch ? "rematchAsked" : "rematch"),
          "icons/rematch",
          () => this.#send({ do: "rematch" }),
          rematch ? "idle" : "go",
        ),
      !results && seatOnOffer && button(word("takeSeat"), "icons/seat", this.#openSeats, "go"),
    ]);
    byId("recent").hidden = byId("offers").childElementCount > 0;
  }
}
