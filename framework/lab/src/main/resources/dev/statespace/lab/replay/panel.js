"use strict";

/** One strategy's card: its result, its drawing and its figures, at a moment of the replay. */
class Panel {
  constructor(track, scene, view) {
    const { el, number } = Page;
    const { name, strategy, reason, outcome, expanded } = track.data;
    this.track = track;
    this.view = view;
    this.cursor = new Cursor(track, (node, from, to) => this.view.change(node, from, to));
    this.narrator = new Narrator(track, this.view, scene);
    this.readout = new Readout(track, this.view, this.narrator.choice, scene.longestQueue ?? 4);
    this.badge = el("span", { class: "badge" });
    this.round = el("p", { class: "round" }, el("b"), " ", el("span"));
    this.round.hidden = track.rounds.length === 1;
    this.explanation = el("p", { class: "explanation" });
    this.stage = el("div", { class: "stage" }, this.view.element);
    this.element = el("section", { class: "card panel" },
      el("header", {},
        el("h2", { title: reason }, reason ? `${name} → ${strategy}` : name),
        this.badge,
        el("p", { class: "outcome" }, `${outcome} · ${number(expanded)}\u00a0expanded`),
        this.notices().map((text) => el("p", { class: "notice" }, text))),
      this.stage,
      el("div", { class: "story" }, this.round, this.explanation),
      this.readout.element);

    // The line's box grows but never shrinks, so that playing does not shake what is below it.
    new ResizeObserver(([{ contentRect }]) => (this.explanation.style.minHeight = `${contentRect.height}px`))
      .observe(this.explanation);

    const { canvas } = this.view.surface;
    canvas.classList.add("search");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", `The search by ${name}`);
    this.followPointer(canvas, (event) => this.view.nodeAt(this.cursor, event.offsetX, event.offsetY));
    for (const queue of this.readout.queues) {
      queue.entries.forEach((entry, place) => this.followPointer(entry, () => queue.head[place] ?? NONE));
    }
  }

  /** Fits the drawings to the card and the theme. */
  prepare(maxHeight, colors) {
    this.view.prepare(this.stage.clientWidth, maxHeight, colors);
    this.readout.queues.forEach((queue) => queue.prepare(colors));
    this.explanation.style.minHeight = "";
    this.drawn = null;
  }

  /**
   * A search that is over shows its whole solution, until `move` counts through it. One that was cut
   * short stays as the recording left it until then. In a hurry, steps pass too fast to be read.
   */
  show(step, move, isHurried) {
    const { track, narrator } = this;
    const over = step > track.steps;
    this.move = over && (move !== null || !track.data.cut) ? Math.min(move ?? Infinity, track.moves) : NONE;
    const isMoving = move !== null && this.move !== NONE;
    const moment = `${Math.min(step, track.steps + 1)} ${this.move} ${isMoving} ${isHurried}`;
    if (moment === this.drawn) {
      return;
    }
    this.drawn = moment;
    this.cursor.seek(Math.min(step, track.steps));
    this.view.draw(this.cursor, this.move, isHurried);
    this.readout.showCounts(this.cursor);
    this.showCurrent();
    narrator.round(this.cursor.step).forEach((text, part) => setText(this.round.children[part], text));
    // The solution of a search that was cut short may come from a later pass.
    this.round.style.visibility = over && track.data.cut ? "hidden" : "";
    setText(this.explanation, isMoving ? narrator.move(this.move) : over ? narrator.ending(this.cursor) : narrator.step(this.cursor));
    const [status, style] = over ? this.ending() : ["searching", ""];
    setText(this.badge, status);
    this.badge.className = `badge ${style}`;
  }

  ending() {
    const { data, moves } = this.track;
    if (data.cut || data.limited) {
      return [data.cut ? "cut short" : "stopped", "warning"];
    }
    return moves === NONE ? ["no solution", "warning"] : ["solution", "solved"];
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
      notices.push(`Cut short: only the first ${counted(steps, "expansion")} can be shown.`);
    }
    if (moves !== NONE && moves < data.moves) {
      notices.push(`The page holds the first ${number(moves)} of the solution's ${number(data.moves)} moves.`);
    }
    return notices;
  }
}
