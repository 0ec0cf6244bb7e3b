// What a click, a drag or a key does on the board with each of the editing tools.

import { canvas } from "../../showing/web/static/camera.js";
import { moveCursor, squareAfter } from "../../showing/web/static/keyboard.js";
import { cancelGesture } from "../../showing/web/static/pointer.js";
import { indexOf, isSameSquare, piecesOn } from "../../showing/web/static/position.js";
import { currentView, state, update } from "../../showing/web/static/state.js";
import { lookTool } from "../../showing/web/static/viewer.js";
import { kindToAdd, painted, withPieceChanged } from "./edits.js";
import { commit, preview } from "./undo.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */
/** @typedef {import("../../showing/web/static/position.js").Square} Square */
/** @typedef {import("../../showing/web/static/pointer.js").Stroke} Stroke */
/** @typedef {import("../../showing/web/static/pointer.js").Tool} Tool */

const REWOUND = "The journey is back at day 0, so the pieces can now be edited.";
const ON_A_WALL = "A piece cannot stand on a wall.";

/** In mid-journey the pieces are not where they are drawn, so a press only rewinds. @type {Tool} */
const rewindTool = {
  press() {
    update({ day: 0, isPlaying: false, notice: REWOUND });
    return { moveTo() {}, finish() {}, cancel() {} };
  },
  click() {},
};

/** @type {(position: Position, square: Square) => boolean} */
const isFree = (position, square) => position.costs[indexOf(position, square)] > 0;

/** @returns {Tool} */
export function currentTool() {
  const { position, tool } = state;
  if (!position || tool === "look") return lookTool;
  /** @param {Square} square */
  const pointByKey = (square) => update({ selected: pieceMeant(position, square) });
  if (tool === "piece") {
    const isUnderWay = currentView()?.day && state.replay === "journey";
    return { ...(isUnderWay ? rewindTool : pieceTool(position)), pointByKey };
  }
  return {
    pointByKey,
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
    targets: position.pieces,
    press(square) {
      const index = pieceMeant(position, square);
      if (index === null) return null;
      return strokeFrom(position, (to) => {
        // Off the board or on a wall, it goes back to where it was.
        const canLand = to && isFree(position, to);
        const isBack = !canLand || isSameSquare(to, square);
        preview(isBack ? position : withPieceChanged(state.position ?? position, index, to));
        update({ selected: index, notice: to && !canLand ? ON_A_WALL : "" });
      });
    },
    click(square, isByKey) {
      const pieces = piecesOn(position, square).reverse();
      if (pieces.length) {
        // Each click selects the next piece of a stack, and then none. The cursor's piece stays so.
        const next = pieces[pieces.indexOf(state.selected ?? -1) + 1];
        update({ selected: next ?? (isByKey ? pieces[0] : null), notice: "" });
      } else if (isFree(position, square)) {
        const piece = { ...square, ...kindToAdd(position.pieces, state.newKind) };
        const selected = isByKey ? position.pieces.length : null;
        commit({ ...position, pieces: [...position.pieces, piece] }, { selected });
      } else {
        update({ notice: ON_A_WALL });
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
  const paint = tool === "wall" ? 0 : state.mudCost;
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

export function removeSelected() {
  const { position, selected } = state;
  if (position && selected !== null) {
    commit({ ...position, pieces: position.pieces.toSpliced(selected, 1) });
  }
}

/** @param {KeyboardEvent} event */
function moveSelected(event) {
  const { position, selected } = state;
  if (!position || selected === null) return;
  const to = squareAfter(position.pieces[selected], event);
  if (to && isFree(position, to)) {
    commit(withPieceChanged(position, selected, to));
    moveCursor(to);
  }
}

/** This must come before the viewer's keys, which leave alone a key that was used here. */
export function startEditingKeys() {
  canvas.addEventListener("keydown", (event) => {
    const isRemoval = event.key === "Delete" || event.key === "Backspace";
    const isMove = event.shiftKey && event.key.startsWith("Arrow");
    if (event.key !== "Escape" && (state.tool === "look" || !(isRemoval || isMove))) return;
    event.preventDefault();
    cancelGesture();
    if (event.key === "Escape") update({ selected: null, isPinned: false });
    else if (state.selected === null) update({ notice: "Select a piece first." });
    else if (isRemoval) removeSelected();
    else moveSelected(event);
  });
}
