"use strict";

/** Keeps the entries of the legend that this replay has a use for, and adds the puzzle's own. */
function fillLegend(panels, scene) {
  const tracks = panels.map(({ track }) => track);
  const fields = (scene.names ?? panels[0].view.names)?.fields;
  document.getElementById("fields").textContent = fields ? `states read: ${fields}` : "";
  const any = (test) => tracks.some(test);
  const has = (status) => any((track) => track.changedTo.includes(status));
  const [board, graph, pictures] = [Board, Graph, Pictures].map((kind) => scene instanceof kind);
  const needed = {
    fields,
    board,
    graph,
    pictures,
    flat: !board,
    pieces: pictures && scene.form !== "text",
    part: graph && !scene.data.whole,
    "some-edges": graph && !scene.data.allArcs,
    walls: board && scene.places.some((code, place) => scene.isWall(place)),
    sought: board && scene.sought.some(Boolean),
    backward: any((track) => track.hasBackward),
    again: any((track) => track.again.includes(1)),
    discarded: has(Status.DISCARDED) || (pictures && has(Status.REPLACED)),
    earlier: !pictures && has(Status.EARLIER),
    depth: any((track) => track.gName === "depth"),
    solution: any((track) => track.moves !== NONE),
  };
  for (const entry of document.querySelectorAll("[data-needs]")) {
    entry.hidden = !entry.dataset.needs.split(" ").every((need) => needed[need]);
  }
  for (const [symbol, { meaning, label, color }] of pictures ? scene.looks : []) {
    if (meaning && scene.symbols.has(symbol)) {
      const style = color ? `background: ${color}; color: ${Surface.inkOn(color)}` : "";
      document.getElementById("legend").append(Page.el("li", {}, Page.el("i", { class: "piece", style }, label), meaning));
    }
  }
}
