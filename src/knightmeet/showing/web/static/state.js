// The one state, from which everything on screen is drawn.

import { NO_QUESTION } from "./constants.js";
import { sentence } from "./words.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./position.js").Kind} Kind */
/** @typedef {import("./reply.js").Reply} Reply */
/** @typedef {{square: Square | null, isChecked: boolean}} Guess With no square: they cannot meet. */
/**
 * @typedef {object} State
 * @property {Position | null} position It is null until an address has been read.
 * @property {Reply | null} reply The newest, which may be for an earlier position.
 * @property {boolean} isHidden Whether the answer is.
 * @property {string[]} faults What could not be read of the address.
 * @property {string} notice A word on the last thing that was done.
 * @property {boolean} isServerStopped
 * @property {string} tool "piece", "wall", "mud" or "look".
 * @property {Square | null} pointed
 * @property {boolean} isPinned Whether `pointed` stays while the mouse moves on.
 * @property {Guess | null} guess
 * @property {number | null} selected The index of the one piece that the keys and the editor act on.
 * @property {Partial<Kind>} newKind What has been chosen for new pieces.
 * @property {number} mudCost
 * @property {boolean} isSaving Whether a lesson is being made.
 * @property {string} replay "journey" or "search".
 * @property {number} day
 * @property {boolean} isPlaying
 * @property {{factor: number, centre: Square} | null} zoom It is null while the whole board fits.
 */
/**
 * A state that has a position, with what may be shown of its reply.
 * @typedef {State & {
 *   position: Position,
 *   meeting: import("./reply.js").Meeting | null,
 *   noMeeting: string,
 *   isSearch: boolean,
 * }} View
 */

/** @type {State} */
export const state = {
  position: null,
  reply: null,
  isHidden: false,
  faults: [],
  notice: "",
  isServerStopped: false,
  tool: "look",
  pointed: null,
  isPinned: false,
  guess: null,
  selected: null,
  newKind: {},
  mudCost: 3,
  isSaving: false,
  replay: "journey",
  day: 0,
  isPlaying: false,
  zoom: null,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener It is called after every change. */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (state.isHidden && state.position?.at) {
    Object.assign(state, { isHidden: false, notice: sentence(`the answer shows: ${NO_QUESTION}`) });
  }
  for (const listener of listeners) listener();
}

/**
 * This is the only way to the reply, so it never shows on another position.
 * @returns {View | null}
 */
export function currentView() {
  const { position } = state;
  if (!position) return null;
  const reply = state.reply?.position === position ? state.reply : null;
  const answer = state.isHidden ? null : reply;
  const meeting = answer?.meeting ?? null;
  const isSearch = meeting !== null && state.replay === "search";
  // Only a journey that is playing shows anything between one day and the next.
  const isExact = state.day === meeting?.days || (state.isPlaying && !isSearch);
  const day = isExact ? state.day : Math.floor(state.day);
  return { ...state, position, reply, meeting, noMeeting: answer?.noMeeting ?? "", isSearch, day };
}
