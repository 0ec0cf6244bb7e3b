// Where a lesson starts: its one position and all its answers are stored in the file.

import { element } from "./dom.js";
import { positionFrom } from "./position.js";
import { decodeReply } from "./reply.js";
import { onUpdate, update } from "./state.js";
import { lookTool, showViewer, startViewer } from "./viewer.js";

function startLesson() {
  element("still").remove();
  document.body.classList.add("lesson");
  const stored = JSON.parse(element("lesson").textContent ?? "");
  const position = positionFrom(stored.position);
  const bytes = Uint8Array.from(atob(stored.reply), (character) => character.charCodeAt(0));
  const reply = { ...decodeReply(position, bytes), plans: new Map(stored.plans.entries()) };
  onUpdate(showViewer);
  startViewer(() => lookTool);
  update({ position, reply, isHidden: stored.isHidden });
}

startLesson();
