"use strict";

/** What never changes on a board, drawn once: names and symbols under a path, markers over it. */
class BoardLettering {
  static SMALLEST_LETTERED_CELL = 9;

  constructor(board, goals, layout, colors) {
    this.board = board;
    this.layout = layout;
    this.colors = colors;
    this.symbols = new Surface();
    this.markers = new Surface();
    this.symbols.resize(layout.width, layout.height);
    this.markers.resize(layout.width, layout.height);
    board.layers.forEach((name, layer) => {
      if (layout.caption > 0) {
        this.writeCaption(name, layer);
      }
      if (layout.cell >= BoardLettering.SMALLEST_LETTERED_CELL) {
        this.writeSymbols(layer);
      }
    });
    board.starts.forEach((cell) => this.mark(cell, "S"));
    goals.forEach((cell) => this.mark(cell, "G"));
  }

  writeCaption(name, layer) {
    const { layout, symbols, colors } = this;
    const [left, top] = [layout.left(layer), layout.top(layer)];
    // The name before may have been longer than its layer.
    symbols.pen.clearRect(left - 3, top - layout.caption, layout.width, layout.caption);
    symbols.write(name, left, top - 8, 11, colors.muted, "left");
  }

  writeSymbols(layer) {
    const { board, layout, symbols, colors } = this;
    const rules = new Path2D();
    symbols.pen.globalAlpha = 0.85;
    for (let place = 0; place < board.size; place++) {
      if (!board.isWall(place)) {
        const [x, y] = [layout.x(place, layer), layout.y(place, layer)];
        rules.rect(x - layout.cell / 2, y - layout.cell / 2, layout.cell, layout.cell);
        if (board.symbol(place) !== ".") {
          symbols.write(board.symbol(place), x, y + 0.5, Math.max(8, layout.cell * 0.52), colors.text);
        }
      }
    }
    symbols.pen.globalAlpha = 0.35;
    symbols.stroke(rules, colors.surface, 1);
    symbols.pen.globalAlpha = 1;
  }

  mark(cell, letter) {
    const { layout, markers, colors } = this;
    const radius = Math.max(layout.caption > 0 ? 5 : 7, layout.cell * 0.38);
    // A marker is larger than a small cell, and must not fall off the edge.
    const x = Math.min(Math.max(layout.x(cell), radius), layout.width - radius);
    const y = Math.min(Math.max(layout.y(cell), radius), layout.height - radius);
    const disc = Surface.circle(x, y, radius);
    markers.stroke(disc, colors.surface, 2);
    markers.fill(disc, colors.text);
    markers.write(letter, x, y + radius * 0.08, radius * 1.35, colors.surface);
  }
}
