"use strict";

/** A cost or an estimate, short enough for a narrow column. */
function amount(value) {
  const size = Math.abs(value);
  if (Number.isNaN(value)) {
    return "–";
  }
  if (size !== 0 && size !== Infinity && (size < 0.01 || size >= 1e9)) {
    return value.toExponential(1);
  }
  return String(Number(value.toFixed(2)));
}

/** Leaves unchanged text alone, since each write makes the browser lay the text out again. */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** The figures under a drawing: the current state with g, h and f, the counts, and the queue. */
class Readout {
  static QUEUE_ROWS = 4;

  constructor(track, view, picture) {
    const { el } = Page;
    this.track = track;
    this.view = view;
    this.picture = picture;
    this.hasBackward = track.backward.includes(1);
    this.figures = {};
    this.caption = el("div", { class: "caption" });
    this.queue = Array.from({ length: Readout.QUEUE_ROWS }, () =>
      el("tr", {}, el("td"), [1, 2, 3].map(() => el("td", { class: "number" }))));

    const counts = ["expanded", "reached", "frontier"];
    const extras = [
      track.rounds.length > 1 && "bound",
      track.again.includes(1) && "again",
      track.improvements.length > 1 && "best",
    ];
    const headings = ["g", "h", "f"].map((name) => el("th", { class: "number" }, name));
    this.element = el("div", { class: "readout" },
      el("div", { class: "current" }, el("div", {}, this.caption, picture.element), this.list("values", ["g", "h", "f"])),
      this.list("counts", [...counts, ...extras.filter(Boolean)]),
      el("table", { class: "queue" },
        el("thead", {}, el("tr", {}, el("th", {}, "head of the queue"), headings)),
        el("tbody", {}, this.queue)));
    this.sizeColumns();
  }

  showCounts(cursor) {
    const { track } = this;
    this.set(Page.number, {
      expanded: cursor.step,
      reached: cursor.nodes,
      frontier: cursor.frontierSize,
      again: cursor.expandedAgain,
    });
    this.set(amount, {
      bound: track.roundAt(cursor.step).bound ?? NaN,
      best: track.improvements.findLast((each) => each.step <= cursor.step)?.cost ?? NaN,
    });
    this.head = this.headOf(cursor);
    this.queue.forEach((row, place) => {
      const node = this.head[place];
      const texts = node === undefined ? [] : [this.nameOf(node), ...Object.values(this.valuesOf(node)).map(amount)];
      [...row.cells].forEach((cell, column) => setText(cell, texts[column] ?? ""));
    });
  }

  showNode(caption, node) {
    const { backward, state, parent } = this.track;
    const direction = backward[node] ? ", from the goal" : "";
    this.showState(caption + direction, state[node], state[parent[node]], this.valuesOf(node));
  }

  showMove(move) {
    const { state, cost, action } = this.track.solution;
    const caption = move === 0 ? "start" : `move ${Page.number(move)}: ${action[move]}`;
    this.showState(caption, state[move], state[move - 1], { g: cost[move], h: NaN, f: NaN });
  }

  showNothing() {
    this.caption.textContent = "no state was searched";
    this.picture.element.textContent = "";
    this.set(amount, { g: NaN, h: NaN, f: NaN });
  }

  showState(caption, state, previous, values) {
    setText(this.caption, caption);
    this.picture.show(state, previous);
    this.set(amount, values);
  }

  /** Two frontiers have no order between them, so they share the rows. */
  headOf(cursor) {
    const rows = Readout.QUEUE_ROWS;
    const forward = cursor.head(rows, 0);
    const backward = this.hasBackward ? cursor.head(rows, 1) : [];
    return [...forward.slice(0, Math.max(rows / 2, rows - backward.length)), ...backward];
  }

  nameOf(node) {
    const arrow = this.track.backward[node] ? "← " : "→ ";
    return (this.hasBackward ? arrow : "") + this.view.nameOf(this.track.state[node]);
  }

  valuesOf(node) {
    const [g, h] = [this.track.cost[node], this.track.estimate[node]];
    return { g, h, f: g + h };
  }

  set(format, values) {
    for (const [name, value] of Object.entries(values)) {
      if (name in this.figures) {
        setText(this.figures[name], format(value));
      }
    }
  }

  list(kind, names) {
    const { el } = Page;
    return el("dl", { class: kind }, names.map((name) => {
      this.figures[name] = el("dd", { "data-figure": name });
      return el("div", {}, el("dt", {}, name), this.figures[name]);
    }));
  }

  /** Fits g, h and f to the widest of a sample, so that their columns hold still. */
  sizeColumns() {
    const { nodes } = this.track;
    const digits = { g: 1, h: 1, f: 1 };
    for (let node = nodes - 1; node >= 0; node -= Math.ceil(nodes / 500)) {
      for (const [name, value] of Object.entries(this.valuesOf(node))) {
        digits[name] = Math.max(digits[name], amount(value).length);
      }
    }
    this.element.querySelectorAll(".values div, th.number").forEach((column) =>
      column.style.setProperty("--digits", digits[column.textContent]));
  }
}
