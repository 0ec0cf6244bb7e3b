// Asks the server for whatever the state lacks: the address's position, its answer, or a plan.

import { indexOf, positionFrom } from "../../showing/web/static/position.js";
import { decodeReply } from "../../showing/web/static/reply.js";
import { currentView, state, update } from "../../showing/web/static/state.js";
import { squareInQuestion } from "../../showing/web/static/status.js";
import { sentence } from "../../showing/web/static/words.js";
import { spell } from "./address.js";

/** @typedef {import("../../showing/web/static/position.js").Position} Position */

const RETRY_MILLISECONDS = 1000;
const REFUSED = 422; // The status of a reply whose text is for the user.

let isAsking = false;

/**
 * Post an address. Return the body of the reply, or else the words for why there is none.
 * @param {string} path
 * @param {string} address
 * @throws If the server cannot be reached.
 */
export async function post(path, address) {
  const response = await fetch(path, { method: "POST", body: address });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  return response.status === REFUSED
    ? response.text()
    : `the server refused it: ${response.statusText}`;
}

/** @param {Uint8Array} bytes */
const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** Make one request at a time, always for the newest state. This is called after every change. */
export async function askForWhatIsMissing() {
  const request = isAsking ? null : nextRequest();
  if (!request) return;
  isAsking = true;
  let changes;
  try {
    changes = { ...(await request()), isServerStopped: false };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error; // That is how fetch says that nobody answers.
    update({ isServerStopped: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  isAsking = false;
  update(changes);
}

/** @returns {(() => Promise<Partial<import("../../showing/web/static/state.js").State>>) | null} */
function nextRequest() {
  const view = currentView();
  if (!view) return readAddress;
  const { position, reply } = view;
  if (!reply) return () => solve(position);
  const square = [view.guess?.square, squareInQuestion(view)].find(
    (each) => each && !reply.plans.has(indexOf(position, each)),
  );
  if (reply.meeting && position.isCollisionFree && square) {
    return async () => {
      const body = await post(`plan/${square.x}/${square.y}`, spell(position, false));
      reply.plans.set(
        indexOf(position, square),
        typeof body === "string" ? sentence(body) : jsonOf(body),
      );
      return {};
    };
  }
  // With nothing to ask for, asking anyway shows when a stopped server is back.
  return state.isServerStopped ? () => solve(position) : null;
}

async function readAddress() {
  const { hash } = location;
  let body = await post("position", hash.slice(1));
  const faults = [];
  if (typeof body === "string") {
    faults.push(sentence(body));
    body = /** @type {Uint8Array<ArrayBuffer>} */ (await post("position", "v=1"));
  }
  if (state.position || location.hash !== hash) return {}; // The tab has gone on to another address.
  const read = jsonOf(body);
  return {
    position: positionFrom(read.position),
    isHidden: read.isHidden,
    tool: read.isHidden ? "look" : "piece",
    faults: [...faults, ...read.faults],
  };
}

/** @param {Position} position */
async function solve(position) {
  const body = await post("answer", spell(position, false));
  if (typeof body === "string") return { reply: { position, refusal: body, plans: new Map() } };
  return { reply: decodeReply(position, body) };
}
