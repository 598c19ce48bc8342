package dev.statespace.internal.store;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A state table that finds a state's id. Its flat array is made a page at a time, so a search pays
 * for the part of a space that it visits and clears nothing of the space's size.
 */
public final class StateIds extends StateTable {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final long PAGE_BYTES = (long) PAGE_SIZE * Integer.BYTES;

  /** Pages that are emptier than this cost more than hashing does. */
  private static final long BYTES_A_STATE = 48;

  /** While they are few, emptier pages still save time, and the memory hardly matters. */
  private static final long EARLY_BYTES_A_STATE = 128;

  private static final long EARLY_BYTES = 8 << 20;

  /** Up to this size the list of pages is so short that hashing first would gain nothing. */
  private static final long FLAT_AT_ONCE = 1 << 20;

  /** Pages up to this size are cleared too quickly for hashing to be worth a change. */
  private static final long FREE_BYTES = 1 << 20;

  /** Stands for every page that is not made yet, so that reading needs no test. Never written. */
  private static final int[] EMPTY = new int[PAGE_SIZE];

  private final StateList states;

  /** By index: the id plus one. */
  private int @Nullable [][] pages;

  private long flatBytes;

  /** An empty table. */
  public StateIds(Numbering numbering, Budget budget) {
    this(numbering, new LongColumn(budget), budget);
  }

  /** An empty table that appends its states to a list. */
  public StateIds(Numbering numbering, StateList states, Budget budget) {
    super(numbering, states, budget);
    this.states = states;
    long indexes = numbering.indexSize();
    if (indexes > 0 && indexes <= FLAT_AT_ONCE && budget.available() > FLAT_AT_ONCE) {
      discardSlots();
      flatten();
    }
  }

  /** The id of a state that was there, or the complement of the id that it is now given. */
  public int add(long state) {
    int[][] flat = pages;
    if (flat == null) {
      return addHashed(state);
    }
    long index = numbering.index(state);
    int[] page = index >>> PAGE_BITS < flat.length ? flat[(int) (index >>> PAGE_BITS)] : EMPTY;
    int entry = page[(int) index & (PAGE_SIZE - 1)];
    if (entry != 0) {
      return entry - 1;
    }
    if (page == EMPTY) {
      return addOnNewPage(flat, state, index);
    }
    states.add(state);
    entry = states.size();
    page[(int) index & (PAGE_SIZE - 1)] = entry;
    return -entry;
  }

  /** The state's id, or a negative number if it has none. */
  public int find(long state) {
    int[][] flat = pages;
    if (flat == null) {
      return findHashed(state);
    }
    long index = numbering.index(state);
    int[] page = index >>> PAGE_BITS < flat.length ? flat[(int) (index >>> PAGE_BITS)] : EMPTY;
    return page[(int) index & (PAGE_SIZE - 1)] - 1;
  }

  /** The id of the state with an index, or a negative number if only {@link #find} can tell. */
  public int idAt(long index) {
    int[][] flat = pages;
    return flat != null && index >>> PAGE_BITS < flat.length
        ? flat[(int) (index >>> PAGE_BITS)][(int) index & (PAGE_SIZE - 1)] - 1
        : -1;
  }

  /**
   * Gives the next id to a free index, for a caller that then appends the state itself. It gives -1
   * where only {@link #add} will do.
   */
  public int claim(long index, int next) {
    int[][] flat = pages;
    int[] page =
        flat != null && index >>> PAGE_BITS < flat.length
            ? flat[(int) (index >>> PAGE_BITS)]
            : EMPTY;
    if (page == EMPTY || page[(int) index & (PAGE_SIZE - 1)] != 0) {
      return -1;
    }
    page[(int) index & (PAGE_SIZE - 1)] = next + 1;
    return next;
  }

  /** Lets go of its index. */
  public void free() {
    discardFlat();
    discardSlots();
  }

  /** Whether {@link #find} is now a mere look-up in an array. */
  public boolean isFlat() {
    return pages != null;
  }

  private int addOnNewPage(int[][] flat, long state, long index) {
    if (index >>> PAGE_BITS >= flat.length) {
      if (!extendTo(flat, state)) {
        makeRoomFor(state);
      }
    } else if (flatBytes > FREE_BYTES + 4 * BYTES_A_STATE * size()
        || budget.available() < PAGE_BYTES) {
      discardFlat();
      rebuild();
    } else {
      pageOf(flat, index);
    }
    return add(state);
  }

  /** Handles that count upward, as a registry's do, need only a longer list of pages. */
  private boolean extendTo(int[][] flat, long state) {
    BitWindows wider = numbering instanceof BitWindows windows ? windows.extendedTo(state) : null;
    if (wider == null || wider.indexSize() > BYTES_A_STATE / Integer.BYTES * size()) {
      return false;
    }
    int pageCount = pageCount(wider);
    chargeFlat((long) (pageCount - flat.length) * Integer.BYTES);
    int[][] longer = Arrays.copyOf(flat, pageCount);
    Arrays.fill(longer, flat.length, pageCount, EMPTY);
    pages = longer;
    numbering = wider;
    return true;
  }

  @Override
  boolean hasEarned(Numbering dense, long affordable) {
    long pageCount = pageCount(dense);
    long left = Math.min(affordable, earnedBytes(dense)) - pageCount * Integer.BYTES;
    if (left < PAGE_BYTES) {
      return false;
    }
    BitSet touched = new BitSet();
    for (int id = 0; id < size() && left >= 0; id++) {
      long page = dense.index(state(id)) >>> PAGE_BITS;
      if (page >= pageCount) {
        throw dense.outOfRange(state(id));
      }
      left -= touched.get((int) page) ? 0 : PAGE_BYTES;
      touched.set((int) page);
    }
    return left >= 0;
  }

  @Override
  void flatten() {
    int pageCount = pageCount(numbering);
    chargeFlat((long) pageCount * Integer.BYTES);
    int[][] flat = new int[pageCount][];
    Arrays.fill(flat, EMPTY);
    for (int id = 0; id < size(); id++) {
      long index = numbering.index(state(id));
      pageOf(flat, index)[(int) index & (PAGE_SIZE - 1)] = id + 1;
    }
    pages = flat;
  }

  @Override
  void discardFlat() {
    chargeFlat(-flatBytes);
    pages = null;
  }

  private long earnedBytes(Numbering dense) {
    long early =
        dense instanceof BitWindows ? 0 : Math.min(EARLY_BYTES, EARLY_BYTES_A_STATE * size());
    return Math.max(early, BYTES_A_STATE * size());
  }

  private static int pageCount(Numbering dense) {
    return (int) ((dense.indexSize() + PAGE_SIZE - 1) >>> PAGE_BITS);
  }

  private int[] pageOf(int[][] flat, long index) {
    int page = (int) (index >>> PAGE_BITS);
    if (flat[page] == EMPTY) {
      chargeFlat(PAGE_BYTES);
      flat[page] = new int[PAGE_SIZE];
    }
    return flat[page];
  }

  private void chargeFlat(long bytes) {
    budget.charge(bytes);
    flatBytes += bytes;
  }
}
