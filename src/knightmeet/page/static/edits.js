// The edits of a position. Each returns a new one, or the same one if it changes nothing.

import { indexOf, isOnBoard, piecesOn, squareOf } from "../../showing/web/static/position.js";
import { counted } from "../../showing/web/static/words.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */
/** @typedef {import("../../showing/web/static/position.js").Piece} Piece */
/** @typedef {import("../../showing/web/static/position.js").Kind} Kind */
/** @typedef {import("../../showing/web/static/position.js").Square} Square */

/**
 * @param {Position} position
 * @param {number} index
 * @param {Partial<Piece>} changes
 */
export function withPieceChanged(position, index, changes) {
  const piece = { ...position.pieces[index], ...changes };
  if (JSON.stringify(piece) === JSON.stringify(position.pieces[index])) return position;
  return { ...position, pieces: position.pieces.with(index, piece) };
}

/**
 * Return the kind of a new piece. In all that has not been chosen, it is like the others.
 * @param {Piece[]} pieces
 * @param {Partial<Kind>} chosen
 * @returns {Kind}
 */
export function kindToAdd(pieces, chosen) {
  /** @param {"speed" | "delay"} rule */
  const shared = (rule) =>
    pieces.every((piece) => piece[rule] === pieces[0][rule]) ? pieces[0]?.[rule] : undefined;
  const shape = pieces.at(-1)?.shape ?? "knight";
  return {
    shape,
    speed: shared("speed") ?? 1,
    delay: shared("delay") ?? 0,
    otherRules: "",
    ...chosen,
  };
}

/**
 * Paint the straight line between two squares. No wall goes on a piece.
 * @param {Position} position
 * @param {Square} from
 * @param {Square} to
 * @param {(cost: number) => number} newCost
 */
export function painted(position, from, to, newCost) {
  const costs = position.costs.slice();
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
    const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
    const index = indexOf(position, { x, y });
    const cost = newCost(costs[index]);
    if (cost || !piecesOn(position, { x, y }).length) costs[index] = cost;
  }
  return costs.every((cost, index) => cost === position.costs[index])
    ? position
    : { ...position, costs };
}

/**
 * Return the position on a board of another size, and words for whatever falls off it.
 * @param {Position} position
 * @param {number} width
 * @param {number} height
 */
export function resized(position, width, height) {
  if (width === position.width && height === position.height) return { position, lost: [] };
  const costs = new Uint16Array(width * height).fill(1);
  for (let y = 0; y < Math.min(height, position.height); y++) {
    const first = y * position.width;
    costs.set(position.costs.subarray(first, first + Math.min(width, position.width)), y * width);
  }
  const result = { ...position, width, height, costs };
  /** @param {number[]} pair */
  const fits = (pair) => isOnBoard(result, squareOf(pair));
  result.pieces = position.pieces.filter((piece) => isOnBoard(result, piece));
  if (position.at && !fits(position.at)) result.at = null;
  if (Array.isArray(position.among)) {
    const among = position.among.filter(fits);
    result.among = among.length ? among : null;
  }

  /** @type {Record<string, (each: Position) => number>} */
  const counters = {
    piece: ({ pieces }) => pieces.length,
    wall: (each) => each.costs.filter((cost) => cost === 0).length,
    "muddy square": (each) => each.costs.filter((cost) => cost > 1).length,
    "allowed square": ({ among }) => (Array.isArray(among) ? among.length : 0),
    "chosen square": ({ at }) => (at ? 1 : 0),
  };
  const lost = Object.entries(counters).flatMap(([noun, count]) => {
    const number = count(position) - count(result);
    return number ? [counted(number, noun)] : [];
  });
  return { position: result, lost };
}
