"use strict";

/**
 * Draws a search on its board: the coloured cells, a path, and then the symbols and markers. Of
 * several layers, the current state's is drawn in large and the others in small.
 */
class BoardView {
  /** A path or a frontier with more cells is left to the pixels, since drawing it would drop frames. */
  static MOST_SHAPES = 2500;
  static SMALLEST_PLAIN_CELL = 3;
  static CAPTION = 26;
  static GAP = 10;

  constructor(board, track) {
    this.board = board;
    this.track = track;
    this.pixels = new BoardPixels(board, track);
    this.surface = new Surface();
    this.solution = track.solution.state.map((state) => track.states[state]);
    this.goals = board.goals.length > 0 ? board.goals : this.solution.slice(-1);
    this.arrows = new BoardArrows(board, this.solution.slice(0, BoardView.MOST_SHAPES + 1));
    this.element = this.surface.canvas;
    if (board.layers.length > 1) {
      const { el } = Page;
      this.strip = new LayerStrip(board);
      this.caption = el("div", { class: "layer" });
      this.element = el("div", { class: "pair" }, el("div", {}, this.caption, this.surface.canvas), this.strip.surface.canvas);
    }
  }

  nameOf(state) {
    return this.board.name(this.track.states[state]);
  }

  labelOf(state) {
    return this.nameOf(state);
  }

  change(node, from, to) {
    this.pixels.change(node, from, to);
  }

  prepare(width, maxHeight, colors) {
    this.colors = colors;
    this.layout = this.strip ? this.layOutLayers(width, maxHeight) : new BoardLayout(this.board, width, maxHeight);
    this.isFine = this.layout.cell < BoardView.SMALLEST_PLAIN_CELL;
    // A line gains nothing from points that are less than two pixels apart.
    this.stride = Math.max(1, Math.floor(2 / this.layout.cell));
    // Tiny walls at full strength are a noise that drowns the search.
    this.pixels.setColors(this.isFine ? { ...colors, wall: colors["fine-wall"] } : colors);
    this.lettering = new BoardLettering(this.board, this.goals, this.layout, colors);
    this.surface.resize(this.layout.width, this.layout.height);
  }

  /** Puts the small layers beside the large one or below it, whichever leaves that larger. */
  layOutLayers(width, height) {
    const { CAPTION, GAP } = BoardView;
    const beside = new BoardLayout(this.board, width * 0.82, height - CAPTION);
    const above = new BoardLayout(this.board, width, (height - CAPTION) * 0.8);
    const isBeside = beside.cell >= above.cell;
    this.element.classList.toggle("beside", isBeside);
    if (isBeside) {
      this.strip.prepare(Math.min(width - beside.width - GAP, beside.width * 0.7), beside.height + CAPTION, this.colors);
    } else {
      this.strip.prepare(width, Math.min(height - CAPTION - above.height - GAP, above.height * 0.6), this.colors);
    }
    return isBeside ? beside : above;
  }

  /** Draws the cursor's step, with the solution up to a move unless that is NONE. */
  draw(cursor, move, isHurried) {
    const { board, surface, layout, colors, track } = this;
    const solving = move !== NONE;
    const path = solving
      ? this.solution.slice(0, move + 1)
      : track.pathTo(cursor.current).map((node) => this.cellOf(node));
    const color = solving ? colors.solution : colors.text;
    const stroked = (solving ? this.solution : path).length <= BoardView.MOST_SHAPES * this.stride;
    const cellInPixels = layout.cell * devicePixelRatio;
    const images = this.pixels.render(stroked ? [] : path, color, cellInPixels < 1.25);
    const layer = board.layerOf(path.at(-1) ?? board.starts[0] ?? 0);
    // A search may change layers at every step, and to follow it at speed would only flicker.
    this.layer = isHurried && !solving ? Math.max(layer, this.layer ?? 0) : layer;

    surface.clear();
    // Sharp cells when each has room; otherwise an average, so that none is left out.
    surface.pen.imageSmoothingEnabled = cellInPixels < 2;
    surface.pen.drawImage(images[this.layer], 0, 0, layout.cell * board.columns, layout.cell * board.rows);
    if (this.isFine && cursor.frontierSize <= BoardView.MOST_SHAPES) {
      this.enlargeFrontier(cursor);
    }
    const hasArrows = stroked && solving && layout.cell >= BoardArrows.SMALLEST_CELL;
    if (stroked && solving && !hasArrows) {
      surface.strokeEdged(this.line(path), color, colors.surface, Math.max(2, layout.cell * (this.strip ? 0.1 : 0.22)));
    } else if (stroked && !solving) {
      surface.stroke(this.line(path), color, Math.max(1, layout.cell * 0.05));
    }
    surface.overlay(this.lettering.symbols);
    if (path.length > 0) {
      const ring = Surface.circle(layout.x(path.at(-1)), layout.y(path.at(-1)), Math.max(4, layout.cell * 0.45));
      surface.strokeEdged(ring, color, colors.surface, Math.max(2, layout.cell * 0.06));
    }
    surface.overlay(this.lettering.markersOf(this.layer));
    if (hasArrows) {
      this.arrows.draw(surface, layout, move, colors);
    }
    if (this.strip) {
      setText(this.caption, board.layers[this.layer]);
      this.strip.draw(images, this.layer);
    }
  }

  /** A frontier one tiny cell wide would not be seen. */
  enlargeFrontier(cursor) {
    const { surface, layout, colors, track } = this;
    const size = BoardView.SMALLEST_PLAIN_CELL - 1;
    for (const [backward, color] of [colors.frontier, colors["back-frontier"]].entries()) {
      surface.pen.fillStyle = color;
      for (const node of cursor.frontier.subarray(0, cursor.frontierSize)) {
        const cell = this.cellOf(node);
        if (track.backward[node] === backward && this.board.layerOf(cell) === this.layer) {
          surface.pen.fillRect(Math.round(layout.x(cell) - size / 2), Math.round(layout.y(cell) - size / 2), size, size);
        }
      }
    }
  }

  cellOf(node) {
    return this.track.states[this.track.state[node]];
  }

  /** The newest node in the cell at a point, or NONE. */
  nodeAt(cursor, x, y) {
    const { states, state } = this.track;
    const cell = this.layout.cellAt(x, y, this.layer);
    return state.subarray(0, cursor.nodes).findLastIndex((each) => states[each] === cell);
  }

  line(cells) {
    const line = new Path2D();
    for (const cell of cells.filter((each, index) => index % this.stride === 0 || index === cells.length - 1)) {
      line.lineTo(this.layout.x(cell), this.layout.y(cell));
    }
    return line;
  }
}
