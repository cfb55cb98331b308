// All that comes before the table: giving a name, waiting for the game, and being turned away.

import { button, byId, icon, make, refill } from "../dom.js";
import { keep, recall } from "../stored.js";
import { word } from "../words.js";
import { lobbyCard } from "./lobby.js";
import { languagePicker } from "./menu.js";
import { enter, faceButtons, nameBox } from "./people.js";
import { seatLists } from "./seats.js";

/** @import { Room, Send } from "../types.js" */
/** @import { Child } from "../dom.js" */

const box = nameBox();
box.value = recall("name");

function givenName() {
  keep("name", box.value);
  return box.value;
}

const heading = make("div", { class: "heading" });
const content = make("div", { class: "content" });
const card = make("div", { class: "card" }, heading, content);
const [buttons, known, seats] = [make("div", { class: "row" }), make("div"), make("div", { class: "stack" })];

/**
 * The content is made anew only when the facts change: that would close the keyboard on somebody who is typing.
 * @param {Room | null} room
 * @param {unknown} facts
 * @param {() => Child[]} children
 */
function show(room, facts, children) {
  refill(byId("entrance"), "card", () => [card]);
  refill(heading, [room?.game, room?.title], () => {
    const cover = room?.game && make("img", { class: "cover", alt: "", src: `/art/scenery/cover-${room.game}.svg` });
    if (cover) cover.onerror = () => cover.remove();
    const picture = cover || make("img", { class: "logo", alt: "", src: "/art/scenery/icon.svg" });
    return [picture, make("h1", {}, room?.title || document.title)];
  });
  refill(content, facts, children);
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {(code: string) => void} speak
 */
export function showWelcome(room, send, speak) {
  const free = room.seats.some((seat) => seat.free);
  refill(buttons, free, () => [
    make("button", { class: "button go" }, icon(free ? "icons/seat" : "icons/play"), word(free ? "takeSeat" : "join")),
    button(word("watch"), "icons/watch", () => enter({ name: givenName(), watch: true }, send), "narrow"),
  ]);
  refill(known, room.faces, () => [
    room.faces.length > 0 && make("h2", { class: "message" }, word("who")),
    faceButtons(room.faces, (person) => enter({ person }, send)),
  ]);
  refill(seats, [room.seats, room.watchers], () =>
    seatLists(room, send, (seat) => enter({ name: givenName(), seat }, send)),
  );
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    enter({ name: givenName() }, send);
  };
  const first = !box.isConnected;
  show(room, "welcome", () => [
    known,
    make("form", { submit, class: "stack" }, make("label", { class: "field" }, word("yourName"), box), buttons),
    seats,
    languagePicker(speak),
  ]);
  if (first && !room.faces.length) box.focus({ preventScroll: true });
}

/**
 * @param {Room} room
 * @param {Send} send
 * @param {(sheet: "rulebook" | "chat" | "menu" | "journeys") => void} open
 */
export function showLobby(room, send, open) {
  const lobby = room.lobby && lobbyCard(room, room.lobby, send, open);
  if (lobby) return refill(byId("entrance"), "lobby", () => [lobby]);
  show(room, ["waiting", room.game], () => [
    make("p", { class: "message", role: "status" }, word(room.game ? "notStarted" : "noGame")),
    button(word("journeys"), "icons/map", () => open("journeys"), "go"),
    button(word("menu"), "icons/menu", () => open("menu")),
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
  show(null, null, () => []);
}
