package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;

/**
 * The distinct states of a search, in the order in which they came.
 *
 * <p>It starts as a hash table, so that a small search never pays for a large space. If the states
 * have a dense index, it moves to a flat array once the search has earned the cost of clearing one.
 */
public abstract class StateTable extends HashIndex {
  /** Clearing this many bytes takes about as long as the search has spent on a state. */
  private static final long EARNED_BYTES_A_STATE = 512;

  private static final long LARGEST_FLAT_BYTES = 4L << 30;

  final Numbering numbering;
  final LongColumn states;

  /** Only written, so that the compiler keeps the reads. */
  int prefetched;

  StateTable(Numbering numbering, Budget budget) {
    super(budget);
    this.numbering = numbering;
    states = new LongColumn(budget);
  }

  @Override
  public final int size() {
    return states.size();
  }

  /** The state that came at this position. */
  public final long state(int id) {
    return states.get(id);
  }

  /** The bytes of the flat array for this many indexes. */
  abstract long flatBytes(long indexes);

  /** Builds the flat array from the states so far. */
  abstract void flatten(long indexes);

  /** Reads the slots that these states will probe, so that their cache misses overlap. */
  final void prefetch(long[] candidates, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += firstSlot((int) Hashing.of(candidates[i]));
    }
    prefetched = sum;
  }

  final int findHashed(long state) {
    return probe((int) Hashing.of(state), state);
  }

  /** The id of a state that was there, or the complement of the id that it was just given. */
  final int addHashed(long state) {
    int hash = (int) Hashing.of(state);
    int found = probe(hash, state);
    if (found >= 0) {
      return found;
    }
    states.add(state);
    enter(found, hash);
    return -size();
  }

  /** The length for a flat array that a state's index lies beyond. */
  final long lengthToHold(long state, long position) {
    if (numbering.indexSize() != Numbering.GROWING) {
      throw numbering.outOfRange(state);
    }
    return position + position / 4 + 16;
  }

  @Override
  final int hashOf(int id) {
    return (int) Hashing.of(states.get(id));
  }

  @Override
  final boolean matches(int id, long state) {
    return states.get(id) == state;
  }

  @Override
  final void outgrown() {
    long indexes = numbering.indexSize();
    long affordable = Math.min(LARGEST_FLAT_BYTES, budget.available() / 2);
    if (indexes != Numbering.SPARSE
        && flatBytes(indexes) <= Math.min(affordable, EARNED_BYTES_A_STATE * size())) {
      discardSlots();
      flatten(indexes);
    } else {
      super.outgrown();
    }
  }
}
