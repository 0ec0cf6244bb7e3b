// What leaves the page: a lesson, the command for a terminal, and the costs that it may need.

import { button, element, onSingleClick, setText } from "../../showing/web/static/dom.js";
import { currentView, state, update } from "../../showing/web/static/state.js";
import { sentence } from "../../showing/web/static/words.js";
import { spell } from "./address.js";
import { isTooLongToBookmark } from "./history.js";
import { post } from "./requests.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function saveLesson() {
  if (!state.position) return;
  update({ isSaving: true });
  const body = await post("lesson", spell(state.position, state.isHidden)).catch(
    () => "the server has stopped",
  );
  if (typeof body !== "string") download("lesson.html", body);
  const notice = typeof body === "string" ? sentence(`no lesson was saved: ${body}`) : "";
  update({ isSaving: false, notice });
}

function saveCosts() {
  const view = currentView();
  if (!view?.reply?.costsFile) return;
  const { width, height, costs } = view.position;
  // A list of lists has no row that could be taken for a size, labels or digits.
  const rowAt = (/** @type {number} */ y) => `[${costs.subarray(y * width, (y + 1) * width)}]`;
  const rows = Array.from({ length: height }, (_, y) => rowAt(y));
  download(view.reply.costsFile, `[${rows.join(",\n ")}]\n`);
}

export function startSaving() {
  onSingleClick(button("save-lesson"), saveLesson);
  onSingleClick(button("save-costs"), saveCosts);
}

export function showSaving() {
  const reply = currentView()?.reply;
  element("long").hidden = !isTooLongToBookmark();
  setText("command", reply?.command ?? "");
  element("same").hidden = !reply?.command;
  setText("save-costs", `Save ${reply?.costsFile} first`);
  button("save-costs").hidden = !reply?.costsFile;
  button("save-lesson").disabled = !reply?.command || state.isSaving;
  setText("save-lesson", state.isSaving ? "Saving…" : "Save a lesson");
}
