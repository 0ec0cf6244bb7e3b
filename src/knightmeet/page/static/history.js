// Keeps the work: undo and redo, and the position in the tab's address and history.

import { isOnBoard } from "../../showing/web/static/position.js";
import { state, update } from "../../showing/web/static/state.js";
import { spell } from "./address.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */

const LONGEST_BOOKMARK = 65_000; // Firefox keeps no longer address as a bookmark.
const MOST_STEPS = 200;
const MOST_STORED_STEPS = 20; // The browser copies these on every change, and a map's are large.
// Browsers refuse to change the address much more often than this.
const MOST_WRITES = 30;
const WRITE_PERIOD = 10_000; // milliseconds
const RETRY_PAUSE = 1000; // milliseconds

/** @type {{past: Position[], future: Position[]}} */
export const steps = { past: [], future: [] };
/** What the address was last written for. @type {{position: Position | null, isHidden: boolean}} */
let written = { position: null, isHidden: false };
/** @type {number[]} */
const writeTimes = [];
let writeTimer = 0;
let isPreviewing = false;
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
    problems: [],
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

/** Write the address, if the state has gone on. A damaged one stays until its reader moves on. */
export function writeAddress() {
  const { position, isHidden } = state;
  if (!position || isPreviewing || state.problems.length) return;
  if (position === written.position && isHidden === written.isHidden) return;
  clearTimeout(writeTimer);
  const wait = (writeTimes.at(-MOST_WRITES) ?? -Infinity) + WRITE_PERIOD - performance.now();
  const sinceLast = performance.now() - (writeTimes.at(-1) ?? -Infinity);
  const pause = WRITE_PERIOD / MOST_WRITES;
  if (wait > 0 && sinceLast < pause) writeTimer = setTimeout(writeAddress, pause - sinceLast);
  else writeNow();
}

/** Tell whether the address is too long for some browsers to bookmark. */
export const isTooLongToBookmark = () => location.href.length > LONGEST_BOOKMARK;

function writeNow() {
  const { position, isHidden } = state;
  if (!position || isPreviewing || state.problems.length) return;
  const hash = `#${spell(position, isHidden)}`;
  const past = steps.past.slice(-MOST_STORED_STEPS);
  const future = steps.future.slice(-MOST_STORED_STEPS);
  try {
    history.replaceState({ hash, position, isHidden, past, future }, "", hash);
  } catch {
    writeTimer = setTimeout(writeAddress, RETRY_PAUSE); // Safari refuses writes that come too often.
    return;
  }
  written = { position, isHidden };
  writeTimes.push(performance.now());
  writeTimes.splice(0, writeTimes.length - MOST_WRITES);
}

/** Take up the tab's address. One that this tab wrote comes with its steps, and needs no server. */
function openAddress() {
  clearTimeout(writeTimer);
  const stored = history.state?.hash === location.hash ? history.state : null;
  steps.past = stored?.past ?? [];
  steps.future = stored?.future ?? [];
  isPreviewing = false;
  written = { position: stored?.position ?? null, isHidden: stored?.isHidden ?? false };
  const tool = written.isHidden ? "look" : "piece";
  const nothing = { pointed: null, guess: null, selected: null, zoom: null, isPinned: false };
  update({ ...written, ...nothing, tool, problems: [], notice: "", day: 0, isPlaying: false });
}

export function startHistory() {
  window.onhashchange = openAddress;
  // Only a key that is held down edits too often, so no write waits once the hand has let go.
  for (const event of ["keyup", "pointerup", "beforeunload"]) {
    window.addEventListener(event, () => {
      if (state.position !== written.position) writeNow();
    });
  }
  openAddress();
}
