// Wires the page together, and decides which screen shows.

import { stayAwake } from "./awake.js";
import { byId, fill, icon, make } from "./dom.js";
import { Link } from "./link.js";
import { chime, placeToasts, showTrouble, toast } from "./notices.js";
import { Chat } from "./screens/chat.js";
import { showDoor } from "./screens/door.js";
import { showLobby, showMessage, showNothing, showWelcome } from "./screens/entrance.js";
import { PICTURES, applySettings, showMenu } from "./screens/menu.js";
import { holdTaps } from "./screens/party.js";
import { askForName, askIfSame } from "./screens/people.js";
import { showBag, showLog, showRulebook } from "./screens/reading.js";
import { seatChooser } from "./screens/seats.js";
import { closeSheet, leaveOnBack, openSheet, showAddress, showSheet } from "./screens/sheet.js";
import { showShelves } from "./screens/shelves.js";
import { keep, recall } from "./stored.js";
import { scoreSheet } from "./table/results.js";
import { Table } from "./table/table.js";
import { language, speak, speakAtFirst, word } from "./words.js";

/** @import { News, Room } from "./types.js" */
/** @import { SheetName } from "./screens/menu.js" */

const WORRY_MS = 800;
const ADVICE_MS = 6000;
const ANSWER_MS = 500;
const ARRIVAL_MS = 800;
const AWAKE_MS = 60000; // for which the screen stays on once the computer is lost

/** @type {Room} */
let room = { name: null, revision: 0, game: "", title: "", seats: [], watchers: [], faces: [], trouble: "", tally: [] };
let heard = false;
let playing = false;
let refused = "";
let lostAt = 0;
let closed = false;
let movedOn = false;

await speakAtFirst();
const link = new Link(
  () => ({ secret: location.pathname.split(/\W/)[1].slice(0, 100), token: recall("token"), language: language() }),
  take,
  noteTouch,
);
const table = new Table(room, send, open, choose);
const chat = new Chat(send);
fill(byId("menu"), icon(PICTURES.menu));
byId("menu").addEventListener("click", () => open("menu"));
show();

/**
 * What is asked of the room holds only for the room as it is on show, so in the lobby the next tap awaits the answer.
 * @param {{do: string, command?: import("./types.js").Command} & Record<string, unknown>} message
 */
function send(message) {
  if (message.do === "ask" && room.lobby) holdTaps(byId("entrance"), ANSWER_MS);
  movedOn ||= Boolean(table.turn?.results) && ["nextgame", "vote"].includes(message.command?.do ?? "");
  return link.send(["ask", "enter"].includes(message.do) ? { ...message, revision: room.revision } : message);
}

/** @param {News} news */
function take(news) {
  if (news.token) keep("token", news.token);
  if (news.secret) showAddress(`/${news.secret}`);
  if (news.refused || news.token) refused = news.refused ?? "";
  if (news.game === null) keepResults();
  else if (news.game && ["scores", "review"].includes(openSheet() ?? "")) closeSheet();
  if ("game" in news) leaveOnBack(news.game?.own ? () => send({ do: "open", what: "back" }) : null);
  if (news.called) callBack(news.called);
  if (news.room) enter(news.room);
  if (news.posts) chat.take(news.posts);
  if (news.refusal) toast(news.refusal, "icons/warning");
  if (news.same) askIfSame(news.same, send);
  // A question must not go unseen behind a sheet.
  if (news.turn?.question && !table.turn?.question) closeSheet();
  if ("game" in news) [playing, movedOn] = [Boolean(news.game), false];
  if (!room.lobby && ["options", "headStarts"].includes(openSheet() ?? "")) closeSheet();
  if (!playing && ["seats", "log", "bag", "review", "moments"].includes(openSheet() ?? "")) closeSheet();
  if (news.rulebook && openSheet() === "rulebook") showRulebook(news.rulebook);
  if (news.log && openSheet() === "log") showLog(news.log);
  if (news.bag && openSheet() === "bag") showBag(news.bag);
  if (news.shelved && news.shelved.sheet === openSheet()) showShelves(news.shelved, choose);
  if (news.beats && openSheet() === "bag") open("bag");
  applySettings(news.turn ?? null, send);
  show();
  table.take(news);
}

/** When somebody else moves on to the next game, whoever is still reading the results can finish. */
function keepResults() {
  const [results, { seats }] = [table.turn?.results, room];
  if (results && !movedOn && !table.game?.own && !openSheet() && !byId("results").hidden)
    showSheet("scores", "icons/trophy", results, () => scoreSheet(results, seats).slice(0, 1));
}

/** @param {string} why the room wants somebody who is at a lesson or the like */
function callBack(why) {
  closeSheet();
  toast(why, "icons/seat");
  chime("turn");
}

/** @param {import("./types.js").Message} message of a button on a shelf */
function choose(message) {
  if (message.sheet) read(/** @type {SheetName} */ (message.sheet), message);
  else if (send(message)) closeSheet();
}

