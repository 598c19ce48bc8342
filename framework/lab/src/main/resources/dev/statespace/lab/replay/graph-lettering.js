"use strict";

/**
 * The labels of a graph's vertices and edges. Each has a home where it covers nothing, if there is
 * room. One that a step needs is written in any case, and the others make way for it.
 */
class GraphLettering {
  static MOST_LABELS = 260;
  static FARTHEST = 130;

  /** The `ends` choose their homes first, and then the vertices and edges of the `solution`. */
  constructor({ graph, points, radius, surface, colors }, ends, solution) {
    Object.assign(this, { graph, points, radius, surface, colors });
    this.size = Math.max(11, Math.min(15, radius * 1.1));
    this.namesAreInside = radius >= 8 && graph.names.labels.every((name) => [...name].length <= (radius >= 14 ? 3 : 2));
    const vertices = [...graph.vertices.keys()].filter((vertex) => this.isShown(vertex));
    const all = [...vertices, ...graph.edges].filter((item) => this.textOf(item) && this.isShown(item));
    /** Among this many vertices, labels would hide the search and point at nothing in particular. */
    this.isCrowded = vertices.length > GraphLettering.MOST_LABELS;
    this.discs = this.isCrowded ? [] : vertices.map((vertex) => this.boxAt(points[vertex], radius, radius));
    this.count = all.length;
    this.homes = new Map();
    const taken = [...this.discs];
    const wanted = this.isCrowded ? ends : [...ends, ...solution, ...all];
    for (const item of [...new Set(wanted.filter((each) => this.canHaveHome(each)))].slice(0, GraphLettering.MOST_LABELS)) {
      const home = this.firstFree(this.nearSpots(item), taken);
      if (home) {
        this.homes.set(item, home);
        taken.push(home);
      }
    }
  }

  /** A label that is longer than its edge could be taken for another's. */
  canHaveHome(item) {
    const fits = ({ from, to }) => 2 * this.halvesOf(item)[0] < Math.hypot(...this.points[from].map((at, axis) => at - this.points[to][axis]));
    return this.textOf(item) && this.isShown(item) && (!item.label || fits(item));
  }

  /** Writes the labels, and gives how many had to be left out. An item is an edge or a vertex's number. */
  draw(items) {
    const needed = new Set(items.filter((item) => this.textOf(item) && this.isShown(item)));
    const placed = new Map([...this.homes].filter(([item]) => needed.has(item)));
    for (const item of [...needed].filter((each) => !placed.has(each))) {
      const fixed = [...this.discs, ...placed.values()];
      const far = this.farSpots(item);
      placed.set(item, this.firstFree([...this.nearSpots(item), ...far], fixed) ?? this.firstFree(far, []) ?? far[0]);
    }
    const boxes = [...placed.values()];
    this.homes.forEach((home, item) => !needed.has(item) && this.firstFree([home], boxes) && placed.set(item, home));
    placed.forEach((box, item) => box.isFar && this.drawLeader(item, box));
    placed.forEach(({ x, y }, item) => {
      const color = item.label ? this.colors[needed.has(item) ? "accent" : "muted"] : this.colors.text;
      this.surface.write(this.textOf(item), x, y, this.sizeOf(item), color, { halo: this.colors.surface });
    });
    return this.count - placed.size;
  }

  drawLeader(item, { x, y }) {
    const line = new Path2D();
    line.moveTo(...this.anchorOf(item));
    line.lineTo(x, y);
    this.surface.stroke(line, this.colors.accent, 0.7);
  }

  textOf(item) {
    return item.label ?? (this.namesAreInside ? "" : this.graph.names.labels[item]);
  }

  sizeOf(item) {
    return item.label ? Math.max(10, this.size * 0.85) : this.size;
  }

  /** A vertex's point, or one that is part of the way along an edge. */
  anchorOf(item, part = 0.5) {
    if (typeof item === "number") {
      return this.points[item];
    }
    const [a, b] = Graph.endsOf(item, this.points, this.radius * 0.3 + 7);
    return a.map((at, axis) => at + part * (b[axis] - at));
  }

  isShown(item) {
    const [x, y] = this.anchorOf(item);
    return x >= 0 && y >= 0 && x <= this.surface.width && y <= this.surface.height;
  }

  halvesOf(item) {
    return [this.surface.widthOf(this.textOf(item), this.sizeOf(item)) / 2 + 1, this.sizeOf(item) / 2];
  }

  nearSpots(item) {
    const [half, tall] = this.halvesOf(item);
    if (item.label) {
      const [x, y] = this.anchorOf(item);
      const beside = item.action ? [] : [[x - half, y], [x + half, y], [x, y - tall], [x, y + tall]];
      return [...[0.5, 0.4, 0.6, 0.3, 0.7].map((part) => this.anchorOf(item, part)), ...beside].map((spot) => this.boxAt(spot, half, tall));
    }
    const [x, y] = this.points[item];
    const [across, down] = [this.radius + half + 5, this.radius + tall + 3];
    const neighbours = this.graph.edgesAt[item].map(({ from, to }) => this.points[from === item ? to : from]);
    // A name keeps out of the way of its vertex's edges, and is nearer to it than to a neighbour.
    const crowding = (box) => neighbours.reduce((most, [toX, toY]) =>
      Math.max(most, Math.cos(Math.atan2(toY - y, toX - x) - Math.atan2(box.y - y, box.x - x))), 0.5);
    const distance = (box, [atX, atY]) => Math.hypot(Math.max(0, Math.abs(box.x - atX) - half), Math.max(0, Math.abs(box.y - atY) - tall));
    return [[0, -down], [0, down], [across, 0], [-across, 0], [half, -down], [-half, -down], [half, down], [-half, down]]
      .map(([dx, dy]) => this.boxAt([x + dx, y + dy], half, tall))
      .filter((box) => neighbours.every((point) => distance(box, point) > distance(box, [x, y]) + 2))
      .sort((a, b) => crowding(a) - crowding(b));
  }

  /** In widening rings. A line leads back from such a spot. */
  farSpots(item) {
    const [[x, y], halves] = [this.anchorOf(item), this.halvesOf(item)];
    const spots = [];
    for (let distance = 16; distance <= GraphLettering.FARTHEST; distance += 12) {
      for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 8) {
        spots.push({ ...this.boxAt([x + distance * Math.sin(angle), y - distance * Math.cos(angle)], ...halves), isFar: true });
      }
    }
    return spots;
  }

  boxAt([x, y], half, tall) {
    return { x, y, half, tall };
  }

  firstFree(spots, taken) {
    const { width, height } = this.surface;
    return spots.find(({ x, y, half, tall }) => x >= half && y >= tall && x + half <= width && y + tall <= height
      && taken.every((box) => Math.abs(box.x - x) >= box.half + half || Math.abs(box.y - y) >= box.tall + tall));
  }
}
