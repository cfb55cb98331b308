// Saying who one is: by a face that the home knows, or by a name.
import { button, icon, make } from "../dom.js";
import { faces, word } from "../words.js";
import { closeSheet, showSheet } from "./sheet.js";

/** @import { Face, Person, Room, Send } from "../types.js" */

/** @type {Record<string, unknown>} what was last sent, to be sent again with the answer to a question about it */
let entering = {};

/**
 * @param {Record<string, unknown>} who
 * @param {Send} send
 */
export function enter(who, send) {
  entering = who;
  send({ ...who, do: "enter" });
}

export function nameBox() {
  const typing = { autocomplete: "nickname", autocapitalize: "words", spellcheck: "false", enterkeyhint: "go" };
  // The computer cuts a name between whole characters, which `maxlength` would not.
  return make("input", { type: "text", maxlength: 200, "data-id": "name", autocorrect: "off", ...typing });
}

/**
 * @param {Face[]} people
 * @param {(person: string) => void} choose
 */
export function faceButtons(people, choose) {
  const buttons = people.map(({ id, name, picture }) =>
    make("button", { type: "button", "data-id": id, click: () => choose(id) }, icon(picture), make("span", {}, name)),
  );
  return people.length > 0 && make("div", { class: "faces", role: "group", "aria-label": word("who") }, ...buttons);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} label
 * @param {() => void} done
 * @param {HTMLElement[]} between
 */
function nameForm(box, label, done, ...between) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    closeSheet();
    done();
  };
  const go = make("button", { class: "button go" }, icon("icons/check"), word(label));
  return make(
    "form",
    { submit, class: "stack" },
    make("label", { class: "field" }, word("yourName"), box),
    ...between,
    go,
  );
}

/**
 * For one more person at this phone.
 * @param {Room} room
 * @param {number | null} seat
 * @param {Send} send
 */
export function askWho(room, seat, send) {
  const box = nameBox();
  /** @param {string} person */
  const choose = (person) => {
    closeSheet();
    enter({ person, seat, more: true }, send);
  };
  showSheet("another", "icons/human", null, () => [
    faceButtons(room.faces, choose),
    nameForm(box, "takeSeat", () => enter({ name: box.value, seat, more: true }, send)),
  ]);
}

/**
 * @param {Face} person who has the name that was given, and is at another screen
 * @param {Send} send
 */
export function askIfSame({ id, name, picture }, send) {
  /** @param {Record<string, unknown>} reply */
  const answer = (reply) => () => {
    closeSheet();
    enter({ ...entering, ...reply }, send);
  };
  showSheet("who", "icons/human", id, () => [
    icon(picture, "portrait"),
    make("p", { class: "message" }, word("same", { name })),
    button(word("itIsMe"), "icons/check", answer({ person: id, answer: "same" }), "go"),
    button(word("notMe", { name }), "icons/plus", answer({ name: entering.name || name, person: "", answer: "other" })),
  ]);
}

/**
 * @param {Person} person
 * @param {string | null} worn the picture that they have now
 * @param {Send} send
 */
export function askForName(person, worn, send) {
  const box = nameBox();
  box.value = person.name;
  const choices = Object.entries(faces()).map(([face, { name, picture }]) => {
    const input = make("input", {
      type: "radio",
      name: "face",
      value: face,
      checked: picture === worn,
      "aria-label": name,
    });
    return make("label", {}, input, icon(picture));
  });
  const grid = make("div", { class: "faces small", role: "radiogroup", "aria-label": word("rename") }, ...choices);
  const rename = () => {
    const face = grid.querySelector(":checked")?.getAttribute("value") ?? "";
    send({
      do: "ask",
      command: { do: "rename", person: { id: person.id, name: box.value.trim() || person.name, face } },
    });
  };
  showSheet("rename", "icons/pencil", null, () => [nameForm(box, "done", rename, grid)]);
}
