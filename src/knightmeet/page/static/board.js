// Draws a view on the canvas. A view has the position, the server's reply for it if that is in,
// and what the viewer has asked to see.

const INK = "#1c1c1c";
const [LIGHT, DARK, WALL, NO_WAY, MUD, GOLD] = [
  "#f8f5ee",
  "#e4dccb",
  "#33302e",
  "#cfcfcf",
  "#7a4a1e",
  "#ffd21f",
];
const CLOSE_UP = 30; // from this many pixels a square, there is room for numbers

export const rounded = (value, digits = 2) => String(Number(value.toFixed(digits)));
const rgb = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const mixed = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);

export class Board {
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
  }

  // The square under a pointer event, or null.
  squareAt(event) {
    const { left, top, size, width, height, topDown } = this.layout;
    const bounds = this.canvas.getBoundingClientRect();
    const x = Math.floor((event.clientX - bounds.left - left) / size);
    const row = Math.floor((event.clientY - bounds.top - top) / size);
    const inside = x >= 0 && x < width && row >= 0 && row < height;
    return inside ? { x, y: topDown ? row : height - 1 - row } : null;
  }

  get closeUp() {
    return this.layout.size >= CLOSE_UP;
  }

  centre(x, y) {
    const { left, top, size, height, topDown } = this.layout;
    return [left + (x + 0.5) * size, top + ((topDown ? y : height - 1 - y) + 0.5) * size];
  }

  draw(view) {
    this.fit(view.position);
    const { meeting, searching, pointed, guess } = view;
    this.ground(view);
    this.labels(view);
    if (meeting && !searching) this.routes(view);
    if (this.closeUp) this.squares(view);
    if (meeting && (!searching || view.day >= meeting.days)) {
      this.frame(...meeting.square, INK, 4);
      this.figure("★", ...meeting.square, GOLD, 0.5, 26);
    }
    this.pieces(view);
    if (guess) this.frame(guess.x, guess.y, "#d6249f", 6);
    if (pointed) this.frame(pointed.x, pointed.y, "#3f90da", 3);
  }

  fit({ width, height, rules }) {
    const { canvas, pen } = this;
    const [margin, scale] = [30, window.devicePixelRatio];
    [canvas.width, canvas.height] = [canvas.clientWidth * scale, canvas.clientHeight * scale];
    pen.scale(scale, scale);
    const room = [canvas.clientWidth - margin - 4, canvas.clientHeight - margin - 8];
    const size = Math.min(room[0] / width, room[1] / height, 140);
    const left = margin + (room[0] - size * width) / 2;
    const top = 8 + (room[1] - size * height) / 2;
    this.layout = { left, top, size, width, height, topDown: rules.top === "yes" };
    canvas.dataset.layout = JSON.stringify(this.layout);
  }

  // One pixel for each square, stretched.
  ground(view) {
    const { left, top, size, width, height, topDown } = this.layout;
    const [image, shade] = [new ImageData(width, height), shading(view, size)];
    const highestCost = view.position.costs.reduce((a, b) => Math.max(a, b), 2);
    const [wall, mud] = [rgb(WALL), rgb(MUD)];
    view.position.costs.forEach((cost, place) => {
      const [x, y] = [place % width, Math.floor(place / width)];
      let colour = cost ? shade(place, x, y) : wall;
      if (cost > 1)
        colour = mixed(colour, mud, 0.2 + (0.25 * Math.log(cost)) / Math.log(highestCost));
      const pixel = 4 * ((topDown ? y : height - 1 - y) * width + x);
      image.data.set(colour, pixel);
      image.data[pixel + 3] = 255;
    });
    const small = new OffscreenCanvas(width, height);
    small.getContext("2d").putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(small, left, top, width * size, height * size);
    this.pen.fillStyle = "white";
    for (let x = 1; size > 9 && x < width; x++)
      this.pen.fillRect(left + x * size - 0.5, top, 1, height * size);
    for (let y = 1; size > 9 && y < height; y++)
      this.pen.fillRect(left, top + y * size - 0.5, width * size, 1);
  }

  labels({ labels }) {
    const { left, top, size, width, height } = this.layout;
    const every =
      [1, 2, 5, 10, 20, 50, 100].find((step) => step * size >= (step > 5 ? 40 : 22)) ?? 200;
    for (let x = 0; x < width; x += every) {
      this.text(
        labels?.columns[x] ?? "",
        this.centre(x, 0)[0],
        top + height * size + 14,
        15,
        "#5b5b55",
      );
    }
    for (let y = 0; y < height; y += every) {
      this.text(labels?.rows[y] ?? "", left - 15, this.centre(0, y)[1], 15, "#5b5b55");
    }
  }

  // What is written on each square: its cost, and its numbers or who has reached it.
  squares({ position, meeting, layers, searching, day, labels }) {
    const { size, width } = this.layout;
    const first = position.rules.goal === "moves" ? "moves" : "days";
    position.costs.forEach((cost, place) => {
      const [x, y] = [place % width, Math.floor(place / width)];
      const [across, down] = this.centre(x, y);
      const write = (text, right, below, share, weight, colour = INK) => {
        const font = Math.max(size * share, 10) * Math.min(1, 3.5 / text.length);
        const align = right > 0 ? "right" : "left";
        this.text(
          text,
          across + 0.42 * size * right,
          down + 0.3 * size * below,
          font,
          colour,
          weight,
          align,
        );
      };
      if (cost > 1 && size > 44) write(`×${cost}`, 1, -1, 0.17, 700, "#4a2a0c");
      if (!meeting) return;
      if (searching) {
        const perRow = Math.max(2, Math.ceil(Math.sqrt(layers.each.length)));
        layers.each.forEach((days, piece) => {
          if (days[place] < 0 || days[place] > day || perRow > 4) return;
          const slots = [piece % perRow, Math.floor(piece / perRow)];
          const [right, below] = slots.map((slot) => ((slot + 0.5) / perRow - 0.5) * size * 0.95);
          const radius = (0.36 * size) / perRow;
          this.pen.beginPath();
          this.pen.arc(across + right, down + below, radius, 0, 7);
          this.pen.fillStyle = labels.colours[piece];
          this.pen.fill();
          const ink = rgb(labels.colours[piece])[1] > 135 ? INK : "white";
          if (radius > 7)
            this.text(
              rounded(days[place], 0),
              across + right,
              down + below,
              radius * 1.2,
              ink,
              700,
            );
        });
      } else if (layers.days[place] >= 0) {
        if (layers.ties[place]) this.frame(x, y, "#14603c", 2, 0.92);
        for (const [name, corner] of [
          ["days", -1],
          ["moves", 1],
        ]) {
          const [share, weight] = name === first ? [0.24, 700] : [0.19, 400];
          write(rounded(layers[name][place], 1), corner, corner, share, weight);
        }
      }
    });
  }

  routes({ meeting, labels }) {
    const { pen, layout } = this;
    const few = meeting.routes.length <= 10;
    const weight = Math.min(Math.max(layout.size / 16, 2.5), 5) * (few ? 1 : 0.5);
    pen.lineJoin = pen.lineCap = "round";
    meeting.routes.forEach(({ squares }, piece) => {
      // Each is set off a little, so that routes along the same squares all show.
      const shift = few ? (piece - (meeting.routes.length - 1) / 2) * weight * 0.8 : 0;
      const points = squares.map((square) => this.centre(...square).map((at) => at + shift));
      pen.beginPath();
      for (const point of points) pen.lineTo(...point);
      for (const point of this.closeUp ? points : []) {
        pen.moveTo(...point);
        pen.arc(...point, weight / 2, 0, 7);
      }
      for (const [colour, extra] of [
        ["#ffffffaa", 2],
        [labels.colours[piece], 0],
      ]) {
        [pen.strokeStyle, pen.lineWidth] = [colour, weight + extra];
        pen.stroke();
      }
    });
  }

  pieces({ position, meeting, searching, day, labels }) {
    const counts = new Map();
    position.pieces.forEach((start, piece) => {
      const [x, y] =
        meeting && !searching ? onTheWay(meeting.routes[piece], day) : [start.x, start.y];
      const figure = this.layout.size < 14 ? "●" : (labels?.figures[piece] ?? "♞");
      this.figure(figure, x, y, labels?.colours[piece] ?? INK, searching ? 0.45 : 0.68, 18);
      counts.set(`${x},${y}`, [x, y, (counts.get(`${x},${y}`)?.[2] ?? 0) + 1]);
    });
    for (const [x, y, count] of counts.values()) {
      const [[across, down], { size }] = [this.centre(x, y), this.layout];
      if (count > 1)
        this.text(
          `×${count}`,
          across - 0.28 * size,
          down + 0.33 * size,
          Math.max(size / 5, 11),
          INK,
          700,
        );
    }
  }

  figure(sign, x, y, colour, share, least) {
    const { pen } = this;
    const size = Math.max(this.layout.size * share, least);
    const asText = `${sign}\uFE0E`; // not as an emoji
    [pen.font, pen.textAlign, pen.textBaseline, pen.lineJoin] = [
      `${size}px system-ui`,
      "center",
      "middle",
      "round",
    ];
    for (const [edge, weight] of [
      ["white", size / 8],
      [INK, size / 22],
    ]) {
      [pen.strokeStyle, pen.lineWidth] = [edge, weight];
      pen.strokeText(asText, ...this.centre(x, y));
    }
    pen.fillStyle = colour;
    pen.fillText(asText, ...this.centre(x, y));
  }

  frame(x, y, colour, weight, share = 1) {
    const [[across, down], side] = [this.centre(x, y), Math.max(this.layout.size * share, 8)];
    [this.pen.strokeStyle, this.pen.lineWidth] = [colour, Math.min(weight, side / 5)];
    this.pen.strokeRect(across - side / 2, down - side / 2, side, side);
  }

  text(text, across, down, size, colour, weight = 400, align = "center") {
    const { pen } = this;
    [pen.font, pen.fillStyle] = [`${weight} ${size}px system-ui`, colour];
    [pen.textAlign, pen.textBaseline] = [align, "middle"];
    [pen.strokeStyle, pen.lineWidth] = [align === "center" ? "transparent" : "#ffffffb0", size / 6];
    pen.strokeText(text, across, down); // so that a number stands out from a route
    pen.fillText(text, across, down);
  }
}

