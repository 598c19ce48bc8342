"use strict";

/** Unpacks the recording and puts the page together. */
async function start() {
  const { data } = Page;
  document.querySelector("h1").textContent = data.title;
  const board = data.board && new Board(data.board, await Tape.open(data.board.tape));
  const describe = board ? (tape) => tape.number(Channel.CELL) : (tape) => tape.text();
  const tracks = await Promise.all(
    data.tracks.map(async (track) => new Track(track, await Tape.open(track.tape), describe)));

  const panels = tracks.map((track) => new Panel(track, board));
  const holder = document.getElementById("panels");
  holder.dataset.count = panels.length;
  holder.append(...panels.map((panel) => panel.element));
  trimLegend(tracks, board);
  document.getElementById("loading").hidden = true;
  document.getElementById("replay").hidden = false;

  const player = new Player(tracks, show);
  const controls = new Controls(player);
  let colors = readColors();

  function show() {
    controls.show();
    panels.forEach((panel) => panel.show(player.step, player.move));
  }

  function fit() {
    const figuresAreBelow = panels[0].stage.offsetLeft === panels[0].readout.element.offsetLeft;
    const maxHeight = Math.max(340, innerHeight - (figuresAreBelow ? 420 : 270));
    panels.forEach((panel) => panel.prepare(maxHeight, colors));
    show();
  }

  addEventListener("resize", fit);
  Page.onThemeChange(() => {
    colors = readColors();
    fit();
  });
  fit();
  // The drawings may have brought a scroll bar, which leaves them less room.
  fit();

  const followLink = () => player.seek(location.hash === "#end" ? player.end : Number(location.hash.slice(1)) | 0);
  addEventListener("hashchange", followLink);
  followLink();
}

start().catch((error) => {
  const loading = document.getElementById("loading");
  loading.textContent = `This browser could not show the replay: ${error}`;
  loading.hidden = false;
  throw error;
});
