// Where the squares are on the canvas, at the state's zoom.

import { typedElement } from "./dom.js";
import { isOnBoard } from "./position.js";
import { state, update } from "./state.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {{x: number, y: number}} Point In pixels from the canvas's top left. */

export const canvas = typedElement("board", HTMLCanvasElement);

const LABEL_SPACE = { left: 30, bottom: 22 };
const EDGE = 6;
const LARGEST_SQUARE = 140; // pixels

export class Camera {
  /** @param {Position} position */
  constructor(position) {
    this.position = position;
    /** The part of the canvas in which the board shows. */
    this.window = {
      left: LABEL_SPACE.left,
      top: EDGE,
      width: Math.max(1, canvas.clientWidth - LABEL_SPACE.left - EDGE),
      height: Math.max(1, canvas.clientHeight - LABEL_SPACE.bottom - EDGE),
    };
    const { left, top, width, height } = this.window;
    this.fittedSize = Math.min(width / position.width, height / position.height, LARGEST_SQUARE);
    /** The side of a square, and the board's top left corner. */
    this.size = this.fittedSize * (state.zoom?.factor ?? 1);
    this.left = left + this.offset(width, position.width, state.zoom?.centre.x ?? 0);
    this.top = top + this.offset(height, position.height, state.zoom?.centre.y ?? 0);
  }

  /**
   * Centre a side that fits its space, and never let one that does not leave a gap.
   * @param {number} space
   * @param {number} squares
   * @param {number} centre How many squares from the top or the left the view's middle is.
   */
  offset(space, squares, centre) {
    const spare = space - squares * this.size;
    if (spare >= 0) return spare / 2;
    return Math.max(spare, Math.min(0, space / 2 - centre * this.size));
  }

  /**
   * Turn a y into a row from the top, or back.
   * @param {number} y
   */
  flip(y) {
    return this.position.isTopDown ? y : this.position.height - 1 - y;
  }

  /**
   * @param {Square} square It may lie between squares.
   * @returns {Point}
   */
  centreOf({ x, y }) {
    return { x: this.left + (x + 0.5) * this.size, y: this.top + (this.flip(y) + 0.5) * this.size };
  }

  /** @param {Point} point */
  squareAt(point) {
    const { left, top, width, height } = this.window;
    if (point.x < left || point.x > left + width || point.y < top || point.y > top + height)
      return null;
    const x = Math.floor((point.x - this.left) / this.size);
    const y = this.flip(Math.floor((point.y - this.top) / this.size));
    return isOnBoard(this.position, { x, y }) ? { x, y } : null;
  }

  /** Return the columns and the ys that show, at least in part. */
  visible() {
    const { left, top, width, height } = this.window;
    /** @type {(from: number, length: number, count: number) => number[]} */
    const indices = (from, length, count) => {
      const first = Math.max(0, Math.floor(from / this.size));
      const end = Math.min(count, Math.ceil((from + length) / this.size));
      return Array.from({ length: end - first }, (_, index) => first + index);
    };
    const rows = indices(top - this.top, height, this.position.height);
    return {
      xs: indices(left - this.left, width, this.position.width),
      ys: rows.map((row) => this.flip(row)),
    };
  }

  /** @returns {Point} */
  get middle() {
    const { left, top, width, height } = this.window;
    return { x: left + width / 2, y: top + height / 2 };
  }
}

/**
 * Zoom by a ratio, and move what is at one point to another.
 * @param {number} ratio
 * @param {Point} [from] By default the middle of the view.
 * @param {Point} [to]
 */
export function moveCamera(ratio, from, to = from) {
  if (!state.position) return;
  const camera = new Camera(state.position);
  const { middle } = camera;
  const size = Math.max(camera.fittedSize, Math.min(camera.size * ratio, LARGEST_SQUARE));
  const centre = {
    x: ((from ?? middle).x - camera.left) / camera.size + (middle.x - (to ?? middle).x) / size,
    y: ((from ?? middle).y - camera.top) / camera.size + (middle.y - (to ?? middle).y) / size,
  };
  update({ zoom: size > camera.fittedSize ? { factor: size / camera.fittedSize, centre } : null });
}

/**
 * Move the view as little as brings the whole of a square into it.
 * @param {Square} square
 */
export function bringIntoView(square) {
  if (!state.position) return;
  const camera = new Camera(state.position);
  const { left, top, width, height } = camera.window;
  const half = camera.size / 2;
  const from = camera.centreOf(square);
  const x = Math.max(left + half, Math.min(from.x, left + width - half));
  const y = Math.max(top + half, Math.min(from.y, top + height - half));
  moveCamera(1, from, { x, y });
}