/**
 * The sheet stands empty until the computer answers.
 * @param {SheetName} sheet
 * @param {import("./types.js").Message} message
 */
function read(sheet, message) {
  if (!send(message) || openSheet() === sheet) return;
  const slow = ["review", "statistics"].includes(sheet);
  showSheet(sheet, PICTURES[sheet], null, () => [slow && make("p", { class: "message" }, word("counting"))]);
}

/** @param {Room} next */
function enter(next) {
  const seated = (/** @type {Room} */ each) => each.seats.some((seat) => seat.mine);
  if (seated(next) && !seated(room) && openSheet() === "seats") closeSheet();
  if (next.door === "knocking" && room.door !== "knocking" && next.name !== null) {
    closeSheet();
    toast(word("askedForSeat"), "icons/seat");
  }
  [room, heard] = [next, true];
  holdTaps(byId("entrance"), 0);
  table.showRoom(room);
}

function show() {
  const atTable = !refused && playing && room.name !== null;
  const fromTable = !atTable && !byId("game").hidden;
  byId("game").hidden = !atTable;
  byId("entrance").hidden = atTable;
  byId("menu").setAttribute("aria-label", word("menu"));
  byId("menu").toggleAttribute("data-unread", chat.unread > 0);
  if (refused) {
    closeSheet();
    showMessage(refused, refused === "removed" ? null : () => link.tryAgain());
  } else if (!heard) showMessage("connecting", null);
  else if (room.name === null && room.door) showMessage(room.door, null);
  else if (room.name === null) showWelcome(room, send, changeLanguage);
  else if (!atTable) showLobby(room, send, open);
  else showNothing();
  // Start comes to lie where Next game was, under a finger that may think its tap was missed.
  for (const bar of fromTable ? document.querySelectorAll(".lobby .bar") : []) holdTaps(bar, ARRIVAL_MS);
  placeToasts();
  showDoor((!refused && room.caller) || null, send);
  const sheet = openSheet();
  if (sheet === "menu" || sheet === "seats") open(sheet);
}

/** @param {SheetName} sheet */
function open(sheet) {
  if (sheet === "menu") {
    const [own, over] = [playing && table.game?.own, playing && table.turn?.results];
    const free = !playing || own || over || !room.seats.some(({ mine, lent }) => mine && !lent);
    const offered = {
      journeys: free,
      review: over && (!own || own.kind === "solo"),
      rulebook: room.game || own,
      chat: true,
      log: playing,
      bag: playing && table.game?.bag,
      seats: playing && !own,
      rename: own && oneself(),
      learn: free,
      statistics: true,
    };
    const sheets = /** @type {SheetName[]} */ (Object.entries(offered).flatMap(([name, is]) => (is ? [name] : [])));
    showMenu(sheets, { unread: chat.unread, follows: table.follows, turn: table.turn }, open, changeLanguage, send);
  } else if (closed) {
    showSheet(sheet, PICTURES[sheet], "closed", () => [make("p", { class: "message", role: "alert" }, word("closed"))]);
  } else if (sheet === "seats") {
    const chooser = seatChooser(room, send);
    showSheet(sheet, PICTURES.seats, null, () => [chooser]);
  } else if (sheet === "rename") {
    const who = oneself();
    if (who) askForName(who.person, who.picture, send);
  } else if (sheet === "chat") {
    chat.show();
    show();
  } else read(sheet, sheet === "review" ? { do: "open", what: sheet } : { do: "read", sheet });
}

/** The first person at this phone, if the room lets them change their name. */
function oneself() {
  const row = [...room.seats, ...room.watchers].find(({ mine }) => mine);
  const person = row?.offers.find(({ asks }) => asks === "name")?.command.person;
  return row && person && { person, picture: row.picture };
}

/** @param {string} code */
async function changeLanguage(code) {
  keep("language", code);
  await speak(code);
  send({ do: "speak", language: code });
  table.showRoom(room);
  show();
}

/** @param {boolean} inTouch */
function noteTouch(inTouch) {
  lostAt = inTouch ? 0 : lostAt || Date.now();
  const lostFor = inTouch ? 0 : Date.now() - lostAt;
  // A headless `host` ends with the game, and the scores are all that is left to see.
  const worried = lostFor > WORRY_MS && !room.ended;
  closed = Boolean(room.ended) && !inTouch;
  const unanswered = closed && document.querySelector(".sheet-body:empty, .sheet-body > .message") && openSheet();
  if (unanswered && unanswered in PICTURES) open(/** @type {SheetName} */ (unanswered));
  const notice = closed && table.game?.own ? word("closed") : room.trouble;
  const lines = worried ? [heard && word("connecting"), lostFor > ADVICE_MS && word("checkWifi")] : [notice];
  showTrouble(lines.flatMap((line) => line || []));
  byId("game").classList.toggle("out-of-touch", worried);
  stayAwake(playing && !refused && !table.turn?.results && lostFor < AWAKE_MS);
}
