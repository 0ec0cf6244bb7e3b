// What Python's tables say. They are written into the page, so that no script repeats them.

import { element } from "./dom.js";

/** @type {{palette: {pieces: string[], heat: string[]}, namedPieces: Record<string, string>, noQuestion: string, tolerance: number}} */
const constants = JSON.parse(element("constants").textContent ?? "");

/** Why a position with a chosen square is no puzzle. */
export const NO_QUESTION = constants.noQuestion;
export const TOLERANCE = constants.tolerance;
export const PALETTE = constants.palette;
/** How each named piece moves, in words like "steps up, down, left or right". */
export const NAMED_PIECES = new Map(Object.entries(constants.namedPieces));
