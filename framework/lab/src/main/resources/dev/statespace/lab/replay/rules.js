"use strict";

/**
 * The rule by which each bundled strategy takes its next state, for one track.
 *
 * `key(node, taken)` is what the rule takes the lowest of, and `why(taken, lowest, step)` words one
 * choice. `column` names the figure that orders the queue, and `proof` says why a solution is the best.
 */
function rulesFor(track) {
  const { cost: g, estimate: h, priority, depth } = track;
  const f = (node) => g[node] + h[node];
  const figures = (node) => track.figuresOf(node);
  const lowest = (column, key, words) => ({ column, key, why: (taken, word) => `${word} ${words(taken.node, taken)}` });
  const stack = (words) => ({ key: (node) => -depth[node], why: ({ node }, word, step) => `top of the stack, ${words(node, step)}` });
  const noLowerF = "No waiting state has a lower f, so no solution is cheaper.";
  const fewest = "Every shorter path was tried first, so no solution has fewer moves.";

  const astar = { ...lowest("f", f, figures), proof: noLowerF };
  const dijkstra = {
    ...lowest("g", (node) => g[node], (node) => `cost so far, g = ${amount(g[node])}`),
    proof: "No waiting state has a lower g, so no solution is cheaper.",
  };
  const greedy = lowest("h", (node) => h[node], (node) => `estimate, h = ${amount(h[node])}`);
  const bfs = { countsMoves: true, column: "g", key: (node) => g[node], why: ({ node }) => `first in the queue, at depth ${g[node]}`, proof: fewest };
  const reported = (words) => lowest("key", (node) => priority[node], words);
  const backedUp = {
    ...reported((node, taken) => (taken.priority === f(node)
      ? figures(node)
      : `key, ${amount(taken.priority)}: the best f known for a path through it, above its own ${figures(node)}`)),
    proof: "No waiting state has a lower key, so no solution is cheaper.",
  };

  // An anytime search lowers its weight as it goes, so the weight is read from each step.
  const weightOf = ({ node, priority: key }) => (h[node] > 0 ? (key - g[node]) / h[node] : NaN);
  const wastar = lowest("key",
    (node, taken) => (h[taken.node] > 0 ? g[node] + weightOf(taken) * h[node] : priority[node]),
    (node, taken) => {
      const weight = amount(weightOf(taken));
      return h[node] > 0
        ? `g + ${weight}h = ${amount(g[node])} + ${weight} × ${amount(h[node])} = ${amount(taken.priority)}`
        : `g + w·h = ${amount(g[node])}, since h = 0`;
    });

  /** Its pairs are expanded forward first. */
  const nbs = ({ node }, word, step) => {
    const other = track.expandedAt[track.backward[node] ? step - 1 : step + 1] ?? NONE;
    const bounds = other === NONE ? [] : [f(node), f(other), g[node] + g[other]];
    return `the ${track.backward[node] ? "second" : "first"} of the most promising pair, one state from each end`
      + (other === NONE ? "" : `. A solution through both costs at least max(f, f′, g + g′) = max(${bounds.map(amount).join(", ")}) = ${amount(Math.max(...bounds))}`);
  };

  const cabs = {
    widens: true,
    key: (node) => depth[node],
    why: ({ node }) => `next of the states that the beam kept at depth ${depth[node]}, with ${figures(node)}`,
    proof: "Nothing that the last beam cut could beat it.",
  };
  if (track.data.rewards) {
    const proof = "No waiting state could earn more.";
    const order = (words) => ({ key: () => 0, why: ({ node }) => `${words}, with ${figures(node)}`, proof });
    return new Map(Object.entries({
      cabs,
      astar: track.isInformed ? { key: (node) => -f(node), why: ({ node }) => `highest ${figures(node)}`, proof } : order("first in the queue"),
      dfbnb: order("top of the stack"),
      "": { key: () => 0, why: ({ node }) => `next in this strategy's own order, with ${figures(node)}` },
    }));
  }

  return new Map(Object.entries({
    cabs,
    astar,
    dijkstra,
    greedy,
    wastar,
    bfs,
    bibfs: bfs,
    rbfs: backedUp,
    smastar: backedUp,
    anytime: { ...wastar, proof: noLowerF },
    dfs: stack((node) => `at depth ${depth[node]}`),
    iddfs: { ...stack((node) => `at depth ${g[node]}`), countsMoves: true, proof: fewest },
    idastar: {
      ...stack((node) => `and ${figures(node)} is within the bound`),
      proof: "Every path with a lower f was tried, so no solution is cheaper.",
    },
    dfbnb: {
      ...stack((node, step) => (Number.isNaN(track.bestBy(step - 1))
        ? "and there is no solution to beat yet"
        : `and ${figures(node)} may still beat the best solution, ${amount(track.bestBy(step - 1))}`)),
      proof: "Every other branch was searched or cut off, so no solution is cheaper.",
    },
    beam: { key: cabs.key, why: cabs.why },
    bae: {
      ...reported((node, { priority: key }) => `key = f + d = ${amount(f(node))} + ${amount(key - f(node))} = ${amount(key)},`
        + " where d is how far the other side's estimate falls short of g"),
      proof: "No other solution can cost less than the mean of the two lowest keys, so none is cheaper.",
    },
    nbs: { key: () => 0, why: nbs, proof: "No pair that is left could give a cheaper solution." },
    perimeter: {
      ...astar,
      why: (taken, word) => (track.backward[taken.node] ? `${dijkstra.why(taken, word)}, to widen the perimeter around the goal` : astar.why(taken, word)),
      proof: "Distances inside the perimeter are exact, and no waiting state can do better.",
    },
    /** Any other strategy says only what priority it gives each state. */
    "": [astar, dijkstra, greedy].map(({ proof, ...rule }) => rule).filter(({ column }) => track.isInformed || column === "g")
      .find(({ key }) => priority.subarray(0, track.nodes).every((value, node) => value === key(node)))
      ?? reported((node) => `key, ${amount(priority[node])}, with ${figures(node)}`),
  }));
}
