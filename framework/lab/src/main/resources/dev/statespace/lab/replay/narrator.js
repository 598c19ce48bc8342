"use strict";

/** Puts each moment of a search into a line: what was taken, why, and what came of it. */
class Narrator {
  static MOST_NAMES = 4;
  static LONGEST_NAME = 70;

  /** Unless the scene `listsNames`, successors are only counted. */
  constructor(track, view, scene) {
    this.track = track;
    this.view = view;
    this.scene = scene;
    this.choice = new Choice(track);
    this.widens = this.choice.rule?.widens;
  }

  nameOf(state) {
    const name = this.view.nameOf(state);
    return this.inBrackets(name.length > Narrator.LONGEST_NAME ? this.view.labelOf(state) : name);
  }

  inBrackets(name) {
    return this.scene.listsNames && name.includes(",") && !/^[[(]/.test(name) ? `(${name})` : name;
  }

  step(cursor) {
    const { track } = this;
    if (cursor.current === NONE) {
      return this.beginning(cursor);
    }
    const expansion = new Expansion(cursor);
    const { node } = expansion;
    const round = track.roundAt(cursor.step);
    const restart = round.number > (this.widens ? 0 : 1) && Math.max(1, round.step) === cursor.step ? "Started again. " : "";
    const side = track.backward[node] ? " from the backward queue" : "";
    const taken = `Took ${this.nameOf(track.state[node])}${track.again[node] ? " once more" : ""}${side}`;
    const effects = track.data.cut && cursor.step === track.steps
      ? "the recording ends here"
      : this.effects(expansion, cursor.step, this.widens ? null : round.bound);
    const best = track.improvements.findLast((each) => each.step === cursor.step);
    return `${restart}${taken}: ${this.choice.explain(expansion, cursor.step)}. `
      + `${capitalised(effects)}.`
      + (best && cursor.step < track.steps ? ` The best solution now ${track.verb} ${amount(best.cost)}.` : "");
  }

  /** The pass of an iterative search, and why the one before it was not the last. */
  round(step) {
    const { rounds, isInformed, gName } = this.track;
    const { number, bound } = this.track.roundAt(step);
    const measure = isInformed ? "f" : gName;
    if (this.widens) {
      return [`Pass ${Page.number(number + 1)}.`, number === 0 ? "The beam holds one state." : "The last beam was too narrow for a proof, so this one is wider."];
    }
    if (number === 0) {
      return ["", ""];
    }
    const heading = `Pass ${Page.number(number)}: bound ${measure} ≤ ${amount(bound)}.`;
    if (number === 1) {
      return [heading, `Nothing with a higher ${measure} is expanded.`];
    }
    const before = rounds[number - 1];
    const source = amount(before.lowestCut) === amount(bound) ? `, the lowest ${measure} cut off` : "";
    return [heading, `No goal within ${amount(before.bound)}, so it starts again with ${amount(bound)}${source}.`];
  }

  ending(cursor) {
    const { data, steps, moves, hasBackward, solution } = this.track;
    if (data.cut) {
      return `The recording stops after ${Page.number(steps)} of ${counted(data.expanded, "expansion")}.`
        + ` The search went on unseen. Result: ${data.outcome}.`;
    }
    if (data.limited || moves === NONE) {
      return `The search ended after ${counted(data.expanded, "expansion")}. ${capitalised(data.outcome)}.`;
    }
    const why = this.choice.explainGoal(cursor);
    return [
      why && `Took ${this.nameOf(solution.state.at(-1))}: ${why}. It is a goal.`,
      `${hasBackward ? "The two searches met, giving" : "Found"} a solution of ${counted(data.moves, "move")}: ${data.outcome}.`,
      (data.optimal || this.choice.rule?.countsMoves) && this.choice.rule?.proof,
    ].filter(Boolean).join(" ");
  }

  move(move) {
    const { solution, data } = this.track;
    if (move === 0) {
      return `The solution begins here, and has ${counted(data.moves, "move")}.`;
    }
    const [before, after] = [solution.cost[move - 1], solution.cost[move]];
    return `Move ${Page.number(move)} of ${Page.number(data.moves)}: ${shortened(solution.action[move], 80)}.`
      + ` It ${this.track.verb} ${amount(after - before)}, so g = ${amount(after)}.${move === data.moves ? " This is a goal." : ""}`;
  }

  beginning(cursor) {
    const { track } = this;
    if (cursor.nodes === 0) {
      return "No state was searched.";
    }
    if (cursor.nodes === 1 && !track.backward[0]) {
      return `The frontier holds only the start, ${this.nameOf(track.state[0])}, with ${track.figuresOf(0)}.`;
    }
    const backward = track.backward.subarray(0, cursor.nodes).filter(Boolean).length;
    const parts = [[cursor.nodes - backward, "start"], [backward, "goal"]].filter(([count]) => count > 0);
    return `The search begins from ${parts.map(([count, noun]) => counted(count, noun)).join(" and ")}.`;
  }

  effects(expansion, step, bound) {
    const { state, cheaper, priority, passed, passedBy, isInformed, gName, moveTo } = this.track;
    const { kept, goals, cut, refused, dropped, back } = this.fates(expansion, step, bound);
    const why = bound === null ? "no better than the best solution" : `${isInformed ? "f" : gName} over the bound`;
    const dominated = new Map(this.track.dominated[step]);
    const passedOver = passed.slice(passedBy[step - 1], passedBy[step]).filter((each) => !dominated.has(each < 0 ? ~each : each));
    const statesOf = (nodes) => nodes.map((node) => [state[node]]).filter(([each]) => !dominated.has(each));
    const withMoves = (nodes) => nodes.map((node) => [state[node], this.scene.namesMoves && moveTo[node]?.action]);
    const clauses = [
      ["added", withMoves(kept.filter((node) => !cheaper[node])), ""],
      [`found a ${this.track.data.rewards ? "better" : "cheaper"} path to`, withMoves(kept.filter((node) => cheaper[node])), ""],
      ["reached the goal", withMoves(goals), ""],
      ["cut off", statesOf(cut), ` (${why})`],
      ["passed over", [...passedOver.filter((each) => each >= 0).map((each) => [each]), ...statesOf(refused)], " (already reached)"],
      ["left out", passedOver.filter((each) => each < 0).map((each) => [~each]), ""],
      ["dropped", statesOf(dropped), " from the frontier"],
      ["put back", statesOf(back), back.length === 1 ? `, with the key ${amount(priority[back[0]])}` : ""],
    ].filter(([, states]) => states.length > 0);
    const told = clauses.map(([verb, states, tail], index) => `${verb} ${this.list(states, index === 0)}${tail}`);
    return [...told, ...this.dominations([...dominated])].join("; ") || "nothing was added";
  }

  dominations(pairs) {
    const shown = pairs.slice(0, 2).map(([state, by]) => `dropped ${this.nameOf(state)}, which ${this.nameOf(by)} dominates`);
    return pairs.length > 2 ? [...shown, `dropped ${counted(pairs.length - 2, "more dominated state")}`] : shown;
  }

  /** Sorts the nodes that joined or left the frontier in a step by what became of them. */
  fates({ node: taken, added, discarded }, step, bound) {
    const { track } = this;
    const { state, parent, repeat, cost, estimate } = track;
    const best = track.bestBy(step);
    const isNewBest = (node) =>
      best !== track.bestBy(step - 1) && cost[node] === best && state[node] === track.solution.state.at(-1);
    const isBeaten = (node) => (track.isInformed || !track.data.rewards) && track.sign * (cost[node] + estimate[node] - best) >= 0;
    const isOver = (node) => (bound === null ? isBeaten(node) : cost[node] + estimate[node] > bound);
    // A search that forgets part of its tree queues the node above that part again.
    const returned = new Set(added.filter((node) => repeat[node] && parent[node] !== taken));
    const children = new Set(added.filter((node) => parent[node] !== NONE && !returned.has(node)));
    // In any other search, a repeat that is discarded at once never really waited.
    const isRefused = (node) => returned.size === 0 && children.has(node) && repeat[node];

    const fates = { goals: [], cut: [], refused: [], dropped: [] };
    for (const node of discarded) {
      const fate = isNewBest(node) ? "goals" : isOver(node) ? "cut" : isRefused(node) ? "refused" : "dropped";
      if (fate !== "dropped") {
        children.delete(node);
      }
      if (fate !== "dropped" || !returned.has(node)) {
        fates[fate].push(node);
      }
    }
    const gone = new Set(discarded);
    const newest = new Map([...returned].map((node) => [state[node], node]));
    return { ...fates, kept: [...children], back: [...newest.values()].filter((node) => !gone.has(node)) };
  }

  /** Each entry is a state, and perhaps the move that leads to it. */
  list(states, withNoun) {
    if (this.scene.listsNames && states.length <= Narrator.MOST_NAMES) {
      return Narrator.AND.format(states.map(([state, move]) =>
        this.inBrackets(this.view.labelOf(state)) + (move ? ` by “${shortened(move, Names.LONGEST)}”` : "")));
    }
    return withNoun || this.scene.listsNames ? counted(states.length, "state") : Page.number(states.length);
  }

  static AND = new Intl.ListFormat("en-GB");
}
