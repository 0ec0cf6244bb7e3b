// The colour of each square, as an image with a pixel for each.

import { PALETTE } from "./constants.js";
import { COLOURS, mixed, rgb } from "./pen.js";
import { allowedTest, indexOf, squareOf } from "./position.js";
import { areEqual } from "./scores.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./reply.js").Meeting} Meeting */
/** @typedef {(index: number) => number[] | null} Shade It gives null for the board's own colour. */

/**
 * @param {number} arrival It is -1 for no way.
 * @param {number} day
 */
export const isThereBy = (arrival, day) =>
  arrival >= 0 && (arrival <= day || areEqual(arrival, day));

/** @param {number} index */
export const colourOfPiece = (index) => PALETTE.pieces[index % PALETTE.pieces.length];

/** @type {{inputs: unknown[], image: HTMLCanvasElement}} */
let lastShading = { inputs: [], image: document.createElement("canvas") };

/**
 * Return the image, with y = 0 in its first row. It is kept, since pointing changes none of it.
 * @param {View} view
 * @param {{isChequered: boolean, showsTies: boolean, showsReach: boolean}} detail
 */
export function shadingImage(view, detail) {
  const { position, meeting, isSearch } = view;
  const inputs = [position, meeting, isSearch && view.day, ...Object.values(detail)];
  if (inputs.every((each, at) => each === lastShading.inputs[at])) return lastShading.image;

  /** @type {Shade} */
  let shade = () => null;
  if (meeting) {
    shade = isSearch
      ? searchShade(view, meeting, detail.showsReach)
      : heatShade(view, meeting, detail.showsTies);
  }
  const [light, dark, wall, mud] = [COLOURS.light, COLOURS.dark, COLOURS.wall, COLOURS.mud].map(
    rgb,
  );
  const highestCost = position.costs.reduce((a, b) => Math.max(a, b), 2);
  const pixels = new ImageData(position.width, position.height);
  position.costs.forEach((cost, index) => {
    const isDark =
      detail.isChequered &&
      cost === 1 &&
      ((index % position.width) + Math.floor(index / position.width)) % 2 === 0;
    let colour = cost ? (shade(index) ?? (isDark ? dark : light)) : wall;
    if (cost > 1)
      colour = mixed(colour, mud, 0.2 + (0.25 * Math.log(cost)) / Math.log(highestCost));
    pixels.data.set(colour, 4 * index);
    pixels.data[4 * index + 3] = 255;
  });
  const image = Object.assign(document.createElement("canvas"), {
    width: pixels.width,
    height: pixels.height,
  });
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  lastShading = { inputs, image };
  return image;
}

/**
 * Colour the allowed squares by the goal.
 * @param {View} view
 * @param {Meeting} meeting
 * @param {boolean} showsTies
 * @returns {Shade}
 */
function heatShade({ position }, { layers }, showsTies) {
  const values = layers[position.goal];
  const isAllowed = allowedTest(position);
  const onTheScale = values.filter((value, index) => value >= 0 && isAllowed(index));
  const low = onTheScale.reduce((a, b) => Math.min(a, b), Infinity);
  const span = onTheScale.reduce((a, b) => Math.max(a, b), low) - low || 1;
  const heat = PALETTE.heat.map(rgb);
  const tie = mixed(heat[0], rgb(COLOURS.tie), 0.6);
  const noWay = rgb(COLOURS.noWay);
  return (index) => {
    if (values[index] < 0) return noWay;
    if (!isAllowed(index)) return null;
    if (showsTies && layers.ties[index]) return tie;
    const along = ((values[index] - low) / span) * (heat.length - 1);
    const stop = Math.min(Math.floor(along), heat.length - 2);
    return mixed(heat[stop], heat[stop + 1], along - stop);
  };
}

/**
 * Colour gold the squares on which all could meet by the day, and tint those that some have reached.
 * @param {View} view
 * @param {Meeting} meeting
 * @param {boolean} showsReach
 * @returns {Shade}
 */
function searchShade(view, { layers, ignoresWaiting }, showsReach) {
  const { position, day } = view;
  const isAllowed = allowedTest(position);
  const chosen = position.at && indexOf(position, squareOf(position.at));
  const [light, gold] = [COLOURS.light, COLOURS.gold].map(rgb);
  const colours = layers.each.map((_, piece) => rgb(colourOfPiece(piece)));
  return (index) => {
    const mayMeet = position.at ? index === chosen : isAllowed(index);
    const isSure = !ignoresWaiting || layers.ties[index];
    if (mayMeet && isSure && isThereBy(layers.days[index], day)) return gold;
    if (!showsReach) return null;
    const here = colours.filter((_, piece) => isThereBy(layers.each[piece][index], day));
    if (!here.length) return null;
    const blend = here.reduce((sum, colour, count) => mixed(sum, colour, 1 / (count + 1)));
    return mixed(light, blend, 0.2 + (0.6 * here.length) / colours.length);
  };
}
