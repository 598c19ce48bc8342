package dev.statespace.puzzles.gridmap;

import dev.statespace.packed.Moves;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * The moves from each jump point that has been expanded, for the queries on one map to share. Only
 * a goal within a jump's reach changes them. Entries lie side by side in the order in which they
 * came, so a search finds its neighbours' in the processor's cache.
 */
final class JumpCache {
  /** The place of no entry. */
  static final int NONE = 0;

  /** This keeps a map's cache within some 20 MB. */
  private static final int MOST_POINTS = 1 << 18;

  private static final int WORDS_A_POINT = 8;

  /** By point: the place of its entry, which is set once the entry is whole. */
  private final AtomicIntegerArray places;

  /** An entry is a word with its size and longest diagonal, and then the successors. */
  private final long[] words;

  private int used = NONE + 1;
  private volatile boolean full;

  JumpCache(int points) {
    places = new AtomicIntegerArray(points <= MOST_POINTS ? points : 0);
    words = new long[WORDS_A_POINT * places.length()];
  }

  boolean isOn() {
    return words.length > 0;
  }

  /** Whether it has had to turn an entry away. */
  boolean isFull() {
    return full;
  }

  int entryOf(int point) {
    return places.get(point);
  }

  /** The most diagonal steps that a move from there could begin with. */
  int longestDiagonal(int entry) {
    return (int) (words[entry] >>> Integer.SIZE);
  }

  int successors(int entry) {
    return (int) words[entry];
  }

  long successor(int entry, int number) {
    return words[entry + 1 + number];
  }

  /** Gives the new entry, or {@link #NONE} if there is no room. */
  synchronized int put(int point, Recorder recorder, int longestDiagonal) {
    int entry = used;
    if (recorder.size >= words.length - entry) {
      full = true;
      return NONE;
    }
    words[entry] = (long) longestDiagonal << Integer.SIZE | recorder.size;
    System.arraycopy(recorder.states, 0, words, entry + 1, recorder.size);
    used += 1 + recorder.size;
    places.set(point, entry);
    return entry;
  }

  /** Takes down the states of one scan. */
  static final class Recorder implements Moves {
    private long[] states = new long[WORDS_A_POINT];
    private int size;

    @Override
    public void add(long state, int move, double cost) {
      if (size == states.length) {
        states = Arrays.copyOf(states, 2 * size);
      }
      states[size++] = state;
    }
  }
}
