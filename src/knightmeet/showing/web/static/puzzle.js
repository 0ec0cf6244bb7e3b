// A puzzle: guessing, checking a guess, and showing the answer. Only the last gives it away.

import { button, element, onSingleClick, setText } from "./dom.js";
import { allowedTest, indexOf, isSameSquare, squareOf } from "./position.js";
import { areEqual, arrivalsOn, goalsOf, isAsGood, scoreOf } from "./scores.js";
import { state, update } from "./state.js";
import { CLICK, scoreInWords, squareName } from "./words.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./position.js").Square} Square */

const RIGHT = "Right!";

/** @param {Square} square */
export function guessSquare(square) {
  const isTheSame = isSameSquare(square, state.guess?.square ?? null);
  if (!isTheSame) update({ guess: { square, isChecked: false }, pointed: square });
}

export function startPuzzle() {
  button("check").onclick = () =>
    update({ guess: state.guess && { ...state.guess, isChecked: true } });
  button("guess-none").onclick = () => update({ guess: { square: null, isChecked: true } });
  onSingleClick(button("hide"), () => {
    const still = { day: 0, isPlaying: false, isPinned: false, selected: null, notice: "" };
    if (state.isHidden) {
      update({ ...still, isHidden: false, pointed: state.guess?.square ?? null });
    } else {
      // This accepts what was read of a damaged address, so that the new one can be bookmarked.
      update({ ...still, isHidden: true, pointed: null, guess: null, tool: "look", faults: [] });
    }
  });
}

/** @param {View | null} view */
export function showPuzzle(view) {
  const words = view?.reply?.question ? aboutTheGuess(view) : "";
  document.body.classList.toggle("puzzle", state.isHidden);
  element("guessing").hidden = !state.isHidden;
  element("replay").hidden = state.isHidden;
  button("check").disabled = !state.guess?.square;
  setText("guess", words);
  element("guess").classList.toggle("right", words.includes(RIGHT));
}

/** @param {View} view */
function aboutTheGuess(view) {
  const { position, guess, isHidden } = view;
  if (!guess) return isHidden ? `${CLICK} the square that you think is best.` : "";
  const name = guess.square ? squareName(position, guess.square) : "they cannot meet";
  if (isHidden && !guess.isChecked) return `Your guess: ${name}. Now check it.`;
  const [words, isWrong] = judged(view, guess.square);
  return `Your guess: ${name}. ${words}${isWrong && isHidden ? " Try again." : ""}`;
}

/**
 * Return the verdict, and whether the guess is known to be wrong.
 * @param {View} view
 * @param {Square | null} square
 * @returns {[string, boolean]}
 */
function judged(view, square) {
  const { position } = view;
  const best = view.reply?.meeting;
  if (!square) return best ? ["But they can.", true] : [RIGHT, false];
  const index = indexOf(position, square);
  if (!position.costs[index]) return ["That is a wall.", true];
  if (!allowedTest(position)(index)) return ["They may not meet there.", true];
  const arrivals = arrivalsOn(view, square);
  if (typeof arrivals === "string") return [arrivals, false];
  const score = scoreOf(arrivals);
  if (!score || !best) return ["Not every piece can get there.", true];
  if (isAsGood(score, best)) {
    const isAnotherShown = !view.isHidden && !isSameSquare(square, squareOf(best.square));
    return [`${scoreInWords(score)}. ${RIGHT}${isAnotherShown ? " It is a tie." : ""}`, false];
  }
  const [first, second] = goalsOf(position);
  const better = areEqual(score[first], best[first])
    ? `as few ${first}, but fewer ${second}`
    : `fewer ${first}`;
  return [`${scoreInWords(score)}. A better square takes ${better}.`, true];
}
