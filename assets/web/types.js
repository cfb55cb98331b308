// What the computer sends. Only the type checker reads this file.

/** @typedef {[x: number, y: number, w: number, h: number]} Box */
/** @typedef {[w: number, h: number]} Size */

// Looks and effects are those of game/ui/canvas, without the fields that are None or False.
/** @typedef {{is: "Art", name: string, angle: number, mirrored?: true, grey?: true, pose?: Pose}} Art */
/** @typedef {[old: string, replacement: string][]} Pose */
/** @typedef {{is: "Drawing", size: Size, shapes: string}} Drawing */
/**
 * @typedef {{is: "Plate", fill?: string, radius: number, border?: string, border_width: number, lip: number,
 *   opacity: number}} Plate
 */
/** @typedef {{is: "Glow", colour: string, radius: number, width: number, spread: number}} Glow */
/**
 * @typedef {{is: "Label", text: string, size: number, colour: string, align: "left" | "centre" | "right", bold?: true,
 *   outline?: string, top?: true}} Label
 */
/** @typedef {{is: "Group", size: Size, items: Item[]}} Group */
/** @typedef {Art | Drawing | Plate | Glow | Label | Group} Look */
/** @typedef {[look: Look, box: Box, opacity?: number, life?: string]} Item */
/** @typedef {[key: number, box: Box, radius: number, name: string, about: string]} Spot */

/** @typedef {{panel: string, box: Box}} Place */
/** @typedef {{delay: number, seconds: number}} Timed */
/**
 * @typedef {Timed & {is: "Fly", look: Look, source: Place, target: Place, lift: number, flips_to?: Look, waits?: true,
 *   fades?: true}} Fly
 */
/** @typedef {Timed & {is: "Appear", look: Look, place: Place, how: "pop" | "drop" | "flow" | "ebb" | "fade"}} Appear */
/** @typedef {Timed & {is: "Vanish", look: Look, place: Place}} Vanish */
/** @typedef {Timed & {is: "Burst", place: Place, pictures: string[], particles: number, reach: number}} Burst */
/** @typedef {Timed & {is: "Floater", text: string, place: Place, colour: string}} Floater */
/** @typedef {Fly | Appear | Vanish | Burst | Floater} Effect */

/** @typedef {Record<string, {items?: (Item | number)[], spots?: (Spot | number)[]}>} Patches */
/** @typedef {{text: string, emblem: string | null, picture?: string | null}} Line */
/**
 * @typedef {{panels: Patches, effects: Effect[], hold: number, said?: Line[], mover?: number | null,
 *   scores?: number[]}} Beat only those of the finale have scores
 */
/** @typedef {{text: string, icon: string | null, bad: boolean, centred: boolean}} Tag */
/** @typedef {{key: number, name: string, faint: boolean, preview: string | null, tags: Tag[]}} Option */
/**
 * @typedef {{key: number, label: string, icon: string | null, detail: string | null, about: string | null,
 *   enabled: boolean, tags: Tag[]}} Choice
 */
/** @typedef {{text: string, icon?: string | null, bad?: boolean}} Remark */
/**
 * @typedef {{headline: string, names: string[], wins: number[], mascots: string[], winners: number[], tieBreak: string,
 *   praise: {text: string, icon: string, badge: boolean}[], code?: string,
 *   rows: {label: string, icon: string, points: number[]}[],
 *   ending?: Shelf}} Results
 */
/**
 * @typedef {{view: number, seat: number | null, mine: boolean, acting: boolean, prompt: Line, remark: Remark | null,
 *   status: string, lastRound: boolean, scores: (number | null)[], recent: Line[], options: Option[],
 *   choices: Choice[], picked: number[], guided: number[], tools: {hint?: boolean, undo?: boolean},
 *   actions: Action[], offers: Action[], awaited: boolean, question: boolean, hints: [seat: number, on: boolean][],
 *   results: Results | null, pointedOut: number[], rejected: number[], buttons: Keyed[], moreTools: Keyed[],
 *   previewing: boolean, card?: Card | null, review?: Review, goals?: ShelfRow[], links?: Sending[]}} Turn
 */
/** @typedef {{label: string, icon: string | null, detail: string, kind: string}} Labelled */
/** @typedef {Labelled & {key: number}} Keyed */
/** @typedef {Labelled & {sends: Message}} Sending */
/** @typedef {{picture: string, text: string, figure: string, lit: boolean, star: boolean}} ShelfRow */
/** @typedef {{name: string, box: Box, why_not: string | null, current: boolean, sends: Message}} Stop */
/** @typedef {{look: Group, stops: Stop[]}} Chart */
/** @typedef {{picture: string, title: string, text: string, status: string, progress: number | null}} Card */
// Its graph and its verdicts come as panels of those names.
/**
 * @typedef {{at: number, moves: number, graph: {key: number, size: Size, plot: Box},
 *   verdicts: {size: Size, keys: number[], tabs: number[]}}} Review
 */
