package dev.statespace.internal.questions;

import dev.statespace.Costs;
import dev.statespace.internal.engine.Incumbent;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.LongColumn;
import dev.statespace.kit.SearchTree;
import java.util.BitSet;

/**
 * The moves that lie on a cheapest path to a goal. Those that might are noted under the state that
 * they lead to, so that finding the real ones takes time only for the states on such paths.
 */
final class TightMoves {
  private static final int NO_MOVE = -1;

  private final SearchTree tree;
  private final Budget budget;

  /** By state: the last move noted into it, and the first of its own last expansion. */
  private final IntColumn lastInto;

  private final IntColumn firstFrom;

  /** By move noted: the one before it into that state, the state that it leaves, and g after it. */
  private final IntColumn earlier;

  private final IntColumn sources;

  private final LongColumn costs;

  /** The moves kept, state by state: where each state's begin, and their targets. */
  private int[] firsts = {};

  private int[] keptTargets = {};

  /** By state: the states on its path, or 0 until that is asked for. */
  private int[] lengths = {};

  TightMoves(SearchTree tree, Budget budget) {
    this.tree = tree;
    this.budget = budget;
    lastInto = new IntColumn(budget);
    firstFrom = new IntColumn(budget);
    earlier = new IntColumn(budget);
    sources = new IntColumn(budget);

    costs = new LongColumn(budget);
  }

  /** Voids a state's moves so far, as it is about to be expanded. */
  void begin(int node) {
    cover(node);
    firstFrom.set(node, sources.size());
  }

  /** Notes a move, unless a cheaper path to its target is already known. */
  void offer(int node, int target, double g) {
    if (g <= Incumbent.loosened(tree.cost(target))) {
      cover(target);
      earlier.add(lastInto.get(target));
      lastInto.set(target, sources.size());
      sources.add(node);

      costs.addDouble(g);
    }
  }

  /** Keeps the moves that lead to some goals and lose nothing, and gives the states on them. */
  BitSet keepToward(BitSet goals) {
    cover(tree.size() - 1);
    firsts = budget.resize(firsts, tree.size() + 1L);
    BitSet reached = (BitSet) goals.clone();
    IntColumn pending = new IntColumn(budget);
    goals.stream().forEach(pending::add);
    LongColumn kept = new LongColumn(budget);
    for (int next = 0; next < pending.size(); next++) {
      int target = pending.get(next);
      for (int move = lastInto.get(target); move != NO_MOVE; move = earlier.get(move)) {
        int node = sources.get(move);
        if (move >= firstFrom.get(node)
            && tree.isClosed(node)
            && !isCheaperThan(target, costs.getDouble(move), node)) {
          kept.add((long) target << Integer.SIZE | move);
          firsts[node]++;
          if (!reached.get(node)) {
            reached.set(node);
            pending.add(node);
          }
        }
      }
    }
    sortBySource(kept);
    return reached;
  }

  /** A counting sort, for which {@link #firsts} holds the counts. */
  private void sortBySource(LongColumn kept) {
    for (int node = 1; node < firsts.length; node++) {
      firsts[node] += firsts[node - 1];
    }
    keptTargets = budget.resize(keptTargets, kept.size());

    for (int i = 0; i < kept.size(); i++) {
      int move = (int) kept.get(i);
      int at = --firsts[sources.get(move)];
      keptTargets[at] = (int) (kept.get(i) >>> Integer.SIZE);
    }
  }

  private void cover(int node) {
    while (lastInto.size() <= node) {
      lastInto.add(NO_MOVE);
      firstFrom.add(0);
    }
  }

  /** Whether one state's path is cheaper than another's by more than rounding explains. */
  boolean isCheaper(int node, int other) {
    return isCheaperThan(node, tree.cost(other), other);
  }

  private boolean isCheaperThan(int node, double cost, int through) {
    // Only a near tie is worth finding the lengths for.
    return Costs.isLess(tree.cost(node), cost, tree.size())
        || (tree.cost(node) < cost
            && Costs.isLess(tree.cost(node), cost, Math.max(length(node), length(through))));
  }

  private int length(int node) {
    if (lengths.length < tree.size()) {
      lengths = budget.resize(lengths, tree.size());
    }
    int length = 0;
    int known = node;
    for (; known != SearchTree.NONE && lengths[known] == 0; known = tree.parent(known)) {
      length++;
    }
    length += known == SearchTree.NONE ? 0 : lengths[known];
    for (int at = node; at != known; at = tree.parent(at)) {
      lengths[at] = length--;
    }
    return lengths[node];
  }

  int first(int node) {
    return firsts[node];
  }

  int end(int node) {
    return firsts[node + 1];
  }

  int target(int move) {
    return keptTargets[move];
  }

  /** A move's rank among those that join the same two states, as {@link Space#play} takes it. */
  int rank(int node, int move) {
    int rank = 0;
    for (int other = first(node); other < move; other++) {
      rank += keptTargets[other] == keptTargets[move] ? 1 : 0;
    }
    return rank;
  }
}
