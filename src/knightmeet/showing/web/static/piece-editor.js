// Sets the kind, speed and delay of the selected piece, or else of the pieces to come.

import { NAMED_PIECES } from "./constants.js";
import { button, element, input, setText, typedElement } from "./dom.js";
import { withPieceChanged } from "./edits.js";
import { onNumber, showNumber } from "./fields.js";
import { commit } from "./history.js";
import { state, update } from "./state.js";
import { removePiece } from "./tools.js";
import { aboutShape, capitalised, sentence, squareName } from "./words.js";

/** @typedef {import("./position.js").Kind} Kind */

const OWN = "own"; // The menu's value for a leaper of one's own.
const menu = typedElement("shape", HTMLSelectElement);

/** @returns {Kind} */
function editedKind() {
  const { position, selected } = state;
  const { shape, speed, delay } =
    position && selected !== null ? position.pieces[selected] : state.newKind;
  return { shape, speed, delay, otherRules: "" };
}

/** @param {Partial<Kind>} changes */
function changeKind(changes) {
  const { position, selected } = state;
  if (position && selected !== null) commit(withPieceChanged(position, selected, changes));
  else update({ newKind: { ...state.newKind, ...changes } });
}

function changeLeap() {
  const fields = [input("leap-a"), input("leap-b")];
  if (fields.every((field) => field.validity.valid)) {
    changeKind({ shape: fields.map((field) => field.valueAsNumber).join(",") });
  }
}

export function startPieceEditor() {
  for (const name of NAMED_PIECES.keys()) menu.add(new Option(capitalised(name), name));
  menu.add(new Option("A leaper of your own", OWN));
  menu.onchange = () => (menu.value === OWN ? changeLeap() : changeKind({ shape: menu.value }));
  onNumber("leap-a", "One part of the leap", changeLeap);
  onNumber("leap-b", "The other part of the leap", changeLeap);
  onNumber("speed", "The speed", (speed) => changeKind({ speed }));
  onNumber("delay", "The delay", (delay) => changeKind({ delay }));
  button("remove").onclick = () => removePiece(state.selected);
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
  // Only an address can give a piece several shapes.
  if (!leap && ![...menu.options].some(({ value }) => value === shape))
    menu.add(new Option(shape, shape));
  menu.value = leap ? OWN : shape;
  element("own-leap").hidden = !leap;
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
  element("piece-editor").hidden = state.tool !== "piece";
}
