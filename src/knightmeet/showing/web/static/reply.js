// The library's answer for one position. reply.py describes its bytes.

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{squares: number[][], days: number[]}} Route */
/**
 * The layers have a value for each square, with -1 where there is no way.
 * @typedef {object} Meeting
 * @property {number[]} square
 * @property {number} days
 * @property {number} moves
 * @property {boolean} ignoresWaiting Whether the layers of days and moves are only lower bounds.
 * @property {Route[]} routes
 * @property {{days: Float64Array, moves: Float64Array, ties: Float64Array, each: Float64Array[]}} layers
 */
/**
 * @typedef {object} Reply
 * @property {Position} position The position that it is for.
 * @property {{title: string, rules: string[]}} [question]
 * @property {Meeting} [meeting]
 * @property {string} [noMeeting] The reason.
 * @property {string} [refusal] Why the position cannot be solved.
 * @property {string} [command]
 * @property {string | null} [costsFile]
 * @property {Map<number, number[] | string | null>} plans Without collisions, each piece's arrival
 *   on the squares that have been planned: null for no way, or else why there is no plan.
 */

/**
 * @param {Position} position
 * @param {Uint8Array} bytes
 * @returns {Reply}
 */
export function decodeReply(position, bytes) {
  const endOfLine = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const facts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, endOfLine)));
  if (facts.meeting) {
    const values = new Float64Array(bytes.buffer, endOfLine);
    const area = position.costs.length;
    const layers = [];
    for (let first = 0; first < values.length; first += area) {
      layers.push(values.subarray(first, first + area));
    }
    const [days, moves, ties, ...each] = layers;
    facts.meeting.layers = { days, moves, ties, each };
  }
  return { ...facts, position, plans: new Map() };
}
