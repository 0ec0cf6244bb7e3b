// Joins the parts: a change makes a new position, the server answers it, and both are drawn.

import { Board } from "./board.js";
import { $, choose, chosen, showPanel, showRules } from "./panel.js";
import { costsFile, LONGEST_ADDRESS, parse, resized, spell } from "./position.js";

const STOPPED =
  "The server has stopped. Your position is kept: run knightmeet --explore, and this tab carries on.";
const HIDDEN = "&answer=hidden";
const board = new Board($("board"));
const past = []; // addresses, for undo
const state = {
  address: "v=1",
  position: parse("v=1"),
  reply: null,
  message: "",
  day: 0,
  hidden: false,
};
let asking = false;
let playing = false;
let gesture = null;
let retry;

function draw() {
  const { reply, hidden } = state;
  // An answer is shown only with the position that it is for.
  const shown = reply?.address === state.address && !hidden ? reply : {};
  const searching = Boolean(shown.meeting) && chosen("replay") === "search";
  const view = { ...state, labels: reply, meeting: shown.meeting, layers: shown.layers, searching };
  board.draw(view);
  showPanel({ ...view, closeUp: board.closeUp });
  $("undo").disabled = !past.length;
  $("play").textContent = playing ? "Pause" : "Play";
  document.body.ariaBusy = String(asking);
}

// One request at a time, always for the newest position.
async function ask() {
  if (asking) return;
  asking = true;
  let address;
  while (address !== state.address) {
    address = state.address;
    const reply = await fetchReply(address);
    if (address === state.address)
      Object.assign(state, { reply: { ...state.reply, ...reply }, message: reply.message ?? "" });
  }
  asking = false;
  draw();
}

async function fetchReply(address) {
  const none = { address, meeting: null, command: null };
  try {
    const response = await fetch("answer", { method: "POST", body: address });
    if (!response.ok)
      return { ...none, message: `The server refused this position: ${response.statusText}.` };
    const bytes = new Uint8Array(await response.arrayBuffer());
    const start = bytes.indexOf(10) + 1;
    const facts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
    const values = new Float64Array(bytes.buffer, start);
    const area = facts.meeting ? facts.columns.length * facts.rows.length : 1;
    const layer = (_, at) => values.subarray(at * area, (at + 1) * area);
    const [days, moves, ties, allowed, ...each] = Array.from(
      { length: values.length / area },
      layer,
    );
    return { ...none, ...facts, layers: { days, moves, ties, allowed, each } };
  } catch {
    clearTimeout(retry);
    retry = setTimeout(ask, 2000);
    return { ...none, message: STOPPED };
  }
}

function open(address) {
  try {
    Object.assign(state, { position: parse(address), address, day: 0, guess: null });
  } catch (error) {
    return complain(error.message);
  }
  const { position, pointed } = state;
  if (pointed?.x >= position.width || pointed?.y >= position.height) state.pointed = null;
  playing = false;
  if (!gesture) remember();
  showRules(position, (name) => changeRule(name, ""));
  ask();
  setTimeout(draw, gesture ? 30 : 80); // by then a quick answer is in, so nothing flickers
}

// A large position survives a reload in the history, though not in the address.
function remember() {
  const large = state.address.length > LONGEST_ADDRESS;
  const address = state.address + (state.hidden ? HIDDEN : "");
  history.replaceState(address, "", large ? "/" : `#${address}`);
  $("large").hidden = !large;
}

// Open an address from outside, which may say that the answer is hidden.
function visit(address) {
  state.hidden = address.includes(HIDDEN);
  if (state.hidden) choose("tool", "look");
  open(address.replace(HIDDEN, ""));
}

function complain(message) {
  state.message = message;
  draw();
}

// All the changes of one drag are one step to undo.
function change(parts) {
  const address = spell({ ...state.position, ...parts });
  if (address === state.address) return;
  if (!gesture?.changed) past.push(state.address);
  if (gesture) gesture.changed = true;
  open(address);
}

const changeRule = (name, value) => change({ rules: { ...state.position.rules, [name]: value } });
const placeOf = ({ x, y }) => y * state.position.width + x;
const pieceOn = (square) =>
  state.position.pieces.findLastIndex(({ x, y }) => x === square.x && y === square.y);
const isFree = (square) => state.position.costs[placeOf(square)] > 0;

function remove(piece) {
  change({ pieces: state.position.pieces.filter((_, other) => other !== piece) });
}

function carry(piece, square) {
  const { pieces } = state.position;
  if (isFree(square)) change({ pieces: pieces.with(piece, { ...pieces[piece], ...square }) });
}

// Paint the straight line between two squares; no wall goes on a piece.
function paint(from, to, cost) {
  const costs = state.position.costs.slice();
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const [x, y] = ["x", "y"].map((axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps),
    );
    if (cost || pieceOn({ x, y }) < 0) costs[placeOf({ x, y })] = cost;
  }
  change({ costs });
}

function wholeNumber(id, what) {
  const { min, max, value } = $(id);
  if (value && $(id).checkValidity()) return Number(value);
  complain(`${what} must be a whole number from ${min} to ${max}.`);
  return null;
}

