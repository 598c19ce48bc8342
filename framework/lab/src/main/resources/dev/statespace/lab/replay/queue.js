"use strict";

/** The head of one direction's frontier, in order: as small boards, or else as rows of a table. */
class Queue {
  static MOST_BOARDS = 6;
  static GAP = 6;

  constructor(track, view, choice, backward, longest) {
    const { el } = Page;
    this.track = track;
    this.view = view;
    this.choice = choice;
    this.backward = backward;
    this.head = [];
    this.name = track.hasBackward ? `${backward ? "backward" : "forward"} queue` : "queue, next first";
    this.heading = el("span");
    this.rest = el("div", { class: "caption rest" });
    if (view.thumbnail?.()) {
      this.sketches = Array.from({ length: Queue.MOST_BOARDS }, () => view.thumbnail());
      this.entries = this.sketches.map((sketch) => el("li", {}, sketch.surface.canvas, el("b", { class: "name" }), el("span")));
      this.element = el("div", { class: "queue" }, el("div", { class: "caption" }, this.heading), el("ol", {}, this.entries), this.rest);
    } else {
      this.columns = [...new Set([...(track.isInformed ? ["g", "h", "f"] : ["g"]), choice.column])];
      const style = (name) => (name === choice.column ? "number" : "number minor");
      this.entries = Array.from({ length: Math.min(longest, this.greatestSize()) }, () =>
        el("tr", {}, el("td", { class: "name" }), this.columns.map((name) => el("td", { class: style(name) }))));
      const headings = this.columns.map((name) => el("th", { class: style(name), "data-column": name }, name === "g" ? track.gName : name));
      this.element = el("div", { class: "queue" },
        el("table", {}, el("thead", {}, el("tr", {}, el("th", {}, this.heading), headings)), el("tbody", {}, this.entries)), this.rest);
    }
    this.length = this.entries.length;
  }

  greatestSize() {
    const cursor = new Cursor(this.track, () => {});
    let most = 1;
    for (let step = 0; step <= this.track.steps; step++) {
      cursor.seek(step);
      most = Math.max(most, cursor.waiting[this.backward]);
    }
    return most;
  }

  /** Shows as many boards as have room to be read. */
  prepare(colors) {
    if (this.sketches) {
      const room = this.element.clientWidth + Queue.GAP;
      const tallest = innerHeight > 850 ? 104 : 78;
      const wanted = Math.max(70, this.sketches[0].measure(150, tallest).width * 0.9);
      this.length = Math.max(2, Math.min(Queue.MOST_BOARDS, Math.floor(room / (wanted + Queue.GAP))));
      this.element.style.setProperty("--boards", this.length);
      this.sketches.forEach((sketch) => sketch.prepare(room / this.length - Queue.GAP, tallest, colors));
      this.entries.forEach((entry, place) => (entry.hidden = place >= this.length));
    }
  }

  show(cursor) {
    const { track } = this;
    const key = this.choice.keyAt(cursor);
    this.head = cursor.head(this.length, this.backward, key);
    const isNext = track.hasBackward && this.head[0] === track.expandedAt[cursor.step + 1];
    setText(this.heading, isNext ? `▸ ${this.name}` : this.name);
    this.heading.classList.toggle("next", isNext);
    const unseen = cursor.waiting[this.backward] - this.head.length;
    setText(this.rest, unseen > 0 ? `and ${Page.number(unseen)} more` : "");
    this.entries.slice(0, this.length).forEach((entry, place) => {
      const node = this.head[place];
      const texts = node === undefined ? [] : [this.view.labelOf(track.state[node]), ...this.figuresOf(node, key)];
      entry.querySelectorAll("td, b, span").forEach((cell, column) => setText(cell, texts[column] ?? ""));
      this.sketches?.[place].show(node === undefined ? "" : track.pictureOf(node));
    });
  }

  figuresOf(node, key) {
    const values = { ...this.track.valuesOf(node), key: key(node) };
    const { column } = this.choice;
    return this.columns?.map((name) => amount(values[name])) ?? [`${column === "g" ? this.track.gName : column} ${amount(values[column])}`];
  }
}
