package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.Labeller;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Fronts;
import dev.statespace.internal.store.Label;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree that takes no state which another dominates, and discards those that a new one does. */
final class DominanceTree<S extends State> extends NodeTree {
  /** A label's node, which is known only once the label has been taken. */
  private static final class Entry {
    int node;
  }

  private static final int CHARGED_AT_ONCE = 32;

  private final MoveBuffer<S> moves;
  private final Labeller<S> labeller;
  private final List<Entry> evicted = new ArrayList<>();
  private final Fronts<Entry> fronts = new Fronts<>((entry, better) -> evicted.add(entry));
  private long labels;

  /** It always reopens: a label must not claim a cost that its node does not have. */
  DominanceTree(MoveBuffer<S> moves, ObjectRules<S> rules, Budget budget) {
    super(moves, true, budget);
    this.moves = moves;
    labeller = new Labeller<>(rules, rules.dominance, false);
  }

  @Override
  public int relax(long state, @Nullable Object object, double cost, int parent) {
    Object made = object != null ? object : moves.space().stateOf(state, null);
    Entry entry = new Entry();
    Label<Entry> better = fronts.add(labeller.label(entry, made, cost, 0), 0);
    // A state may dominate its own child, as before a free move that only waits, and yet need it.
    if (better != null && (better.cost < cost || !isClosed(better.path.node))) {
      tellOfDominance(state, object, cost, better.path.node);
      return NONE;
    }
    if (labels++ % CHARGED_AT_ONCE == 0) {
      budget.charge(CHARGED_AT_ONCE * Label.BYTES);
    }
    int node = super.relax(state, object, cost, parent);
    entry.node = node != NONE ? node : find(state);
    for (Entry old : evicted) {
      if (node != NONE && old.node != node && !isClosed(old.node)) {
        tellOfDominance(nodes.get(old.node), objectOf(old.node), cost(old.node), node);
        discard(old.node);
      }
    }
    evicted.clear();
    return node;
  }
}
