// How squares, numbers and pieces are written.

import { NAMED_PIECES } from "./constants.js";

/** @typedef {import("./position.js").Position} Position */

export const isByTouch = matchMedia("(pointer: coarse)").matches;
export const CLICK = isByTouch ? "Tap" : "Click";
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** @param {Position} position */
const hasLetters = ({ notation, isTopDown, width }) =>
  notation.algebraic ?? (!isTopDown && width <= ALPHABET.length);

/**
 * @param {Position} position
 * @param {number} x
 */
export function columnName(position, x) {
  if (!hasLetters(position)) return String(x + position.notation.origin);
  const first = ALPHABET[Math.floor(x / ALPHABET.length) - 1] ?? "";
  return first + ALPHABET[x % ALPHABET.length];
}

/**
 * @param {Position} position
 * @param {number} y
 */
export const rowName = (position, y) =>
  String(y + (hasLetters(position) ? 1 : position.notation.origin));

/**
 * @param {Position} position
 * @param {import("./position.js").Square} square
 */
export function squareName(position, { x, y }) {
  const column = columnName(position, x);
  const row = rowName(position, y);
  if (hasLetters(position)) return column + row;
  return position.notation.rowFirst ? `(${row}, ${column})` : `(${column}, ${row})`;
}

/**
 * Return a number with at most so many decimals. A small one keeps two digits, and so is never 0.
 * @param {number} value
 */
export function rounded(value, decimals = 2) {
  return String(Number(value.toFixed(decimals)) || Number(value.toPrecision(2)));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${rounded(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capitalised(text).replace(/\.?$/, ".");

/**
 * Return words like "leaps 3 squares one way and 1 the other".
 * @param {string} shape
 */
export function aboutShape(shape) {
  const parts = shape.split("+").map((part) => {
    const [a, b] = part.split(",");
    return (
      NAMED_PIECES.get(part) ?? `leaps ${counted(Number(b), "square")} one way and ${a} the other`
    );
  });
  return parts.join(", or ");
}

/**
 * Return the name of a kind of piece, with its own rules. The question says what those mean.
 * @param {import("./position.js").Kind} kind
 */
export function aboutKind({ shape, speed, delay, otherRules }) {
  const parts = [shape];
  if (speed > 1) parts.push(`speed ${speed}`);
  if (delay) parts.push(`delay ${delay}`);
  if (otherRules) parts.push(otherRules);
  return sentence(parts.join(", "));
}

/** @param {{days: number, moves: number}} score */
export const scoreInWords = ({ days, moves }) =>
  `${counted(days, "day")}, ${counted(moves, "move")}`;
