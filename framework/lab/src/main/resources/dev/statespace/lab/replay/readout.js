"use strict";

/** The figures under a drawing: the current state with g, h and f, the queues, and the counts. */
class Readout {
  constructor(track, view, choice, longestQueue) {
    const { el } = Page;
    this.track = track;
    this.view = view;
    this.figures = {};
    this.caption = el("div", { class: "caption" });
    this.state = el("div", { class: "state" });
    this.queues = (track.hasBackward ? [0, 1] : [0]).map((backward) => new Queue(track, view, choice, backward, longestQueue));

    const counts = [
      "expanded",
      "reached",
      "frontier",
      track.again.includes(1) && "re-expanded",
      track.improvements.length > 1 && "best",
    ];
    this.element = el("div", { class: "readout" },
      el("div", { class: "current" }, el("div", {}, this.caption, this.state), this.list("values", track.isInformed ? ["g", "h", "f"] : ["g"])),
      el("div", { class: "queues" }, this.queues.map((queue) => queue.element)),
      this.list("counts", counts.filter(Boolean)));
    this.sizeColumns();
  }

  showCounts(cursor) {
    this.set(Page.number, {
      expanded: cursor.step,
      reached: cursor.nodes,
      frontier: cursor.frontierSize,
      "re-expanded": cursor.expandedAgain,
    });
    this.set(amount, { best: this.track.bestBy(cursor.step) });
    this.queues.forEach((queue) => queue.show(cursor));
  }

  showNode(caption, node) {
    const { track } = this;
    const parent = track.parent[node];
    const action = track.moveTo[node]?.action;
    const origin = track.backward[node] ? ", from the goal" : action ? `, after ${action}` : "";
    this.showState(caption + origin, this.view.nameOf(track.state[node]), track.valuesOf(node), track.gName);
    this.view.showPicture?.(track.pictureOf(node), parent === NONE ? undefined : track.pictureOf(parent));
  }

  showMove(move) {
    const { state, cost, action, picture } = this.track.solution;
    const caption = move === 0 ? "start" : `move ${Page.number(move)}: ${action[move]}`;
    this.showState(caption, this.view.nameOf(state[move]), { g: cost[move], h: NaN, f: NaN });
    this.view.showPicture?.(picture[move], picture[move - 1]);
  }

  showNothing() {
    this.showState("no state was searched", "", { g: NaN, h: NaN, f: NaN });
    this.view.showPicture?.(this.track.states[0] ?? "");
  }

  showState(caption, name, values, gName = "g") {
    setText(this.figures.g.previousSibling, gName);
    setText(this.caption, caption);
    setText(this.state, name);
    this.set(amount, values);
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
      return el("div", { "data-column": name }, el("dt", {}, name), this.figures[name]);
    }));
  }

  /** Fits g, h and f to the widest of a sample, so that their columns hold still. */
  sizeColumns() {
    const { nodes } = this.track;
    const digits = { g: this.track.gName.length, h: 1, f: 1, key: 3 };
    for (let node = nodes - 1; node >= 0; node -= Math.ceil(nodes / 500)) {
      for (const [name, value] of Object.entries({ ...this.track.valuesOf(node), key: this.track.priority[node] })) {
        digits[name] = Math.max(digits[name], amount(value).length);
      }
    }
    this.element.querySelectorAll(".values div, th.number").forEach((column) =>
      column.style.setProperty("--digits", digits[column.dataset.column]));
  }
}
