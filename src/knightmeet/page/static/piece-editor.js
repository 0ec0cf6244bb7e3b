// Sets the kind, speed and delay of the selected piece, or else of the pieces to come.

import { NAMED_PIECES } from "../../showing/web/static/constants.js";
import { button, element, input, setText, typedElement } from "../../showing/web/static/dom.js";
import { state, update } from "../../showing/web/static/state.js";
import { aboutShape, capitalised, sentence, squareName } from "../../showing/web/static/words.js";
import { kindToAdd, withPieceChanged } from "./edits.js";
import { onNumber, showNumber } from "./fields.js";
import { removeSelected } from "./tools.js";
import { commit } from "./undo.js";

/** @typedef {import("../../showing/web/static/position.js").Kind} Kind */

const OWN = "own"; // The menu's value for a leaper of one's own.
const menu = typedElement("shape", HTMLSelectElement);

/** @returns {Kind} */
function editedKind() {
  const { position, selected } = state;
  const { shape, speed, delay } =
    position && selected !== null
      ? position.pieces[selected]
      : kindToAdd(position?.pieces ?? [], state.newKind);
  return { shape, speed, delay, otherRules: "" };
}

/**
 * @param {Partial<Kind>} changes
 * @param {import("../../showing/web/static/position.js").Position | null} [before] Where the typing began.
 */
function changeKind(changes, before = state.position) {
  const { selected } = state;
  const more = { notice: "" };
  if (before && selected !== null)
    commit(withPieceChanged(before, selected, changes), more, before);
  else update({ ...more, newKind: { ...state.newKind, ...changes } });
}

const typedLeap = () => `${input("leap-a").valueAsNumber},${input("leap-b").valueAsNumber}`;

export function startPieceEditor() {
  for (const name of NAMED_PIECES.keys()) menu.add(new Option(capitalised(name), name));
  menu.add(new Option("A leaper of your own", OWN));
  menu.onchange = () => changeKind({ shape: menu.value === OWN ? typedLeap() : menu.value });
  for (const id of ["leap-a", "leap-b"]) {
    onNumber(id, "This part of the leap", (_, before) =>
      changeKind({ shape: typedLeap() }, before),
    );
  }
  onNumber("speed", "The speed", (speed, before) => changeKind({ speed }, before));
  onNumber("delay", "The delay", (delay, before) => changeKind({ delay }, before));
  button("remove").onclick = removeSelected;
  button("to-all").onclick = () => {
    const { position } = state;
    const newKind = editedKind();
    if (position)
      commit(
        { ...position, pieces: position.pieces.map((piece) => ({ ...piece, ...newKind })) },
        { newKind },
      );
  };
}

export function showPieceEditor() {
  const { position, selected } = state;
  const { shape, speed, delay } = editedKind();
  const leap = shape.match(/^(\d+),(\d+)$/);
  // A piece of several shapes comes from an address or the command, and is not in the menu.
  if (!leap && ![...menu.options].some(({ value }) => value === shape))
    menu.add(new Option(shape, shape));
  menu.value = leap ? OWN : shape;
  element("own-leap").classList.toggle("unseen", !leap);
  element("about-shape").classList.toggle("unseen", Boolean(leap));
  if (leap) {
    showNumber("leap-a", Number(leap[1]));
    showNumber("leap-b", Number(leap[2]));
  }
  showNumber("speed", speed);
  showNumber("delay", delay);
  setText("about-shape", sentence(`it ${aboutShape(shape)}`));
  const piece = position && selected !== null && position.pieces[selected];
  setText("piece-title", piece ? `The piece on ${squareName(position, piece)}` : "New pieces");
  button("remove").disabled = !piece;
  button("to-all").disabled = !position?.pieces.length;
  element("piece-editor").classList.toggle("unseen", state.tool !== "piece");
}
