package dev.statespace.internal.engine;

import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import dev.statespace.internal.support.ClassCopies;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search's fast path for a dense problem. With nothing between the problem's loop and
 * the flat set, the JIT compiles them as one piece.
 *
 * <p>As a rule it marks each child as the problem adds it, and keeps only the new ones. A problem
 * that calls {@code addIf} has moves that are hard to predict, so its children are listed first,
 * and then sifted by a loop with no branch.
 */
final class DenseExpansion implements Expansion, Moves {
  /** Enough that it rarely grows: the JIT then leaves the growing out of the loop. */
  private static final int FIRST_ROOM = 16 * Expansion.BLOCK;

  /** Java 17 on x86 can shift only by one register, and freeing it costs more than this read. */
  private static final long[] BIT = new long[Long.SIZE];

  static {
    for (int place = 0; place < Long.SIZE; place++) {
      BIT[place] = 1L << place;
    }
  }

  /** In a {@linkplain ClassCopies copy}, its problem and its set's bits. */
  private static final Expansion.@Nullable Dense FIXED =
      ClassCopies.dataOf(MethodHandles.lookup(), Expansion.Dense.class);

  private final Expansion.Dense dense;
  private final Space<?> space;
  private final Meter meter;
  private final MoveCosts costs;
  private final StateSet seen;
  private final byte[] newMoves = new byte[Expansion.BLOCK];
  private final int[] ends = new int[Expansion.BLOCK];
  private long[] fresh = new long[FIRST_ROOM];

  /** By the number of children sifted: a bit for each of the last eight, as in {@link #wasNew}. */
  private byte[] sifted = {};

  private int size;
  private int generated;

  /** A bit for each move so far, the last one lowest: whether its state was new. */
  private int wasNew;

  DenseExpansion(Workshop<?> run, StateSet seen, Expansion.Dense dense) {
    this.dense = dense;
    space = run.space();
    meter = run.meter();
    costs = run.moveCosts();
    this.seen = seen;
  }

  @Override
  public int expand(long[] block, int from, int to) {
    DenseProblem problem = dense().problem();
    int first = size;
    generated = 0;
    int next = from;
    do {
      long state = block[next];
      wasNew = 0;
      try {
        problem.successors(state, this);
      } catch (RuntimeException | Error thrown) {
        throw Faults.whileExpanding(problem, new Packed(state), false, thrown);
      }
      ends[next] = size;
      newMoves[next++] = (byte) wasNew;
    } while (next < to && !meter.isDue());
    meter.expanded += next - from;
    meter.generated += dense().sifts() ? size - first : generated;
    return next;
  }

  @Override
  public long[] store(Parents parents, int firstParent, int count) {
    if (dense().sifts()) {
      sift(count);
    }
    int recorded = 0;
    for (int i = 0; i < count; i++) {
      recorded += Integer.bitCount(newMoves[i] & 0xFF);
    }
    int firstChild = seen.size();
    seen.appendMarked(fresh, size);
    if (recorded == size) {
      parents.addBlockByParent(firstParent, firstChild, newMoves, count);
    } else {
      parents.addBlockByChild(firstParent, firstChild, parentPlaces(count), size);
    }
    size = 0;
    return fresh;
  }

  @Override
  public void add(long state, int move, double cost) {
    costs.check(cost);
    add(state, move);
  }

  @Override
  public void add(long state, int move) {
    if (dense().sifts()) {
      addIf(true, state, move);
      return;
    }
    generated++;
    long[] bits = dense().bits();
    long index = dense().problem().index(state);
    int word = wordOf(index, state);
    wasNew <<= 1;
    long bit = BIT[(int) index & (Long.SIZE - 1)];
    if ((bits[word] & bit) == 0) {
      bits[word] |= bit;
      write(state);
      size++;
      wasNew++;
    }
  }

  @Override
  public void addIf(boolean legal, long state, int move) {
    if (dense().sifts()) {
      write(state);
      size += legal ? 1 : 0;
    } else if (legal) {
      add(state, move);
    }
  }

  /** Keeps the new ones among the children of so many parents, and records which they were. */
  private void sift(int parents) {
    if (sifted.length <= size) {
      sifted = new byte[2 * size + 1];
    }
    size = markAll();
    for (int parent = 0, begin = 0; parent < parents; begin = ends[parent++]) {
      int end = ends[parent];
      newMoves[parent] = (byte) (sifted[end] & (BIT[Math.min(Byte.SIZE, end - begin)] - 1));
    }
  }

  /** By new child: its parent's place in the block. */
  private byte[] parentPlaces(int parents) {
    byte[] places = new byte[size];
    for (int parent = 0, child = 0, kept = 0; parent < parents; parent++) {
      for (; child < ends[parent]; child++) {
        if (!dense().sifts() || (sifted[child + 1] & 1) != 0) {
          places[kept++] = (byte) parent;
        }
      }
    }
    return places;
  }

  private int markAll() {
    long[] bits = dense().bits();
    long[] states = fresh;
    byte[] records = sifted;
    int kept = 0;
    int history = 0;
    for (int child = 0, end = size; child < end; child++) {
      long state = states[child];
      long index = dense().problem().index(state);
      int word = wordOf(index, state);
      long before = bits[word];
      long bit = BIT[(int) index & (Long.SIZE - 1)];
      bits[word] = before | bit;
      int isNew = Long.bitCount(~before & bit);
      states[kept] = state;
      kept += isNew;
      history = 2 * history + isNew;
      records[child + 1] = (byte) history;
    }
    return kept;
  }

  private int wordOf(long index, long state) {
    if (index >>> 6 >= dense().bits().length) {
      throw space.outOfRange(state);
    }
    return (int) (index >>> 6);
  }

  private Expansion.Dense dense() {
    return FIXED != null ? FIXED : dense;
  }

  private void write(long state) {
    // In this form the test is also the array's own bounds check.
    if (size < 0 || size >= fresh.length) {
      fresh = Arrays.copyOf(fresh, 2 * size);
    }
    fresh[size] = state;
  }
}
