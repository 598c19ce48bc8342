package dev.statespace.internal.engine;

import dev.statespace.Dominance;
import dev.statespace.State;
import dev.statespace.internal.space.Labeller;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Fronts;
import dev.statespace.internal.store.Label;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The paths met so far that no other dominates or repeats. */
final class WalkMemory<S extends State> {
  private static final int CHARGED_AT_ONCE = 32;

  private final Budget budget;
  private final ObjectRules<S> rules;
  private final BiConsumer<Walk, Walk> dropped;
  private final @Nullable Labeller<S> byGroup;
  private final Labeller<S> byKey;
  private final Fronts<Walk> groups;
  private final Fronts<Walk> keys;
  private long size;

  /** It tells of each path that is refused or evicted, and of the better one. */
  WalkMemory(
      ObjectRules<S> rules, boolean countsMoves, Budget budget, BiConsumer<Walk, Walk> dropped) {
    this.rules = rules;
    this.budget = budget.part();
    this.dropped = dropped;
    Dominance<S> dominance = rules.dominance;
    byGroup = dominance == null ? null : new Labeller<>(rules, dominance, countsMoves);
    byKey = new Labeller<>(rules, null, countsMoves);
    groups = new Fronts<>(dropped);
    keys = new Fronts<>(dropped);
  }

  /** Remembers a path unless it is needless, and says whether it did. */
  boolean add(Walk walk, long walkBytes) {
    Walk better = byGroup == null ? null : add(walk, byGroup, groups);
    // A state may dominate its own child, as before a move that only waits, and yet need it.
    boolean spared =
        better != null
            && better.extended
            && !better.beats(walk)
            && !rules.keyOf(better.object).equals(rules.keyOf(walk.object));
    if (byGroup == null || spared || (better == null && rules.hasKeys())) {
      better = add(walk, byKey, keys);
    }
    if (better != null) {
      dropped.accept(walk, better);
      return false;
    }
    if (size++ % CHARGED_AT_ONCE == 0) {
      budget.charge(CHARGED_AT_ONCE * (walkBytes + Label.BYTES));
    }
    return true;
  }

  private @Nullable Walk add(Walk walk, Labeller<S> labeller, Fronts<Walk> fronts) {
    Label<Walk> better =
        fronts.add(labeller.label(walk, walk.object, walk.cost, walk.moves), walk.error);
    return better == null ? null : better.path;
  }

  long size() {
    return size;
  }

  /** Gives its bytes back, after its last use. */
  void release() {
    budget.releaseAll();
  }
}
