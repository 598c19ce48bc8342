"use strict";

/** The four charts. Each draws the reader's present choice afresh. */
const Charts = {
  choice: (id) => document.getElementById(id).value,

  caption(id, text) {
    document.querySelector(`#${id} .caption`).textContent = text;
  },

  solved() {
    const { format } = Model.measures.seconds;
    const series = Model.shown().map((pairing) => {
      const cells = Model.measured(pairing).filter((cell) => cell.solved).sort((a, b) => a.seconds - b.seconds);
      const data = cells.map((cell, i) => ({
        value: [Model.value(cell, "seconds"), i + 1],
        tip: [pairing, `${i + 1} solved within ${format(cell.seconds)} each`, cell.label],
      }));
      return { ...Plot.line(pairing, data), step: "end" };
    });
    Plot.draw("solved", {
      xAxis: Plot.logAxis("seconds", Charts.coordinates(series, 0), "time for one instance"),
      yAxis: { ...Plot.axis("value", "instances solved"), minInterval: 1 },
      series,
      summary: series.map((each) => `${each.name} solved ${each.data.length}`).join("; "),
    });
  },

  scatter() {
    const [across, up, measure] = ["scatter-x", "scatter-y", "scatter-measure"].map(Charts.choice);
    const { name, format } = Model.measures[measure];
    const others = new Map(Model.measured(up).map((cell) => [cell.instance, cell]));
    const figure = (pairing, cell) => `${pairing}: ${format(cell[measure])}${cell.solved ? "" : ", unsolved"}`;
    const data = Model.measured(across).filter((x) => others.has(x.instance)).map((x) => {
      const y = others.get(x.instance);
      const solved = x.solved && y.solved;
      return {
        value: [Model.value(x, measure), Model.value(y, measure)],
        solved,
        itemStyle: Plot.fill(Page.color("accent"), solved),
        tip: [x.label, figure(up, y), figure(across, x)],
      };
    });
    const values = data.flatMap((point) => point.value);
    const xAxis = Plot.logAxis(measure, values, `${across}: ${name}`);
    const diagonal = {
      type: "line",
      data: data.length ? [[xAxis.min, xAxis.min], [xAxis.max, xAxis.max]] : [],
      symbol: "none",
      silent: true,
      lineStyle: { color: Page.color("muted"), type: "dashed", width: 1 },
    };
    const both = data.filter((point) => point.solved);
    const lower = both.filter(({ value: [x, y] }) => y < x).length;
    const summary = `Below the line, ${up} needs less than ${across}: on ${lower} of the ${both.length} that both solved.`;
    Charts.caption("scatter", summary + (both.length < data.length ? " Hollow marks stopped at a limit." : ""));
    Plot.draw("scatter", {
      xAxis,
      yAxis: Plot.logAxis(measure, values, `${up}: ${name}`),
      series: [{ type: "scatter", data, symbolSize: data.length > 200 ? 5 : 10 }, diagonal],
      summary,
    });
  },

  /** Only a generator knows a size. For other instances the best cost stands in for one. */
  growth() {
    const puzzle = Model.puzzles[Charts.choice("growth-puzzle")];
    const measure = Charts.choice("growth-measure");
    const { name, format } = Model.measures[measure];
    const [field, scale] = Charts.hasSizes(puzzle) ? ["size", "size"] : ["cost", "cost of the best solution"];
    const series = Model.shown().map((pairing) => {
      const bySize = new Map();
      for (const cell of Model.measured(pairing, [puzzle])) {
        const size = cell.instance[field];
        if (size !== null) {
          (bySize.get(size) ?? bySize.set(size, []).get(size)).push(cell);
        }
      }
      // A mean of only the instances that were solved would flatter the strategy.
      const data = [...bySize].filter(([, cells]) => cells.every((cell) => cell.solved)).map(([size, cells]) => {
        const mean = Math.exp(cells.reduce((sum, cell) => sum + Math.log(Model.value(cell, measure)), 0) / cells.length);
        const basis = Model.plural(cells.length, "instance");
        return { value: [size, mean], tip: [pairing, `${scale} ${Page.number(size)}, ${basis}`, `${name}: ${format(mean)}`] };
      });
      return Plot.line(pairing, data.sort((a, b) => a.value[0] - b.value[0]));
    });
    Charts.caption("growth", field === "size"
      ? "Geometric means at each generated size, where the strategy solved every instance."
      : "These instances were not generated at several sizes, so their cost stands in for one.");
    Plot.draw("growth", {
      xAxis: { ...Plot.axis("value", scale), scale: true, minInterval: field === "size" ? 1 : 0 },
      yAxis: Plot.logAxis(measure, Charts.coordinates(series, 1)),
      series,
      summary: `${name} against ${scale} for ${puzzle.sheet.title}`,
    });
  },

  hasSizes(puzzle) {
    return new Set(puzzle.instances.map(({ size }) => size).filter((size) => size !== null)).size > 1;
  },

  memory() {
    const { format } = Model.measures.peakBytes;
    const pairings = Model.shown();
    const series = pairings.map((pairing, row) => {
      const { color, symbol } = Model.look(pairing);
      const data = Model.measured(pairing).filter((cell) => cell.peakBytes > 0).map((cell) => ({
        value: [Model.value(cell, "peakBytes"), row],
        itemStyle: Plot.fill(color, cell.solved),
        tip: [pairing, cell.label, `${format(cell.peakBytes)} for ${Model.plural(cell.stored, "state")}`],
      }));
      return { type: "scatter", name: pairing, data, symbol, symbolSize: 10 };
    });
    const names = { interval: 0, hideOverlap: false, width: 120, overflow: "truncate" };
    document.querySelector("#memory .chart").style.flexBasis = `${Math.max(300, 60 + 18 * pairings.length)}px`;
    Plot.draw("memory", {
      xAxis: Plot.logAxis("peakBytes", Charts.coordinates(series, 0)),
      yAxis: { ...Plot.axis("category", "", names), data: pairings, inverse: true },
      series,
      summary: "Peak memory of each strategy on each instance",
    });
  },

  coordinates(series, axis) {
    return series.flatMap((each) => each.data.map((point) => point.value[axis]));
  },

  drawAll() {
    Charts.solved();
    Charts.scatter();
    Charts.growth();
    Charts.memory();
  },
};
