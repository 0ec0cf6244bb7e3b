// The words and controls around the board. Everything goes in as text, never as markup.

import { rounded } from "./board.js";

export const $ = (id) => document.getElementById(id);
export const chosen = (name) => document.querySelector(`[name=${name}]:checked`).value;
export function choose(name, value) {
  document.querySelector(`[name=${name}][value=${value}]`).checked = true;
}

const HINTS = {
  piece:
    "Click to add or remove a piece, or drag one. Keys: arrows, Enter; Shift and an arrow carries a piece.",
  wall: "Click or drag to build or clear walls. Pieces may leap over a wall, but not land on it.",
  mud: "Click or drag to spread or clear mud, which is slow to land on.",
  look: "Point at a square to see how it compares.",
  guess: "Click the square that you think is best, then show the answer.",
};
const KINDS = {
  knight: "Leaps 2 one way and 1 the other.",
  king: "Steps to any of its 8 neighbours.",
  wazir: "Steps up, down, left or right.",
  camel: "Leaps 3 one way and 1 the other.",
  zebra: "Leaps 3 one way and 2 the other.",
  octile: "A king whose diagonal takes √2 days.",
};
const RULE = "Each day, every piece makes one leap or waits.";
const EXTRAS = {
  at: "Meet on a chosen square",
  among: "Only some squares allowed",
  corners: "No corner cutting",
};

const counted = (number, noun) => `${rounded(number)} ${noun}${number === 1 ? "" : "s"}`;
const nameOf = ({ x, y }, { columns, rows, algebraic }) =>
  algebraic ? columns[x] + rows[y] : `(${columns[x]}, ${rows[y]})`;

export function showPanel(view) {
  const { position, meeting, hidden, message, labels } = view;
  const { rules, pieces } = position;
  const first = rules.goal === "moves" ? "moves" : "days";
  const question =
    first === "days" ? "Where can they meet earliest?" : "Where do they need the fewest moves?";
  const [x, y] = meeting?.square ?? [];
  $("headline").textContent = meeting ? `They meet on ${nameOf({ x, y }, labels)}` : question;
  $("detail").textContent = meeting
    ? summary(view, first)
    : pieces.length
      ? RULE
      : "Click the board to place a piece.";
  $("message").textContent = message && message[0].toUpperCase() + message.slice(1);
  $("message").hidden = !message;
  showPointed(view, first);

  const tool = chosen("tool");
  $("hint").textContent = HINTS[hidden && tool === "look" ? "guess" : tool];
  $("about-kind").textContent = KINDS[$("kind").value] ?? "";
  $("look-label").textContent = hidden ? "Guess" : "Look";
  $("cost-field").hidden = tool !== "mud";
  $("hide").textContent = hidden ? "Show the answer" : "Hide the answer";
  $("key").textContent = meeting ? key(view, first) : "";
  $("day-label").textContent = meeting
    ? `Day ${rounded(Math.floor(view.day))} of ${rounded(meeting.days)}`
    : "";
  [$("day").max, $("day").value] = [Math.ceil(meeting?.days ?? 0), view.day];
  $("day").disabled = $("play").disabled = !meeting;
  $("command").textContent = labels?.command ?? "";
  $("costs").hidden = !labels?.command?.includes("--costs");
  $("same").hidden = !labels?.command;
}

// Set the controls to a new position. `drop` removes a rule that only the command can set.
export function showRules({ width, height, pieces, rules }, drop) {
  choose("goal", rules.goal === "moves" ? "moves" : "days");
  [$("width").value, $("height").value] = [width, height];
  $("collisions").checked = rules.collisions !== "no";
  const kinds = [...new Set(pieces.map(({ kind }) => kind))];
  for (const kind of kinds) {
    if (![...$("kind").options].some(({ value }) => value === kind))
      $("kind").add(new Option(kind, kind));
  }
  if (kinds.length > 1) $("mix").checked = true;
  if (kinds.length === 1 && !$("mix").checked) $("kind").value = kinds[0];
  const buttons = Object.keys(EXTRAS)
    .filter((name) => rules[name])
    .map((name) =>
      Object.assign(document.createElement("button"), {
        textContent: `${EXTRAS[name]} ✕`,
        onclick: () => drop(name),
      }),
    );
  $("extras").replaceChildren(...buttons);
}

function summary({ meeting, layers }, first) {
  const others = layers.ties.reduce((sum, tie) => sum + tie) - 1;
  const ties = others
    ? `${counted(others, "other square")} ${others === 1 ? "takes" : "take"}`
    : "No other square takes";
  return `${meeting.cost}. ${ties} as few ${first}.`;
}

function key({ meeting, searching, position, closeUp }, first) {
  const waiting = position.rules.collisions === "no" && (searching || meeting.ignoresWaiting);
  let text = `Greener is fewer ${first}, and the ties are darkest. Grey is out of reach.`;
  if (closeUp)
    text =
      "A leap takes a day. Top left: days until all can be there. Bottom right: everyone's days added up, the moves. Outlined: the ties.";
  if (searching)
    text = "Each piece's reach spreads a day at a time. Squares that all can reach turn gold.";
  return text + (waiting ? " These leave out any waiting." : "");
}

function showPointed({ position, meeting, layers, labels, pointed, guess, hidden }, first) {
  const square = (hidden ? guess : pointed) ?? guess;
  const title =
    square && labels ? `${square === guess ? "Your guess: " : ""}${nameOf(square, labels)}` : "";
  $("pointed-title").textContent = title;
  $("verdict").textContent = meeting && !square ? HINTS.look : "";
  $("arrivals").replaceChildren();
  if (!square || !meeting) return;
  const place = square.y * position.width + square.x;
  const score = { days: layers.days[place], moves: layers.moves[place] };
  if (!position.costs[place]) $("verdict").textContent = "A wall: nobody can land here.";
  else if (score.days < 0) $("verdict").textContent = "Not every piece can get here.";
  else {
    $("pointed-title").textContent +=
      ` · ${counted(score.days, "day")}, ${counted(score.moves, "move")}`;
    $("verdict").textContent = layers.allowed[place]
      ? verdict(square, score, meeting, first)
      : "Not an allowed square.";
  }
  layers.each.forEach((days, piece) => {
    const [item, figure] = ["li", "span"].map((tag) => document.createElement(tag));
    [figure.textContent, figure.style.color] = [
      `${labels.figures[piece]}\uFE0E`,
      labels.colours[piece],
    ];
    item.append(figure, ` ${days[place] < 0 ? "no way" : counted(days[place], "day")}`);
    $("arrivals").append(item);
  });
}

function verdict({ x, y }, score, meeting, first) {
  if (x === meeting.square[0] && y === meeting.square[1]) return "This is the meeting.";
  const gaps = (first === "days" ? ["days", "moves"] : ["moves", "days"]).map((name) => {
    const gap = score[name] - meeting[name];
    return gap
      ? `${counted(Math.abs(gap), name.slice(0, -1))} ${gap > 0 ? "more" : "fewer"}`
      : `as many ${name}`;
  });
  if (meeting.ignoresWaiting) return "That is before any waiting.";
  if (score.days === meeting.days && score.moves === meeting.moves) {
    return "Just as good as the meeting. Of equals, the first row wins, then the first column.";
  }
  return `Compared with the meeting: ${gaps.join(", ")}.`;
}
