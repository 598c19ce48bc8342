"use strict";

/** Ties the buttons, the sliders, the speed menu and the keyboard to the player. */
class Controls {
  constructor(player) {
    const byId = (id) => document.getElementById(id);
    this.player = player;
    this.play = byId("play");
    this.speed = byId("speed");
    this.search = byId("search");
    this.searchCount = byId("search-count");
    this.solution = byId("solution");
    this.solutionCount = byId("solution-count");
    this.search.max = player.searchEnd;
    this.solution.max = Math.max(0, player.moves);

    this.play.addEventListener("click", () => player.toggle());
    byId("first").addEventListener("click", () => player.seek(0));
    byId("back").addEventListener("click", () => this.stepBy(-1));
    byId("forward").addEventListener("click", () => this.stepBy(1));
    byId("last").addEventListener("click", () => player.seek(player.end));
    this.search.addEventListener("input", () => player.seek(this.search.valueAsNumber));
    this.solution.addEventListener("input", () => player.seekMove(this.solution.valueAsNumber));
    this.speed.addEventListener("change", () => this.changeSpeed(0));
    document.addEventListener("keydown", (event) => this.onKey(event));
    this.changeSpeed(0);
  }

  show() {
    const { player } = this;
    const { number } = Page;
    const steps = player.searchEnd - 1;
    this.play.classList.toggle("playing", player.playing);
    this.play.setAttribute("aria-label", player.playing ? "Pause" : "Play");
    this.search.value = player.step;
    this.solution.value = player.move ?? 0;
    this.searchCount.textContent = `${number(Math.min(player.step, steps))} / ${number(steps)}`;
    this.solutionCount.textContent = `${number(player.move ?? 0)} / ${number(player.moves)}`;
  }

  stepBy(steps) {
    this.player.seek(this.player.position + steps);
  }

  changeSpeed(notches) {
    const { speed, player } = this;
    if (notches !== 0) {
      // From the automatic speed too, the next notch is the one beyond the present pace.
      const pace = player.speed ?? player.pace();
      const speeds = [...speed.options].map((option) => Number(option.value)).filter(Boolean);
      const next = notches > 0 ? speeds.find((each) => each > pace) : speeds.findLast((each) => each < pace);
      speed.value = next ?? speed.value;
    }
    player.speed = Number(speed.value) || null;
  }

  onKey(event) {
    const { player } = this;
    const stride = event.shiftKey ? 10 : 1;
    const action = {
      " ": () => player.toggle(),
      ArrowLeft: () => this.stepBy(-stride),
      ArrowRight: () => this.stepBy(stride),
      Home: () => player.seek(0),
      End: () => player.seek(player.end),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
      s: () => player.seekMove(0),
    }[event.key];
    // Space presses a button that has the focus, and opens a menu.
    const isTaken = event.key === " " && event.target.matches("button, select");
    if (action && !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }
}
