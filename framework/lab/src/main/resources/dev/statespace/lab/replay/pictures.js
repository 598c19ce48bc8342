"use strict";

/**
 * The scene of a puzzle that has no board of its own. It works out from a sample of the pictures
 * how they are to be read: as a grid of characters, a grid of words, or text.
 */
class Pictures {
  static SAMPLE = 300;
  static FEWEST_GRADED = 5;
  static FLOOR = { label: "", color: "" };
  static PLAIN = { "": Pictures.FLOOR, " ": Pictures.FLOOR, _: Pictures.FLOOR, ".": { label: "∙", color: "" } };
  /** No red, which a puzzle may keep for the piece that matters. */
  static COLORS = [
    "#56b4e9", "#f0c94a", "#3fb58f", "#b79ce8", "#f2a65e", "#2f6fc4", "#e8a7cb", "#8a9a3b",
    "#9be0dc", "#7b5aa6", "#c9b08c", "#1d7a80", "#bfe08a", "#8d6238", "#a9b8d6", "#4d5fa0",
  ];

  listsNames = true;
  namesMoves = true;

  constructor({ looks = {}, rowNames = [], columnNames = [] }) {
    Object.assign(this, { looks: new Map(Object.entries(looks)), rowNames, columnNames });
  }

  readState(tape) {
    return tape.text();
  }

  readMove(tape) {
    return { action: tape.text(), picture: tape.text() };
  }

  study(tracks) {
    const sample = tracks.flatMap(({ states }) =>
      states.filter((each, index) => index % Math.ceil(states.length / Pictures.SAMPLE) === 0));
    const lines = sample.map((picture) => picture.split(/\r?\n/));
    this.isOneLine = lines.every((each) => each.length === 1);
    this.form = Pictures.formOf(lines, this.isOneLine, this.looks.size > 0);
    const grids = sample.map((picture) => this.cellsOf(picture));
    this.rows = grids.reduce((most, grid) => Math.max(most, grid.length), 1);
    this.columns = grids.flat().reduce((most, row) => Math.max(most, row.length), 1);
    this.symbols = new Set(this.form === "text" ? [] : grids.flat(2));
    this.joined = this.form === "text" ? new Set() : Pictures.rigidSymbols(grids);
    this.cellWidth = this.form === "text" ? 0.5 : this.isOfBars(grids) ? Math.max(0.2, Math.min(1, (1.7 * this.rows) / this.columns)) : 1;
    const pieces = [...this.symbols].filter((symbol) => this.isPiece(symbol) && !this.looks.has(symbol));
    this.pieces = pieces.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    this.numbers = this.pieces.filter((symbol) => /^\d+$/.test(symbol));
  }

  /** Whether every piece lies flat, as discs in a pile do. Such a picture may be drawn narrower. */
  isOfBars(grids) {
    return this.joined.size > 0 && grids.every((grid) =>
      [...Pictures.extents(grid)].every(([symbol, { top, bottom }]) => !this.isPiece(symbol) || top === bottom));
  }

  static formOf(pictures, isOneLine, hasLooks) {
    const lines = pictures.flat();
    if (isOneLine) {
      const isListOfNumbers = (line) => /^(\w+=)?[[(]?\s*\d+([\s,]+\d+){2,29}\s*[\])]?$/.test(withoutType(line));
      return lines.every(isListOfNumbers) ? "numbers" : hasLooks ? "characters" : "text";
    }
    const words = lines.map((line) => line.trim().split(/\s+/));
    const isCell = (word) => /^(-?\d+|.[^:=]?|(.)\2+)$/u.test(word);
    if (words.every((row) => row.length > 1 && row.length === words[0].length && row.every(isCell))
      && pictures.every(Pictures.keepsItsColumns)) {
      return "words";
    }
    const hasProse = lines.some((line) => /\p{L}[:=]\s*\S|\p{Ll}{2} \p{L}/u.test(line))
      || pictures.some((each) => each.some((line) => /\p{Ll}{3}/u.test(line) && line.length !== each[0].length));
    return hasProse && !hasLooks ? "text" : "characters";
  }

  /** Whether the blanks only separate cells, rather than being empty cells themselves. */
  static keepsItsColumns(lines) {
    const spans = lines.map((line) => [...line.matchAll(/\S+/g)].map((word) => [word.index, word.index + word[0].length]));
    const isAligned = (side) => spans.every((row) => row.every((span, column) => span[side] === spans[0][column][side]));
    return isAligned(0) || isAligned(1) || lines.every((line) => !/^ |  /.test(line));
  }

  /** The symbols that always fill a rectangle of one size, as a car does. Each is drawn as a single piece. */
  static rigidSymbols(grids) {
    const sizes = new Map();
    for (const grid of grids) {
      Pictures.extents(grid).forEach(({ top, left, bottom, right, count }, symbol) => {
        const isRigid = count === (bottom - top + 1) * (right - left + 1) && count === (sizes.get(symbol) ?? count);
        sizes.set(symbol, isRigid ? count : 0);
      });
    }
    return new Set([...sizes.keys()].filter((symbol) => sizes.get(symbol) > 1 && /[\p{L}\d]/u.test(symbol)));
  }

  /** For each symbol, how often it occurs and the rectangle around it. */
  static extents(grid) {
    const extents = new Map();
    grid.forEach((cells, row) => cells.forEach((symbol, column) => {
      const { top = row, left = column, right = column, count = 0 } = extents.get(symbol) ?? {};
      extents.set(symbol, { top, left: Math.min(left, column), bottom: row, right: Math.max(right, column), count: count + 1 });
    }));
    return extents;
  }

  /** A picture as rows of symbols. */
  cellsOf(picture) {
    if (this.form === "numbers") {
      return [withoutType(picture).replace(/^\w+=/, "").match(/\d+/g) ?? []];
    }
    return withoutType(picture).split(/\r?\n/).map((line) => (this.form === "words" ? line.trim().split(/\s+/) : [...line]));
  }

  isPiece(symbol) {
    return !Object.hasOwn(Pictures.PLAIN, symbol) && !/^([#|+\-─-╿]|_+|\.+|-+)$/.test(symbol);
  }

  /** What is written on a symbol's cell, and its colour if it is a piece. */
  lookOf(symbol, colors) {
    if (this.looks.has(symbol)) {
      return this.looks.get(symbol);
    }
    if (symbol === "#") {
      return { label: "", color: colors["picture-wall"], isWall: true };
    }
    if (!this.isPiece(symbol)) {
      return Pictures.PLAIN[symbol] ?? (symbol.length > 1 ? Pictures.FLOOR : { label: symbol, color: "" });
    }
    if (this.numbers.length >= Pictures.FEWEST_GRADED && this.numbers.includes(symbol)) {
      // Numbers darken as they rise, so that their order shows even where they are too small to read.
      const shade = Surface.blend("#fbeec1", "#2a6fb5", this.numbers.indexOf(symbol) / (this.numbers.length - 1));
      return { label: symbol, color: symbol === "0" ? "" : shade };
    }
    if (!this.pieces.includes(symbol)) {
      this.pieces.push(symbol);
    }
    return { label: symbol, color: Pictures.COLORS[this.pieces.indexOf(symbol) % Pictures.COLORS.length] };
  }
}
