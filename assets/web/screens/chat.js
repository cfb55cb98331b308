// Talk at the table.

import { button, icon, make, refill } from "../dom.js";
import { chime, toast } from "../notices.js";
import { phrases, word } from "../words.js";
import { PICTURES } from "./menu.js";
import { openSheet, showSheet } from "./sheet.js";

/** @import { ChatLine, Send } from "../types.js" */

export class Chat {
  unread = 0;
  /** @type {ChatLine[] | null} */ #lines = null;
  #list = make("div", { class: "talk", role: "log", tabindex: 0 });
  #box = make("input", { type: "text", maxlength: 200, autocomplete: "off", enterkeyhint: "send", "data-id": "say" });
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {ChatLine[]} lines */
  take(lines) {
    const known = this.#lines && (this.#lines.at(-1)?.number ?? 0);
    const fresh = known === null ? [] : lines.filter(({ number }) => number > known);
    this.#lines = lines;
    if (openSheet() === "chat") this.show();
    else if (fresh.length) {
      this.unread += fresh.length;
      for (const { name, text } of fresh) toast(word("said", { name, text }), PICTURES.chat);
      chime("chat");
    }
  }

  show() {
    const lines = this.#lines ?? [];
    this.unread = 0;
    this.#list.setAttribute("aria-label", word("chat"));
    refill(this.#list, lines, () => [
      !lines.length && make("p", { class: "advice" }, word("sayHello")),
      ...lines.map(({ name, text, emblem }) =>
        make("p", {}, icon(emblem || "icons/watch"), make("span", {}, make("b", {}, name), text)),
      ),
    ]);
    showSheet("chat", PICTURES.chat, null, () => [this.#list, this.#quickLines(), this.#form()]);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #quickLines() {
    const buttons = Object.entries(phrases()).map(([phrase, text]) =>
      button(text, null, () => this.#send({ do: "say", text, phrase }), "quiet"),
    );
    return make("div", { class: "quick" }, ...buttons);
  }

  #form() {
    this.#box.placeholder = word("typeMessage");
    this.#box.setAttribute("aria-label", word("typeMessage"));
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      if (this.#box.value.trim() && this.#send({ do: "say", text: this.#box.value })) this.#box.value = "";
    };
    return make(
      "form",
      { class: "row", submit },
      this.#box,
      make("button", { class: "button go narrow" }, word("send")),
    );
  }
}
