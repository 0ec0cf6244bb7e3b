// Keeps the position in the tab's address, and its last steps in the tab's history.

import { state, update } from "../../showing/web/static/state.js";
import { spell } from "./address.js";
import { isPreviewing, restoreSteps, steps } from "./undo.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */

const LONGEST_BOOKMARK = 65_000; // Firefox keeps no longer address as a bookmark.
const MOST_STORED_STEPS = 20; // The browser copies these on every change, and a map's are large.
// Browsers refuse to change the address much more often than this.
const MOST_WRITES = 30;
const WRITE_PERIOD = 10_000; // milliseconds
const RETRY_PAUSE = 1000; // milliseconds

/** What the address was last written for. @type {{position: Position | null, isHidden: boolean}} */
let written = { position: null, isHidden: false };
/** @type {number[]} */
const writeTimes = [];
let writeTimer = 0;

/** Write the address, if the state has gone on. A damaged one stays until its reader moves on. */
export function writeAddress() {
  const { position, isHidden } = state;
  if (!position || isPreviewing || state.faults.length) return;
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
  if (!position || isPreviewing || state.faults.length) return;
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
  restoreSteps(stored?.past ?? [], stored?.future ?? []);
  written = { position: stored?.position ?? null, isHidden: stored?.isHidden ?? false };
  const tool = written.isHidden ? "look" : "piece";
  const nothing = { pointed: null, guess: null, selected: null, zoom: null, isPinned: false };
  update({ ...written, ...nothing, tool, faults: [], notice: "", day: 0, isPlaying: false });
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