// Start using the tool on a square. `near` is the piece there, if any.
function press(square, near) {
  const [tool, { costs }] = [chosen("tool"), state.position];
  if (tool !== "look" && state.day && chosen("replay") === "journey") {
    [state.day, playing] = [0, false]; // the pieces are not where they are drawn, so only rewind
    return;
  }
  gesture = { last: square };
  if (tool === "look" && state.hidden) state.guess = square;
  if (tool === "piece" && near >= 0) gesture.piece = near;
  else if (tool === "piece" && isFree(square)) gesture.adding = square;
  else if (tool === "wall" || tool === "mud") {
    const cost = tool === "wall" ? 0 : wholeNumber("cost", "The cost of mud");
    if (cost === null) return;
    gesture.cost = costs[placeOf(square)] === cost ? 1 : cost;
    paint(square, square, gesture.cost);
  }
}

// A click adds a piece or removes one, and so does dragging one off the board.
function release(onBoard) {
  if (gesture?.piece >= 0 && (!(gesture.changed || gesture.moved) || !onBoard))
    remove(gesture.piece);
  if (gesture?.adding && !gesture.moved && onBoard) {
    change({ pieces: [...state.position.pieces, { ...gesture.adding, kind: $("kind").value }] });
  }
  if (gesture?.changed) remember();
  gesture = null;
  draw();
}

$("board").onpointerdown = (event) => {
  const square = board.squareAt(event);
  if (!square || event.button) return;
  $("board").setPointerCapture(event.pointerId);
  state.pointed = square;
  // On a large board a piece is drawn larger than its square.
  const reach = Math.floor(8 / board.layout.size);
  const isNear = ({ x, y }) => Math.max(Math.abs(x - square.x), Math.abs(y - square.y)) <= reach;
  press(square, state.position.pieces.findLastIndex(isNear));
};
$("board").onpointermove = (event) => {
  const square = board.squareAt(event);
  if (square?.x === state.pointed?.x && square?.y === state.pointed?.y) return;
  state.pointed = square;
  if (square && gesture) {
    if (gesture.piece >= 0) carry(gesture.piece, square);
    if (gesture.cost >= 0) paint(gesture.last, square, gesture.cost);
    Object.assign(gesture, { last: square, moved: true });
  }
  if (!asking) draw();
};
$("board").onpointerup = (event) => release(board.squareAt(event));
$("board").onpointercancel = () => {
  if (gesture) gesture.moved = true;
  release(true);
};
$("board").onpointerleave = (event) => {
  if (event.pointerType === "mouse") state.pointed = null;
  draw();
};
$("board").onfocus = () => {
  state.pointed ??= { x: 0, y: 0 };
  draw();
};
$("board").onkeydown = (event) => {
  const { width, height, rules } = state.position;
  const [here, up] = [state.pointed ?? { x: 0, y: 0 }, rules.top === "yes" ? -1 : 1];
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, up], ArrowDown: [0, -up] }[
    event.key
  ];
  const piece = pieceOn(here);
  if (step) {
    const within = (at, side) => Math.min(Math.max(at, 0), side - 1);
    state.pointed = { x: within(here.x + step[0], width), y: within(here.y + step[1], height) };
    if (event.shiftKey && piece >= 0) carry(piece, state.pointed);
  } else if (event.key === "Enter" || event.key === " ") press(here, piece);
  else if (["Delete", "Backspace"].includes(event.key) && piece >= 0) remove(piece);
  else return;
  event.preventDefault();
  release(true);
};

$("undo").onclick = () => past.length && open(past.pop());
document.onkeydown = (event) => {
  if (
    (event.ctrlKey || event.metaKey) &&
    event.key === "z" &&
    !event.shiftKey &&
    event.target.type !== "number"
  )
    $("undo").click();
};
$("clear").onclick = () => change({ pieces: [], costs: state.position.costs.map(() => 1) });
$("hide").onclick = () => {
  Object.assign(state, { hidden: !state.hidden, pointed: null, day: 0 });
  playing = false;
  if (state.hidden) {
    state.guess = null;
    choose("tool", "look");
  }
  remember();
  draw();
};
$("kind").onchange = () => {
  const pieces = state.position.pieces.map((piece) => ({ ...piece, kind: $("kind").value }));
  if (!$("mix").checked) change({ pieces });
  draw();
};
$("collisions").onchange = () => changeRule("collisions", $("collisions").checked ? "" : "no");
$("width").onchange = $("height").onchange = () => {
  const [width, height] = [wholeNumber("width", "The width"), wholeNumber("height", "The height")];
  if (!width || !height) return;
  complain(state.reply?.message ?? "");
  change(resized(state.position, width, height));
};
$("costs").onclick = () => {
  $("costs").href = `data:text/plain,${encodeURIComponent(costsFile(state.position))}`;
};
document.onchange = ({ target }) => {
  if (target.name === "goal") changeRule("goal", target.value === "moves" ? "moves" : "");
  if (target.name === "replay") state.day = 0;
  if (["tool", "replay"].includes(target.name)) draw();
};

$("day").oninput = () => {
  [state.day, playing] = [Number($("day").value), false];
  draw();
};
$("play").onclick = () => {
  const last = Math.ceil(state.reply.meeting.days);
  const [from, began] = [state.day < last ? state.day : 0, performance.now()];
  playing = !playing && Symbol("this run");
  const run = playing;
  const frame = () => {
    if (playing !== run || !run) return draw();
    const daysASecond = Math.max(1, last / 8);
    state.day = Math.min(from + ((performance.now() - began) / 1000) * daysASecond, last);
    if (state.day === last) playing = false;
    draw();
    requestAnimationFrame(frame);
  };
  frame();
};

window.onhashchange = () => visit(location.hash.slice(1));
new ResizeObserver(draw).observe($("board"));
try {
  visit(location.hash.slice(1) || history.state || (await (await fetch("start")).text()));
} catch {
  complain(STOPPED);
}
