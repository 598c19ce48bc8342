"use strict";

/** A track at one step. Moving it applies or undoes only the changes in between. */
class Cursor {
  /** `onChange(node, from, to)` hears of each change of status. */
  constructor(track, onChange) {
    this.track = track;
    this.onChange = onChange;
    this.step = 0;
    this.applied = 0;
    this.status = new Uint8Array(track.nodes);
    this.expandedAgain = 0;
    this.frontier = new Int32Array(track.nodes);
    this.frontierSize = 0;
    /** How much of the frontier belongs to each direction. */
    this.waiting = [0, 0];
    this.placeInFrontier = new Int32Array(track.nodes);
  }

  /** The node that this step expanded, or NONE. */
  get current() {
    return this.track.expandedAt[this.step];
  }

  /** How many nodes have appeared. */
  get nodes() {
    return this.track.nodesBy[this.step];
  }

  seek(step) {
    const { changedNode, changedFrom, changedTo, changesBy } = this.track;
    const target = changesBy[step];
    for (let change = this.applied; change < target; change++) {
      this.set(changedNode[change], changedTo[change]);
    }
    for (let change = this.applied - 1; change >= target; change--) {
      this.set(changedNode[change], changedFrom[change]);
    }
    this.applied = target;
    this.step = step;
  }

  set(node, to) {
    const from = this.status[node];
    this.status[node] = to;
    if (from === Status.FRONTIER) {
      const moved = this.frontier[--this.frontierSize];
      this.frontier[this.placeInFrontier[node]] = moved;
      this.placeInFrontier[moved] = this.placeInFrontier[node];
      this.expandedAgain += to === Status.EXPANDED ? this.track.again[node] : 0;
    }
    if (to === Status.FRONTIER) {
      this.placeInFrontier[node] = this.frontierSize;
      this.frontier[this.frontierSize++] = node;
      this.expandedAgain -= from === Status.EXPANDED ? this.track.again[node] : 0;
    }
    this.waiting[this.track.backward[node]] += (to === Status.FRONTIER) - (from === Status.FRONTIER);
    this.onChange(node, from, to);
  }

  /**
   * The first few nodes of one direction's frontier. Priorities leave ties open, and say nothing of
   * a beam's layers or a plugin's own queue, so the nodes that the recording goes on to expand stand
   * in that order. The others fall in behind the first by priority.
   */
  head(count, backward, priority) {
    const { expandedIn, estimate } = this.track;
    const byTurn = (a, b) => expandedIn[a] - expandedIn[b];
    const byPriority = (a, b) => priority(a) - priority(b) || estimate[a] - estimate[b] || a - b;
    const [taken, left] = [[], []];
    for (let i = 0; i < this.frontierSize; i++) {
      const node = this.frontier[i];
      if (this.track.backward[node] === backward) {
        const isTaken = expandedIn[node] !== NONE;
        Cursor.keepFirst(count, isTaken ? taken : left, node, isTaken ? byTurn : byPriority);
      }
    }
    const head = taken.splice(0, 1);
    while (taken.length > 0 && left.length > 0) {
      head.push((priority(left[0]) < priority(taken[0]) ? left : taken).shift());
    }
    return [...head, ...taken, ...left].slice(0, count);
  }

  static keepFirst(count, nodes, node, order) {
    if (nodes.length < count || order(node, nodes[count - 1]) < 0) {
      nodes.push(node);
      nodes.sort(order).splice(count);
    }
  }
}
