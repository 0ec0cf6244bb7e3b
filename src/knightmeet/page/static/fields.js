// Number fields. All the typing in one is a single edit of what was there before it began. So it is
// kept whole, as one step to undo, or else it leaves everything as it was.

import { input } from "../../showing/web/static/dom.js";
import { state, update } from "../../showing/web/static/state.js";
import { commit } from "./undo.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */
/** @typedef {import("../../showing/web/static/state.js").State} State */
/** @type {{field: HTMLInputElement, before: State & {position: Position}} | null} */
let typing = null;

/** @param {string} notice */
function takeBack(notice) {
  if (!typing) return;
  const { position, newKind, mudCost, selected, zoom } = typing.before;
  commit(position, { newKind, mudCost, selected, zoom, notice }, position);
}

/** End the typing, so that the field shows the state's value again. */
export function finishTyping() {
  const field = typing?.field;
  if (field && !field.validity.valid) takeBack(complaintAbout(field));
  typing = null;
  if (field) update();
}

function cancelTyping() {
  takeBack("");
  typing = null;
  update();
}

/** @param {HTMLInputElement} field */
const complaintAbout = ({ dataset, min, max }) =>
  `${dataset.name} must be a whole number from ${min} to ${max}, so nothing has changed.`;

/**
 * @param {string} id
 * @param {string} name What to call it in a message.
 * @param {(value: number, before: Position) => void} listener It gets only sound values.
 */
export function onNumber(id, name, listener) {
  const field = input(id);
  field.dataset.name = name;
  field.oninput = () => {
    const { position } = state;
    if (!position) return;
    field.focus(); // In Firefox a field's arrows do not give it the focus.
    typing ??= { field, before: { ...state, position } };
    if (field.validity.valid) {
      listener(field.valueAsNumber, typing.before.position);
    } else {
      // An empty field is usually on its way to another number.
      takeBack(field.value || field.validity.badInput ? complaintAbout(field) : "");
    }
  };
  field.onblur = finishTyping;
  field.onkeydown = ({ key }) => {
    if (key === "Escape") cancelTyping();
    if (key === "Enter") finishTyping();
  };
}

/**
 * Show a value in a field, unless someone is typing there.
 * @param {string} id
 * @param {number} value
 */
export function showNumber(id, value) {
  const field = input(id);
  // Writing even the same value would drop the selection that the next key is to replace.
  if (typing?.field !== field && field.value !== String(value)) field.value = String(value);
}
