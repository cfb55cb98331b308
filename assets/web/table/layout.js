// Which shapes of panel suit this screen, and how large they are drawn.

/** @import { Game, Size } from "../types.js" */
/** @typedef {{shapes: [number, number], beside: boolean, seatScale: number, sharedScale: number, worth: number}} Plan */

export const GAP = 10;
const LARGEST = 1.5;
const SHARED_LEAD = 1.1; // how much larger the middle's pieces may be than one's own
const OWN_WEIGHT = 0.6;
const AREA_WEIGHT = 0.1; // Of two shapes with pieces of about one size, the one that uses more of the room is better.
// Between the middles of two moves, in CSS pixels: what suits a finger, and the least that will do.
export const FINGER = 44;
export const FINGERTIP = 34;

/**
 * The scale for a panel on which moves lie too close together. It is as wide as the room, or wider if the moves
 * then still show all at once. Only where even that is too small for a finger do some have to be scrolled to.
 * @param {{gap: number, span: number}} spread of the moves, in units
 * @param {Size} shape
 * @param {number} width of the room
 */
export function closeUpScale({ gap, span }, shape, width) {
  const allInView = Math.min(FINGER / gap, (width - 2 * GAP) / span);
  return Math.min(LARGEST, Math.max(width / shape[0], allInView, FINGERTIP / gap));
}

/**
 * The middle lies above a seat's board or beside it, and both are wholly in view.
 * @param {Game} game
 * @param {Size} room
 * @param {[number, number] | null} shapes with none, the best of all on offer
 * @returns {Plan}
 */
export function planFor(game, room, shapes) {
  // On an upright screen a seat's board has the whole width.
  const ways = innerHeight > innerWidth ? [0] : [0, 1];
  const plans = game.seatShapes.flatMap((seat, seatIndex) =>
    game.sharedShapes.flatMap((shared, sharedIndex) =>
      ways.map((across) => {
        const along = 1 - across;
        const seatScale = Math.min(LARGEST, room[across] / seat[across]);
        const sharedScale = Math.min(seatScale * SHARED_LEAD, room[across] / shared[across]);
        const fit = Math.min(1, (room[along] - GAP) / (seat[along] * seatScale + shared[along] * sharedScale));
        const area = fit ** 2 * (seat[0] * seat[1] * seatScale ** 2 + shared[0] * shared[1] * sharedScale ** 2);
        return /** @type {Plan} */ ({
          shapes: [seatIndex, sharedIndex],
          beside: across === 1,
          seatScale: seatScale * fit,
          sharedScale: sharedScale * fit,
          worth: (fit * area ** AREA_WEIGHT) / (OWN_WEIGHT / seatScale + (1 - OWN_WEIGHT) / sharedScale),
        });
      }),
    ),
  );
  return plans
    .filter((plan) => !shapes || String(plan.shapes) === String(shapes))
    .reduce((best, plan) => (plan.worth > best.worth ? plan : best));
}
