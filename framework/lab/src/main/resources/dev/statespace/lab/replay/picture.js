"use strict";

/** A state on a board needs no picture, only the name of its cell. */
class PlaceName {
  constructor(view) {
    this.view = view;
    this.element = Page.el("div", { class: "state" });
  }

  show(state) {
    this.element.textContent = this.view.nameOf(state);
  }
}

/** A state as its puzzle draws it. In a drawing of several lines, the last move is marked. */
class Picture {
  constructor(pictures) {
    this.pictures = pictures;
    // The box fits the largest of a sample, so that playing does not shake it.
    let [rows, columns] = [1, 1];
    for (let state = 0; state < pictures.length; state += Math.ceil(pictures.length / 500)) {
      const lines = pictures[state].split("\n");
      rows = Math.max(rows, lines.length);
      columns = Math.max(columns, ...lines.map((line) => line.length));
    }
    this.isDrawing = rows > 1;
    this.element = Page.el("pre", {
      class: this.isDrawing ? "state" : "state one-line",
      style: `--rows: ${rows}; --columns: ${columns}`,
    });
  }

  /** `previous` is the state before the move, or undefined. */
  show(state, previous) {
    const picture = this.pictures[state];
    if (!this.isDrawing || previous === undefined) {
      this.element.textContent = picture;
      return;
    }
    const linesBefore = this.pictures[previous].split("\n");
    this.element.replaceChildren();
    picture.split("\n").forEach((line, row) => {
      const before = [...(linesBefore[row] ?? "")];
      const parts = [...line].map((symbol, column) =>
        symbol === (before[column] ?? " ") ? symbol : Page.el("mark", {}, symbol));
      this.element.append(row > 0 ? "\n" : "", ...(line === linesBefore[row] ? [line] : parts));
    });
    this.element.normalize();
  }
}
