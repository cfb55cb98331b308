// Which shapes of panel suit this screen, and how large they are drawn.

/** @import { Game, Size } from "../types.js" */
/** @typedef {{shapes: [number, number], beside: boolean, seatScale: number, sharedScale: number, worth: number}} Plan */

export const GAP = 10;
const LARGEST = 1.5;
const SHARED_LEAD = 1.1; // how much larger the middle's pieces may be than one's own
const WORTH_MOVING = 1.15;
const OWN_WEIGHT = 0.6;

/**
 * The same shapes, with the middle or the seats as wide as the room, for targets that lie close together.
 * It may have to be scrolled, up and down.
 * @param {Plan} plan
 * @param {Game} game
 * @param {number} width
 * @param {"seat" | "shared"} which
 * @returns {Plan}
 */
export function closeUp(plan, game, width, which) {
  const [seatWidth, sharedWidth] = [game.seatShapes[plan.shapes[0]][0], game.sharedShapes[plan.shapes[1]][0]];
  const scale = Math.min(LARGEST, width / (which === "seat" ? seatWidth : sharedWidth));
  return scale < plan[`${which}Scale`] * WORTH_MOVING ? plan : { ...plan, beside: false, [`${which}Scale`]: scale };
}

/**
 * The middle lies above a seat's board or beside it, and both are wholly in view.
 * @param {Game} game
 * @param {Size} room
 * @param {[number, number] | null} shapes with none, the best of all on offer
 * @returns {Plan}
 */
export function planFor(game, room, shapes) {
  const plans = game.seatShapes.flatMap((seat, seatIndex) =>
    game.sharedShapes.flatMap((shared, sharedIndex) =>
      [0, 1].map((across) => {
        const along = 1 - across;
        const seatScale = Math.min(LARGEST, room[across] / seat[across]);
        const sharedScale = Math.min(seatScale * SHARED_LEAD, room[across] / shared[across]);
        const fit = Math.min(1, (room[along] - GAP) / (seat[along] * seatScale + shared[along] * sharedScale));
        return /** @type {Plan} */ ({
          shapes: [seatIndex, sharedIndex],
          beside: across === 1,
          seatScale: seatScale * fit,
          sharedScale: sharedScale * fit,
          worth: fit / (OWN_WEIGHT / seatScale + (1 - OWN_WEIGHT) / sharedScale),
        });
      }),
    ),
  );
  return plans
    .filter((plan) => !shapes || String(plan.shapes) === String(shapes))
    .reduce((best, plan) => (plan.worth > best.worth ? plan : best));
}
