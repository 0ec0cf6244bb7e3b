// One square's arrivals and score, as the reply has them.

import { TOLERANCE } from "./constants.js";
import { indexOf } from "./position.js";

/** @typedef {{days: number, moves: number}} Score */

/**
 * Return each piece's arrival on a square, with -1 for no way; or else the words to show instead.
 * @param {import("./state.js").View} view
 * @param {import("./position.js").Square} square
 * @returns {number[] | string}
 */
export function arrivalsOn({ position, reply }, square) {
  const index = indexOf(position, square);
  if (!position.costs[index]) return "A wall: nobody can land here.";
  const alone = reply?.meeting?.layers.each.map((days) => days[index]) ?? [-1];
  if (!position.isCollisionFree || alone.includes(-1)) return alone;
  const plan = reply?.plans.get(index) ?? "Planning the routes…";
  return typeof plan === "string" ? plan : [...plan];
}

/**
 * @param {number[]} arrivals
 * @returns {Score | null} It is null if some piece has no way.
 */
export function scoreOf(arrivals) {
  if (arrivals.includes(-1)) return null;
  return { days: Math.max(...arrivals), moves: arrivals.reduce((sum, days) => sum + days) };
}

/**
 * Return the first goal, and the one that breaks its ties.
 * @param {import("./position.js").Position} position
 * @returns {(keyof Score)[]}
 */
export const goalsOf = ({ goal }) => (goal === "days" ? ["days", "moves"] : ["moves", "days"]);

/**
 * Tell whether two days or moves are equal, by the library's rule.
 * @param {number} one
 * @param {number} other
 */
export const areEqual = (one, other) => Math.abs(one - other) <= TOLERANCE * other;

/** @type {(one: Score, other: Score) => boolean} */
export const isAsGood = (one, other) =>
  areEqual(one.days, other.days) && areEqual(one.moves, other.moves);