// A function from a free square to its colour.
function shading({ position, meeting, layers, searching, day, labels }, size) {
  const [light, dark, noWay, gold] = [LIGHT, DARK, NO_WAY, GOLD].map(rgb);
  const plain = (_, x, y) => (size > 9 && (x + y) % 2 === 0 ? dark : light);
  if (!meeting) return plain;
  if (searching) {
    const colours = labels.colours.map(rgb);
    return (place, x, y) => {
      const here = colours.filter(
        (_, piece) => layers.each[piece][place] >= 0 && layers.each[piece][place] <= day,
      );
      if (here.length === colours.length) return gold;
      const blend = here.reduce((sum, colour, count) => mixed(sum, colour, 1 / (count + 1)), light);
      const share = here.length / colours.length;
      if (!share || (size >= CLOSE_UP && colours.length <= 16)) return plain(place, x, y);
      return mixed(light, blend, 0.2 + 0.6 * share);
    };
  }
  const values = position.rules.goal === "moves" ? layers.moves : layers.days;
  const low = values.reduce(
    (least, value, place) => (value >= 0 && layers.allowed[place] ? Math.min(least, value) : least),
    Infinity,
  );
  const span = Math.max(values.reduce((a, b) => Math.max(a, b)) - low, 1);
  const [heat, tie] = [labels.heat.map(rgb), rgb("#14603c")];
  return (place, x, y) => {
    if (values[place] < 0) return noWay;
    if (!layers.allowed[place]) return plain(place, x, y);
    if (layers.ties[place] && size < CLOSE_UP) return mixed(heat[0], tie, 0.6);
    const along = ((values[place] - low) / span) * (heat.length - 1);
    const stop = Math.min(Math.floor(along), heat.length - 2);
    return mixed(heat[stop], heat[stop + 1], along - stop);
  };
}

// Where a piece is drawn on a day: between two of its squares, if it is in mid-leap.
function onTheWay({ squares, days }, day) {
  const next = days.findIndex((arrival) => arrival > day);
  if (next < 0) return squares.at(-1);
  return mixed(
    squares[next - 1],
    squares[next],
    (day - days[next - 1]) / (days[next] - days[next - 1]),
  );
}
