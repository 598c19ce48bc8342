"use strict";

/** The results, the reader's choice among them, and how each measure is written. */
const Model = {
  puzzles: Page.data.puzzles,

  /** Every pairing's name, the strongest first. Its place decides its colour and shape in every chart. */
  pairings: [...new Set(Page.data.coverage.rows.flatMap(({ entries: [strategy] }) =>
    Page.data.puzzles.flatMap(({ series }) => series.filter((each) => each.strategy === strategy.text).map(({ name }) => name))))],

  /** The puzzles and the pairings that the reader is looking at. */
  chosen: Page.data.puzzles,
  hidden: new Set(),

  /** How each kind of axis is written. A logarithmic one has a base, and a floor since it has no zero. */
  scales: {
    SECONDS: { base: 10, floor: 1e-6, format: (v) => Model.scaled(v * 1e6, 1000, ["µs", "ms", "s"]) },
    COUNT: { base: 10, floor: 1, format: (v) => Model.compact(v) },
    BYTES: { base: 32, floor: 1, format: (v) => Model.scaled(v, 1024, ["B", "KiB", "MiB", "GiB"]) },
    WHOLE: { format: (v) => Page.number(v) },
    DECIMAL: { format: (v) => Page.number(v, 3) },
  },

  measures: {
    seconds: { title: "time", scale: "SECONDS" },
    expanded: { title: "expanded", scale: "COUNT" },
    stored: { title: "stored", scale: "COUNT" },
  },

  scaled(value, step, units) {
    let unit = 0;
    for (; unit < units.length - 1 && value >= step * 0.9995; unit++) {
      value /= step;
    }
    return `${Page.number(value.toPrecision(3), 3)} ${units[unit]}`;
  },

  compact: new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 }).format,

  seriesOf(puzzle, pairing) {
    return puzzle.series.find((series) => series.name === pairing);
  },

  /** A pairing's cells in which a search ended, each with its instance and a name for it. */
  measured(pairing, puzzles = Model.chosen) {
    return puzzles.flatMap((puzzle) =>
      (Model.seriesOf(puzzle, pairing)?.cells ?? [])
        .map((cell, i) => ({
          ...cell,
          instance: puzzle.instances[i],
          label: `${puzzle.title}, ${puzzle.instances[i].name}`,
        }))
        .filter((cell) => cell.seconds !== null));
  },

  /** The pairings that have something to draw for the chosen puzzles. */
  present() {
    return Model.pairings.filter((pairing) => Model.measured(pairing).length > 0);
  },

  shown() {
    return Model.present().filter((pairing) => !Model.hidden.has(pairing));
  },

  /** Colours repeat after eight, but never with the same shape until the thirty-third. */
  look(pairing) {
    const index = Model.pairings.indexOf(pairing);
    const round = Math.floor(index / 8);
    return {
      color: Page.series(index),
      symbol: ["circle", "rect", "triangle", "diamond"][(index + round) % 4],
      dash: ["solid", "dashed", "dotted"][round % 3],
    };
  },

  /** A pairing's mark, to stand before its name. */
  marked(pairing) {
    const { color, symbol } = Model.look(pairing);
    return Page.el("span", { class: `mark ${symbol}`, style: `background: ${color}` });
  },

  plural(count, one, many = `${one}s`) {
    return `${Page.number(count)} ${count === 1 ? one : many}`;
  },
};
