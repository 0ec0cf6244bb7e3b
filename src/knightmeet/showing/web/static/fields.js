// Number fields that take effect as they are typed in, so that no click can come before them.

import { input } from "./dom.js";
import { state, update } from "./state.js";

/**
 * @param {string} id
 * @param {string} name What to call it in a message.
 * @param {(value: number) => void} listener It gets only sound values.
 */
export function onNumber(id, name, listener) {
  const field = input(id);
  const complaint = `${name} must be a whole number from ${field.min} to ${field.max}.`;
  field.oninput = () => {
    if (!field.validity.valid) {
      // An empty field is usually on its way to another number.
      if (field.value || field.validity.badInput) update({ notice: complaint });
      return;
    }
    if (state.notice === complaint) update({ notice: "" });
    listener(field.valueAsNumber);
  };
  field.onblur = () => setTimeout(() => update(field.validity.valid ? {} : { notice: complaint }));
}

/**
 * Show a value in a field, unless someone is typing there.
 * @param {string} id
 * @param {number} value
 */
export function showNumber(id, value) {
  if (document.activeElement !== input(id)) input(id).value = String(value);
}
