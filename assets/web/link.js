// The socket to the computer. It believes only what it hears: after a lock, a dead socket can claim to be open.

import { fetchWithin } from "./fetching.js";

/** @import { News, Send } from "./types.js" */

const BEAT_MS = 300;
const SILENCE_MS = 1000;
const KNOCK_MS = 1500;
const OPENING_MS = 5000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #triedAt = 0; // when a socket was last begun, or a knock turned away
  #blind = false; // the socket was begun with no sign of the computer, and is not open yet
  #askedAt = 0; // when the oldest unanswered ping left, or 0
  #refused = false;
  #hello;
  #onNews;
  #onTouch;

  /**
   * @param {() => object} hello
   * @param {(news: News) => void} onNews
   * @param {(inTouch: boolean) => void} onTouch
   */
  constructor(hello, onNews, onTouch) {
    this.#hello = hello;
    this.#onNews = onNews;
    this.#onTouch = onTouch;
    setInterval(() => this.#beat(), BEAT_MS);
    addEventListener("online", () => this.#beat());
    addEventListener("pageshow", () => this.#beat());
    document.addEventListener("visibilitychange", () => document.hidden || this.tryAgain());
    this.#open();
  }

  /**
   * Nothing is kept for later, when it might no longer be meant.
   * @type {Send}
   */
  send = (message) => {
    if (!this.#greeted || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  };

  tryAgain() {
    this.#refused = false;
    this.#beat();
  }

  get #lost() {
    if (!this.#socket) return true;
    if (!this.#greeted) return this.#blind || Date.now() - this.#triedAt > OPENING_MS;
    return this.#askedAt > 0 && Date.now() - this.#askedAt > SILENCE_MS;
  }

  #beat() {
    if (this.#refused) return;
    if (this.send({ do: "ping" })) this.#askedAt ||= Date.now();
    if (!this.#lost) return;
    this.#onTouch(false);
    if (!document.hidden) this.#knock();
  }

  /**
   * Browsers make a page wait for seconds once many of its sockets have failed, so it asks by HTTP first.
   * But knocks that meet silence queue behind connections that retry ever more slowly, which a socket does not.
   */
  async #knock() {
    // Without credentials, knocks have connections of their own, and never hold up a reload.
    const answer = await fetchWithin("/are-you-there", KNOCK_MS, "omit").then(
      (response) => (response.ok ? "yes" : "no"),
      (error) => (error.name === "AbortError" ? "silence" : "no"),
    );
    if (!this.#lost || this.#refused) return;
    if (answer === "no") this.#triedAt = Date.now();
    else if (answer === "yes") this.#open();
    else if (Date.now() - this.#triedAt > OPENING_MS) this.#open(true);
  }

  #open(blind = false) {
    this.#socket?.close();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    [this.#socket, this.#greeted, this.#triedAt, this.#askedAt] = [socket, false, Date.now(), 0];
    this.#blind = blind;
    socket.onopen = () => {
      [this.#blind, this.#triedAt] = [false, Date.now()];
      socket.send(JSON.stringify({ do: "hello", ...this.#hello() }));
    };
    socket.onclose = () => {
      if (socket === this.#socket) this.#socket = null;
    };
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      const news = /** @type {News} */ (JSON.parse(data));
      [this.#greeted, this.#askedAt, this.#refused] = [true, 0, Boolean(news.refused)];
      if (news.refused) this.#socket = null;
      this.#onTouch(true);
      if (Object.keys(news).length) this.#onNews(news);
    };
  }
}
