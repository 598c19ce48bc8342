"use strict";

/** A node that was taken with some priority, and the nodes that were waiting too. */
class Taking {
  constructor(node, priority, rivals) {
    Object.assign(this, { node, priority, rivals });
  }

  /** Whether no waiting node had a lower key than the one that was taken. */
  tookLowest(key) {
    const own = key(this.node, this);
    return this.rivals.every((rival) => key(rival, this) >= own - 1e-9 * Math.abs(own));
  }

  wasTied(key) {
    const own = key(this.node, this);
    return this.rivals.some((rival) => key(rival, this) === own);
  }
}

/** What one step did: what it took, and what followed. */
class Expansion extends Taking {
  constructor(cursor) {
    const { track, step } = cursor;
    const { changedNode, changedFrom, changedTo } = track;
    super(cursor.current, track.takenAt[step]);
    this.added = [];
    this.discarded = [];
    const left = [];
    let change = track.changesBy[step] - 1;
    for (; changedTo[change] !== Status.EXPANDED; change--) {
      if (changedFrom[change] === Status.ABSENT) {
        this.added.push(changedNode[change]);
      } else if (changedTo[change] !== Status.FRONTIER) {
        left.push(changedNode[change]);
      }
      if (changedTo[change] === Status.DISCARDED) {
        this.discarded.push(changedNode[change]);
      }
    }
    this.added.reverse();
    this.discarded.reverse();
    const firstNew = this.added[0] ?? Infinity;
    const isRival = (node) => node < firstNew && track.backward[node] === track.backward[this.node];
    this.rivals = [...cursor.frontier.subarray(0, cursor.frontierSize).filter(isRival), ...left.filter(isRival)];
  }
}

/** Why a strategy takes the node that it does. A rule is given only at a step where it holds. */
class Choice {
  static STEPS_TO_JUDGE_BY = 300;

  constructor(track) {
    const rules = rulesFor(track);
    this.track = track;
    this.rule = rules.get(track.data.strategy.split(":")[0]) ?? this.ifKept(rules.get(""));
    /** The figure that the queue is in order of: g, h, f, or a key of the strategy's own. */
    this.column = this.rule?.column ?? (track.isInformed ? "f" : "g");
    track.gName = this.rule?.countsMoves ? "depth" : "g";
  }

  /** A strategy with a queue of its own need not follow the priorities that are reported for it. */
  ifKept(rule) {
    const cursor = new Cursor(this.track, () => {});
    for (let step = 1; step <= Math.min(this.track.steps, Choice.STEPS_TO_JUDGE_BY); step++) {
      cursor.seek(step);
      if (!new Expansion(cursor).tookLowest(rule.key)) {
        return undefined;
      }
    }
    return rule;
  }

  /** What orders the waiting nodes at a step. */
  keyAt({ track, step, current }) {
    const taken = current === NONE ? { node: 0, priority: track.priority[0] } : { node: current, priority: track.takenAt[step] };
    return this.column === "key" ? (node) => this.rule.key(node, taken) : (node) => track.priority[node];
  }

  explain(taken, step) {
    const { rule } = this;
    return rule && taken.tookLowest(rule.key)
      ? rule.why(taken, taken.wasTied(rule.key) ? "joint lowest" : "lowest", step)
      : `next in this strategy's own order, with ${this.track.figuresOf(taken.node)}`;
  }

  /** Why a best-first search took the goal, which it never expands; or nothing if it ended otherwise. */
  explainGoal(cursor) {
    const { track, rule } = this;
    const waiting = [...cursor.frontier.subarray(0, cursor.frontierSize)];
    const node = waiting.find((each) => track.state[each] === track.solution.state.at(-1));
    if (node === undefined || track.hasBackward || !rule?.column || rule.countsMoves) {
      return "";
    }
    const taken = new Taking(node, track.priority[node], waiting.filter((each) => each !== node));
    return taken.tookLowest(rule.key) ? this.explain(taken, cursor.step) : "";
  }
}
