// Typed access to the page's elements. All text goes in as text, and never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedElement(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`There is no such element: ${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typedElement(id, HTMLElement);
/** @param {string} id */
export const input = (id) => typedElement(id, HTMLInputElement);
/** @param {string} id */
export const button = (id) => typedElement(id, HTMLButtonElement);

/**
 * Set an element's text only if it differs, since a screen reader says every change aloud.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {string} name The name of a group of radio buttons. */
const radios = (name) =>
  [...document.querySelectorAll("input")].filter((each) => each.name === name);

/**
 * @param {string} name
 * @param {string} value
 */
export function setChoice(name, value) {
  for (const radio of radios(name)) radio.checked = radio.value === value;
}

/**
 * @param {string} name
 * @param {(value: string) => void} listener
 */
export function onChoice(name, listener) {
  for (const radio of radios(name)) radio.onchange = () => listener(radio.value);
}

/**
 * For a button whose work must not be done twice by a double click.
 * @param {HTMLElement} target
 * @param {() => void} listener
 */
export function onSingleClick(target, listener) {
  target.onclick = (event) => {
    if (event.detail <= 1) listener();
  };
}
