// What lies outside <main> and is no move: hint, undo, the offer of a seat, the results, and the party's buttons.

import { button, byId, refill } from "../dom.js";
import { actionButton } from "../screens/party.js";
import { word } from "../words.js";
import { scoreSheet } from "./results.js";

/** @import { Room, Send, Turn } from "../types.js" */
/** @typedef {"cancel" | "hint" | "undo"} Tool */

export class Footer {
  #resultsOpen = true;
  #send;
  #press;
  #openSeats;

  /**
   * @param {Send} send
   * @param {(tool: Tool) => void} press
   * @param {() => void} openSeats
   */
  constructor(send, press, openSeats) {
    this.#send = send;
    this.#press = press;
    this.#openSeats = openSeats;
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
    refill(byId("results"), results, () => (results ? scoreSheet(results, room.seats) : []));
    this.#showTools(results ? null : turn);
    this.#showOffers(room, turn, Boolean(results));
  }

  /** @param {Turn | null} turn */
  #showTools(turn) {
    const { hint, undo } = turn?.tools ?? {};
    const picking = Boolean(turn?.picked.length);
    /** @type {(tool: Tool, picture: string, kind: string) => HTMLElement} */
    const toolButton = (tool, picture, kind) => button(word(tool), picture, () => this.#press(tool), `square ${kind}`);
    refill(byId("tools"), [hint, undo, picking], () => [
      hint && toolButton("hint", "icons/hint", ""),
      picking && toolButton("cancel", "icons/close", "stop"),
      !picking && undo !== undefined && toolButton("undo", "icons/undo", undo ? "" : "idle"),
    ]);
    byId("game").dataset.tools = String(byId("tools").childElementCount);
  }

  /**
   * @param {Room} room
   * @param {Turn | null} turn
   * @param {boolean} over
   */
  #showOffers(room, turn, over) {
    const [{ seats }, actions] = [room, turn?.actions ?? []];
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
    refill(byId("offers"), [over && [open, room], seatOnOffer, place, actions], () => [
      over && button(word(open ? "seeTable" : "scores"), "icons/watch", flip),
      ...actions.map((action) => actionButton(action, this.#send)),
      place && button(place, null, this.#openSeats, "quiet"),
      seatOnOffer && button(word("takeSeat"), "icons/seat", this.#openSeats, "go"),
    ]);
    byId("recent").hidden = byId("offers").childElementCount > 0;
  }
}
