package dev.statespace.internal.strategy.breadthfirst;

import dev.statespace.internal.engine.Meter;
import dev.statespace.internal.engine.MoveCosts;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import dev.statespace.packed.Moves;
import java.util.Arrays;

/**
 * Collects the children of a block of states. Listing them all first, and only then looking them
 * up, lets the processor wait for many cache misses at once.
 */
final class Children implements Expansion, Moves {
  private final Space<?> space;
  private final Meter meter;
  private final MoveCosts costs;
  private final boolean backward;
  private final StateSet seen;
  private long[] states = new long[16];
  private int size;

  Children(SearchRun<?> run, boolean backward, StateSet seen) {
    space = run.space();
    meter = run.meter();
    costs = run.moveCosts();
    this.backward = backward;
    this.seen = seen;
  }

  @Override
  public int expand(long[] block, int from, int to) {
    int before = size;
    int next = from;
    do {
      list(block[next++]);
    } while (next < to && !meter.isDue());
    meter.generated += size - before;
    return next;
  }

  @Override
  public long[] store(Parents parents, int firstParent, int count) {
    int firstChild = seen.size();
    seen.addAll(states, size);
    size = 0;
    parents.addBlock(firstParent, firstChild);
    return states;
  }

  @Override
  public void add(long state, int move, double cost) {
    costs.check(cost);
    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size);
    }
    states[size++] = state;
  }

  /** Whether a state is a child of another. Call it between blocks. */
  boolean links(long parent, long child) {
    list(parent);
    boolean found = false;
    for (; size > 0; size--) {
      found |= states[size - 1] == child;
    }
    return found;
  }

  private void list(long state) {
    if (backward) {
      space.predecessors(state, this);
    } else {
      space.successors(state, this);
    }
  }
}
