"use strict";

/** Draws a search on its graph: the edges, the vertices in their colours, a path, and the names. */
class GraphView {
  /** A vertex with nodes of several kinds takes the last of these that it has. */
  static COLORS = ["floor", "earlier", "discarded", "back-expanded-late", "expanded-late", "again", "back-frontier", "frontier"];
  /** No more of a path, or of the moves from one vertex, are labelled against the lack of room. */
  static MOST_NEEDED = 24;

  constructor(graph, track) {
    this.graph = graph;
    this.track = track;
    this.surface = new Surface();
    this.edges = new Surface();
    this.solution = track.solution.state.map((state) => track.states[state]);
    this.zoom = new Zoom(this.surface, () => this.points[this.focus], () => {
      this.layOut();
      this.draw(...this.moment);
    });
    this.element = Page.el("div", {}, this.surface.canvas, this.zoom.element);
    this.counts = new Int32Array(graph.vertices.length * GraphView.COLORS.length);
  }

  nameOf(state) {
    return this.graph.vertices[this.track.states[state]].name;
  }

  labelOf(state) {
    return this.graph.names.labels[this.track.states[state]];
  }

  vertexOf(node) {
    return this.track.states[this.track.state[node]];
  }

  change(node, from, to) {
    for (const [status, amount] of [[from, -1], [to, 1]]) {
      const color = GraphView.COLORS.indexOf(this.track.colorOf(node, status));
      if (color > 0 && status !== Status.REPLACED) {
        this.counts[this.vertexOf(node) * GraphView.COLORS.length + color] += amount;
      }
    }
  }

  prepare(width, maxHeight, colors) {
    const height = Math.round(Math.min(maxHeight - this.zoom.element.offsetHeight, width * 1.6));
    this.colors = colors;
    this.surface.resize(width, height);
    this.edges.resize(width, height);
    const radius = this.radiusAt(1);
    this.wholePoints = this.graph.placeIn(width, height, [radius + 22, radius + 18]);
    this.layOut();
  }

  radiusAt(scale) {
    const { graph, surface } = this;
    const room = scale * Math.sqrt((surface.width * surface.height) / graph.vertices.length);
    return Math.max(1.5, graph.names.labels.some((name) => name.length > 3) ? Math.min(12, room * 0.08) : Math.min(22, room * 0.2));
  }

  layOut() {
    const { graph } = this;
    this.radius = this.radiusAt(this.zoom.scale);
    this.points = this.wholePoints.map((point) => this.zoom.place(point));
    const goals = [...graph.vertices.keys()].filter((vertex) => graph.vertices[vertex].isGoal);
    this.lettering = new GraphLettering(this, [...graph.data.starts, ...goals], this.along(this.solution, false));
    this.drawEdges();
  }

  /** A path's vertices, and then its edges. */
  along(path, backward) {
    const edgeTo = (vertex, index) => this.graph.movesAt(path[index], backward).find(({ other }) => other === vertex)?.edge;
    return [...path, ...path.slice(1).map(edgeTo).filter(Boolean)];
  }

  /** What must be labelled: the path, and during the search the moves from its end. */
  neededBy(path, node) {
    if (this.lettering.isCrowded) {
      return path.slice(-1);
    }
    const backward = node !== NONE && this.track.backward[node] === 1;
    const moves = node === NONE ? [] : this.graph.movesAt(path.at(-1), backward).slice(0, GraphView.MOST_NEEDED);
    return [...this.along(path.slice(-GraphView.MOST_NEEDED), backward), ...moves.flatMap(({ edge, other }) => [other, edge])];
  }

  drawEdges() {
    const { points, radius, colors } = this;
    const [lines, heads] = [new Path2D(), new Path2D()];
    for (const edge of this.graph.edges) {
      const [from, to] = Graph.endsOf(edge, points, radius * 0.3);
      lines.moveTo(...from);
      lines.lineTo(...to);
      if (edge.isOneWay && radius >= 4) {
        Surface.arrowhead(heads, from, Surface.toward(to, from, radius + 1), Math.min(11, radius + 2));
      }
    }
    this.edges.clear();
    this.edges.stroke(lines, colors["graph-edge"], radius >= 4 ? 1.4 : 0.6);
    this.edges.fill(heads, colors.muted);
  }

