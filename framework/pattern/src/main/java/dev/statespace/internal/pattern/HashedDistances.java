package dev.statespace.internal.pattern;

import dev.statespace.Limit;
import dev.statespace.internal.Hashing;
import dev.statespace.internal.Stop;
import java.util.Arrays;

/** A table of any states and any costs, by open addressing. An empty slot's cost is infinite. */
final class HashedDistances implements GoalDistances {
  /** What a state takes at worst, which is while the table doubles. */
  static final int PEAK_BYTES_A_STATE = 64;

  private static final int MAX_SLOTS = 1 << 30;

  private long[] states = new long[16];
  private double[] costs = empty(states.length);
  private int size;

  @Override
  public double of(long state) {
    return costs[slotOf(state)];
  }

  @Override
  public long bytes() {
    return (long) states.length * (Long.BYTES + Double.BYTES);
  }

  /** Keeps the cost if it is the state's lowest so far, and says whether it was. */
  boolean lower(long state, double cost) {
    int slot = slotOf(state);
    if (!(cost < costs[slot])) {
      return false;
    }
    size += isUsed(slot) ? 0 : 1;
    states[slot] = state;
    costs[slot] = cost;
    if (size > states.length / 4 * 3) {
      grow();
    }
    return true;
  }

  int size() {
    return size;
  }

  int slots() {
    return states.length;
  }

  boolean isUsed(int slot) {
    return costs[slot] != Double.POSITIVE_INFINITY;
  }

  long stateIn(int slot) {
    return states[slot];
  }

  /** The hash takes in the table's size, or copying one table into a smaller would pile up. */
  private int slotOf(long state) {
    int mask = states.length - 1;
    int slot = (int) Hashing.of(state + mask) & mask;
    while (isUsed(slot) && states[slot] != state) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    if (states.length == MAX_SLOTS) {
      throw new Stop(Limit.MEMORY, "a pattern database outgrew the largest array");
    }
    long[] oldStates = states;
    double[] oldCosts = costs;
    states = new long[2 * oldStates.length];
    costs = empty(states.length);
    size = 0;
    for (int slot = 0; slot < oldStates.length; slot++) {
      lower(oldStates[slot], oldCosts[slot]);
    }
  }

  private static double[] empty(int slots) {
    double[] costs = new double[slots];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    return costs;
  }
}
