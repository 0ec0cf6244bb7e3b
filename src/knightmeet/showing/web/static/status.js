// The words above the controls: the answer, any message, and the verdict on one square.

import { button, element, setText } from "./dom.js";
import { figureIcon, showEntries } from "./legend.js";
import { allowedTest, indexOf, isSameSquare, squareOf } from "./position.js";
import { areEqual, colourOfPiece } from "./shading.js";
import { state } from "./state.js";
import { counted, sentence, squareName } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./reply.js").Meeting} Meeting */
/** @typedef {import("./position.js").Square} Square */
/** @typedef {{days: number, moves: number}} Score */

const SERVER_STOPPED =
  "The server has stopped. Your position is in this tab's address: run knightmeet --explore again, and the tab carries on.";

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
  const reveal = view.guess ? "Check my guess" : "Show the answer";
  setText("hide", view.isHidden ? reveal : "Hide the answer");
  showPointed(view);
}

/** @param {View | null} view */
function messages(view) {
  const parts = [];
  if (state.isServerStopped) parts.push(SERVER_STOPPED);
  if (state.problems.length)
    parts.push("Part of this address could not be read.", ...state.problems);
  if (state.notice) parts.push(state.notice);
  if (view?.reply?.refusal) parts.push(sentence(view.reply.refusal));
  return parts;
}

/**
 * @param {View} view
 * @param {boolean} isBusy
 */
function headline({ position, reply, meeting, noMeeting, isHidden }, isBusy) {
  if (meeting) return `They meet on ${squareName(position, squareOf(meeting.square))}`;
  if (noMeeting) return "They cannot meet";
  if (isBusy && !isHidden && position.pieces.length) return "Working it out…";
  if (position.pieces.length && !isBusy && (!reply || reply.refusal)) return "No answer";
  return position.goal === "days"
    ? "Where can they meet earliest?"
    : "Where do they need the fewest moves?";
}

/** @param {View} view */
function detail({ position, meeting, noMeeting, isHidden }) {
  if (noMeeting) return sentence(noMeeting);
  if (!position.pieces.length) return "Choose Pieces, and click the board to place one.";
  if (isHidden) {
    const tie =
      position.goal === "days"
        ? "If squares take as many days, the one with fewer moves wins."
        : "If squares take as many moves, the one with fewer days wins.";
    return position.isCollisionFree ? `No two may share a square on the way. ${tie}` : tie;
  }
  if (!meeting) return "";
  const rule = position.isCollisionFree ? ", without collisions" : "";
  const score = `${scoreInWords(meeting)}${rule}.`;
  if (position.at) return `${score} This square was chosen, and may not be the best.`;
  const others = meeting.layers.ties.reduce((sum, tie) => sum + tie) - 1;
  if (!others) return `${score} No other square takes as few ${position.goal}.`;
  return `${score} ${counted(others, "other square")} ${others === 1 ? "takes" : "take"} as few ${position.goal}.`;
}

/** @param {Score} score */
const scoreInWords = ({ days, moves }) => `${counted(days, "day")}, ${counted(moves, "move")}`;

/**
 * Return the square whose verdict is shown.
 * @param {View} view
 */
export const squareInQuestion = (view) =>
  view.isHidden ? view.guess : (view.pointed ?? view.guess);

/** @param {View} view */
function showPointed(view) {
  const { position, meeting } = view;
  const square = squareInQuestion(view);
  const name = square ? squareName(position, square) : "";
  const title = square && isSameSquare(square, view.guess) ? `Your guess: ${name}` : name;
  const arrivals = square && meeting ? arrivalsOn(view, meeting, square) : "";
  element("arrivals-section").hidden = typeof arrivals === "string";
  if (!square || !meeting || typeof arrivals === "string") {
    setText("pointed-title", title);
    setText("verdict", String(arrivals) || invitation(view));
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
  if (arrivals.includes(-1)) {
    setText("pointed-title", title);
    setText("verdict", "Not every piece can get here.");
    return;
  }
  const score = { days: Math.max(...arrivals), moves: arrivals.reduce((sum, days) => sum + days) };
  setText("pointed-title", `${title} · ${scoreInWords(score)}.`);
  setText("verdict", verdict(view, meeting, square, score));
}

/** @param {View} view */
function invitation({ isHidden, guess, meeting }) {
  if (isHidden) return guess ? "" : "Click the square that you think is best.";
  return meeting ? "Point at a square to see how it compares." : "";
}

/**
 * Return each piece's arrival on a square, or else the words to show instead.
 * @param {View} view
 * @param {Meeting} meeting
 * @param {Square} square
 * @returns {number[] | string}
 */
function arrivalsOn({ position, reply }, meeting, square) {
  const index = indexOf(position, square);
  if (!position.costs[index]) return "A wall: nobody can land here.";
  const alone = meeting.layers.each.map((days) => days[index]);
  if (!position.isCollisionFree || alone.includes(-1)) return alone;
  const plan = reply?.plans.get(index) ?? "Planning the routes…";
  return typeof plan === "string" ? plan : [...plan];
}

/**
 * @param {View} view
 * @param {Meeting} meeting
 * @param {Square} square
 * @param {Score} score
 */
function verdict({ position, guess }, meeting, square, score) {
  const praise = isSameSquare(square, guess) ? "Right! " : "";
  if (isSameSquare(square, squareOf(meeting.square))) return `${praise}This is the meeting.`;
  if (!allowedTest(position)(indexOf(position, square))) return "They may not meet here.";
  if (areEqual(score.days, meeting.days) && areEqual(score.moves, meeting.moves)) {
    return `${praise}Just as good as the meeting. In a tie, the first row wins, then the first column.`;
  }
  /** @type {("days" | "moves")[]} */
  const goals = position.goal === "days" ? ["days", "moves"] : ["moves", "days"];
  const gaps = goals.map((goal) => {
    if (areEqual(score[goal], meeting[goal])) return `as many ${goal}`;
    const gap = score[goal] - meeting[goal];
    return `${counted(Math.abs(gap), goal.slice(0, -1))} ${gap > 0 ? "more" : "fewer"}`;
  });
  const isWrongGuess = isSameSquare(square, guess) && !position.at;
  return `${isWrongGuess ? "Not the best. " : ""}Compared with the meeting: ${gaps.join(", ")}.`;
}
