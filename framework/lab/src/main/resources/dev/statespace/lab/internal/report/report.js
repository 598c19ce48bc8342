"use strict";

/** Fills the page and wires its controls. */
(() => {
  const find = (selector) => document.querySelector(selector);

  /** Sets a menu's [value, text] entries, keeping the reader's choice if it is still among them. */
  function offer(selector, entries, preferred) {
    const menu = find(selector);
    const values = entries.map(([value]) => String(value));
    const choice = values.includes(menu.value) ? menu.value : String(preferred ?? values[0]);
    menu.replaceChildren(...entries.map(([value, text]) => Page.el("option", { value }, text)));
    menu.value = choice;
  }

  function showHeader() {
    const cells = Model.puzzles.flatMap((puzzle) => puzzle.series.flatMap((series) => series.cells));
    const instances = Model.puzzles.flatMap((puzzle) => puzzle.instances);
    const findings = Model.puzzles.flatMap((puzzle) => puzzle.findings);
    const [disputes, errors] = ["DISPUTE", "ERROR"].map((kind) => findings.filter((f) => f.kind === kind).length);
    find("#scope").textContent = [
      Model.plural(Model.puzzles.length, "puzzle"),
      Model.plural(instances.length, "instance"),
      Model.plural(Page.data.coverage.rows.length, "strategy", "strategies"),
      `${Page.number(cells.filter((cell) => cell.solved).length)} of ${Model.plural(cells.length, "cell")} answered`,
      ...(Page.data.settings.length === 1 ? Page.data.settings : []),
    ].join(" · ");
    find("#caveats").textContent = Page.data.caveats.join(" ");
    find("#verdict").textContent = disputes ? "Answers disagree" : "No answer is disputed";
    find("#verdict").classList.toggle("warning", disputes > 0);
    find("#alarm").hidden = disputes + errors === 0;
    find("#alarm").append(
      disputes ? `${Model.plural(disputes, "answer is", "answers are")} wrong or disputed. ` : "",
      errors ? `${Model.plural(errors, "cell")} failed. ` : "",
      Page.el("a", { href: "#failures" }, "See every failure."));
  }

  function showTexts() {
    const { picks, configuration, licences, machine, settings } = Page.data;
    const isWon = (puzzle) => puzzle.series.some(({ note }) => note === "best");
    find("#picks").append(...picks.map((pick, i) => Page.el("li", { class: isWon(Model.puzzles[i]) ? "won" : "" }, pick)));
    find("#advice pre").textContent = configuration;
    find("#machine").textContent = `Measured on ${machine}. Settings: ${settings.join("; ")}.`;
    find("#licences").textContent = licences;
  }

  function legendButton(pairing) {
    const button = Page.el("button", { "aria-pressed": !Model.hidden.has(pairing) }, Model.marked(pairing), pairing);
    button.addEventListener("click", () => {
      const wasHidden = Model.hidden.delete(pairing);
      if (!wasHidden) {
        Model.hidden.add(pairing);
      }
      button.setAttribute("aria-pressed", wasHidden);
      Charts.drawAll();
    });
    return button;
  }

  /** A card whose kind of plot the chosen puzzles lack is left out. */
  function offerPlots(kind) {
    const plots = Charts.offered(kind);
    find(`#${kind}`).hidden = plots.length === 0;
    offer(`#${kind} select`, plots.map(({ key, title }) => [key, title]));
    find(`#${kind} select`).disabled = plots.length < 2;
  }

  function showChoice() {
    const one = Model.puzzles[find("#puzzle").value];
    Model.chosen = one ? [one] : Model.puzzles;
    const present = Model.present();
    const pairings = present.map((pairing) => [pairing, pairing]);
    offer("#scatter-y", pairings);
    offer("#scatter-x", pairings, present[1]);
    Charts.kinds.forEach(offerPlots);
    find("#coverage .scroll").replaceChildren(Tables.coverage());
    find("#legend").replaceChildren(...present.map(legendButton));
    find("#sheets").replaceChildren(...Model.chosen.map(Tables.sheet));
    find("#failures div").replaceChildren(...Tables.failures());
    Charts.drawAll();
  }

  [Page.data, ...Model.puzzles].flatMap(({ plots }) => plots).forEach((plot, i) => Object.assign(plot, { key: String(i) }));
  offer("#scatter-measure", Object.entries(Model.measures).map(([key, { title }]) => [key, title]));
  offer("#puzzle", [...(Model.puzzles.length > 1 ? [["all", "All puzzles"]] : []), ...Model.puzzles.map(({ title }, i) => [i, title])]);
  find("#puzzle").addEventListener("change", showChoice);
  find("#scatter").addEventListener("change", Charts.scatter);
  Charts.kinds.forEach((kind) => find(`#${kind}`).addEventListener("change", () => Charts.draw(kind)));
  Page.onThemeChange(showChoice);
  showHeader();
  showTexts();
  showChoice();
})();
