"use strict";

/** The scene of a graph: its vertices with their names and places, and its edges. */
class Graph {
  listsNames = true;
  longestQueue = 8;

  constructor(data, tape) {
    this.data = data;
    this.vertices = Array.from({ length: data.vertices }, () => ({
      name: withoutType(tape.text().replace(/\s+/g, " ").trim()),
      isGoal: tape.count() === 1,
      x: tape.number(Channel.COST),
      y: -tape.number(Channel.ESTIMATE),
    }));
    this.names = new Names(this.vertices.map(({ name }) => name));
    this.namesMoves = data.namesMoves;
    this.shortestStage = data.namesMoves ? 520 : 340;
    const arcs = new Map();
    while (!tape.ended) {
      const [from, to, cost] = [Channel.PARENT, Channel.STATE, Channel.COST].map((channel) => tape.number(channel));
      const action = tape.text();
      const opposite = arcs.get(`${to} ${from}`);
      if (opposite?.cost === cost && opposite.action === action) {
        opposite.isOneWay = false;
      } else {
        arcs.set(`${from} ${to}`, { from, to, cost, action, isOneWay: true });
      }
    }
    this.edges = [...arcs.values()];
    this.edges.forEach((edge) => (edge.hasOpposite = arcs.has(`${edge.to} ${edge.from}`)));
    const isWeighted = this.edges.some((edge) => edge.cost !== 1);
    this.edgesAt = this.vertices.map(() => []);
    for (const edge of this.edges) {
      edge.label = [shortened(edge.action, Names.LONGEST), isWeighted ? amount(edge.cost) : ""].filter(Boolean).join(": ");
      [edge.from, edge.to].forEach((vertex) => this.edgesAt[vertex].push(edge));
    }
    if (!data.mapped) {
      this.turnLengthways();
    }
  }

  readState(tape) {
    return tape.number(Channel.CELL);
  }

  readMove(tape) {
    return { action: tape.text() };
  }

  /** The edges that a move can take from a vertex, or into it if `backward`, each with its other end. */
  movesAt(vertex, backward) {
    return this.edgesAt[vertex]
      .filter((edge) => !edge.isOneWay || (backward ? edge.to : edge.from) === vertex)
      .map((edge) => ({ edge, other: edge.from === vertex ? edge.to : edge.from }));
  }

  /** An edge's two ends, moved to one side by `aside` if another edge runs the opposite way. */
  static endsOf({ from, to, hasOpposite }, points, aside) {
    const [a, b] = [points[from], points[to]];
    const angle = Math.atan2(b[1] - a[1], b[0] - a[0]);
    return hasOpposite ? [a, b].map(([x, y]) => [x - aside * Math.sin(angle), y + aside * Math.cos(angle)]) : [a, b];
  }

  /** Turns the graph so that it runs from left to right, with the start on the left. */
  turnLengthways() {
    const { vertices } = this;
    const mean = (value) => vertices.reduce((sum, vertex) => sum + value(vertex), 0) / vertices.length;
    const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
    const angle = Math.atan2(2 * mean(({ x, y }) => (x - midX) * (y - midY)), mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2)) / 2;
    const turned = ({ x, y }) => [
      (x - midX) * Math.cos(angle) + (y - midY) * Math.sin(angle),
      (y - midY) * Math.cos(angle) - (x - midX) * Math.sin(angle),
    ];
    const sign = turned(vertices[this.data.starts[0] ?? 0])[0] > 0 ? -1 : 1;
    vertices.forEach((vertex) => ([vertex.x, vertex.y] = turned(vertex).map((value) => sign * value)));
  }

  /** Each vertex's point in a box. A map keeps its shape; a layout may be stretched or stood on end. */
  placeIn(width, height, margin) {
    const { mapped } = this.data;
    const onEnd = !mapped && height > 1.1 * width;
    const points = this.vertices.map(({ x, y }) => (onEnd ? [y, x] : [x, y]));
    const axes = [width, height].map((length, axis) => {
      const [low, high] = [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]));
      return { length, middle: (low + high) / 2, scale: Math.min(Number.MAX_VALUE, (length - 2 * margin[axis]) / (high - low)) };
    });
    const most = Math.min(axes[0].scale, axes[1].scale) * (mapped ? 1 : 2);
    return points.map((point) => axes.map(({ length, middle, scale }, axis) => length / 2 + (point[axis] - middle) * Math.min(scale, most)));
  }
}
