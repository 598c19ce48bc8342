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

  write(text, x, y, size, color, align = "center") {
    this.pen.font = `600 ${size}px system-ui, sans-serif`;
    this.pen.textAlign = align;
    this.pen.fillStyle = color;
    this.pen.fillText(text, x, y);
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
    "on-frontier", "on-back-frontier", "on-again",
  ];
  return Object.fromEntries(names.map((name) => [name, Page.color(name)]));
}
