"use strict";

/** The least height of a drawing. In a window with less to spare, the page scrolls. */
const SHORTEST_STAGE = 260;

/** Unpacks the recording and puts the page together. */
async function start() {
  const { data } = Page;
  document.querySelector("h1").textContent = data.title;
  const [Scene, View] = { board: [Board, BoardView], graph: [Graph, GraphView], pictures: [Pictures, PictureView] }[data.scene.kind];
  const scene = new Scene(data.scene, data.scene.tape && await Tape.open(data.scene.tape));
  const tracks = await Promise.all(data.tracks.map(async (track) =>
    new TrackReader(new Track(track), await Tape.open(track.tape), scene).readAll()));
  scene.study?.(tracks);

  const panels = tracks.map((track) => new Panel(track, scene, new View(scene, track)));
  const holder = document.getElementById("panels");
  holder.dataset.count = panels.length;
  holder.append(...panels.map((panel) => panel.element));
  fillLegend(panels, scene);
  document.getElementById("loading").hidden = true;
  document.getElementById("replay").hidden = false;

  const player = new Player(tracks, show);
  const controls = new Controls(player);

  function show() {
    controls.show();
    panels.forEach((panel) => panel.show(player.step, player.move, player.isHurried));
  }

  /** Gives the drawings the height that the rest of a row of panels leaves in the window. */
  function fit() {
    const colors = readColors();
    const prepare = (height) => {
      panels.forEach((panel) => panel.prepare(Math.max(scene.shortestStage ?? SHORTEST_STAGE, Math.floor(height)), colors));
      show();
    };
    prepare(SHORTEST_STAGE);
    const [card, stage, readout] = [panels[0].element, panels[0].stage, panels[0].readout.element]
      .map((element) => element.getBoundingClientRect());
    const below = readout.left === stage.left ? card.bottom - stage.bottom : 16;
    prepare(innerHeight - (stage.top + scrollY) - below - 8);
  }

  addEventListener("resize", fit);
  Page.onThemeChange(fit);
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
