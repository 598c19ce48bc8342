package dev.statespace.internal.explore.layers;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Collects packed states in any order, and gives them back in sorted runs without repeats. Its
 * buffer grows as needed, so a small layer never pays for a large one.
 */
public final class Sorter implements Consumer<long[]> {
  private static final int DIGIT_BITS = 10;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private final int width;
  private final int mostWords;
  private final Consumer<Cursor> whenFull;
  private final int[] offsets = new int[DIGIT_MASK + 1];
  private long[] words = {};
  private long[] scratch = {};
  private int used;

  /**
   * An empty sorter.
   *
   * @param width the words in a state
   * @param capacity the most states to hold, each of which takes twice its own size
   * @param whenFull takes a run each time that the sorter is full, and must read it at once
   */
  public Sorter(int width, int capacity, Consumer<Cursor> whenFull) {
    this.width = width;
    this.mostWords = Math.multiplyExact(width, capacity);
    this.whenFull = whenFull;
  }

  @Override
  public void accept(long[] state) {
    if (used == words.length) {
      makeRoom();
    }
    for (int word = 0; word < width; word++) {
      words[used + word] = state[word];
    }
    used += width;
  }

  /** The bytes that its buffers have grown to. */
  public long bytes() {
    return 2L * Long.BYTES * words.length;
  }

  /** Empties the sorter into a run, which is good until the next state is added. */
  public Cursor drain() {
    for (int word = width - 1; word >= 0; word--) {
      // A packed state seldom uses all its bits, and those that never differ need no pass.
      for (long varying = varyingBits(word); varying != 0; ) {
        int shift = Long.numberOfTrailingZeros(varying);
        sortByDigit(word, shift);
        varying &= ~((long) DIGIT_MASK << shift);
      }
    }
    Cursor run = new Run(words, used, width);
    used = 0;
    return run;
  }

  private void makeRoom() {
    if (words.length == mostWords) {
      whenFull.accept(drain());
    } else {
      // The last step is a long one, since outgrown buffers stay resident until they are collected.
      long length = 4L * words.length + 64L * width;
      scratch = new long[0];
      words = Arrays.copyOf(words, length > mostWords / 16 ? mostWords : (int) length);
    }
  }

  private long varyingBits(int word) {
    long varying = 0;
    for (int at = word; at < used; at += width) {
      varying |= words[at] ^ words[word];
    }
    return varying;
  }

  /** One stable pass of a radix sort. */
  private void sortByDigit(int word, int shift) {
    long[] from = words;
    long[] to = scratch.length == from.length ? scratch : new long[from.length];
    findOffsets(word, shift);
    if (width == 1) {
      for (int at = 0; at < used; at++) {
        to[offsets[(int) (from[at] >>> shift) & DIGIT_MASK]++] = from[at];
      }
    } else {
      for (int at = 0; at < used; at += width) {
        int place = offsets[(int) (from[at + word] >>> shift) & DIGIT_MASK]++;
        System.arraycopy(from, at, to, place * width, width);
      }
    }
    words = to;
    scratch = from;
  }

  private void findOffsets(int word, int shift) {
    Arrays.fill(offsets, 0);
    for (int at = word; at < used; at += width) {
      offsets[(int) (words[at] >>> shift) & DIGIT_MASK]++;
    }
    int total = 0;
    for (int digit = 0; digit <= DIGIT_MASK; digit++) {
      int count = offsets[digit];
      offsets[digit] = total;
      total += count;
    }
  }

  /** Reads a sorted buffer, skipping repeats. */
  private static final class Run implements Cursor {
    private final long[] words;
    private final int end;
    private final long[] state;
    private int at;

    Run(long[] words, int end, int width) {
      this.words = words;
      this.end = end;
      this.state = new long[width];
    }

    @Override
    public boolean next() {
      boolean differs = false;
      while (!differs && at < end) {
        differs = at == 0;
        for (int word = 0; word < state.length; word++, at++) {
          differs |= state[word] != words[at];
          state[word] = words[at];
        }
      }
      return differs;
    }

    @Override
    public long[] state() {
      return state;
    }
  }
}
