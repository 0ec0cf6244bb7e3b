// All that the page and a lesson share: drawing the state, looking around, guessing and replaying.

import { drawBoard } from "./board.js";
import { canvas, moveCamera } from "./camera.js";
import { button, setText } from "./dom.js";
import { startKeyboard, ZOOM_STEP } from "./keyboard.js";
import { showLegend } from "./legend.js";
import { startPointer } from "./pointer.js";
import { isSameSquare } from "./position.js";
import { showReplay, startReplayControls } from "./replay.js";
import { currentView, state, update } from "./state.js";
import { showStatus } from "./status.js";

/** @typedef {import("./pointer.js").Tool} Tool */

/** @type {Record<string, string>} */
const HINTS = {
  piece:
    "Click to add a piece or to select one, and drag to move it. Shift and an arrow moves it too, and Delete removes it.",
  wall: "Click or drag to build walls. Start on a wall to clear them.",
  mud: "Click or drag to spread mud. Start on that mud to clear it.",
  look: "Click a square to keep its numbers in view, and again to let go.",
  guess: "Click a square to guess, and then check it.",
};

/** In a puzzle a click is a guess, and otherwise it pins a square. @type {Tool} */
export const lookTool = {
  press: () => null,
  click(square) {
    if (state.isHidden) update({ guess: square, pointed: square });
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
  showLegend(view);
  showReplay(view);
  setText("hint", HINTS[state.isHidden && state.tool === "look" ? "guess" : state.tool]);
  button("zoom-out").disabled = !state.zoom;
  button("fit").disabled = !state.zoom;
}

/** @param {() => Tool} currentTool */
export function startViewer(currentTool) {
  startPointer(currentTool);
  startKeyboard(currentTool);
  startReplayControls();
  button("zoom-in").onclick = () => moveCamera(ZOOM_STEP);
  button("zoom-out").onclick = () => moveCamera(1 / ZOOM_STEP);
  button("fit").onclick = () => update({ zoom: null });
  button("hide").onclick = () => {
    const still = { day: 0, isPlaying: false, isPinned: false, selected: null };
    if (state.isHidden) update({ ...still, isHidden: false, pointed: state.guess });
    else update({ ...still, isHidden: true, pointed: null, guess: null, tool: "look" });
  };
  new ResizeObserver(() => update()).observe(canvas);
}
