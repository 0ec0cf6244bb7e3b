// A position, and the questions that are asked of one. It is never changed: an edit makes a new one.

/** @typedef {{x: number, y: number}} Square */
/**
 * @typedef {object} Kind
 * @property {string} shape A name such as "knight", a leap such as "1,4", or several joined by +.
 * @property {number} speed
 * @property {number} delay
 * @property {string} otherRules In words. Only a lesson has any.
 */
/** @typedef {Square & Kind} Piece */
/**
 * @typedef {object} Position
 * @property {number} width
 * @property {number} height
 * @property {Uint16Array} costs Row by row from y = 0, with 0 for a wall.
 * @property {Piece[]} pieces
 * @property {"days" | "moves"} goal
 * @property {boolean} isCollisionFree
 * @property {boolean} cutsCorners
 * @property {boolean} isTopDown
 * @property {number[] | null} at
 * @property {number[][] | "starts" | null} among
 * @property {{algebraic: boolean | null, origin: number, rowFirst: boolean}} notation
 *   If `algebraic` is null, the board has letters while it is narrow enough.
 */

/**
 * @param {any} data A position as the library writes it in JSON.
 * @returns {Position}
 */
export const positionFrom = (data) => ({ ...data, costs: Uint16Array.from(data.costs) });

/**
 * @param {Position} position
 * @param {Square} square
 */
export const indexOf = (position, { x, y }) => y * position.width + x;

/**
 * @param {Position} position
 * @param {Square} square
 */
export const isOnBoard = ({ width, height }, { x, y }) =>
  x >= 0 && x < width && y >= 0 && y < height;

/**
 * @param {Square | null} one
 * @param {Square | null} other
 */
export const isSameSquare = (one, other) => one?.x === other?.x && one?.y === other?.y;

/**
 * @param {number[]} pair
 * @returns {Square}
 */
export const squareOf = ([x, y]) => ({ x, y });

/**
 * Return the indices of the pieces that start on a square.
 * @param {Position} position
 * @param {Square} square
 */
export function piecesOn({ pieces }, square) {
  return pieces.flatMap((piece, index) => (isSameSquare(piece, square) ? [index] : []));
}

/**
 * Return the squares on which the pieces may meet, or null if they may meet anywhere.
 * @param {Position} position
 * @returns {Square[] | null}
 */
export function allowedSquares({ among, pieces }) {
  if (among === "starts") return pieces;
  return among ? among.map(squareOf) : null;
}

/**
 * Return a function that tells whether the pieces may meet on the square of an index.
 * @param {Position} position
 * @returns {(index: number) => boolean}
 */
export function allowedTest(position) {
  const squares = allowedSquares(position);
  if (!squares) return () => true;
  const indices = new Set(squares.map((square) => indexOf(position, square)));
  return (index) => indices.has(index);
}
