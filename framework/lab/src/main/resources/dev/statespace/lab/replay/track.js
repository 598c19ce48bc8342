"use strict";

/** The kinds of event that EventLog.java writes. */
const Kind = { STATE: 0, REACHED: 1, EXPANDED: 2, DISCARDED: 3, RESTARTED: 4, IMPROVED: 5, MOVE: 6, PASSED_OVER: 7, DOMINATED: 8 };
const BACKWARD = 16;

/** What has become of a node. REPLACED gave way to another path; EARLIER is from before a restart. */
const Status = { ABSENT: 0, FRONTIER: 1, EXPANDED: 2, DISCARDED: 3, REPLACED: 4, EARLIER: 5 };
const NONE = -1;

/**
 * One recorded search, unpacked so that it can be played in either direction.
 *
 * A node is one arrival at a state; nodes are numbered as they appear, so a parent comes before its
 * children. The events become a list of changes, each a node's status before and after, which can
 * be undone. Step n ends once the nth expansion has listed its successors.
 */
class Track {
  /** It is empty until a reader fills it. */
  constructor(data) {
    this.data = data;
    this.states = [];
    this.solution = { state: [], cost: [], action: [], picture: [] };
    this.rounds = [{ number: 0, step: 0, firstNode: 0, bound: null, lowestCut: Infinity }];
    this.improvements = [];
    this.gName = "g";
    /** What turns g, h and f into amounts of which less is better. */
    this.sign = data.rewards ? -1 : 1;
    this.verb = data.rewards ? "earns" : "costs";
    /** By step: the states that were dropped, each with the one that dominates it. */
    this.dominated = [];

    const most = data.events + 1;
    this.nodes = 0;
    this.state = new Int32Array(most);
    this.parent = new Int32Array(most);
    this.backward = new Uint8Array(most);
    this.depth = new Int32Array(most);
    this.moveTo = [];
    this.cheaper = new Uint8Array(most);
    this.repeat = new Uint8Array(most);
    this.again = new Uint8Array(most);
    this.cost = new Float64Array(most);
    this.estimate = new Float64Array(most);
    this.priority = new Float64Array(most);
    this.expandedIn = new Int32Array(most).fill(NONE);

    // A node joins the frontier, meets a rival, leaves, and is cleared by a restart: four changes.
    this.changes = 0;
    this.changedNode = new Int32Array(4 * most);
    this.changedFrom = new Uint8Array(4 * most);
    this.changedTo = new Uint8Array(4 * most);

    this.steps = 0;
    this.changesBy = new Int32Array(most);
    this.nodesBy = new Int32Array(most);
    this.expandedAt = new Int32Array(most).fill(NONE);
    this.takenAt = new Float64Array(most);
    // The states that each step passed over, as ~state for one that the search had not reached.
    this.passed = [];
    this.passedBy = new Int32Array(most);
  }

  /** The number of the solution's moves that the page holds, or NONE without a solution. */
  get moves() {
    return this.solution.state.length - 1;
  }

  roundAt(step) {
    return this.rounds.findLast((round) => round.step <= step);
  }

  /** The cost of the best solution that had been found by a step, or NaN. */
  bestBy(step) {
    return this.improvements.findLast((each) => each.step <= step)?.cost ?? NaN;
  }

  valuesOf(node) {
    const [g, h] = [this.cost[node], this.estimate[node]];
    return { g, h, f: g + h };
  }

  figuresOf(node) {
    const { g, h, f } = this.valuesOf(node);
    return this.isInformed ? `f = g + h = ${amount(g)} + ${amount(h)} = ${amount(f)}` : `${this.gName} = ${amount(g)}`;
  }

  pictureOf(node) {
    return this.moveTo[node]?.picture || this.states[this.state[node]];
  }

  /** The stylesheet's name for the colour of a node. */
  colorOf(node, status) {
    const side = this.backward[node] ? "back-" : "";
    switch (status) {
      case Status.ABSENT:
        return "floor";
      case Status.FRONTIER:
        return `${side}frontier`;
      case Status.EXPANDED:
        return this.again[node] ? "again" : `${side}expanded-late`;
      case Status.EARLIER:
        return "earlier";
      default:
        return "discarded";
    }
  }

  /** The nodes from a root of the search down to this one. */
  pathTo(node) {
    const path = [];
    for (let at = node; at !== NONE; at = this.parent[at]) {
      path.push(at);
    }
    return path.reverse();
  }
}
