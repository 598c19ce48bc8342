"use strict";

/** The page's tables. An entry is { text, value, kind, mark }; it sorts by value, or else by text. */
const Tables = {
  /** A table that sorts by the heading that is clicked. Blanks stay last in both directions. */
  sortable(headings, rows, isNumeric) {
    const kindOf = (column, kind = "") => ({ class: `${isNumeric(column) ? "number" : ""} ${kind}` });
    const lines = rows.map(({ entries, kind = "" }) => ({
      entries,
      element: Page.el("tr", { class: kind }, entries.map((entry, column) =>
        Page.el("td", kindOf(column, entry.kind), entry.mark ?? null, entry.text))),
    }));
    const body = Page.el("tbody");
    const fill = () => lines.forEach((line) => body.append(line.element));
    const heads = headings.map((heading, column) => {
      const head = Page.el("th", { scope: "col", ...kindOf(column) }, Page.el("button", {}, heading));
      head.addEventListener("click", () => {
        const ascending = head.getAttribute("aria-sort") !== "ascending";
        heads.forEach((other) => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", ascending ? "ascending" : "descending");
        const order = Tables.order(isNumeric(column), ascending ? 1 : -1);
        lines.sort((a, b) => order(a.entries[column], b.entries[column]));
        fill();
      });
      return head;
    });
    fill();
    return Page.el("table", {}, Page.el("thead", {}, Page.el("tr", {}, heads)), body);
  },

  order(numeric, direction) {
    const collator = new Intl.Collator("en", { numeric: true });
    return (a, b) => numeric
      ? (a.value === null) - (b.value === null) || direction * (a.value - b.value)
      : direction * collator.compare(a.text, b.text);
  },

  scrolling(table) {
    return Page.el("div", { class: "scroll" }, table);
  },

  /** A fold whose table is built when it is first opened, since it may have thousands of rows. */
  fold(summary, build, open = false) {
    const details = Page.el("details", {}, Page.el("summary", {}, summary));
    const fill = () => details.children.length === 1 && details.append(Tables.scrolling(build()));
    details.addEventListener("toggle", fill);
    if (open) {
      details.open = true;
      fill();
    }
    return details;
  },

  coverage() {
    const rows = Model.pairings.map((pairing) => {
      const entries = Model.puzzles.map((puzzle) => Tables.coverageOf(puzzle, pairing));
      const total = entries.reduce((sum, entry) => sum + entry.value, 0);
      const name = { text: pairing, mark: Model.marked(pairing) };
      return { entries: [name, ...entries, { text: Page.number(total), value: total }] };
    });
    const titles = Model.puzzles.map((puzzle) => puzzle.sheet.title);
    return Tables.sortable(["strategy", ...titles, "total"], rows, (column) => column > 0);
  },

  coverageOf(puzzle, pairing) {
    const row = puzzle.sheet.rows.find((each) => each.pairing === pairing);
    if (!row) {
      return { text: Model.seriesOf(puzzle, pairing) ? "cannot run" : "–", value: null, kind: "absent" };
    }
    const { text, value } = row.entries[Page.data.headings.indexOf("solved")];
    const note = row.entries.at(-1).text;
    if (note === "best") {
      return { text: `★ ${text}`, value, kind: "star" };
    }
    if (note === "disputed") {
      return { text: `${text} disputed`, value, kind: "some" };
    }
    return { text, value, kind: value === puzzle.instances.length ? "all" : "some" };
  },

  /** A puzzle's card: the means, and each instance's time. */
  sheet(puzzle) {
    const { headings } = Page.data;
    const rows = puzzle.sheet.rows.map(({ pairing, entries: [strategy, ...rest] }) => ({
      entries: [{ ...strategy, mark: Model.marked(pairing) }, ...rest],
      kind: ["best", "disputed"].find((note) => note === rest.at(-1).text),
    }));
    const isNumeric = (column) => column >= 2 && column < headings.length - 1;
    return Page.el("section", { class: "card sheet" },
      Page.el("h2", {}, puzzle.sheet.title),
      Page.el("p", { class: "muted" }, `${puzzle.sheet.caption}.`),
      Tables.scrolling(Tables.sortable(headings, rows, isNumeric)),
      Tables.fold("The time for each instance", () => Tables.instances(puzzle)));
  },

  instances(puzzle) {
    const time = (cell) => cell.solved
      ? { text: Model.measures.seconds.format(cell.seconds), value: cell.seconds }
      : { text: cell.outcome.replace("-", " "), value: null, kind: "absent" };
    const rows = puzzle.instances.map(({ name, cost }, i) => ({
      entries: [
        { text: name },
        { text: cost === null ? "–" : Page.number(cost), value: cost },
        ...puzzle.series.map((series) => time(series.cells[i])),
      ],
    }));
    const headings = ["instance", "best cost", ...puzzle.series.map((series) => series.name)];
    return Tables.sortable(headings, rows, (column) => column > 0);
  },

  /** A fold for each kind of finding that the chosen puzzles have. */
  failures() {
    const findings = Model.chosen.flatMap((puzzle) => puzzle.findings);
    const folds = Object.entries(Page.data.kinds).flatMap(([kind, heading]) => {
      const rows = findings.filter((finding) => finding.kind === kind).map((finding) => ({
        entries: [
          { text: finding.puzzle },
          { text: finding.pairing },
          { text: finding.instance },
          { text: finding.cause, kind: "prose" },
        ],
      }));
      const build = () => Tables.sortable(["puzzle", "strategy", "instance", "cause"], rows, () => false);
      return rows.length ? [Tables.fold(`${heading}: ${Model.plural(rows.length, "cell")}`, build, rows.length <= 500)] : [];
    });
    return folds.length ? folds : [Page.el("p", { class: "muted" }, "None: every cell was answered.")];
  },
};
