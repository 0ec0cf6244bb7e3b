// Writes a position as an address, by the format in docs/page.md. Only the server reads one.

/**
 * @param {import("../../showing/web/static/position.js").Position} position
 * @param {boolean} isHidden
 */
export function spell(position, isHidden) {
  const { pieces, costs, at, among } = position;
  const fields = new URLSearchParams({ v: pieces.some((piece) => piece.delay) ? "2" : "1" });
  // This comes early, so that a puzzle stays one even if its address is cut short.
  if (isHidden) fields.append("answer", "hidden");
  fields.append("size", `${position.width}x${position.height}`);
  for (const { x, y, shape, speed, delay } of pieces) {
    const parts = [`${x},${y}`, shape];
    if (speed > 1 || delay) parts.push(String(speed));
    if (delay) parts.push(String(delay));
    fields.append("piece", parts.join(":"));
  }
  if (position.goal === "moves") fields.append("goal", "moves");
  if (position.isCollisionFree) fields.append("collisions", "no");
  if (!position.cutsCorners) fields.append("corners", "no");
  if (position.isTopDown) fields.append("top", "yes");
  if (position.notation.origin) fields.append("from", "1");
  if (position.notation.rowFirst) fields.append("first", "row");
  if (at) fields.append("at", at.join(","));
  if (among) fields.append("among", among === "starts" ? among : among.join(";"));
  // The ground comes last, since it shows when it is cut short.
  if (costs.some((cost) => cost !== 1)) fields.append("ground", runsOf(costs));
  return String(fields).replace(/%2C|%3A|%3B/g, decodeURIComponent);
}

/** @param {Uint16Array} costs */
function runsOf(costs) {
  const runs = [];
  let first = 0;
  for (let next = 1; next <= costs.length; next++) {
    if (costs[next] !== costs[first]) {
      runs.push(`${next - first}*${costs[first]}`);
      first = next;
    }
  }
  return runs.join(",");
}
