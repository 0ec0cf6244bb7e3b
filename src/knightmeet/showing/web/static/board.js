// Draws a view on the canvas, from the ground up.

import { Camera, canvas } from "./camera.js";
import { COLOURS, disc, freshPen, glyph, INK, inkOn, outline, tag, write } from "./pen.js";
import { drawArrivals, drawPieces, drawRoutes } from "./pieces.js";
import { allowedSquares, indexOf, isSameSquare, piecesOn, squareOf } from "./position.js";
import { arrivalsOn } from "./scores.js";
import { colourOfPiece, isThereBy, shadingImage } from "./shading.js";
import { columnName, rounded, rowName } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./reply.js").Meeting} Meeting */
/** @typedef {import("./pen.js").Pen} Pen */

// From so many pixels a square, there is space for lines, for the costs of mud, and for numbers.
const RULED = 10;
const COSTS_SHOWN = 16;
const CLOSE_UP = 30;
const MOST_DOTS = 16; // In the search, a square has a dot for each of up to so many pieces.

/** @param {View} view */
export const isCloseUp = (view) => new Camera(view.position).size >= CLOSE_UP;

/** @param {View} view */
export const showsDots = (view) => isCloseUp(view) && view.position.pieces.length <= MOST_DOTS;

/** @param {View | null} view */
export function drawBoard(view) {
  const pen = freshPen(canvas, canvas.clientWidth, canvas.clientHeight);
  if (!view) return;
  const { position, meeting, isSearch } = view;
  const camera = new Camera(position);
  const { left, top, size } = camera;
  // Tests and other tools find the squares by this.
  canvas.dataset.layout = JSON.stringify({
    left,
    top,
    size,
    rows: position.height,
    isTopDown: position.isTopDown,
  });

  drawLabels(pen, view, camera);
  const { window } = camera;
  pen.beginPath();
  pen.rect(window.left - 3, window.top - 3, window.width + 6, window.height + 6);
  pen.clip();
  drawGround(pen, view, camera);
  for (const square of allowedSquares(position) ?? []) {
    outline(pen, camera.centreOf(square), 0.74 * size, COLOURS.allowed, 3);
  }
  if (meeting && !isSearch) drawRoutes(pen, camera, meeting.routes, isCloseUp(view));
  if (size >= COSTS_SHOWN) drawOnEachSquare(pen, view, camera);
  if (meeting && (!isSearch || view.day >= meeting.days)) {
    const centre = camera.centreOf(squareOf(meeting.square));
    outline(pen, centre, size, INK, 4);
    // If a piece starts here, the star makes way for it.
    const aside = piecesOn(position, squareOf(meeting.square)).length ? 0.36 * size : 0;
    const starSize = Math.max((isSearch || aside ? 0.3 : 0.5) * size, 20);
    glyph(pen, "★", { x: centre.x + aside, y: centre.y - aside }, starSize, COLOURS.gold);
  }
  drawPieces(pen, view, camera);
  if (view.pointed)
    outline(pen, camera.centreOf(view.pointed), size, COLOURS.pointed, view.isPinned ? 5 : 3);
  if (view.guess?.square) outline(pen, camera.centreOf(view.guess.square), size, COLOURS.guess, 6);
  if (view.isHidden && view.guess?.isChecked && view.guess.square && view.reply?.meeting) {
    const arrivals = arrivalsOn(view, view.guess.square);
    if (typeof arrivals !== "string") drawArrivals(pen, camera, position, arrivals);
  }
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 */
function drawLabels(pen, { position }, camera) {
  const { size, window } = camera;
  const { xs, ys } = camera.visible();
  const style = { size: 13, colour: COLOURS.label };
  /** @param {number} space The pixels that a label needs. */
  const stepFor = (space) => [1, 2, 5, 10, 20, 50, 100].find((step) => step * size >= space) ?? 200;
  const columnStep = stepFor(10 * columnName(position, position.width - 1).length + 6);
  const bottom = Math.min(camera.top + position.height * size, window.top + window.height);
  for (const x of xs.filter((each) => each % columnStep === 0)) {
    write(
      pen,
      columnName(position, x),
      { x: camera.centreOf({ x, y: 0 }).x, y: bottom + 13 },
      style,
    );
  }
  const left = Math.max(camera.left, window.left);
  for (const y of ys.filter((each) => each % stepFor(18) === 0)) {
    write(pen, rowName(position, y), { x: left - 17, y: camera.centreOf({ x: 0, y }).y }, style);
  }
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 */
function drawGround(pen, view, camera) {
  const { left, top, size } = camera;
  const width = view.position.width * size;
  const height = view.position.height * size;
  const detail = {
    isChequered: size >= RULED,
    showsTies: !isCloseUp(view),
    showsReach: !showsDots(view),
  };
  pen.save();
  if (!view.position.isTopDown) pen.transform(1, 0, 0, -1, 0, 2 * top + height);
  // Squares of less than a pixel are blended, so that no thin wall is skipped.
  pen.imageSmoothingEnabled = size * devicePixelRatio < 1;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(shadingImage(view, detail), left, top, width, height);
  pen.restore();
  if (size < RULED) return;
  const { xs, ys } = camera.visible();
  pen.fillStyle = "white";
  for (const x of xs) pen.fillRect(left + x * size - 0.5, top, 1, height);
  for (const y of ys) pen.fillRect(left, top + camera.flip(y) * size - 0.5, width, 1);
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 */
function drawOnEachSquare(pen, view, camera) {
  const { position, meeting } = view;
  const { xs, ys } = camera.visible();
  for (const y of ys) {
    for (const x of xs) {
      const square = { x, y };
      const cost = position.costs[indexOf(position, square)];
      if (cost > 1) drawCost(pen, camera, square, cost);
      if (camera.size < CLOSE_UP) continue;
      if (meeting && !view.isSearch) drawNumbers(pen, view, camera, square, meeting);
      else if (meeting && showsDots(view)) drawDots(pen, view, camera, square, meeting);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Square} square
 * @param {number} cost
 */
function drawCost(pen, camera, square, cost) {
  const centre = camera.centreOf(square);
  const text = `×${cost}`;
  const size = Math.max(0.16 * camera.size, 9) * Math.min(1, 3.5 / text.length);
  const corner = { x: centre.x - camera.size / 2, y: centre.y + camera.size / 2 - 0.5 * size };
  tag(pen, text, corner, { size, colour: COLOURS.mud, align: "left" });
}

/**
 * Write a square's days and moves, and outline it if it ties with the meeting.
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 * @param {Square} square
 * @param {Meeting} meeting
 */
function drawNumbers(pen, { position }, camera, square, meeting) {
  const index = indexOf(position, square);
  if (meeting.layers.days[index] < 0) return;
  if (meeting.layers.ties[index])
    outline(pen, camera.centreOf(square), 0.92 * camera.size, COLOURS.tie, 2);
  const isABound = meeting.ignoresWaiting && !isSameSquare(square, squareOf(meeting.square));
  for (const name of /** @type {const} */ (["days", "moves"])) {
    const text = (isABound ? "≥" : "") + rounded(meeting.layers[name][index], 1);
    const corner = name === "days" ? -1 : 1;
    const isBold = name === position.goal;
    writeInCorner(pen, camera, square, text, {
      right: corner,
      down: corner,
      share: isBold ? 0.24 : 0.19,
      isBold,
    });
  }
}

/**
 * Draw a dot for each piece that has reached a square by the day, with the day on which it did.
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 * @param {Square} square
 * @param {Meeting} meeting
 */
function drawDots(pen, view, camera, square, { layers }) {
  const perRow = Math.max(2, Math.ceil(Math.sqrt(layers.each.length)));
  const centre = camera.centreOf(square);
  const radius = (0.38 * camera.size) / perRow;
  /** @param {number} slot */
  const offset = (slot) => ((slot + 0.5) / perRow - 0.5) * 0.95 * camera.size;
  layers.each.forEach((days, piece) => {
    const arrival = days[indexOf(view.position, square)];
    if (!isThereBy(arrival, view.day)) return;
    const dot = {
      x: centre.x + offset(piece % perRow),
      y: centre.y + offset(Math.floor(piece / perRow)),
    };
    const colour = colourOfPiece(piece);
    disc(pen, dot, radius, colour);
    const text = rounded(arrival, 1);
    const size = radius * Math.min(1.2, 2.7 / text.length);
    if (size >= 8) write(pen, text, dot, { size, colour: inkOn(colour), isBold: true });
  });
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Square} square
 * @param {string} text It shrinks if it is long.
 * @param {{right: number, down: number, share: number, isBold: boolean}} style
 */
function writeInCorner(pen, camera, square, text, { right, down, share, isBold }) {
  const centre = camera.centreOf(square);
  const corner = {
    x: centre.x + 0.42 * camera.size * right,
    y: centre.y + 0.3 * camera.size * down,
  };
  const size = Math.max(camera.size * share, 10) * Math.min(1, 3.5 / text.length);
  write(pen, text, corner, {
    size,
    isBold,
    align: right > 0 ? "right" : "left",
    hasHalo: true,
  });
}
