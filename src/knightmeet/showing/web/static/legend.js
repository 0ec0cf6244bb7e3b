// Says what the figures, colours and numbers on the board mean, and lists only those that are there.

import { isCloseUp, showsDots } from "./board.js";
import { PALETTE } from "./constants.js";
import { element, setText } from "./dom.js";
import { COLOURS, freshPen, glyph, outline, write } from "./pen.js";
import { drawFigure, keyToFigures } from "./pieces.js";
import { aboutKind } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {(pen: import("./pen.js").Pen) => void} Icon */
/** @typedef {[Icon, string, unknown?]} Entry The third part is whatever else the icon depends on. */

const ICON_SIDE = 28;
const ICON_MIDDLE = { x: ICON_SIDE / 2, y: ICON_SIDE / 2 };
const MOST_KINDS = 12;

/** @type {(kind: import("./position.js").Kind, colour: string) => Icon} */
export const figureIcon = (kind, colour) => (pen) =>
  drawFigure(pen, kind.shape, ICON_MIDDLE, 24, colour);
/** @type {(colour: string) => Icon} */
const outlineIcon = (colour) => (pen) => outline(pen, ICON_MIDDLE, 20, colour, 3);
/** @type {(text: string) => Icon} */
const textIcon = (text) => (pen) => write(pen, text, ICON_MIDDLE, { size: 14, isBold: true });
/** @type {(...colours: string[]) => Icon} */
const fillIcon =
  (...colours) =>
  (pen) => {
    const width = 24 / colours.length;
    colours.forEach((colour, index) => {
      pen.fillStyle = colour;
      pen.fillRect(2 + index * width, 2, width, 24);
    });
  };

/**
 * Fill a list with icons and their texts.
 * @param {string} id
 * @param {Entry[]} entries
 */
export function showEntries(id, entries) {
  const list = element(id);
  const texts = JSON.stringify(entries.map((entry) => entry.slice(1)));
  if (list.dataset.texts === texts) return; // Pointing redraws often, and seldom changes a list.
  list.dataset.texts = texts;
  const items = entries.map(([drawIcon, text]) => {
    const icon = document.createElement("canvas");
    drawIcon(freshPen(icon, ICON_SIDE, ICON_SIDE));
    const item = document.createElement("li");
    item.append(icon, text);
    return item;
  });
  list.replaceChildren(...items);
}

/** @param {View | null} view */
export function showLegend(view) {
  setText("key", view ? keyBelowTheBoard(view) : "");
  showEntries(
    "legend",
    view ? [...kindEntries(view), ...boardEntries(view), ...answerEntries(view)] : [],
  );
}

/** @param {View} view */
function keyBelowTheBoard(view) {
  const hasNumbers = view.meeting && !view.isSearch && isCloseUp(view);
  if (hasNumbers) return "On each square: days top left, moves bottom right.";
  return keyToFigures(view.position.pieces).join(" · ");
}

/**
 * @param {View} view
 * @returns {Entry[]}
 */
function kindEntries({ position }) {
  const kinds = new Map(position.pieces.map((piece) => [aboutKind(piece), piece]));
  return [...kinds].slice(0, MOST_KINDS).map(([text, kind]) => [figureIcon(kind, "#717581"), text]);
}

/** @param {View} view */
function boardEntries({ position, guess }) {
  /** @type {Entry[]} */
  const entries = [];
  if (position.costs.includes(0)) entries.push([fillIcon(COLOURS.wall), "A wall."]);
  if (position.costs.some((cost) => cost > 1)) {
    entries.push([fillIcon("#c4ab8f"), "Mud. Zoom in if its cost does not show."]);
  }
  if (position.among)
    entries.push([outlineIcon(COLOURS.allowed), "They may meet only on these squares."]);
  if (guess?.square) entries.push([outlineIcon(COLOURS.guess), "Your guess."]);
  return entries;
}

/** @param {View} view */
function answerEntries(view) {
  const { meeting, position } = view;
  /** @type {Entry[]} */
  const entries = [];
  if (!meeting) return entries;
  entries.push([(pen) => glyph(pen, "★", ICON_MIDDLE, 24, COLOURS.gold), "The meeting."]);
  if (view.isSearch) {
    const waiting = position.isCollisionFree ? ", if it need not wait" : "";
    const reach = showsDots(view)
      ? "A dot is a piece that can be there by this day"
      : "A tint shows who can be there by this day";
    entries.push([fillIcon(...PALETTE.pieces.slice(0, 2)), `${reach}${waiting}.`]);
    entries.push([fillIcon(COLOURS.gold), "They could all meet here by this day."]);
    return entries;
  }
  const tie = `As few ${position.goal} as the meeting${position.at ? ", or fewer" : ""}.`;
  entries.push([fillIcon(...PALETTE.heat), `Greener is fewer ${position.goal}.`]);
  if (isCloseUp(view)) {
    entries.push([textIcon("↖"), "Days: when the last piece can be there."]);
    entries.push([textIcon("↘"), "Moves: the days of all the pieces, added up."]);
    entries.push([outlineIcon(COLOURS.tie), tie]);
  } else {
    entries.push([fillIcon("#378962"), `${tie} Zoom in for the numbers.`]);
  }
  if (meeting.ignoresWaiting)
    entries.push([
      textIcon("≥"),
      "The board leaves out some waiting. Point at a square for its true score.",
    ]);
  if (meeting.layers.days.some((days, index) => days < 0 && position.costs[index] > 0)) {
    entries.push([fillIcon(COLOURS.noWay), "Some piece cannot get here."]);
  }
  return entries;
}
