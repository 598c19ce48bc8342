"use strict";

/** A canvas that is measured in CSS pixels and stays sharp on a dense screen. */
class Surface {
  constructor() {
    this.canvas = Page.el("canvas");
    this.pen = this.canvas.getContext("2d");
  }

  resize(width, height) {
    this.width = width;
    this.height = height;
    this.canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
    this.canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
    this.canvas.style.width = `${width}px`;
    this.canvas.style.height = `${height}px`;
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.lineCap = this.pen.lineJoin = "round";
    this.pen.textBaseline = "middle";
    this.pen.textAlign = "center";
  }

  clear() {
    this.pen.clearRect(0, 0, this.width, this.height);
  }

  /** Draws another surface of the same size on top, pixel for pixel. */
  overlay({ canvas }) {
    this.pen.drawImage(canvas, 0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
  }

  stroke(path, color, width) {
    this.pen.strokeStyle = color;
    this.pen.lineWidth = width;
    this.pen.stroke(path);
  }

  /** Lines one device pixel wide, which browsers draw much faster than any wider. */
  hairlines(path, color) {
    this.pen.lineCap = "butt";
    this.stroke(path, color, 1 / devicePixelRatio);
    this.pen.lineCap = "round";
  }

  fill(path, color) {
    this.pen.fillStyle = color;
    this.pen.fill(path);
  }

  /** A line with an edge of another colour, so that it shows on any background. */
  strokeEdged(path, color, edge, width) {
    this.stroke(path, edge, width + 2);
    this.stroke(path, color, width);
  }

  arrow(tail, tip, width, head, color, edge) {
    const line = new Path2D();
    line.moveTo(...tail);
    line.lineTo(...Surface.toward(tip, tail, head / 2));
    const point = Surface.arrowhead(new Path2D(), tail, tip, head);
    this.stroke(point, edge, 2);
    this.strokeEdged(line, color, edge, width);
    this.fill(point, color);
  }

  static arrowhead(path, tail, tip, length) {
    path.moveTo(...tip);
    [0.45, -0.45].forEach((turn) => path.lineTo(...Surface.toward(tip, tail, length, turn)));
    return path;
  }

  /** The point at a distance from one point toward another, turned aside by an angle. */
  static toward([x, y], [toX, toY], distance, turn = 0) {
    const angle = Math.atan2(toY - y, toX - x) + turn;
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  }

  /** Writes centred text, squeezed into `room` and outlined in the colour `halo` if those are given. */
  write(text, x, y, size, color, { room, halo, font } = {}) {
    const { pen } = this;
    pen.font = Surface.font(size, font);
    if (halo) {
      pen.strokeStyle = halo;
      pen.lineWidth = Math.max(2, Math.min(4.5, size * 0.35));
      pen.strokeText(text, x, y, room);
    }
    pen.fillStyle = color;
    pen.fillText(text, x, y, room);
  }

  widthOf(text, size) {
    this.pen.font = Surface.font(size);
    return this.pen.measureText(text).width;
  }

  static font(size, family = "system-ui, sans-serif") {
    return `600 ${size}px ${family}`;
  }

  /** The red, green and blue of a colour written #rrggbb. */
  static parts(color) {
    return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  }

  /** Black or white, whichever reads better on a colour. */
  static inkOn(color) {
    const [red, green, blue] = Surface.parts(color).map((part) => (part / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#10141b" : "#ffffff";
  }

  /** The colour that is a fraction of the way from one to another. */
  static blend(from, to, fraction) {
    const last = Surface.parts(to);
    const mixed = Surface.parts(from).map((first, part) => Math.round(first + (last[part] - first) * fraction));
    return `#${mixed.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  }

  static circle(x, y, radius) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return path;
  }
}

/** The stylesheet's colours for the present theme, by the names of their variables. */
function readColors() {
  const names = [
    "surface", "text", "muted", "floor", "wall", "fine-wall", "edge", "solution",
    "frontier", "expanded", "expanded-late", "again", "earlier", "discarded",
    "back-frontier", "back-expanded", "back-expanded-late",
    "accent", "sought", "moved", "graph-edge", "piece-edge", "picture-wall", "mono",
  ];
  return Object.fromEntries(names.map((name) => [name, Page.color(name)]));
}
