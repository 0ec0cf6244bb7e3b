// Applies edits, and keeps the steps to undo and redo.

import { isOnBoard } from "../../showing/web/static/position.js";
import { state, update } from "../../showing/web/static/state.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */

const MOST_STEPS = 200;

/** @type {{past: Position[], future: Position[]}} */
export const steps = { past: [], future: [] };
/** Whether the position on screen is part of a stroke, and so not yet kept. */
export let isPreviewing = false;
/** What could be redone before the last step, should that be taken back. @type {Position[]} */
let lastFuture = [];

/**
 * Show a position. Whatever belonged to the last one goes.
 * @param {Position} position
 * @param {Partial<import("../../showing/web/static/state.js").State>} [more]
 */
function show(position, more) {
  const { pointed, selected } = state;
  const hasSameSize =
    position.width === state.position?.width && position.height === state.position.height;
  update({
    position,
    faults: [],
    notice: "",
    guess: null,
    day: 0,
    isPlaying: false,
    pointed: pointed && isOnBoard(position, pointed) ? pointed : null,
    isPinned: state.isPinned && hasSameSize,
    selected: position.pieces.length === state.position?.pieces.length ? selected : null,
    zoom: hasSameSize ? state.zoom : null,
    ...more,
  });
}

/**
 * Make an edit, as one step to undo.
 * @param {Position} position
 * @param {Partial<import("../../showing/web/static/state.js").State>} [more]
 * @param {Position | null} [before] Where the step began, if that was before some previews.
 */
export function commit(position, more, before = state.position) {
  isPreviewing = false;
  if (before && before !== position) {
    if (steps.past.at(-1) !== before) {
      steps.past = [...steps.past, before].slice(-MOST_STEPS);
      lastFuture = steps.future;
    }
    steps.future = [];
  } else if (steps.past.at(-1) === position) {
    steps.past = steps.past.slice(0, -1); // The step has come back to where it began.
    steps.future = lastFuture;
  }
  if (position === state.position) update(more);
  else show(position, more);
}

/**
 * Show a part of a stroke, which is not yet kept.
 * @param {Position} position
 */
export function preview(position) {
  isPreviewing = true;
  if (position !== state.position) show(position);
}

/**
 * @param {Position[]} from
 * @param {Position[]} to
 */
function travel(from, to) {
  const position = isPreviewing ? null : from.pop();
  if (!position || !state.position) return;
  to.push(state.position);
  show(position, { selected: null });
}

export const undo = () => travel(steps.past, steps.future);
export const redo = () => travel(steps.future, steps.past);

/**
 * @param {Position[]} past
 * @param {Position[]} future
 */
export function restoreSteps(past, future) {
  Object.assign(steps, { past, future });
  isPreviewing = false;
}
