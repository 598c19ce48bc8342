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

  /** A sheet of the data as a table. A row that shows one pairing starts with its mark. */
  of({ columns, rows }) {
    const marked = rows.map(({ name, entries: [first, ...rest], kind }) =>
      ({ entries: [{ ...first, mark: name ? Model.marked(name) : null }, ...rest], kind }));
    return Tables.sortable(columns.map(({ name }) => name), marked, (column) => columns[column].numeric);
  },

  coverage() {
    const { columns, rows } = Page.data.coverage;
    const dressed = rows.map(({ entries }) => ({
      entries: entries.map((entry, column) => {
        const puzzle = Model.puzzles[column - 1];
        return puzzle ? Tables.coverageOf(puzzle, entries[0].text, entry) : entry;
      }),
    }));
    return Tables.of({ columns, rows: dressed });
  },

  coverageOf(puzzle, strategy, { text, value }) {
    const notes = puzzle.series.filter((series) => series.strategy === strategy).map(({ note }) => note);
    if (value === null) {
      return { text, value, kind: "absent" };
    }
    if (notes.includes("best")) {
      return { text: `★ ${text}`, value, kind: "star" };
    }
    const kind = value === puzzle.instances.length && !text.endsWith("disputed") ? "all" : "some";
    return notes.some((note) => note.startsWith("tied")) ? { text: `= ${text}`, value, kind: `${kind} tied` } : { text, value, kind };
  },

  /** A puzzle's card: the summary with the strongest first, its other sheets, and each instance's time. */
  sheet(puzzle) {
    const figure = (pairing, heading) => puzzle.summary
      .map(({ columns, rows }) => rows.find(({ name }) => name === pairing).entries[columns.findIndex(({ name }) => name === heading)])
      .find(Boolean)?.value ?? Number.MAX_VALUE;
    const ranked = (rows) => rows
      .map((row) => ({ ...row, kind: ["best", "disputed"].find((note) => note === Model.seriesOf(puzzle, row.name).note) }))
      .sort((a, b) => figure(b.name, "solved") - figure(a.name, "solved") || figure(a.name, "time") - figure(b.name, "time"));
    return Page.el("section", { class: "card sheet" },
      Page.el("h2", {}, puzzle.title),
      puzzle.summary.flatMap((table) => [
        Page.el("p", { class: "muted" }, `${table.caption}.`),
        Tables.scrolling(Tables.of({ ...table, rows: ranked(table.rows) })),
      ]),
      puzzle.details.map((table) => Tables.fold(`${table.title}: ${table.caption}`, () => Tables.of(table))),
      Tables.fold("The time for each instance", () => Tables.instances(puzzle)));
  },

  instances(puzzle) {
    const time = (cell) => cell.solved
      ? { text: Model.scales.SECONDS.format(cell.seconds), value: cell.seconds }
      : { text: cell.outcome.replace("-", " ") + (cell.cost === null ? "" : `, ${puzzle.measure} ${Page.number(cell.cost)}`), value: null, kind: "absent" };
    const rows = puzzle.instances.map(({ name, cost }, i) => ({
      entries: [
        { text: name },
        { text: cost === null ? "–" : Page.number(cost), value: cost },
        ...puzzle.series.map((series) => time(series.cells[i])),
      ],
    }));
    const headings = ["instance", `best ${puzzle.measure}`, ...puzzle.series.map((series) => series.name)];
    return Tables.sortable(headings, rows, (column) => column > 0);
  },

  /** A fold for each kind of finding that the chosen puzzles have, and a word on those of the others. */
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
    const hidden = Model.puzzles.flatMap((puzzle) => puzzle.findings).length - findings.length;
    if (hidden > 0) {
      const text = `The choice of puzzle hides ${Model.plural(hidden, "failure")} in the others. Choose “All puzzles” to see every one.`;
      return [Page.el("p", { class: "notice" }, text), ...folds];
    }
    return folds.length ? folds : [Page.el("p", { class: "muted" }, "None: every cell was answered.")];
  },
};
