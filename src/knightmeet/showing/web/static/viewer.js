// All that the page and a lesson share: drawing the state, looking around, guessing and replaying.

import { drawBoard } from "./board.js";
import { canvas, moveCamera } from "./camera.js";
import { button, setText } from "./dom.js";
import { startKeyboard, ZOOM_STEP } from "./keyboard.js";
import { showLegend } from "./legend.js";
import { startPointer } from "./pointer.js";
import { isSameSquare } from "./position.js";
import { guessSquare, showPuzzle, startPuzzle } from "./puzzle.js";
import { showReplay, startReplayControls } from "./replay.js";
import { currentView, state, update } from "./state.js";
import { showStatus } from "./status.js";
import { CLICK, isByTouch } from "./words.js";

/** @typedef {import("./pointer.js").Tool} Tool */

/** @type {Record<string, string>} */
const HINTS = {
  piece: `${CLICK} to add a piece or to select one, and drag to move it.`,
  wall: `${CLICK} or drag to build walls. Start on a wall to clear them.`,
  mud: `${CLICK} or drag to spread mud. Start on that mud to clear it.`,
  look: `${CLICK} a square to keep its numbers in view, and again to let go.`,
  guess: `${CLICK} a square to guess, and then check it.`,
};
const KEYS = isByTouch
  ? "Zoom with two fingers, and drag to look around."
  : "Zoom with the wheel, and drag to look around. On the board, the arrows point, Enter clicks, and +, − and 0 zoom.";
const EDITING_KEYS = " Shift and an arrow moves the selected piece, and Delete removes it.";

/** In a puzzle a click is a guess, and otherwise it pins a square. @type {Tool} */
export const lookTool = {
  press: () => null,
  click(square) {
    if (state.isHidden) guessSquare(square);
    else
      update({
        pointed: square,
        isPinned: !(state.isPinned && isSameSquare(square, state.pointed)),
      });
  },
};

export function showViewer() {
  const view = currentView();
  drawBoard(view);
  showStatus(view);
  showPuzzle(view);
  showLegend(view);
  showReplay(view);
  setText("hint", HINTS[state.isHidden && state.tool === "look" ? "guess" : state.tool]);
  setText("keys", KEYS + (isByTouch || state.tool === "look" ? "" : EDITING_KEYS));
  // Where a drag would do nothing, it scrolls the page, and so also a page that frames this one.
  canvas.style.touchAction = state.tool === "look" && !state.zoom ? "pan-y" : "none";
  button("zoom-out").disabled = !state.zoom;
  button("fit").disabled = !state.zoom;
}

/** @param {() => Tool} currentTool */
export function startViewer(currentTool) {
  startPointer(currentTool);
  startKeyboard(currentTool);
  startReplayControls();
  startPuzzle();
  button("zoom-in").onclick = () => moveCamera(ZOOM_STEP);
  button("zoom-out").onclick = () => moveCamera(1 / ZOOM_STEP);
  button("fit").onclick = () => update({ zoom: null });
  new ResizeObserver(() => update()).observe(canvas);
}
