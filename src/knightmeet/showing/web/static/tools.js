// What a click, a drag or a key does on the board with each of the editing tools.

import { canvas } from "./camera.js";
import { input } from "./dom.js";
import { painted, withPieceChanged } from "./edits.js";
import { commit, preview } from "./history.js";
import { moveCursor, squareAfter } from "./keyboard.js";
import { cancelGesture } from "./pointer.js";
import { indexOf, piecesOn } from "./position.js";
import { state, update } from "./state.js";
import { lookTool } from "./viewer.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./pointer.js").Stroke} Stroke */
/** @typedef {import("./pointer.js").Tool} Tool */

/** In mid-journey the pieces are not where they are drawn, so a click only rewinds. @type {Tool} */
const rewindTool = { press: () => null, click: () => update({ day: 0, isPlaying: false }) };

/** @type {(position: Position, square: Square) => boolean} */
const isFree = (position, square) => position.costs[indexOf(position, square)] > 0;

/** @returns {Tool} */
export function currentTool() {
  const { position, tool } = state;
  if (!position || tool === "look") return lookTool;
  if (state.day && state.replay === "journey") return rewindTool;
  if (tool === "piece") return pieceTool(position);
  return {
    press: (square) => paintStroke(position, square, tool),
    click(square) {
      if (tool === "wall" && piecesOn(position, square).length)
        update({ notice: "A wall cannot go on a piece." });
    },
  };
}

/**
 * Return the piece that is meant on a square: the selected one if it is there, or else the top one.
 * @param {Position} position
 * @param {Square} square
 */
function pieceMeant(position, square) {
  const pieces = piecesOn(position, square);
  return pieces.find((index) => index === state.selected) ?? pieces.at(-1) ?? null;
}

/**
 * @param {Position} before
 * @param {Stroke["moveTo"]} moveTo
 * @returns {Stroke}
 */
function strokeFrom(before, moveTo) {
  return {
    moveTo,
    finish: () => commit(state.position ?? before, {}, before),
    cancel: () => commit(before, {}, before),
  };
}

/**
 * @param {Position} position
 * @returns {Tool}
 */
function pieceTool(position) {
  return {
    press(square) {
      const index = pieceMeant(position, square);
      if (index === null) return null;
      return strokeFrom(position, (to) => {
        if (!to) {
          preview(position); // Off the board, it goes back to where it was.
        } else if (isFree(position, to)) {
          const moved = withPieceChanged(state.position ?? position, index, to);
          preview(moved);
          if (moved !== position) update({ selected: index });
        }
      });
    },
    click(square) {
      const pieces = piecesOn(position, square).reverse();
      if (pieces.length) {
        // Each click selects the next piece of a stack, and then none.
        update({ selected: pieces[pieces.indexOf(state.selected ?? -1) + 1] ?? null, notice: "" });
      } else if (isFree(position, square)) {
        commit({ ...position, pieces: [...position.pieces, { ...square, ...state.newKind }] });
      } else {
        update({ notice: "A piece cannot stand on a wall." });
      }
    },
  };
}

/**
 * Start to paint walls or mud, or to clear them if the first square has just that already.
 * @param {Position} position
 * @param {Square} first
 * @param {string} tool
 */
function paintStroke(position, first, tool) {
  const paint = tool === "wall" ? 0 : input("cost").valueAsNumber;
  if (tool === "mud" && !input("cost").validity.valid) return null;
  const isClearing = position.costs[indexOf(position, first)] === paint;
  /** @param {number} cost */
  const newCost = (cost) => {
    if (tool === "mud" && cost === 0) return cost; // Mud never takes a wall away.
    if (!isClearing) return paint;
    return tool === "mud" || cost === 0 ? 1 : cost;
  };
  /** @type {Square | null} */
  let last = null;
  /** @param {Square | null} square */
  const moveTo = (square) => {
    // After time off the board, the line starts afresh.
    if (square) preview(painted(state.position ?? position, last ?? square, square, newCost));
    last = square;
  };
  moveTo(first);
  return strokeFrom(position, moveTo);
}

/** @param {number | null} index */
export function removePiece(index) {
  const { position } = state;
  if (position && index !== null)
    commit({ ...position, pieces: position.pieces.toSpliced(index, 1) });
}

/** This must come before the viewer's keys, which leave alone a key that was used here. */
export function startEditingKeys() {
  canvas.addEventListener("keydown", (event) => {
    const { position, pointed } = state;
    if (!position || !pointed) return;
    const piece = pieceMeant(position, pointed);
    if (event.key === "Escape") {
      cancelGesture();
      update({ selected: null, isPinned: false });
    } else if (state.tool === "look") {
      return;
    } else if (event.key === "Delete" || event.key === "Backspace") {
      removePiece(state.selected ?? piece);
    } else if (event.shiftKey && event.key.startsWith("Arrow") && piece !== null) {
      const to = squareAfter(event);
      if (to && isFree(position, to)) {
        commit(withPieceChanged(position, piece, to), { selected: piece });
        moveCursor(to);
      }
    } else {
      return;
    }
    event.preventDefault();
  });
}
