// The line to the computer: news comes as server-sent events, and messages go back by POST.
// It believes only what it hears: after a lock, a dead stream can claim to be open.

import { fetchWithin } from "./fetching.js";

/** @import { News, Send } from "./types.js" */

const BEAT_MS = 250;
// Silence is counted in beats and not by the clock, so that a page that was busy does not blame the network.
const SILENT_BEATS = 4;
const OPENING_BEATS = 12;
const PING_MS = 2000;
const PROBE_MS = 1500;
const SOUNDING_MS = 2000;
const SOUNDING_LIFE_MS = 7500; // Chromium may hold one back for 5 s.
const POST_MS = 4000;

/** A browser allows only six connections to one computer, so each new tab tells the others to let go of theirs. */
function otherTabs() {
  try {
    return new BroadcastChannel("tabs");
  } catch {
    return new MessageChannel().port1; // Firefox refuses where cookies are blocked. This one reaches nobody.
  }
}

/** One stream, and the posts that belong to it. */
class Line {
  greeted = false;
  #source = new EventSource("/news/");
  #key = "";
  #patience = OPENING_BEATS;
  /** @type {string[]} */
  #waiting = [];
  #posting = false;
  #postedAt = 0;

  /**
   * @param {() => object} hello
   * @param {(news: News) => void} onNews
   */
  constructor(hello, onNews) {
    this.#source.onerror = () => this.close();
    this.#source.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      if (news.key) {
        this.#key = news.key;
        this.post({ do: "hello", ...hello() });
      } else if (this.greeted || Object.keys(news).length) {
        [this.greeted, this.#patience] = [true, SILENT_BEATS];
        onNews(news);
      }
    };
  }

  get closed() {
    return this.#source.readyState === EventSource.CLOSED;
  }

  get lost() {
    return this.closed || this.#patience < 0;
  }

  beat() {
    this.#patience -= 1;
    if (this.greeted && !this.lost && Date.now() - this.#postedAt > PING_MS) this.ping();
  }

  ping() {
    this.post({ do: "ping", hidden: document.hidden });
  }

  close() {
    this.#source.close();
  }

  /**
   * One post at a time, so that messages arrive in order.
   * @param {object} message
   */
  async post(message) {
    this.#waiting.push(JSON.stringify(message));
    this.#postedAt = Date.now();
    if (this.#posting) return;
    this.#posting = true;
    while (this.#waiting.length && !this.closed) {
      const body = this.#waiting.splice(0).join("\n");
      const answer = await fetchWithin(`/say/${this.#key}`, POST_MS, { method: "POST", body }).catch(() => null);
      // If the computer has ended the stream, its last news may say why, and is still to be read.
      if (!answer) this.close();
    }
    this.#posting = false;
  }
}

export class Link {
  /** @type {Line | null} */
  #line = null;
  #refused = false;
  #soundedAt = 0;
  #tabs = otherTabs();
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
    addEventListener("pagehide", () => this.#line?.close());
    document.addEventListener("visibilitychange", () => {
      if (this.#line?.greeted) this.#line.ping();
      if (!document.hidden) this.tryAgain();
    });
    this.#tabs.onmessage = () => this.#refused || this.#take({ refused: "elsewhere" });
    // A page that the browser loads ahead of time is hidden, and must not displace the one on show.
    if (!document.hidden) this.#open();
  }

  /**
   * Nothing is kept for a later line, when it might no longer be meant.
   * @type {Send}
   */
  send = (message) => {
    if (!this.#line?.greeted || this.#line.closed) return false;
    this.#line.post(message);
    return true;
  };

  tryAgain() {
    this.#refused = false;
    this.#beat();
  }

  get #wantsLine() {
    return !this.#refused && (this.#line?.lost ?? true);
  }

  #beat() {
    this.#line?.beat();
    if (!this.#wantsLine) return;
    this.#onTouch(false);
    if (!document.hidden) this.#probe();
  }

  async #probe() {
    // Without credentials, probes have connections of their own, and never hold up a reload.
    try {
      const answer = await fetchWithin("/are-you-there", PROBE_MS, { credentials: "omit" });
      if (answer.ok && this.#wantsLine) this.#open();
    } catch (error) {
      const silence = error instanceof DOMException && error.name === "AbortError";
      if (silence && this.#wantsLine && Date.now() - this.#soundedAt > SOUNDING_MS) this.#sound();
    }
  }

  /**
   * Probes that meet silence queue behind connections that retry ever more slowly, at last once a minute.
   * Only a WebSocket gets a fresh one. The computer speaks none, but that it fails shows that somebody has answered.
   */
  #sound() {
    this.#soundedAt = Date.now();
    const socket = new WebSocket(`ws://${location.host}/are-you-there`);
    socket.onerror = () => this.#wantsLine && this.#open();
    setTimeout(() => {
      socket.onerror = null;
      socket.close();
    }, SOUNDING_LIFE_MS);
  }

  #open() {
    this.#line?.close();
    this.#tabs.postMessage("mine");
    this.#line = new Line(this.#hello, (news) => this.#take(news));
  }

  /** @param {News} news */
  #take(news) {
    this.#refused = Boolean(news.refused);
    if (news.refused) this.#line?.close();
    if (Object.keys(news).length) this.#onNews(news);
    this.#onTouch(true);
  }
}
