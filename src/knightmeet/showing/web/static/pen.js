// Colours, and the few marks that the board and its legend are made of.

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {CanvasRenderingContext2D} Pen */

export const INK = "#1c1c1c";
export const COLOURS = {
  light: "#f8f5ee",
  dark: "#e4dccb",
  wall: "#33302e",
  noWay: "#cfcfcf",
  mud: "#7a4a1e",
  gold: "#ffd21f",
  tie: "#14603c",
  allowed: "#0b5394",
  guess: "#d6249f",
  pointed: "#3f90da",
  label: "#5b5b55",
};

/** @param {string} colour Such as "#ffd21f". */
export const rgb = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/**
 * Return the colour or the point that lies a share of the way from one to another.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
export const mixed = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);

/** @param {string} background */
export const inkOn = (background) => (rgb(background)[1] > 135 ? INK : "white");

/**
 * Clear a canvas, and return a pen for it that measures in the page's pixels.
 * @param {HTMLCanvasElement} target
 * @param {number} width
 * @param {number} height
 */
export function freshPen(target, width, height) {
  target.width = Math.round(width * devicePixelRatio);
  target.height = Math.round(height * devicePixelRatio);
  const pen = /** @type {Pen} */ (target.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} point
 * @param {{size: number, colour?: string, isBold?: boolean, align?: CanvasTextAlign, hasHalo?: boolean}} style
 */
export function write(pen, text, { x, y }, style) {
  pen.font = `${style.isBold ? 700 : 400} ${style.size}px system-ui, sans-serif`;
  pen.textAlign = style.align ?? "center";
  if (style.hasHalo) {
    pen.strokeStyle = "#ffffffd0";
    pen.lineWidth = style.size / 5;
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = style.colour ?? INK;
  pen.fillText(text, x, y);
}

/**
 * Write white on a colour, so that the text is never read as part of a number beside it.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} point The middle of the end that `align` names.
 * @param {{size: number, colour: string, align: "left" | "right"}} style
 */
export function tag(pen, text, { x, y }, { size, colour, align }) {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  const width = pen.measureText(text).width + 2;
  const left = align === "left" ? x : x - width;
  pen.fillStyle = colour;
  pen.fillRect(left, y - 0.55 * size, width, 1.05 * size);
  write(pen, text, { x: left + width / 2, y }, { size, colour: "white", isBold: true });
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} side
 * @param {string} colour
 * @param {number} weight
 */
export function outline(pen, centre, side, colour, weight) {
  const shownSide = Math.max(side, 8); // A smaller one could not be seen.
  pen.strokeStyle = colour;
  pen.lineWidth = Math.min(weight, shownSide / 5);
  pen.strokeRect(centre.x - shownSide / 2, centre.y - shownSide / 2, shownSide, shownSide);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {string} colour
 */
export function disc(pen, centre, radius, colour) {
  pen.beginPath();
  pen.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * Draw a chess figure or a star, with an edge that shows on any ground.
 * @param {Pen} pen
 * @param {string} character
 * @param {Point} centre
 * @param {number} size
 * @param {string} colour
 */
export function glyph(pen, character, centre, size, colour) {
  const text = `${character}\uFE0E`; // This keeps it from turning into an emoji.
  pen.font = `${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.strokeStyle = "white";
  pen.lineWidth = size / 8;
  pen.strokeText(text, centre.x, centre.y);
  pen.strokeStyle = INK;
  pen.lineWidth = size / 22;
  pen.strokeText(text, centre.x, centre.y);
  pen.fillStyle = colour;
  pen.fillText(text, centre.x, centre.y);
}
