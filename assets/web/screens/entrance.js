// All that comes before the table: giving a name, waiting for the game, and being turned away.

import { button, byId, icon, make, refill } from "../dom.js";
import { keep, recall } from "../stored.js";
import { word } from "../words.js";
import { languagePicker } from "./menu.js";
import { seatChooser, seatList } from "./seats.js";

/** @import { Room, Send } from "../types.js" */
/** @import { Child } from "../dom.js" */

const nameBox = make("input", {
  type: "text",
  maxlength: 20,
  autocomplete: "nickname",
  autocapitalize: "words",
  spellcheck: "false",
  enterkeyhint: "go",
  "data-id": "name",
});
nameBox.value = recall("name");

function givenName() {
  keep("name", nameBox.value);
  return nameBox.value;
}

/**
 * @param {Room | null} room
 * @param {unknown} facts
 * @param {() => Child[]} content
 */
function show(room, facts, content) {
  refill(byId("entrance"), [room, facts], () => {
    const cover = room?.game && make("img", { class: "cover", alt: "", src: `/art/scenery/cover-${room.game}.svg` });
    if (cover) cover.onerror = () => cover.remove();
    const logo = make("img", { class: "logo", alt: "", src: "/art/scenery/icon.svg" });
    const heading = make("div", { class: "heading" }, cover || logo, make("h1", {}, room?.title || document.title));
    return [make("div", { class: "card" }, heading, make("div", { class: "content" }, ...content()))];
  });
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {(code: string) => void} speak
 */
export function showWelcome(room, send, speak) {
  const free = room.seats.some((seat) => seat.free);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    send({ do: "sit", name: givenName() });
  };
  const first = !nameBox.isConnected;
  show(room, "welcome", () => [
    make(
      "form",
      { submit },
      make("label", { class: "field" }, word("yourName"), nameBox),
      make(
        "div",
        { class: "row" },
        make(
          "button",
          { class: "button go" },
          icon(free ? "icons/seat" : "icons/play"),
          word(free ? "takeSeat" : "join"),
        ),
        free && button(word("watch"), "icons/watch", () => send({ do: "watch", name: givenName() }), "narrow"),
      ),
    ),
    room.seats.length > 0 && seatList(room, send, givenName),
    languagePicker(speak),
  ]);
  if (first) nameBox.focus({ preventScroll: true });
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {(sheet: "rulebook" | "chat" | "menu") => void} open
 */
export function showLobby(room, send, open) {
  show(room, "lobby", () => [
    make("p", { class: "message", role: "status" }, word(room.game ? "notStarted" : "noGame")),
    ...(room.game ? seatChooser(room, send) : []),
    make(
      "div",
      { class: "row" },
      room.game && button(word("rulebook"), "icons/book", () => open("rulebook")),
      button(word("chat"), "icons/chat", () => open("chat"), room.game ? "square" : ""),
      button(word("menu"), "icons/menu", () => open("menu"), room.game ? "square" : ""),
    ),
  ]);
}

/**
 * @param {string} why the name of a word
 * @param {(() => void) | null} tryAgain
 */
export function showMessage(why, tryAgain) {
  show(null, why, () => [
    make("p", { class: "message", role: "alert" }, word(why)),
    tryAgain && button(word(why === "elsewhere" ? "playHere" : "tryAgain"), "icons/rematch", tryAgain, "go"),
  ]);
}

export function showNothing() {
  refill(byId("entrance"), null, () => []);
}
