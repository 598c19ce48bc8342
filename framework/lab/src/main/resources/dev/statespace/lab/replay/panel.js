"use strict";

/** One strategy's card: its result, its drawing and its figures, at a moment of the replay. */
class Panel {
  constructor(track, board) {
    const { el, number } = Page;
    const { name, strategy, reason, outcome, expanded } = track.data;
    this.track = track;
    this.view = board ? new BoardView(board, track) : new TreeView(track);
    this.cursor = new Cursor(track, (node, from, to) => this.view.change(node, from, to));
    this.readout = new Readout(track, this.view, board ? new PlaceName(this.view) : new Picture(track.states));
    this.badge = el("span", { class: "badge" });
    this.stage = el("div", { class: "stage" }, this.view.surface.canvas);
    this.element = el("section", { class: "card panel" },
      el("header", {},
        el("h2", { title: reason }, reason ? `${name} → ${strategy}` : name),
        this.badge,
        el("p", { class: "outcome" }, `${outcome} · ${number(expanded)}\u00a0expanded`)),
      this.stage,
      this.readout.element,
      el("footer", {}, this.notices().map((text) => el("p", { class: "notice" }, text))));

    const { canvas } = this.view.surface;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", `The search by ${name}, ${board ? "on the board" : "as a tree"}`);
    this.followPointer(canvas, (event) => this.view.nodeAt(this.cursor, event.offsetX, event.offsetY));
    this.readout.queue.forEach((row, place) => this.followPointer(row, () => this.readout.head[place] ?? NONE));
  }

  /** Fits the drawing to the card and the theme. */
  prepare(maxHeight, colors) {
    this.view.prepare(this.stage.clientWidth, maxHeight, colors);
    this.drawn = null;
  }

  /** A search that is over shows its whole solution, until `move` counts through it. */
  show(step, move) {
    const { track } = this;
    const over = step > track.steps;
    this.move = over ? Math.min(move ?? Infinity, track.moves) : NONE;
    const moment = `${Math.min(step, track.steps + 1)} ${this.move}`;
    if (moment === this.drawn) {
      return;
    }
    this.drawn = moment;
    this.cursor.seek(Math.min(step, track.steps));
    this.view.draw(this.cursor, this.move);
    this.readout.showCounts(this.cursor);
    this.showCurrent();

    const solved = track.moves !== NONE;
    const ending = solved ? "solution" : "none found";
    setText(this.badge, over ? ending : "searching");
    this.badge.className = `badge ${over ? (solved ? "solved" : "warning") : ""}`;
  }

  showCurrent() {
    const { cursor, readout } = this;
    if (this.move !== NONE) {
      readout.showMove(this.move);
    } else if (cursor.current !== NONE) {
      readout.showNode("expanding", cursor.current);
    } else if (cursor.nodes > 0) {
      readout.showNode("start", 0);
    } else {
      readout.showNothing();
    }
  }

  /** Shows the node that is pointed at in place of the current one. A tap's choice stays. */
  followPointer(element, nodeAt) {
    const show = (node) => (node === NONE ? this.showCurrent() : this.readout.showNode("under the pointer", node));
    element.addEventListener("pointermove", (event) => show(nodeAt(event)));
    element.addEventListener("pointerdown", (event) => show(nodeAt(event)));
    element.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show(NONE));
  }

  notices() {
    const { number } = Page;
    const { data, steps, moves } = this.track;
    const notices = [];
    if (data.cut) {
      notices.push(`Cut at ${number(data.events)} events: the replay shows the first ${number(steps)}`
        + ` of ${number(data.expanded)} expansions, then the result of the whole search.`);
    }
    if (moves !== NONE && moves < data.moves) {
      notices.push(`The page holds the first ${number(moves)} of the solution's ${number(data.moves)} moves.`);
    }
    return notices;
  }
}
