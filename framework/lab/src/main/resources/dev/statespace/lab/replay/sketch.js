"use strict";

/** A canvas that shows one state's picture, as large as it has room for. */
class Sketch {
  static LARGEST_CELL = 110;
  static LARGEST_TEXT = 40;
  static SMALLEST_LETTERED_CELL = 8;
  static MARGIN = 18;

  /** With coordinates, there is a margin for them above and to the left. */
  constructor(pictures, hasCoordinates) {
    this.pictures = pictures;
    this.margin = hasCoordinates ? Sketch.MARGIN : 0;
    this.surface = new Surface();
    this.surface.canvas.setAttribute("role", "img");
    this.surface.canvas.className = "sketch";
  }

  /** The size that the pictures take in a box: `line` is the height of a row. */
  measure(width, height) {
    const { form, isOneLine, rows, columns, cellWidth: across } = this.pictures;
    const isText = form === "text";
    const fit = (down, along) => {
      const line = Math.min(width / along / across, height / down, isText ? Sketch.LARGEST_TEXT : Sketch.LARGEST_CELL);
      return { line, along, width: Math.max(1, line * along * across), height: Math.max(1, line * down) };
    };
    // A long line is folded where that makes its letters larger.
    const folds = isOneLine && isText ? [1, 2, 3, 4, 6, 8, 12, 20] : [1];
    return folds.map((fold) => fit(rows * fold, Math.ceil(columns / fold)))
      .reduce((best, each) => (each.line > best.line * 1.3 ? each : best));
  }

  prepare(width, height, colors) {
    this.colors = colors;
    this.size = this.measure(width - this.margin, height - this.margin);
    this.surface.resize(Math.floor(this.size.width) + this.margin, Math.floor(this.size.height) + this.margin);
    this.shown = null;
  }

  /** Shows a picture, and marks what has changed since `previous`, if there was one. */
  show(picture, previous) {
    if (this.shown?.picture === picture && this.shown.previous === previous) {
      return;
    }
    this.shown = { picture, previous };
    const { pictures, surface } = this;
    const cells = this.gridOf(picture);
    const before = previous === undefined ? cells : this.gridOf(previous);
    const hasChanged = (row, column) => cells[row][column] !== before[row]?.[column];
    surface.canvas.setAttribute("aria-label", picture);
    surface.clear();
    if (picture === "") {
      return;
    }
    // A picture may be larger than any in the sample.
    const rows = Math.max(cells.length, pictures.rows);
    const columns = cells.reduce((most, row) => Math.max(most, row.length), this.size.along);
    const [width, height] = [surface.width - this.margin, surface.height - this.margin];
    const line = Math.min(height / rows, width / columns / pictures.cellWidth);
    surface.pen.save();
    surface.pen.translate(this.margin, this.margin);
    surface.pen.fillStyle = this.colors.floor;
    surface.pen.fillRect(0, 0, width, height);
    if (pictures.form === "text") {
      this.drawText(cells, line, hasChanged);
    } else {
      this.drawBoard(cells, line, hasChanged);
    }
    if (this.margin > 0) {
      this.writeAlong(pictures.rowNames, line, (at) => [-this.margin / 2, at]);
      this.writeAlong(pictures.columnNames, line * pictures.cellWidth, (at) => [at, -this.margin / 2]);
    }
    surface.pen.restore();
  }

  /** Beside small cells there is room for only every few names. */
  writeAlong(names, cell, spot) {
    names.forEach((name, index) => index % Math.ceil(13 / cell) === 0
      && this.surface.write(name, ...spot((index + 0.5) * cell), 11, this.colors.muted, { room: this.margin - 2 }));
  }

  gridOf(picture) {
    const cells = this.pictures.cellsOf(picture);
    const { along } = this.size;
    return this.pictures.isOneLine && this.pictures.form === "text"
      ? Array.from({ length: Math.ceil(cells[0].length / along) }, (each, row) => cells[0].slice(row * along, (row + 1) * along))
      : cells;
  }

  drawText(cells, line, hasChanged) {
    const { surface, colors } = this;
    const width = line * this.pictures.cellWidth;
    cells.forEach((letters, row) => letters.forEach((letter, column) => {
      const color = hasChanged(row, column) ? colors.accent : colors.text;
      surface.write(letter, (column + 0.5) * width, (row + 0.54) * line, line * 0.78, color, { font: colors.mono });
    }));
  }

  drawBoard(cells, side, hasChanged) {
    const { pictures } = this;
    const extents = Pictures.extents(cells);
    cells.forEach((symbols, row) => symbols.forEach((symbol, column) => {
      const { top, left, bottom, right, count } = extents.get(symbol);
      const [down, across] = [bottom - top + 1, right - left + 1];
      const look = pictures.lookOf(symbol, this.colors);
      if (!pictures.joined.has(symbol) || count !== down * across) {
        this.drawPiece(look, side, [column, row, 1, 1], hasChanged(row, column));
      } else if (row === top && column === left) {
        this.drawPiece(look, side, [left, top, across, down], hasChanged(top, left) || hasChanged(bottom, right));
      }
    }));
  }

  /** The box is a column, a row, a width and a height, in cells. */
  drawPiece({ label, color, isWall }, side, box, hasMoved) {
    const { surface, colors } = this;
    const [x, y, width, height] = box.map((cells, part) => cells * side * (part % 2 === 0 ? this.pictures.cellWidth : 1));
    if (label === "|" && !color) {
      surface.pen.fillStyle = colors["graph-edge"];
      surface.pen.fillRect(x + width / 2 - side * 0.05, y, side * 0.1, height);
      return;
    }
    if (isWall) {
      surface.pen.fillStyle = color;
      surface.pen.fillRect(x - 0.25, y - 0.25, width + 0.5, height + 0.5);
    } else if (color) {
      const gap = side * 0.05;
      const shape = new Path2D();
      shape.roundRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap, side * 0.16);
      surface.fill(shape, color);
      surface.stroke(shape, hasMoved ? colors.moved : colors["piece-edge"], hasMoved ? Math.max(2, side * 0.1) : Math.min(1, side / 20));
    }
    const isSign = !/[\p{L}\d]/u.test(label);
    // A small sign only blurs the colour of its piece.
    if (label && side >= Sketch.SMALLEST_LETTERED_CELL * (isSign && color ? 2 : 1)) {
      const size = side * (isSign ? 0.8 : 0.56);
      const ink = color ? Surface.inkOn(color) : colors.muted;
      surface.write(label, x + width / 2, y + height / 2 + size * 0.06, size, ink, { room: width * 0.84 });
    }
  }
}
