// Talk at the table.

import { button, icon, make, refill } from "../dom.js";
import { chime, toast } from "../notices.js";
import { phrases, reactions, word } from "../words.js";
import { PICTURES } from "./menu.js";
import { openSheet, showSheet } from "./sheet.js";

/** @import { Post, Send } from "../types.js" */

export class Chat {
  unread = 0;
  /** @type {Post[] | null} */ #lines = null;
  #list = make("div", { class: "talk", role: "log", tabindex: 0 });
  #box = make("input", { type: "text", maxlength: 200, autocomplete: "off", enterkeyhint: "send", "data-id": "say" });
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Post[]} lines */
  take(lines) {
    const known = this.#lines && (this.#lines.at(-1)?.number ?? 0);
    const fresh = known === null ? [] : lines.filter(({ number, quiet }) => number > known && !quiet);
    const talk = fresh.filter(({ name, mine, reaction }) => name && !mine && !reaction);
    this.#lines = lines;
    for (const { name, text, picture } of fresh) if (!name) toast(text, picture);
    if (openSheet() === "chat") this.show();
    else if (talk.length) {
      this.unread += talk.length;
      for (const { name, text, picture } of talk) toast(word("said", { name, text }), picture);
      chime("chat");
    }
  }

  show() {
    const lines = (this.#lines ?? []).filter(({ name }) => name);
    this.unread = 0;
    this.#list.setAttribute("aria-label", word("chat"));
    refill(this.#list, lines, () => [
      !lines.length && make("p", { class: "advice" }, word("sayHello")),
      ...lines.map(({ name, text, picture }) =>
        make("p", {}, icon(picture), make("span", {}, make("b", {}, name), text)),
      ),
    ]);
    showSheet("chat", PICTURES.chat, null, () => [this.#list, this.#reactions(), this.#quickLines(), this.#form()]);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #reactions() {
    const buttons = reactions().map(([phrase, picture, text]) =>
      button(text, picture, () => this.#send({ do: "ask", command: { do: "say", phrase } }), "quiet square"),
    );
    return make("div", { class: "reactions" }, ...buttons);
  }

  #quickLines() {
    const buttons = Object.entries(phrases()).map(([phrase, text]) =>
      button(text, null, () => this.#send({ do: "ask", command: { do: "say", phrase } }), "quiet"),
    );
    return make("div", { class: "quick" }, ...buttons);
  }

  #form() {
    this.#box.placeholder = word("typeMessage");
    this.#box.setAttribute("aria-label", word("typeMessage"));
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      const text = this.#box.value;
      if (text.trim() && this.#send({ do: "ask", command: { do: "say", text } })) this.#box.value = "";
    };
    return make(
      "form",
      { class: "row", submit },
      this.#box,
      make("button", { class: "button go narrow" }, word("send")),
    );
  }
}
