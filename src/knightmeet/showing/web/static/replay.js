// The controls that replay the journey or the search, day by day.

import { button, input, onChoice, setChoice, setText } from "./dom.js";
import { currentView, state, update } from "./state.js";
import { rounded } from "./words.js";

const LONGEST_REPLAY = 8; // seconds; a shorter meeting takes a second a day

/** The animation frame that is waited for. */
let nextFrame = 0;

export function startReplayControls() {
  onChoice("replay", (replay) => update({ replay, day: 0, isPlaying: false }));
  input("day").oninput = () => {
    const lastDay = currentView()?.meeting?.days ?? 0;
    update({ day: Math.min(input("day").valueAsNumber, lastDay), isPlaying: false });
  };
  button("play").onclick = () => (state.isPlaying ? update({ isPlaying: false }) : play());
}

/** @param {import("./state.js").View | null} view */
export function showReplay(view) {
  const meeting = view?.meeting;
  const day = view?.day ?? 0;
  setChoice("replay", state.replay);
  setText("play", state.isPlaying ? "Pause" : "Play");
  const shownDay = day === meeting?.days ? day : Math.floor(day);
  setText("day-label", meeting ? `Day ${rounded(shownDay)} of ${rounded(meeting.days)}` : "");
  input("day").max = String(Math.ceil(meeting?.days ?? 0));
  input("day").value = String(day === meeting?.days ? Math.ceil(day) : Math.floor(day));
  input("day").disabled = !meeting;
  button("play").disabled = !meeting;
}

function play() {
  const lastDay = currentView()?.meeting?.days ?? 0;
  const firstDay = state.day < lastDay ? state.day : 0;
  const daysASecond = Math.max(1, lastDay / LONGEST_REPLAY);
  const began = performance.now();
  const showFrame = () => {
    if (!state.isPlaying) return;
    const day = Math.min(firstDay + ((performance.now() - began) / 1000) * daysASecond, lastDay);
    update({ day, isPlaying: day < lastDay });
    nextFrame = requestAnimationFrame(showFrame);
  };
  cancelAnimationFrame(nextFrame);
  update({ isPlaying: true });
  showFrame();
}
