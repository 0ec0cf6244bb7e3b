// The controls that edit the whole position: the tools, undo, the goal, the size and the rules.

import { button, element, input, onChoice, setChoice, setText } from "./dom.js";
import { resized } from "./edits.js";
import { onNumber, showNumber } from "./fields.js";
import { commit, redo, steps, undo } from "./history.js";
import { state, update } from "./state.js";

/** @typedef {import("./position.js").Position} Position */

/** The rules that only the command can set: each one's words, and the change that drops it. */
const EXTRA_RULES = [
  { words: "Meet on a chosen square", dropped: { at: null } },
  { words: "Only some squares allowed", dropped: { among: null } },
  { words: "No corner cutting", dropped: { cutsCorners: true } },
];

/**
 * Resizes in a row all start from the position before the first, so narrower and then wider loses
 * nothing, and neither does typing 12 by way of 1.
 * @type {{before: Position, latest: Position} | null}
 */
let resizing = null;

/** @param {Partial<Position>} changes */
function change(changes) {
  if (state.position) commit({ ...state.position, ...changes });
}

/** @param {{width?: number, height?: number}} sides */
function resize(sides) {
  const current = state.position;
  if (!current) return;
  const before = resizing?.latest === current ? resizing.before : current;
  const { position, lost } = resized(
    before,
    sides.width ?? current.width,
    sides.height ?? current.height,
  );
  resizing = { before, latest: position };
  const notice = lost.length ? `Off the board now: ${lost.join(", ")}. Undo brings that back.` : "";
  commit(position, { notice, selected: null }, before);
}

export function startControls() {
  onChoice("tool", (tool) => update({ tool, selected: null, isPinned: false }));
  onChoice("goal", (goal) => change({ goal: goal === "moves" ? "moves" : "days" }));
  onNumber("width", "The width", (width) => resize({ width }));
  onNumber("height", "The height", (height) => resize({ height }));
  onNumber("cost", "The cost of mud", () => {});
  input("collisions").onchange = () => change({ isCollisionFree: !input("collisions").checked });
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  button("clear").onclick = () =>
    change({ pieces: [], costs: state.position?.costs.map(() => 1), at: null, among: null });
  button("keep").onclick = () => update({ problems: [] });
  button("afresh").onclick = () => location.assign("/");
  for (const { words, dropped } of EXTRA_RULES) {
    const drop = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: `${words} ✕`,
    });
    drop.onclick = () => change(dropped);
    element("extras").append(drop);
  }
  document.onkeydown = (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "number";
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  };
}

export function showControls() {
  const { position } = state;
  setChoice("tool", state.tool);
  setText("look-label", state.isHidden ? "Guess" : "Look");
  element("cost-field").hidden = state.tool !== "mud";
  element("way-out").hidden = !state.problems.length;
  button("undo").disabled = !steps.past.length;
  button("redo").disabled = !steps.future.length;
  if (!position) return;
  setChoice("goal", position.goal);
  showNumber("width", position.width);
  showNumber("height", position.height);
  input("collisions").checked = !position.isCollisionFree;
  const isSet = [position.at !== null, position.among !== null, !position.cutsCorners];
  element("extras")
    .querySelectorAll("button")
    .forEach((drop, index) => {
      drop.hidden = !isSet[index];
    });
}
