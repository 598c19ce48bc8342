"use strict";

/** Keeps the entries of the legend that this replay has a use for. */
function trimLegend(tracks, board) {
  const any = (test) => tracks.some(test);
  const has = (status) => any((track) => track.changedTo.includes(status));
  const needed = {
    board: board !== null,
    tree: board === null,
    walls: board !== null && board.places.some((code, place) => board.isWall(place)),
    backward: any((track) => track.backward.includes(1)),
    again: any((track) => track.again.includes(1)),
    discarded: has(Status.DISCARDED) || (board === null && has(Status.REPLACED)),
    earlier: board !== null && has(Status.EARLIER),
    solution: any((track) => track.moves !== NONE),
  };
  for (const entry of document.querySelectorAll("[data-needs]")) {
    entry.hidden = !needed[entry.dataset.needs];
  }
}
