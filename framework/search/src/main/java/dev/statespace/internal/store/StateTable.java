package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;

/**
 * The distinct states of a search, in the order in which they came.
 *
 * <p>It starts as a hash table, so that a small search never pays for a large space. If the states
 * have a dense index, it moves to a flat array once the search has earned the cost of clearing one.
 * If they have none, it does the same for as long as they differ in few enough {@link BitWindows}.
 */
public abstract class StateTable extends HashIndex {
  private static final int FEWEST_STATES_TO_GUESS = 2 * Numbering.SMALL_HANDLES;
  private static final int MOST_FLAT_BITS = 35;

  final Numbering declared;

  /** The index of the flat array. */
  Numbering numbering;

  private final StateList states;

  /** The bits in which some of the first {@code compared} states differ from a sample. */
  private long differences;

  private long sample;
  private int compared;

  StateTable(Numbering numbering, StateList states, Budget budget) {
    super(budget);
    this.numbering = numbering;
    this.states = states;
    declared = numbering;
  }

  @Override
  public final int size() {
    return states.size();
  }

  /** The state that came at this position. */
  public final long state(int id) {
    return states.get(id);
  }

  /** Whether the states so far have earned a flat array, and it fits in so many bytes. */
  abstract boolean hasEarned(Numbering dense, long affordable);

  /** Builds the flat array from the states so far. */
  abstract void flatten();

  /** Gives up the flat array. */
  abstract void discardFlat();

  /** Reads the slots that these states will probe, so that their cache misses overlap. */
  public final void prefetchSlots(long[] candidates, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += firstSlot((int) Hashing.of(candidates[i]));
    }
    prefetched = sum;
  }

  final int findHashed(long state) {
    return probe(states, state, (int) Hashing.of(state));
  }

  /** The id of a state that was there, or the complement of the id that it was just given. */
  final int addHashed(long state) {
    int hash = (int) Hashing.of(state);
    int found = probe(states, state, hash);
    if (found >= 0) {
      return found;
    }
    states.add(state);
    enter(found, hash);
    return -size();
  }

  /** Finds a form that can hold a state whose index lies beyond the flat array. */
  final void makeRoomFor(long state) {
    if (!(numbering instanceof BitWindows windows)) {
      throw numbering.outOfRange(state);
    }
    // The states so far lie within the windows, and so need not be read again.
    differences |= windows.varying() | (state ^ sample);
    compared = size();
    discardFlat();
    outgrown();
  }

  @Override
  final int hashOf(int id) {
    return (int) Hashing.of(states.get(id));
  }

  @Override
  final void outgrown() {
    Numbering dense =
        declared.indexSize() == Numbering.SPARSE && size() >= FEWEST_STATES_TO_GUESS
            ? guess()
            : declared;
    long indexes = dense.indexSize();
    if (indexes > 0
        && indexes <= 1L << MOST_FLAT_BITS
        && hasEarned(dense, budget.available() / 2)) {
      discardSlots();
      numbering = dense;
      flatten();
    } else {
      rebuild();
    }
  }

  private Numbering guess() {
    for (int id = 0; BitWindows.isSmall(sample); id++) {
      sample = state(id);
    }
    // Past that many bits no array could hold them, so the rest need not be read.
    for (; compared < size() && Long.bitCount(differences) <= MOST_FLAT_BITS; compared++) {
      differences |= BitWindows.isSmall(state(compared)) ? 0 : state(compared) ^ sample;
    }
    return new BitWindows(sample, differences);
  }
}
