// The controls that edit the whole position: the tools, undo, the goal, the size and the rules.

import {
  button,
  element,
  input,
  onChoice,
  onSingleClick,
  setChoice,
  setText,
} from "../../showing/web/static/dom.js";
import { state, update } from "../../showing/web/static/state.js";
import { resized } from "./edits.js";
import { finishTyping, onNumber, showNumber } from "./fields.js";
import { commit, redo, steps, undo } from "./undo.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */

/** The rules that only the command can set: each one's words, and the change that drops it. */
const EXTRA_RULES = [
  { words: "Meet on a chosen square", dropped: { at: null } },
  { words: "Only some squares allowed", dropped: { among: null } },
  { words: "No corner cutting", dropped: { cutsCorners: true } },
];

/** @param {Partial<Position>} changes */
function change(changes) {
  if (state.position) commit({ ...state.position, ...changes });
}

/**
 * @param {Position} before
 * @param {number} width
 * @param {number} height
 */
function resize(before, width, height) {
  const { position, lost } = resized(before, width, height);
  const notice = lost.length ? `Off the board now: ${lost.join(", ")}. Undo brings that back.` : "";
  commit(position, { notice, selected: null }, before);
}

export function startControls() {
  onChoice("tool", (tool) => update({ tool, selected: null, isPinned: false }));
  onChoice("goal", (goal) => change({ goal: goal === "moves" ? "moves" : "days" }));
  onNumber("width", "The width", (width, before) => resize(before, width, before.height));
  onNumber("height", "The height", (height, before) => resize(before, before.width, height));
  onNumber("cost", "The cost of mud", (mudCost) => update({ mudCost, notice: "" }));
  input("collisions").onchange = () => change({ isCollisionFree: !input("collisions").checked });
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  onSingleClick(button("clear"), () =>
    change({ pieces: [], costs: state.position?.costs.map(() => 1), at: null, among: null }),
  );
  button("keep").onclick = () => update({ faults: [] });
  button("afresh").onclick = () => location.assign("/");
  for (const { words, dropped } of EXTRA_RULES) {
    const drop = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: `${words} ✕`,
    });
    onSingleClick(drop, () => change(dropped));
    element("extras").append(drop);
  }
  document.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    finishTyping();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  };
}

export function showControls() {
  const { position } = state;
  setChoice("tool", state.tool);
  setText("look-label", state.isHidden ? "Guess" : "Look");
  element("cost-field").classList.toggle("unseen", state.tool !== "mud");
  showNumber("cost", state.mudCost);
  element("way-out").hidden = !state.faults.length;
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
