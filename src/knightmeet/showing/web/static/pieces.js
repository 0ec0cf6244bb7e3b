// Draws the pieces and their routes.

import { NAMED_PIECES } from "./constants.js";
import { COLOURS, disc, glyph, INK, inkOn, mixed, tag, write } from "./pen.js";
import { piecesOn, squareOf } from "./position.js";
import { colourOfPiece } from "./shading.js";
import { rounded } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./position.js").Kind} Kind */

/** @type {Record<string, string>} */
const CHESS_FIGURES = { knight: "♞", king: "♚" };
const SMALLEST_FIGURE = 16; // pixels
const MOST_BOLD_ROUTES = 10;

/**
 * Draw a knight or a king as itself, and any other piece as a disc with its letter or its leap.
 * @param {Pen} pen
 * @param {string} shape
 * @param {import("./camera.js").Point} centre
 * @param {number} size
 * @param {string} colour
 */
export function drawFigure(pen, shape, centre, size, colour) {
  if (shape in CHESS_FIGURES) {
    glyph(pen, CHESS_FIGURES[shape], centre, size, colour);
    return;
  }
  disc(pen, centre, 0.44 * size, "white");
  disc(pen, centre, 0.4 * size, INK);
  disc(pen, centre, 0.37 * size, colour);
  const text = lettersOf(shape);
  const textSize = size * Math.min(0.5, 0.95 / text.length);
  write(pen, text, centre, { size: textSize, colour: inkOn(colour), isBold: true });
}

/** @param {string} shape */
function lettersOf(shape) {
  const parts = shape.split("+");
  return parts.map((part) => (NAMED_PIECES.has(part) ? part[0].toUpperCase() : part)).join("+");
}

/**
 * Return each badge of a kind of piece, and what such a badge stands for.
 * @param {Kind} kind
 */
function badgesOf({ speed, delay, otherRules }) {
  const badges = [];
  if (speed > 1) badges.push({ text: `»${speed}`, meaning: "» speed" });
  if (delay) badges.push({ text: `+${delay}`, meaning: "+ days late" });
  if (otherRules) badges.push({ text: "*", meaning: "* own rules" });
  return badges;
}

/**
 * Return words like "W wazir" for each letter and badge on the board.
 * @param {Kind[]} pieces
 */
export function keyToFigures(pieces) {
  const lettered = pieces.filter(({ shape }) => !(shape in CHESS_FIGURES) && !shape.includes(","));
  const letters = lettered.map(({ shape }) => `${lettersOf(shape)} ${shape}`);
  const badges = pieces.flatMap(badgesOf).map(({ meaning }) => meaning);
  return [...new Set([...letters, ...badges])];
}

/**
 * @param {Pen} pen
 * @param {Kind} kind
 * @param {import("./camera.js").Point} centre
 * @param {number} size
 * @param {string} colour
 */
function drawPiece(pen, kind, centre, size, colour) {
  drawFigure(pen, kind.shape, centre, size, colour);
  const badges = badgesOf(kind).map(({ text }) => text);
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
      drawPiece(pen, position.pieces[index], centre, size, colourOfPiece(index));
  });
  if (view.selected !== null) {
    const centre = centres[view.selected];
    disc(pen, centre, 0.66 * size, "#3f90da");
    disc(pen, centre, 0.6 * size, "#e8f2fc");
    drawPiece(pen, position.pieces[view.selected], centre, size, colourOfPiece(view.selected));
  }
  for (const [key, count] of counts) {
    const [x, y] = key.split(",").map(Number);
    const corner = { x: x + 0.45 * size, y: y - 0.4 * size };
    const style = { size: Math.max(0.3 * size, 11), isBold: true, hasHalo: true };
    if (count > 1) write(pen, `(${count})`, corner, style);
  }
}

/**
 * Label each piece with its day of arrival, so that a student sees where a wrong guess loses.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {import("./position.js").Position} position
 * @param {number[]} arrivals
 */
export function drawArrivals(pen, camera, position, arrivals) {
  for (const piece of position.pieces) {
    const stack = piecesOn(position, piece).map((index) => arrivals[index]);
    const texts = stack.map((day) => (day < 0 ? "no way" : `day ${rounded(day, 1)}`));
    const { x, y } = camera.centreOf(piece);
    const size = Math.max(0.2 * camera.size, 10);
    const corner = { x: x - camera.size / 2, y: y - camera.size / 2 + 0.5 * size };
    tag(pen, [...new Set(texts)].join(", "), corner, {
      size,
      colour: COLOURS.guess,
      align: "left",
    });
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
