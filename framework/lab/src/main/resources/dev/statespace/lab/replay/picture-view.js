"use strict";

/** Draws a search as its current state's picture, with its tree beside or below. */
class PictureView {
  static GAP = 10;
  static SHORTEST_TREE = 80;

  constructor(pictures, track) {
    this.pictures = pictures;
    this.track = track;
    this.sketch = new Sketch(pictures, pictures.rowNames.length + pictures.columnNames.length > 0);
    this.names = pictures.isOneLine ? new Names(track.states.map(withoutType)) : null;
    this.tree = new TreeView(track, (state) => this.labelOf(state));
    this.surface = this.tree.surface;
    this.element = Page.el("div", { class: "pair" }, this.sketch.surface.canvas, this.surface.canvas);
  }

  /** A picture of several lines is no name, so its state goes by a number. */
  nameOf(state) {
    return this.pictures.isOneLine ? withoutType(this.track.states[state]) : `#${state + 1}`;
  }

  labelOf(state) {
    return this.names?.labels[state] ?? this.nameOf(state);
  }

  /** A small board for the queue, or null where a name says as much. */
  thumbnail() {
    return this.pictures.isOneLine ? null : new Sketch(this.pictures);
  }

  /** The tree is laid out afresh as it grows, so single changes are of no use to it. */
  change() {}

  prepare(width, height, colors) {
    const { GAP, SHORTEST_TREE } = PictureView;
    const beside = [width * 0.64, height];
    const above = [width, Math.min(height * 0.72, height - SHORTEST_TREE)];
    const isBeside = !this.pictures.isOneLine && width > 300
      && this.sketch.measure(...beside).line > this.sketch.measure(...above).line;
    this.element.classList.toggle("beside", isBeside);
    this.sketch.prepare(...(isBeside ? beside : above), colors);
    const taken = this.sketch.surface;
    if (isBeside) {
      this.tree.prepare(width - taken.width - GAP, height, colors);
    } else {
      this.tree.prepare(width, Math.min(height - taken.height - GAP, width * 0.75), colors);
    }
  }

  draw(cursor, move) {
    this.tree.draw(cursor, move);
  }

  showPicture(picture, previous) {
    this.sketch.show(picture, previous);
  }

  nodeAt(cursor, x, y) {
    return this.tree.nodeAt(cursor, x, y);
  }
}
