"use strict";

/** Fills a track from its tape, working out which node each event is about. */
class TrackReader {
  /** The scene reads each state from the tape: its cell, its vertex or its picture. */
  constructor(track, tape, scene) {
    this.track = track;
    this.tape = tape;
    this.scene = scene;
    this.status = new Uint8Array(track.state.length);
    this.replacedAt = new Int32Array(track.state.length);
    this.nextWaiting = new Int32Array(track.state.length);
    this.firstNode = 0;
    this.stepEnded = false;
    this.stackedGoals = [];
    // By state, twice over: once for each direction.
    this.latest = [];
    this.waiting = [];
    this.lastExpanded = [];
  }

  readAll() {
    const { track, tape } = this;
    while (!tape.ended) {
      const code = tape.count();
      const kind = code % BACKWARD;
      if (kind === Kind.STATE) {
        track.states.push(this.scene.readState(tape));
        this.latest.push(NONE, NONE);
        this.waiting.push(NONE, NONE);
        this.lastExpanded.push(NONE, NONE);
      } else if (kind === Kind.RESTARTED) {
        this.restart(tape.number(Channel.COST));
      } else if (kind === Kind.IMPROVED) {
        track.improvements.push({ step: track.steps, cost: tape.number(Channel.COST) });
      } else if (kind === Kind.MOVE) {
        this.readMove();
      } else if (kind === Kind.DOMINATED) {
        (track.dominated[track.steps] ??= []).push([tape.number(Channel.PASSED), tape.number(Channel.PASSED)]);
      } else if (kind === Kind.PASSED_OVER) {
        const state = tape.number(Channel.PASSED);
        const latest = this.inRound(this.latest[2 * state + (code >= BACKWARD ? 1 : 0)]);
        track.passed.push(latest === NONE ? ~state : state);
      } else {
        this.readNodeEvent(kind, code >= BACKWARD ? 1 : 0);
      }
    }
    this.markEndOfStep();
    track.rounds.at(-1).step = Math.min(track.rounds.at(-1).step, track.steps);
    track.hasBackward = track.backward.includes(1);
    track.isInformed = track.estimate.some((estimate) => estimate !== 0);
    return track;
  }

  readMove() {
    const { tape, track: { solution, states } } = this;
    solution.state.push(tape.number(Channel.STATE));
    solution.cost.push(tape.number(Channel.COST));
    solution.action.push(tape.text());
    solution.picture.push(this.scene.readMove?.(tape).picture || states[solution.state.at(-1)]);
  }

  readNodeEvent(kind, backward) {
    const { track, tape } = this;
    const key = 2 * tape.number(Channel.STATE) + backward;
    const cost = tape.number(Channel.COST);
    const estimate = tape.number(Channel.ESTIMATE);
    const priority = tape.number(Channel.PRIORITY);
    const latest = this.inRound(this.latest[key]);

    if (kind === Kind.REACHED) {
      const parent = tape.number(Channel.PARENT);
      if (tape.count() === 1 && track.data.strategy.startsWith("dfbnb")) {
        this.stackedGoals.push(track.nodes);
      }
      const from = parent === NONE ? NONE : this.nodeOfParent(2 * parent + backward);
      if (this.scene.readMove) {
        track.moveTo[track.nodes] = this.scene.readMove(tape);
      }
      track.repeat[track.nodes] = latest === NONE ? 0 : 1;
      track.cheaper[track.nodes] = track.sign * (cost - track.cost[latest]) < 0 && this.status[latest] !== Status.DISCARDED ? 1 : 0;
      this.add(key, from, cost, estimate, priority);
      // A dearer path replaces nothing: a search that keeps no table holds both.
      if (this.status[latest] === Status.FRONTIER && track.sign * (cost - track.cost[latest]) <= 0) {
        this.replacedAt[latest] = track.changes;
        this.change(latest, Status.REPLACED);
      }
      return;
    }
    const node = this.takeWaiting(key, cost);
    this.takeGoalsAbove(node, kind);
    if (kind === Kind.EXPANDED) {
      this.endStep();
      // A strategy may expand a state that it never announced, or announced only once.
      if (node === NONE) {
        this.add(key, latest === NONE ? NONE : track.parent[latest], cost, estimate, priority);
      }
      this.expand(key, node === NONE ? this.takeWaiting(key, cost) : node);
      track.takenAt[track.steps] = priority;
    } else if (this.status[node] === Status.FRONTIER) {
      const round = track.rounds.at(-1);
      round.lowestCut = cost + estimate > round.bound ? Math.min(round.lowestCut, cost + estimate) : round.lowestCut;
      this.change(node, Status.DISCARDED);
    }
  }

