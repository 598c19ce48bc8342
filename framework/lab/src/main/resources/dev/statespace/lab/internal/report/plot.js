"use strict";

/** What the charts share: ECharts in the page's theme, axes, and tooltips in which text stays text. */
const Plot = {
  /** SVG is sharper, but slow with many thousands of marks. */
  renderer: Model.puzzles.reduce((sum, p) => sum + p.instances.length * p.series.length, 0) > 3000 ? "canvas" : "svg",

  /** Draws in the card with this id. Each data point may carry the lines of its tooltip as `tip`. */
  draw(id, { xAxis, yAxis, series, summary }) {
    const box = document.querySelector(`#${id} .chart`);
    const chart = echarts.getInstanceByDom(box) ?? Plot.start(box);
    const empty = series.every((each) => each.data.length === 0);
    // The one linear axis with a name counts points, and the name must clear its labels.
    const digits = String(Math.max(0, ...series.map((each) => each.data.length))).length;
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", summary);
    chart.setOption({
      animation: false,
      textStyle: { fontFamily: getComputedStyle(document.body).fontFamily },
      grid: { left: yAxis.name ? 26 : 12, right: 24, top: 14, bottom: 26, containLabel: true },
      tooltip: {
        confine: true,
        backgroundColor: Page.color("surface"),
        borderColor: Page.color("line"),
        textStyle: { color: Page.color("text"), fontSize: 13 },
        formatter: ({ data }) => Page.el("div", { class: "tip" }, data.tip.map((line) => Page.el("div", {}, line))),
      },
      graphic: empty ? [Plot.message("Nothing to draw")] : [],
      xAxis: { ...xAxis, show: !empty, nameGap: 28 },
      yAxis: { ...yAxis, show: !empty, nameGap: yAxis.type === "log" ? 54 : 14 + 9 * digits },
      series,
    }, { notMerge: true });
  },

  start(box) {
    const chart = echarts.init(box, null, { renderer: Plot.renderer });
    new ResizeObserver(() => chart.resize()).observe(box);
    return chart;
  },

  message(text) {
    return { type: "text", left: "center", top: "middle", style: { text, fill: Page.color("muted") } };
  },

  axis(type, name, label = {}) {
    const line = { lineStyle: { color: Page.color("line") } };
    return {
      type,
      name,
      nameLocation: "middle",
      nameTextStyle: { color: Page.color("muted") },
      axisLabel: { color: Page.color("muted"), hideOverlap: true, ...label },
      axisLine: line,
      axisTick: { show: false },
      splitLine: { lineStyle: { color: Page.color("line"), opacity: 0.6 } },
    };
  },

  /** A logarithmic axis from and to whole powers, around the values. */
  logAxis(measure, values, name = Model.measures[measure].name) {
    const base = measure === "peakBytes" ? 32 : 10;
    const powers = values.map((value) => Math.log(value) / Math.log(base));
    const low = Math.floor(powers.reduce((a, b) => Math.min(a, b), powers[0] ?? 0));
    const high = Math.floor(powers.reduce((a, b) => Math.max(a, b), low)) + 1;
    return {
      ...Plot.axis("log", name, { formatter: Model.measures[measure].format }),
      logBase: base,
      min: base ** low,
      max: base ** high,
      splitNumber: high - low,
    };
  },

  line(pairing, data) {
    const { color, symbol, dash } = Model.look(pairing);
    return {
      type: "line",
      name: pairing,
      data,
      symbol,
      symbolSize: data.length > 60 ? 3 : 7,
      itemStyle: { color },
      lineStyle: { width: 2, type: dash },
      emphasis: { focus: "series" },
    };
  },

  /** Filled for an answer, hollow for a search that was stopped. */
  fill(color, solved) {
    return solved ? { color, opacity: 0.8 } : { color: Page.color("surface"), borderColor: color, borderWidth: 1.5 };
  },
};
