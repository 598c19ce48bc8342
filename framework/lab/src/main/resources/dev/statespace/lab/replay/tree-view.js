"use strict";

/** Draws a search as the tree of its present round, for a puzzle that has no board. */
class TreeView {
  static SMALLEST_LABELLED_RADIUS = 6.5;
  static ROW_WITH_NAMES = 40;
  static ROW_WITH_MOVES = 54;

  constructor(track, nameOf) {
    this.track = track;
    this.nameOf = nameOf;
    this.layout = new TreeLayout(track);
    this.surface = new Surface();
    this.solution = this.nodesOfSolution();
  }

  prepare(width, height, colors) {
    this.colors = colors;
    this.surface.resize(width, Math.round(height));
    this.taken = new Uint8Array(Math.ceil(width + 1) * (this.surface.height + 1));
  }

  /** Draws the cursor's step, with the solution up to a move unless that is NONE. */
  draw(cursor, move) {
    const { surface, layout, colors, track } = this;
    this.first = track.roundAt(cursor.step).firstNode;
    layout.arrange(this.first, cursor.nodes, surface.width, surface.height);
    const radius = Math.min(12, Math.max(1.5, Math.min(layout.row, layout.column) * 0.44));
    const { edges, dots } = this.shapes(cursor);
    const solving = move !== NONE;
    const path = solving ? this.solution.slice(0, move + 1) : track.pathTo(cursor.current);
    const color = solving ? colors.solution : colors.text;

    surface.clear();
    surface.hairlines(edges, colors.edge);
    const drawPath = () => surface.strokeEdged(this.line(path), color, colors.surface, solving ? 3 : 1.5);
    const drawDots = () => dots.forEach((nodes, name) => this.drawDots(nodes, colors[name], radius));
    // Large dots sit on the line; small ones would only break it up.
    (radius > 3 ? [drawPath, drawDots] : [drawDots, drawPath]).forEach((draw) => draw());
    if (radius >= TreeView.SMALLEST_LABELLED_RADIUS) {
      this.label(cursor, radius);
    }
    const last = path.at(-1) ?? NONE;
    if (last !== NONE) {
      surface.stroke(Surface.circle(layout.x[last], layout.y[last], Math.max(5, radius + 1.5)), color, 2);
    }
  }

  /** The node nearest to a point, or NONE if none is close. */
  nodeAt(cursor, x, y) {
    let [nearest, least] = [NONE, 14];
    for (let node = this.first; node < cursor.nodes; node++) {
      const distance = Math.hypot(this.layout.x[node] - x, this.layout.y[node] - y);
      if (distance < least) {
        [nearest, least] = [node, distance];
      }
    }
    return nearest;
  }

  /** All the edges, and the nodes of each colour. Nodes that share a spot are drawn once. */
  shapes(cursor) {
    const { x, y } = this.layout;
    const names = ["earlier", "discarded", "frontier", "back-frontier", "expanded-late", "back-expanded-late", "again"];
    const dots = new Map(names.map((name) => [name, []]));
    const edges = new Path2D();
    const width = Math.ceil(this.surface.width + 1);
    this.taken.fill(0);
    for (let node = this.first; node < cursor.nodes; node++) {
      const name = this.track.colorOf(node, cursor.status[node]);
      const pixel = (Math.round(y[node]) & ~1) * width + (Math.round(x[node]) & ~1);
      const bit = 1 << names.indexOf(name);
      const parent = this.track.parent[node];
      if (this.taken[pixel] === 0 && parent !== NONE) {
        edges.moveTo(x[parent], y[parent]);
        edges.lineTo(x[node], y[node]);
      }
      if ((this.taken[pixel] & bit) === 0) {
        dots.get(name).push(node);
      }
      this.taken[pixel] |= bit;
    }
    return { edges, dots };
  }

  /** Where the leaves are crowded, the nodes above them may still have room to be round. */
  drawDots(nodes, color, usualRadius) {
    const { x, y } = this.layout;
    const { pen } = this.surface;
    pen.fillStyle = color;
    for (const node of nodes) {
      const radius = Math.max(usualRadius, Math.min(4, this.layout.roomOf(node) * 0.44));
      if (radius > 2) {
        pen.fill(Surface.circle(x[node], y[node], radius));
      } else {
        pen.fillRect(Math.round(x[node]) - 1, Math.round(y[node]) - 2, 2, 4);
      }
    }
  }

  /** Writes f in each node, its name below and its move above, where they fit. */
  label(cursor, radius) {
    const { track, layout, colors } = this;
    for (let node = this.first; node < cursor.nodes; node++) {
      const f = amount(track.cost[node] + track.estimate[node]);
      const ink = Surface.inkOn(colors[track.colorOf(node, cursor.status[node])]);
      if (f.length <= 3) {
        this.surface.write(f, layout.x[node], layout.y[node] + 0.5, radius * (f.length < 3 ? 1.05 : 0.8), ink);
      }
      const write = (text, x, y, color) => text && this.surface.widthOf(text, 11) < layout.leaves[node] * layout.column - 2
        && this.surface.write(text, x, y, 11, color, { halo: colors.surface });
      const parent = track.parent[node];
      if (layout.row >= TreeView.ROW_WITH_NAMES) {
        write(this.nameOf(track.state[node]), layout.x[node], Math.min(layout.y[node] + radius + 9, this.surface.height - 5), colors.muted);
      }
      if (layout.row >= TreeView.ROW_WITH_MOVES && parent !== NONE) {
        write(track.moveTo[node]?.action, layout.x[node], layout.y[node] - radius - 8, colors.accent);
      }
    }
  }

  /** A line through the nodes, broken where the tree lacks one. */
  line(nodes) {
    const line = new Path2D();
    let joined = false;
    // Points that are less than two pixels apart cost time and add nothing.
    const stride = Math.max(1, Math.floor(2 / this.layout.row));
    for (const node of nodes.filter((each, index) => index % stride === 0 || index === nodes.length - 1)) {
      if (node !== NONE) {
        line[joined ? "lineTo" : "moveTo"](this.layout.x[node], this.layout.y[node]);
      }
      joined = node !== NONE;
    }
    return line;
  }

  /** For each state of the solution, its node in the last tree, or NONE. */
  nodesOfSolution() {
    const { track } = this;
    const cheapest = new Map(track.solution.state.map((state) => [state, NONE]));
    const isBetter = (node, than) =>
      than === NONE || (track.backward[node] - track.backward[than] || track.cost[node] - track.cost[than]) < 0;
    for (let node = track.rounds.at(-1).firstNode; node < track.nodes; node++) {
      const state = track.state[node];
      if (cheapest.has(state) && isBetter(node, cheapest.get(state))) {
        cheapest.set(state, node);
      }
    }
    return track.solution.state.map((state) => cheapest.get(state));
  }
}
