// Draws the pieces and their routes.

import { NAMED_PIECES } from "./constants.js";
import { disc, glyph, INK, inkOn, mixed, tag, write } from "./pen.js";
import { squareOf } from "./position.js";
import { colourOfPiece } from "./shading.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./pen.js").Pen} Pen */

/** @type {Record<string, string>} */
const CHESS_FIGURES = { knight: "♞", king: "♚" };
const SMALLEST_FIGURE = 16; // pixels
const MOST_BOLD_ROUTES = 10;

/**
 * Draw a knight or a king as itself, and any other piece as a disc with its letter or its leap.
 * @param {Pen} pen
 * @param {import("./position.js").Kind} kind
 * @param {import("./camera.js").Point} centre
 * @param {number} size
 * @param {string} colour
 */
export function drawFigure(pen, { shape, speed, delay, otherRules }, centre, size, colour) {
  if (shape in CHESS_FIGURES) {
    glyph(pen, CHESS_FIGURES[shape], centre, size, colour);
  } else {
    disc(pen, centre, 0.44 * size, "white");
    disc(pen, centre, 0.4 * size, INK);
    disc(pen, centre, 0.37 * size, colour);
    const text = shape
      .split("+")
      .map((part) => (NAMED_PIECES.has(part) ? part[0].toUpperCase() : part))
      .join("+");
    const style = {
      size: size * Math.min(0.5, 0.95 / text.length),
      colour: inkOn(colour),
      isBold: true,
    };
    write(pen, text, centre, style);
  }
  const badges = [];
  if (speed > 1) badges.push(`»${speed}`);
  if (delay) badges.push(`+${delay}`);
  if (otherRules) badges.push("*");
  if (!badges.length) return;
  // Beside the figure, the badges keep clear of the numbers in the square's corners.
  const beside = { x: centre.x + 0.74 * size, y: centre.y + 0.08 * size };
  tag(pen, badges.join(""), beside, {
    size: Math.max(0.26 * size, 9),
    colour: INK,
    align: "right",
  });
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Camera} camera
 */
export function drawPieces(pen, view, camera) {
  const { position, meeting, isSearch } = view;
  const size = Math.max(camera.size * (isSearch ? 0.45 : 0.66), SMALLEST_FIGURE);
  /** @type {Map<string, number>} */
  const counts = new Map();
  const centres = position.pieces.map((piece, index) => {
    const square = meeting && !isSearch ? onTheWay(meeting.routes[index], view.day) : piece;
    return camera.centreOf(square);
  });
  centres.forEach((centre, index) => {
    const key = `${centre.x},${centre.y}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (index !== view.selected)
      drawFigure(pen, position.pieces[index], centre, size, colourOfPiece(index));
  });
  if (view.selected !== null) {
    const centre = centres[view.selected];
    disc(pen, centre, 0.66 * size, "#3f90da");
    disc(pen, centre, 0.6 * size, "#e8f2fc");
    drawFigure(pen, position.pieces[view.selected], centre, size, colourOfPiece(view.selected));
  }
  for (const [key, count] of counts) {
    const [x, y] = key.split(",").map(Number);
    const corner = { x: x + 0.45 * size, y: y - 0.4 * size };
    const style = { size: Math.max(0.3 * size, 11), isBold: true, hasHalo: true };
    if (count > 1) write(pen, `(${count})`, corner, style);
  }
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {import("./reply.js").Route[]} routes
 * @param {boolean} marksLandings
 */
export function drawRoutes(pen, camera, routes, marksLandings) {
  const areFew = routes.length <= MOST_BOLD_ROUTES;
  const weight = Math.min(Math.max(camera.size / 16, 2.5), 5) * (areFew ? 1 : 0.5);
  routes.forEach(({ squares }, piece) => {
    // Each is set off a little, so that routes along the same squares all show.
    const shift = areFew ? (piece - (routes.length - 1) / 2) * weight * 0.8 : 0;
    const points = squares.map((pair) => camera.centreOf(squareOf(pair)));
    const colour = colourOfPiece(piece);
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x + shift, y + shift);
    pen.strokeStyle = "#ffffffaa";
    pen.lineWidth = weight + 2;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = weight;
    pen.stroke();
    if (!marksLandings) return;
    for (const { x, y } of points) disc(pen, { x: x + shift, y: y + shift }, weight, colour);
  });
}

/**
 * Return where a piece is on a day: between two of its squares, if it is in mid-leap.
 * @param {import("./reply.js").Route} route
 * @param {number} day
 */
function onTheWay({ squares, days }, day) {
  const next = days.findIndex((arrival) => arrival > day);
  if (next < 0) return squareOf(squares[squares.length - 1]);
  if (next === 0) return squareOf(squares[0]); // It has not yet set out.
  const share = (day - days[next - 1]) / (days[next] - days[next - 1]);
  return squareOf(mixed(squares[next - 1], squares[next], share));
}
