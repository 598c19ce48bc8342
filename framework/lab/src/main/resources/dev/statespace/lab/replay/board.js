"use strict";

/** The scene of a grid puzzle. A place is a row and a column; a cell is a place in one layer. */
class Board {
  listsNames = false;

  constructor(data, tape) {
    this.rows = data.rows;
    this.columns = data.columns;
    this.layers = data.layers;
    this.sought = data.sought;
    this.soughtPlaces = [];
    this.starts = data.starts;
    this.goals = data.goals;
    this.size = data.rows * data.columns;
    this.places = Uint32Array.from({ length: this.size }, () => tape.count());
  }

  readState(tape) {
    return tape.number(Channel.CELL);
  }

  /** The places whose symbols a layer seeks. */
  soughtIn(layer) {
    const sought = this.sought[layer];
    return (this.soughtPlaces[layer] ??= sought ? [...this.places.keys()].filter((place) => sought.includes(this.symbol(place))) : []);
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
    return this.layers.length > 1 ? `${place}, ${this.layers[this.layerOf(cell)]}` : place;
  }
}

/** Where a board's cells go, at the largest size that there is room for. Every layer lies alike. */
class BoardLayout {
  static LARGEST_CELL = 90;

  constructor(board, width, height) {
    this.board = board;
    this.cell = Math.min(width / board.columns, height / board.rows, BoardLayout.LARGEST_CELL);
    if (this.cell >= 6) {
      this.cell = Math.floor(this.cell * devicePixelRatio) / devicePixelRatio;
    }
    this.width = Math.ceil(this.cell * board.columns);
    this.height = Math.ceil(this.cell * board.rows);
  }

  /** The middle of a cell. */
  x(cell) {
    return (this.board.columnOf(cell) + 0.5) * this.cell;
  }

  y(cell) {
    return (this.board.rowOf(cell) + 0.5) * this.cell;
  }

  /** The cell of a layer at a point. */
  cellAt(x, y, layer) {
    const { rows, columns } = this.board;
    return (layer * rows + Math.min(rows - 1, Math.floor(y / this.cell))) * columns + Math.min(columns - 1, Math.floor(x / this.cell));
  }
}
