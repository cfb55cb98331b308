// What lies outside <main> and is no move: hint, undo, the offer of a seat, the results, and the party's buttons.

import { button, byId, refill } from "../dom.js";
import { actionButton, labelledButton, offerButton } from "../screens/party.js";
import { word } from "../words.js";
import { fitDock } from "./dock.js";
import { scoreSheet } from "./results.js";

/** @import { Keyed, Message, Room, Send, Turn } from "../types.js" */
/** @typedef {(sheet: "seats" | "learn" | "review" | "moments") => void} Open */
/** @typedef {"cancel" | "hint" | "undo"} Tool */

export class Footer {
  #resultsOpen = true;
  #send;
  #press;
  #open;
  #choose;

  /**
   * @param {Send} send
   * @param {(tool: Tool) => void} press
   * @param {Open} open
   * @param {(message: Message) => void} choose
   */
  constructor(send, press, open, choose) {
    this.#send = send;
    this.#press = press;
    this.#open = open;
    this.#choose = choose;
  }

  closeResults() {
    this.#resultsOpen = false;
  }

  /**
   * @param {Room} room
   * @param {Turn | null} turn
   */
  show(room, turn) {
    const results = turn?.scores.length === room.seats.length ? turn.results : null;
    this.#resultsOpen ||= !results;
    byId("results").hidden = !(results && this.#resultsOpen);
    refill(byId("results"), results, () => (results ? scoreSheet(results, room.seats, this.#choose) : []));
    this.#showTools(results ? null : turn, Boolean(room.own));
    this.#showOffers(room, turn, Boolean(results));
    fitDock();
  }

  /**
   * One of the viewer's own. It makes no move, so it works also while moves play out.
   * @param {Keyed} keyed
   */
  #keyedButton = (keyed) => labelledButton(keyed, () => this.#send({ do: "press", view: 0, tool: keyed.key }));

  /**
   * @param {Turn | null} turn
   * @param {boolean} own whether it is a lesson or the like, which can be left
   */
  #showTools(turn, own) {
    const more = turn?.picked.length ? [] : (turn?.moreTools ?? []);
    const { hint, undo } = turn?.tools ?? {};
    const picking = Boolean(turn?.picked.length);
    /** @type {(tool: Tool, picture: string, kind: string) => HTMLElement} */
    const toolButton = (tool, picture, kind) => button(word(tool), picture, () => this.#press(tool), `square ${kind}`);
    refill(byId("tools"), [hint, undo, picking, more, own], () => [
      ...more.map((tool) => this.#keyedButton({ ...tool, kind: `${tool.kind} square` })),
      hint && toolButton("hint", "icons/hint", ""),
      picking && toolButton("cancel", "icons/close", "stop"),
      !picking && undo !== undefined && toolButton("undo", "icons/undo", undo ? "" : "idle"),
      own && button(word("leave"), "icons/quit", () => this.#send({ do: "open", what: "back" }), "square"),
    ]);
    byId("game").style.setProperty("--tool-count", String(byId("tools").childElementCount));
  }

  /**
   * @param {Room} room
   * @param {Turn | null} turn
   * @param {boolean} over
   */
  #showOffers(room, turn, over) {
    const [{ seats, own }, actions, buttons] = [room, turn?.actions ?? [], turn?.buttons ?? []];
    const links = turn?.links ?? [];
    const [seated, open] = [seats.some((seat) => seat.mine), this.#resultsOpen];
    const seatOnOffer =
      !over &&
      !seated &&
      !actions.length &&
      seats.some(({ offers }) => offers.some(({ command }) => command.do === "sit"));
    const inLine = room.watchers.find(({ offers }) => offers.some(({ command }) => command.do === "watch"));
    const place = !over && !seated && !actions.length && inLine?.status;
    const flip = () => {
      this.#resultsOpen = !open;
      this.show(room, turn);
    };
    refill(byId("offers"), [over && [open, room], seatOnOffer, place, actions, buttons, links], () => [
      over && button(word(open ? "seeTable" : "scores"), "icons/watch", flip, own && !links.length ? "" : "square"),
      over && !own && button(word("review"), "icons/review", () => this.#open("review")),
      ...buttons.map(this.#keyedButton),
      ...links.map((link) => labelledButton(link, () => this.#choose(link.sends))),
      turn?.review &&
        labelledButton({ label: word("moments"), icon: "icons/review", detail: "", kind: "" }, () =>
          this.#open("moments"),
        ),
      ...actions.map((action) => actionButton(action, this.#send)),
      ...(over && !own ? (room.onward ?? []) : []).map((offer) => offerButton(offer, this.#send)),
      place && button(place, null, () => this.#open("seats"), "quiet"),
      place && button(word("learn"), "icons/lesson", () => this.#open("learn"), "go"),
      seatOnOffer && button(word("takeSeat"), "icons/seat", () => this.#open("seats"), "go"),
    ]);
    byId("recent").hidden = byId("offers").childElementCount > 0;
  }
}