  /** Draws the cursor's step, with the solution up to a move unless that is NONE. */
  draw(cursor, move) {
    const { surface, points, radius, colors, track, lettering } = this;
    this.moment = [cursor, move];
    const path = move === NONE
      ? track.pathTo(cursor.current).map((node) => this.vertexOf(node))
      : this.solution.slice(0, move + 1);
    const color = move === NONE ? colors.text : colors.solution;
    const line = new Path2D();
    path.forEach((vertex) => line.lineTo(...points[vertex]));
    const drawPath = () => surface.strokeEdged(line, color, colors.surface, move === NONE ? 2 : Math.min(5, 2 + radius / 4));
    const drawVertices = () => (radius > 2 ? points.forEach((point, vertex) => this.drawVertex(vertex)) : this.drawDots());

    surface.clear();
    surface.overlay(this.edges);
    // Large vertices sit on the line; small ones would only break it up.
    (radius > 4 ? [drawPath, drawVertices] : [drawVertices, drawPath]).forEach((draw) => draw());
    this.graph.data.starts.forEach((vertex) => this.pointTo(vertex));
    if (path.length > 0) {
      const [x, y] = points[path.at(-1)];
      surface.strokeEdged(Surface.circle(x, y, Math.max(5, radius + 2)), color, colors.surface, 3);
    }
    this.focus = path.at(-1) ?? this.graph.data.starts[0] ?? 0;
    const hidden = lettering.draw(this.neededBy(path, move === NONE ? cursor.current : NONE));
    setText(this.zoom.note, hidden > 0 ? `Zoom in for ${counted(hidden, "more label")}` : "");
  }

  /** Marks a start as the diagram of an automaton does. */
  pointTo(vertex) {
    const [x, y] = this.points[vertex];
    const arrow = new Path2D();
    [[2, 0], [11, -6], [11, 6]].forEach(([left, down]) => arrow.lineTo(x - this.radius - left, y + down));
    this.surface.fill(arrow, this.colors.sought);
  }

  /** The place in COLORS of a vertex's colour. */
  shadeOf(vertex) {
    const { length } = GraphView.COLORS;
    let shade = length - 1;
    while (shade > 0 && this.counts[vertex * length + shade] === 0) {
      shade--;
    }
    return shade;
  }

  /** Thousands of vertices are drawn a colour at a time, and those not yet reached not at all. */
  drawDots() {
    const { surface: { pen }, points, radius } = this;
    const shades = Uint8Array.from(points, (point, vertex) => this.shadeOf(vertex));
    for (let shade = 1; shade < GraphView.COLORS.length; shade++) {
      pen.fillStyle = this.colors[GraphView.COLORS[shade]];
      for (let vertex = shades.indexOf(shade); vertex >= 0; vertex = shades.indexOf(shade, vertex + 1)) {
        pen.fillRect(Math.round(points[vertex][0] - radius), Math.round(points[vertex][1] - radius), 3, 3);
      }
    }
    this.graph.vertices.forEach(({ isGoal }, vertex) => isGoal && this.drawVertex(vertex));
  }

  drawVertex(vertex) {
    const { surface, radius, colors, graph } = this;
    const [x, y] = this.points[vertex];
    const color = colors[GraphView.COLORS[this.shadeOf(vertex)]];
    const { isGoal } = graph.vertices[vertex];
    const disc = Surface.circle(x, y, radius);
    surface.fill(disc, color);
    surface.stroke(disc, colors["graph-edge"], 1);
    if (isGoal) {
      surface.stroke(Surface.circle(x, y, radius + 2.5), colors.sought, 3);
    }
    if (this.lettering.namesAreInside) {
      surface.write(graph.names.labels[vertex], x, y + radius * 0.06, radius * 1.1, Surface.inkOn(color), { room: radius * 1.7 });
    }
  }

  /** The newest node at the vertex nearest to a point, or NONE. */
  nodeAt(cursor, x, y) {
    let [nearest, least] = [NONE, this.radius + 8];
    for (let node = 0; node < cursor.nodes; node++) {
      const [atX, atY] = this.points[this.vertexOf(node)];
      const distance = Math.hypot(atX - x, atY - y);
      if (distance <= least) {
        [nearest, least] = [node, distance];
      }
    }
    return nearest;
  }
}
