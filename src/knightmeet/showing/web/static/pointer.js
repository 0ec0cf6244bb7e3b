// Turns a mouse or fingers on the board into pointing, clicks, strokes, panning and zooming.

import { Camera, canvas, moveCamera } from "./camera.js";
import { isSameSquare } from "./position.js";
import { state, update } from "./state.js";

/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./camera.js").Point} Point */
/**
 * A drag that edits the position. It counts only once it is finished.
 * @typedef {object} Stroke
 * @property {(square: Square | null) => void} moveTo The square is null off the board.
 * @property {() => void} finish
 * @property {() => void} cancel
 */
/**
 * @typedef {object} Tool
 * @property {(square: Square) => Stroke | null} press With no stroke, a drag pans the view.
 * @property {(square: Square, isByKey?: boolean) => void} click It follows a press that did not move.
 * @property {(square: Square) => void} [pointByKey] It follows the keyboard's cursor.
 * @property {Square[]} [targets] A press within a few pixels of one of these means that one.
 */

const SLOP = 6; // A press that moves fewer pixels is a click.
const WHEEL_PIXELS_TO_DOUBLE = 250;
const PIXELS_A_WHEEL_LINE = 30;

/** Where each finger, or the mouse, is while it is down. @type {Map<number, Point>} */
const pressedPointers = new Map();
/** @type {{tool: Tool, start: Point, square: Square | null, stroke: Stroke | null, isClick: boolean} | null} */
let gesture = null;

/** @param {MouseEvent} event */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {Point} point */
const squareUnder = (point) => state.position && new Camera(state.position).squareAt(point);
/** @type {(one: Point, other: Point) => number} */
const distanceBetween = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(one: Point, other: Point) => Point} */
const midpoint = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/**
 * @param {Point} point
 * @param {Square[]} targets
 */
function squareMeant(point, targets) {
  if (!state.position) return null;
  const camera = new Camera(state.position);
  const distances = targets.map((target) => distanceBetween(point, camera.centreOf(target)));
  const nearest = Math.min(...distances);
  if (nearest >= SLOP) return camera.squareAt(point);
  const { x, y } = targets[distances.indexOf(nearest)];
  return { x, y };
}

/** Take back the stroke that is under way, if there is one. */
export function cancelGesture() {
  if (!gesture) return;
  const { stroke } = gesture;
  gesture = { ...gesture, stroke: null, isClick: false };
  stroke?.cancel();
}

/** @param {() => Tool} currentTool */
export function startPointer(currentTool) {
  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pressedPointers.set(event.pointerId, point);
    if (pressedPointers.size > 1) {
      cancelGesture(); // The first finger was the start of a pinch.
      return;
    }
    // A finger that drags takes no focus from a field, whose typing must end all the same.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const tool = currentTool();
    const square = event.button === 0 ? squareMeant(point, tool.targets ?? []) : null;
    if (square && !state.isPinned) update({ pointed: square });
    gesture = { tool, start: point, square, stroke: square && tool.press(square), isClick: true };
  };

  canvas.onpointermove = (event) => {
    const point = pointOf(event);
    const previous = pressedPointers.get(event.pointerId);
    if (!previous || !gesture) {
      pointAt(squareUnder(point));
      return;
    }
    if (gesture.isClick && distanceBetween(point, gesture.start) < SLOP) return;
    gesture.isClick = false;
    pressedPointers.set(event.pointerId, point);
    const other = [...pressedPointers.values()].find((each) => each !== point);
    if (other) {
      const ratio = distanceBetween(point, other) / Math.max(distanceBetween(previous, other), 1);
      moveCamera(ratio, midpoint(previous, other), midpoint(point, other));
    } else if (gesture.stroke) {
      gesture.stroke.moveTo(squareUnder(point));
      pointAt(squareUnder(point));
    } else {
      moveCamera(1, previous, point);
    }
  };

  canvas.onpointerup = (event) => {
    pressedPointers.delete(event.pointerId);
    if (pressedPointers.size || !gesture) return;
    const { tool, square, stroke, isClick } = gesture;
    gesture = null;
    stroke?.finish();
    if (isClick && square) tool.click(square);
  };

  canvas.onpointercancel = (event) => {
    pressedPointers.delete(event.pointerId);
    cancelGesture();
  };

  canvas.oncontextmenu = (event) => event.preventDefault(); // The right button pans.
  canvas.onwheel = (event) => {
    if (window !== window.top && !event.ctrlKey) return; // It scrolls the page round the frame.
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
    moveCamera(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  };
}

/**
 * The last square stays pointed at when the mouse leaves, so that its verdict can be read.
 * @param {Square | null} square
 */
function pointAt(square) {
  if (square && !state.isPinned && !isSameSquare(square, state.pointed))
    update({ pointed: square });
}
