// A position, and its spelling in the address. docs/page.md defines the format.

export const LONGEST_ADDRESS = 4000;

// The position in an address. Whether it is a sound one is for the server to say.
export function parse(address) {
  const fields = new URLSearchParams(address);
  const [width, height] = (fields.get("size") ?? "8x8").split("x").map(Number);
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= 512)) {
    throw new Error("The size in this address is not from 1x1 to 512x512.");
  }
  const costs = new Uint16Array(width * height).fill(1);
  let filled = 0;
  for (const run of fields.get("ground")?.split(",") ?? []) {
    const [length, cost] = run.split("*").map(Number);
    costs.fill(cost, filled, filled + length);
    filled += length;
  }
  const pieces = fields.getAll("piece").map((piece) => {
    const [square, ...kind] = piece.split(":");
    const [x, y] = square.split(",").map(Number);
    return { x, y, kind: kind.join(":") || "knight" };
  });
  for (const name of ["size", "ground", "piece"]) fields.delete(name);
  return { width, height, costs, pieces, rules: Object.fromEntries(fields) };
}

export function spell({ width, height, costs, pieces, rules }) {
  const { v, ...others } = rules;
  const fields = [
    ["v", v],
    ["size", `${width}x${height}`],
  ];
  fields.push(...pieces.map(({ x, y, kind }) => ["piece", `${x},${y}:${kind}`]));
  if (costs.some((cost) => cost !== 1)) {
    const runs = [];
    for (let first = 0, next = 1; first < costs.length; next++) {
      if (costs[next] !== costs[first]) {
        runs.push(`${next - first}*${costs[first]}`);
        first = next;
      }
    }
    fields.push(["ground", runs.join(",")]);
  }
  const given = [...fields, ...Object.entries(others)].filter(([, value]) => value);
  return String(new URLSearchParams(given)).replace(/%2C|%3A|%3B/g, decodeURIComponent);
}

// The position on a board of another size, less whatever falls off it.
export function resized(position, width, height) {
  const costs = new Uint16Array(width * height).fill(1);
  for (let y = 0; y < Math.min(height, position.height); y++) {
    const first = y * position.width;
    costs.set(position.costs.subarray(first, first + Math.min(width, position.width)), y * width);
  }
  const pieces = position.pieces.filter(({ x, y }) => x < width && y < height);
  return { ...position, width, height, costs, pieces };
}

export function costsFile({ width, height, costs }) {
  const row = (_, y) => `${costs.subarray(y * width, (y + 1) * width).join(" ")}\n`;
  return Array.from({ length: height }, row).join("");
}
