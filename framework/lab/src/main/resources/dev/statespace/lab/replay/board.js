"use strict";

/** A grid puzzle's board. A place is a row and a column; a cell is a place in one layer. */
class Board {
  constructor(data, tape) {
    this.rows = data.rows;
    this.columns = data.columns;
    this.layers = data.layers;
    this.starts = data.starts;
    this.goals = data.goals;
    this.size = data.rows * data.columns;
    this.places = Uint32Array.from({ length: this.size }, () => tape.count());
  }

  isWall(place) {
    return (this.places[place] & 1) === 1;
  }

  symbol(place) {
    return String.fromCharCode(this.places[place] >> 1);
  }

  layerOf(cell) {
    return Math.floor(cell / this.size);
  }

  rowOf(cell) {
    return Math.floor((cell % this.size) / this.columns);
  }

  columnOf(cell) {
    return cell % this.columns;
  }

  /** A cell in words, counted from 1 as an editor does. */
  name(cell) {
    const place = `row ${this.rowOf(cell) + 1}, col ${this.columnOf(cell) + 1}`;
    return this.layers.length > 1 ? `${place} · ${this.layers[this.layerOf(cell)]}` : place;
  }
}

/** Where the layers of a board go, side by side, to give the largest cells in the room there is. */
class BoardLayout {
  static GAP = 8;
  static LARGEST_CELL = 52;
  static ROOM_FOR_LAYERS = 470;

  constructor(board, width, maxHeight) {
    const { GAP, LARGEST_CELL } = BoardLayout;
    const count = board.layers.length;
    this.board = board;
    this.caption = count > 1 ? 17 : 0;
    this.cell = 0;
    const room = count > 1 ? Math.max(maxHeight, BoardLayout.ROOM_FOR_LAYERS) : maxHeight;
    for (let across = 1; across <= count; across++) {
      const down = Math.ceil(count / across);
      const wide = (width - GAP * (across - 1)) / across / board.columns;
      // Very many layers make the panel taller rather than vanish.
      const tall = Math.max(40, (room + GAP) / down - GAP - this.caption) / board.rows;
      const cell = Math.min(wide, tall, LARGEST_CELL);
      if (cell >= this.cell) {
        Object.assign(this, { cell, across, down });
      }
    }
    if (this.cell >= 6) {
      this.cell = Math.floor(this.cell * devicePixelRatio) / devicePixelRatio;
    }
    this.layerWidth = this.cell * board.columns;
    this.layerHeight = this.cell * board.rows;
    this.width = Math.ceil(this.across * (this.layerWidth + GAP) - GAP);
    this.height = Math.ceil(this.down * (this.layerHeight + GAP + this.caption) - GAP);
  }

  left(layer) {
    return (layer % this.across) * (this.layerWidth + BoardLayout.GAP);
  }

  top(layer) {
    const above = Math.floor(layer / this.across);
    return above * (this.layerHeight + BoardLayout.GAP + this.caption) + this.caption;
  }

  /** The middle of a cell, or of the same place in another layer. */
  x(cell, layer = this.board.layerOf(cell)) {
    return this.left(layer) + (this.board.columnOf(cell) + 0.5) * this.cell;
  }

  y(cell, layer = this.board.layerOf(cell)) {
    return this.top(layer) + (this.board.rowOf(cell) + 0.5) * this.cell;
  }

  /** The cell at a point, or NONE. */
  cellAt(x, y) {
    const { layers, rows, columns } = this.board;
    for (let layer = 0; layer < layers.length; layer++) {
      const row = Math.floor((y - this.top(layer)) / this.cell);
      const column = Math.floor((x - this.left(layer)) / this.cell);
      if (row >= 0 && row < rows && column >= 0 && column < columns) {
        return (layer * rows + row) * columns + column;
      }
    }
    return NONE;
  }
}
