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
  /** Clearing this many bytes takes about as long as the search has spent on a state. */
  private static final long EARNED_BYTES_A_STATE = 512;

  /** An array beyond the caches gains little over hashing, so it must be better filled. */
  private static final long CACHED_BYTES = 32 << 20;

  private static final long UNCACHED_BYTES_A_STATE = 64;

  /** An index that nobody promised to be dense may cost little more than the slots it replaces. */
  private static final long GUESSED_BYTES_A_STATE = 16;

  private static final int FEWEST_STATES_TO_GUESS = 256;
  private static final int MOST_FLAT_BITS = 35;
  private static final long LARGEST_FLAT_BYTES = (1L << MOST_FLAT_BITS) / Byte.SIZE;

  final Numbering declared;
  final LongColumn states;

  /** The index of the flat array. */
  Numbering numbering;

  /** The bits in which some of the first {@code compared} states differ from the first. */
  private long differences;

  private int compared;

  StateTable(Numbering numbering, Budget budget) {
    super(budget);
    this.numbering = numbering;
    declared = numbering;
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

  /** Copies the states at these positions to the front of an array. */
  public final void copyStates(int from, int to, long[] target) {
    states.copy(from, to, target);
  }

  /** The bytes of the flat array for this many indexes. */
  abstract long flatBytes(long indexes);

  /** Builds the flat array from the states so far. */
  abstract void flatten(long indexes);

  /** Gives up the flat array. */
  abstract void discardFlat();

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

  /** Whether the flat array's index is this table's own guess, which a state may fall outside. */
  final boolean isGuessing() {
    return numbering instanceof BitWindows;
  }

  /** Finds a form that can hold a state which has fallen outside the guess. */
  final void guessAgainFor(long state) {
    discardFlat();
    numbering = declared;
    differences |= state ^ state(0);
    if (!flattenIfEarned()) {
      rebuild();
    }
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
    if (!flattenIfEarned()) {
      rebuild();
    }
  }

  private boolean flattenIfEarned() {
    boolean guesses = declared.indexSize() == Numbering.SPARSE;
    if (guesses && size() < FEWEST_STATES_TO_GUESS) {
      return false;
    }
    Numbering dense = guesses ? guess() : declared;
    long earned = guesses ? GUESSED_BYTES_A_STATE * size() : earnedBytes();
    long affordable = Math.min(LARGEST_FLAT_BYTES, budget.available() / 2);
    if (flatBytes(dense.indexSize()) > Math.min(affordable, earned)) {
      return false;
    }
    discardSlots();
    numbering = dense;
    flatten(dense.indexSize());
    return true;
  }

  private long earnedBytes() {
    long whileCached = Math.min(CACHED_BYTES, EARNED_BYTES_A_STATE * size());
    return Math.max(whileCached, UNCACHED_BYTES_A_STATE * size());
  }

  private Numbering guess() {
    long first = state(0);
    // Past that many bits no array could hold them, so the rest need not be read.
    for (; compared < size() && Long.bitCount(differences) <= MOST_FLAT_BITS; compared++) {
      differences |= state(compared) ^ first;
    }
    return new BitWindows(first, differences);
  }
}