  /**
   * Branch and bound takes a goal from its stack without an event. It tries siblings in order of f,
   * so it has done that once it comes to a shallower node, or to a sibling that is no better.
   */
  takeGoalsAbove(node, kind) {
    const { track, stackedGoals } = this;
    const { depth, cost, estimate } = track;
    const isCutOnArrival = kind === Kind.DISCARDED && node === track.nodes - 1;
    this.stackedGoals = stackedGoals.filter((goal) => {
      const isPassed = depth[node] < depth[goal] || (depth[node] === depth[goal] && cost[node] + estimate[node] >= cost[goal]);
      if (goal !== node && isPassed && !isCutOnArrival && !(cost[goal] >= track.bestBy(track.steps))) {
        track.improvements.push({ step: track.steps, cost: cost[goal] });
        this.change(goal, Status.DISCARDED);
        return false;
      }
      return goal !== node;
    });
  }

  /** Removes the newest of a state's waiting nodes that has this cost. A stack can hold several. */
  takeWaiting(key, cost) {
    let [links, link] = [this.waiting, key];
    for (let node = links[link]; node >= this.firstNode; node = links[link]) {
      if (this.track.cost[node] === cost) {
        links[link] = this.nextWaiting[node];
        return node;
      }
      [links, link] = [this.nextWaiting, node];
    }
    return NONE;
  }

  add(key, parent, cost, estimate, priority) {
    const { track } = this;
    const node = track.nodes++;
    track.state[node] = key >> 1;
    track.backward[node] = key & 1;
    track.parent[node] = parent;
    track.depth[node] = parent === NONE ? 0 : track.depth[parent] + 1;
    track.cost[node] = cost;
    track.estimate[node] = estimate;
    track.priority[node] = priority;
    this.nextWaiting[node] = this.waiting[key];
    this.latest[key] = this.waiting[key] = node;
    this.change(node, Status.FRONTIER);
  }

  expand(key, node) {
    const { track } = this;
    if (this.status[node] === Status.REPLACED) {
      // So the newer path did not replace it after all.
      track.changedTo[this.replacedAt[node]] = this.status[node] = Status.FRONTIER;
    }
    track.again[node] = this.inRound(this.lastExpanded[key]) === NONE ? 0 : 1;
    track.expandedAt[++track.steps] = node;
    track.expandedIn[node] = track.steps;
    this.lastExpanded[key] = node;
    this.stepEnded = false;
    this.change(node, Status.EXPANDED);
  }

  /** A restart belongs to the step after it, so that the step before shows its round complete. */
  restart(bound) {
    const { track } = this;
    if (track.steps > 0) {
      this.endStep();
    }
    for (let node = this.firstNode; node < track.nodes; node++) {
      this.change(node, this.status[node] === Status.EXPANDED ? Status.EARLIER : Status.ABSENT);
    }
    this.firstNode = track.nodes;
    const step = track.steps && track.steps + 1;
    track.rounds.push({ number: track.rounds.length, step, firstNode: track.nodes, bound, lowestCut: Infinity });
  }

  nodeOfParent(key) {
    const expanded = this.inRound(this.lastExpanded[key]);
    return expanded === NONE ? this.inRound(this.latest[key]) : expanded;
  }

  inRound(node) {
    return node >= this.firstNode ? node : NONE;
  }

  change(node, status) {
    const { track } = this;
    track.changedNode[track.changes] = node;
    track.changedFrom[track.changes] = this.status[node];
    track.changedTo[track.changes++] = this.status[node] = status;
  }

  endStep() {
    if (!this.stepEnded) {
      this.markEndOfStep();
      this.stepEnded = true;
    }
  }

  markEndOfStep() {
    this.track.changesBy[this.track.steps] = this.track.changes;
    this.track.passedBy[this.track.steps] = this.track.passed.length;
    this.track.nodesBy[this.track.steps] = this.track.nodes;
  }
}
