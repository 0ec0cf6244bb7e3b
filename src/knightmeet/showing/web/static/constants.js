// What Python's tables say. They are written into the page, so that no script repeats them.

import { element } from "./dom.js";

/** @type {{palette: {pieces: string[], heat: string[]}, namedPieces: Record<string, string>}} */
const constants = JSON.parse(element("constants").textContent ?? "");

export const PALETTE = constants.palette;
/** How each named piece moves, in words like "steps up, down, left or right". */
export const NAMED_PIECES = new Map(Object.entries(constants.namedPieces));
