// The keys that work on the board: arrows point, Enter clicks, and +, - and 0 zoom.

import { bringIntoView, Camera, canvas, moveCamera } from "./camera.js";
import { isOnBoard } from "./position.js";
import { state, update } from "./state.js";

/** @typedef {import("./position.js").Square} Square */

export const ZOOM_STEP = 1.5;
/** Columns to the right, and rows upwards. @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Return the square that an arrow leads to; null for another key or an edge.
 * @param {Square} from
 * @param {KeyboardEvent} event
 * @returns {Square | null}
 */
export function squareAfter(from, event) {
  const { position } = state;
  if (!position || !(event.key in ARROWS)) return null;
  const [right, up] = ARROWS[event.key];
  const square = { x: from.x + right, y: from.y + (position.isTopDown ? -up : up) };
  return isOnBoard(position, square) ? square : null;
}

/** @param {Square} square */
export function moveCursor(square) {
  update({ pointed: square });
  bringIntoView(square);
}

/** @param {() => import("./pointer.js").Tool} currentTool */
export function startKeyboard(currentTool) {
  /** @param {Square} square */
  const point = (square) => {
    moveCursor(square);
    currentTool().pointByKey?.(square);
  };
  canvas.addEventListener("focus", () => {
    if (!state.pointed && canvas.matches(":focus-visible")) point({ x: 0, y: 0 });
  });
  canvas.addEventListener("keydown", (event) => {
    const { position } = state;
    if (!position || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const pointed = state.pointed ?? { x: 0, y: 0 };
    if (event.key in ARROWS) {
      point(squareAfter(pointed, event) ?? pointed);
    } else if (event.key === "Enter" || event.key === " ") {
      const tool = currentTool();
      tool.press(pointed)?.finish();
      tool.click(pointed, true);
    } else if (["+", "=", "-"].includes(event.key)) {
      moveCamera(
        event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP,
        new Camera(position).centreOf(pointed),
      );
    } else if (event.key === "0") {
      update({ zoom: null });
    } else {
      return;
    }
    event.preventDefault();
  });
}
