"use strict";

/** Draws a search on its board: the coloured cells, a path, and then the symbols and markers. */
class BoardView {
  /** A path or a frontier with more cells is left to the pixels, since drawing it would drop frames. */
  static MOST_SHAPES = 2500;
  static SMALLEST_PLAIN_CELL = 3;

  constructor(board, track) {
    this.board = board;
    this.track = track;
    this.pixels = new BoardPixels(board, track);
    this.surface = new Surface();
    this.solution = track.solution.state.map((state) => track.states[state]);
    this.goals = board.goals.length > 0 ? board.goals : this.solution.slice(-1);
  }

  nameOf(state) {
    return this.board.name(this.track.states[state]);
  }

  change(node, from, to) {
    this.pixels.change(node, from, to);
  }

  prepare(width, maxHeight, colors) {
    this.colors = colors;
    this.layout = new BoardLayout(this.board, width, maxHeight);
    this.isFine = this.layout.cell < BoardView.SMALLEST_PLAIN_CELL;
    // A line gains nothing from points that are less than two pixels apart.
    this.stride = Math.max(1, Math.floor(2 / this.layout.cell));
    // Tiny walls at full strength are a noise that drowns the search.
    this.pixels.setColors(this.isFine ? { ...colors, wall: colors["fine-wall"] } : colors);
    this.lettering = new BoardLettering(this.board, this.goals, this.layout, colors);
    this.surface.resize(this.layout.width, this.layout.height);
  }

  /** Draws the cursor's step, with the solution up to a move unless that is NONE. */
  draw(cursor, move) {
    const { surface, layout, colors, track } = this;
    const solving = move !== NONE;
    const path = solving
      ? this.solution.slice(0, move + 1)
      : track.pathTo(cursor.current).map((node) => this.cellOf(node));
    const color = solving ? colors.solution : colors.text;
    const stroked = (solving ? this.solution : path).length <= BoardView.MOST_SHAPES * this.stride;
    const cellInPixels = layout.cell * devicePixelRatio;

    surface.clear();
    // Sharp cells when each has room; otherwise an average, so that none is left out.
    surface.pen.imageSmoothingEnabled = cellInPixels < 2;
    this.pixels.render(stroked ? [] : path, color, cellInPixels < 1.25).forEach((image, layer) =>
      surface.pen.drawImage(image, layout.left(layer), layout.top(layer), layout.layerWidth, layout.layerHeight));
    if (this.isFine && cursor.frontierSize <= BoardView.MOST_SHAPES) {
      this.enlargeFrontier(cursor);
    }
    surface.overlay(this.lettering.symbols);
    if (stroked && solving) {
      surface.strokeEdged(this.line(path), color, colors.surface, Math.max(2, layout.cell * 0.22));
    } else if (stroked) {
      surface.stroke(this.line(path), color, Math.max(1, layout.cell * 0.07));
    }
    if (path.length > 0) {
      const ring = Surface.circle(layout.x(path.at(-1)), layout.y(path.at(-1)), Math.max(4, layout.cell * 0.42));
      surface.strokeEdged(ring, color, colors.surface, 2);
    }
    surface.overlay(this.lettering.markers);
  }

  /** A frontier one tiny cell wide would not be seen. */
  enlargeFrontier(cursor) {
    const { surface, layout, colors, track } = this;
    const size = BoardView.SMALLEST_PLAIN_CELL - 1;
    for (const [backward, color] of [colors.frontier, colors["back-frontier"]].entries()) {
      surface.pen.fillStyle = color;
      for (const node of cursor.frontier.subarray(0, cursor.frontierSize)) {
        if (track.backward[node] === backward) {
          const cell = this.cellOf(node);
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
    const cell = this.layout.cellAt(x, y);
    return state.subarray(0, cursor.nodes).findLastIndex((each) => states[each] === cell);
  }

  /** A move into another layer is drawn in the layer that it leaves; the line goes on in the next. */
  line(cells) {
    const { board, layout } = this;
    const line = new Path2D();
    let layer = NONE;
    for (const cell of cells.filter((each, index) => index % this.stride === 0 || index === cells.length - 1)) {
      if (layer !== NONE) {
        line.lineTo(layout.x(cell, layer), layout.y(cell, layer));
      }
      if (board.layerOf(cell) !== layer) {
        layer = board.layerOf(cell);
        line.moveTo(layout.x(cell), layout.y(cell));
      }
    }
    return line;
  }
}
