// The words above the controls: the question or its answer, any message, and one square's score.

import { button, element, setText } from "./dom.js";
import { figureIcon, showEntries } from "./legend.js";
import { allowedTest, indexOf, isSameSquare, squareOf } from "./position.js";
import { areEqual, arrivalsOn, goalsOf, isAsGood, scoreOf } from "./scores.js";
import { colourOfPiece } from "./shading.js";
import { state } from "./state.js";
import { counted, isByTouch, scoreInWords, sentence, squareName } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./reply.js").Meeting} Meeting */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./scores.js").Score} Score */

const SERVER_STOPPED = `The server has stopped. Run knightmeet --explore again. If its port is then not ${location.port}, change the port in this tab's address, which holds your position.`;

/** @param {View | null} view */
export function showStatus(view) {
  const message = messages(view).join(" ");
  setText("message", message);
  element("alert").hidden = !message;
  const isBusy = !view?.reply && !state.isServerStopped;
  document.body.ariaBusy = String(isBusy);
  button("hide").disabled = !view;
  if (!view) {
    for (const id of ["detail", "pointed-title", "verdict"]) setText(id, "");
    setText("headline", "Reading the address…");
    return;
  }
  setText("headline", headline(view, isBusy));
  setText("detail", detail(view));
  setText("hide", view.isHidden ? "Show the answer" : "Hide the answer");
  const rules = view.reply?.question?.rules ?? [];
  showList("question", view.isHidden ? rules : []);
  showList("rules", rules);
  element("rules-section").hidden = view.isHidden || !rules.length;
  showPointed(view);
}

/**
 * @param {string} id
 * @param {string[]} texts
 */
function showList(id, texts) {
  if (element(id).textContent === texts.join("")) return;
  const item = (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("li"), { textContent });
  element(id).replaceChildren(...texts.map(item));
}

/** @param {View | null} view */
function messages(view) {
  const parts = [];
  if (state.isServerStopped) parts.push(SERVER_STOPPED);
  if (state.faults.length) parts.push("Part of this address could not be read.", ...state.faults);
  if (state.notice) parts.push(state.notice);
  if (view?.reply?.refusal) parts.push(sentence(view.reply.refusal));
  return parts;
}

/**
 * @param {View} view
 * @param {boolean} isBusy
 */
function headline({ position, reply, meeting, noMeeting }, isBusy) {
  if (meeting) return `They meet on ${squareName(position, squareOf(meeting.square))}`;
  if (noMeeting) return "They cannot meet";
  if (!position.pieces.length) return "Where can they all meet?";
  return isBusy ? "Working it out…" : (reply?.question?.title ?? "No answer");
}

/** @param {View} view */
function detail({ position, meeting, noMeeting }) {
  if (noMeeting) return sentence(noMeeting);
  if (!position.pieces.length) return "Choose Pieces, and click the board to place one.";
  if (!meeting) return "";
  const rule = position.isCollisionFree ? ", without collisions" : "";
  const score = `${scoreInWords(meeting)}${rule}.`;
  if (position.at) return `${score} This square was chosen, and may not be the best.`;
  const [first, second] = goalsOf(position);
  const ties = meeting.layers.ties.reduce((sum, tie) => sum + tie);
  const square = position.among ? "allowed square" : "square";
  if (ties === 1) return `${score} No other ${square} takes as few ${first}.`;
  return `${score} Of the ${ties} ${square}s that take as few ${first}, none takes fewer ${second}.`;
}

/**
 * Return the square whose arrivals are listed. In a puzzle that is only a guess, once it is checked.
 * @param {View} view
 */
export function squareInQuestion({ isHidden, guess, pointed }) {
  return isHidden ? (guess?.isChecked && guess.square) || null : pointed;
}

/** @param {View} view */
function showPointed(view) {
  const { position, meeting } = view;
  const square = squareInQuestion(view);
  const name = square ? squareName(position, square) : "";
  const arrivals = square && view.reply?.meeting ? arrivalsOn(view, square) : "";
  element("pointed").hidden = !meeting;
  element("arrivals-section").hidden = typeof arrivals === "string";
  if (!square || typeof arrivals === "string") {
    const invitation = `${isByTouch ? "Tap" : "Point at"} a square to see how it compares.`;
    setText("pointed-title", name);
    setText("verdict", String(arrivals) || invitation);
    return;
  }

  setText("arrivals-title", `Each piece's days to ${name}`);
  showEntries(
    "arrivals",
    position.pieces.map((piece, index) => {
      const days = arrivals[index] < 0 ? "no way" : counted(arrivals[index], "day");
      return [
        figureIcon(piece, colourOfPiece(index)),
        `${squareName(position, piece)}: ${days}`,
        piece,
      ];
    }),
  );
  if (!meeting) return;
  const score = scoreOf(arrivals);
  setText("pointed-title", score ? `${name} · ${scoreInWords(score)}.` : name);
  setText(
    "verdict",
    score ? verdict(view, meeting, square, score) : "Not every piece can get here.",
  );
}

/**
 * @param {View} view
 * @param {Meeting} meeting
 * @param {Square} square
 * @param {Score} score
 */
function verdict({ position }, meeting, square, score) {
  if (isSameSquare(square, squareOf(meeting.square))) return "This is the meeting.";
  if (!allowedTest(position)(indexOf(position, square))) return "They may not meet here.";
  if (isAsGood(score, meeting)) {
    return "It ties with the meeting, which only comes earlier by row, or else by column.";
  }
  const gaps = goalsOf(position).map((goal) => {
    if (areEqual(score[goal], meeting[goal])) return `as many ${goal}`;
    const gap = score[goal] - meeting[goal];
    return `${counted(Math.abs(gap), goal.slice(0, -1))} ${gap > 0 ? "more" : "fewer"}`;
  });
  return `Compared with the meeting: ${gaps.join(", ")}.`;
}