/**
 * @typedef {{title: string, cover?: string, picture?: string, text: string, figures?: [string, string][],
 *   graph?: Group, buttons: Sending[], stars?: number | null, idea?: string, rivals?: string[], greeting?: string,
 *   caption?: string, rows?: ShelfRow[], code?: string, typed?: string, maps?: Chart[], parts?: ShelfPart[],
 *   medals?: Medal[]}} Shelf
 */
/** @typedef {{title: string, text?: string, rows?: ShelfRow[], look?: Group}} ShelfPart */
/** @typedef {{look: Group, title: string, text: string, earned: boolean}} Medal */
/**
 * @typedef {{sheet: "learn" | "puzzles" | "statistics" | "journeys" | "map" | "stage" | "deal",
 *   shelves: Shelf[]}} Shelved
 */
/**
 * @typedef {{number: number, id: string, backdrop: string, seats: number, seatShapes: Size[], sharedShapes: Size[],
 *   bag: boolean, own?: {kind: "lesson" | "puzzle" | "review" | "solo", title: string, seats: Seat[]}}} Game
 */
/** @typedef {{id: string, name: string, face?: string}} Person */
/** @typedef {{id: string, name: string, picture: string}} Face */
// Commands are those of game/room/commands.py. The page sends back the ones that it is offered.
/** @typedef {{do: string, seat?: number | null, person?: Person, level?: string}} Command */
/**
 * @typedef {{key: unknown, label: string, icon: string | null, command: Command, asks: string, weight: string,
 *   chosen: boolean, why_not: string | null}} Offer
 */
/**
 * @typedef {{title: string, status: string, games: Offer[], options: {caption: string, things: Offer[]}[],
 *   first: Offer[], aids: Offer[], times: Offer[], plays: Offer, additions: Offer[], starts: Offer[],
 *   switches: {offers: Offer[], times: string[], about: string, on: boolean}[], headStarts: HeadStarts | null}} Lobby
 */
/** @typedef {{words: string, gifts: {picture: string, amount: number}[]}} HeadStart */
/** @typedef {{even: Offer, none: Offer, steps: Offer[][]}} HeadStarts */
/** @typedef {{picture: string, title: string, text: string, offers: Offer[]}} Caller */
/**
 * @typedef {{name: string, picture: string | null, status: string, mine: boolean, offers: Offer[],
 *   warning?: string}} Row the warning goes with its offer to remove a device
 */
/**
 * @typedef {Row & {colour: string, emblem: string, paint: string, dark: string, bot: boolean, lent: boolean,
 *   free: boolean, away: boolean, headStart?: HeadStart | null}} Seat
 */
/**
 * @typedef {{name: string | null, revision: number, game: string, title: string, seats: Seat[], watchers: Row[],
 *   faces: Face[], trouble: string, tally: Total[], lobby?: Lobby | null, caller?: Caller | null, ended?: boolean,
 *   door?: "" | "knocking" | "keptOut", own?: true, onward?: Offer[]}} Room
 */
/** @typedef {{name: string, picture: string, wins: number, points: number}} Total */
/** @typedef {Labelled & {command: Command}} Action */
// A line of chat, or with no name a piece of news.
/**
 * @typedef {{number: number, name: string, text: string, picture: string, mine: boolean, quiet: boolean,
 *   reaction: boolean}} Post
 */
/** @typedef {{heading: string, text: string, figure: Group}} Rule */
/** @typedef {{title: string, icon: string, open: boolean, entries: Rule[]}} RulesPage */
/** @typedef {{look: Look, count: number, name: string}} BagTile */

/**
 * Each part comes only when it has changed.
 * @typedef {{token?: string, secret?: string, refused?: string, room?: Room, posts?: Post[], game?: Game | null,
 *   refusal?: string, same?: Face,
 *   beats?: Beat[], rewritten?: string, turn?: Turn, panels?: Patches, revision?: number, shapes?: [number, number],
 *   rulebook?: RulesPage[], log?: Line[], bag?: BagTile[], shelved?: Shelved, called?: string}} News
 */
/** @typedef {{do: string} & Record<string, unknown>} Message */
/** @typedef {(message: Message) => boolean} Send */

export {};
