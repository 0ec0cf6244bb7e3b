// Where the page starts. Every change goes into the one state, and all else follows from that.

import { currentView, onUpdate, state } from "../../showing/web/static/state.js";
import { showViewer, startViewer } from "../../showing/web/static/viewer.js";
import { showControls, startControls } from "./controls.js";
import { startHistory, writeAddress } from "./history.js";
import { showPieceEditor, startPieceEditor } from "./piece-editor.js";
import { askForWhatIsMissing } from "./requests.js";
import { showSaving, startSaving } from "./saving.js";
import { currentTool, startEditingKeys } from "./tools.js";

// An answer that comes within so many milliseconds is drawn with its position, so nothing flickers.
const PATIENCE = 60;

/** The timer that draws a position whose answer is late; 0 if there is none. */
let lateTimer = 0;
let isAnswerOnScreen = false;

function showPage() {
  clearTimeout(lateTimer);
  lateTimer = 0;
  isAnswerOnScreen = Boolean(currentView()?.reply);
  showViewer();
  showControls();
  showPieceEditor();
  showSaving();
}

function showPageSoon() {
  const isWaiting = isAnswerOnScreen && state.position !== null && !currentView()?.reply;
  if (!isWaiting) showPage();
  else lateTimer ||= setTimeout(showPage, PATIENCE);
}

startEditingKeys();
startViewer(currentTool);
startControls();
startPieceEditor();
startSaving();
onUpdate(askForWhatIsMissing);
onUpdate(writeAddress);
onUpdate(showPageSoon);
startHistory();
