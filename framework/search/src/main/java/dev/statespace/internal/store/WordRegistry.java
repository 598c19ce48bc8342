package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;

/** Gives each distinct array of a fixed number of words an id, and keeps the words in an arena. */
public final class WordRegistry extends Registry {
  private final LongColumn arena;
  private final long[] scratch;
  private long[] sought;
  private int size;

  /** An empty registry of arrays of this length. */
  public WordRegistry(Budget budget, int width) {
    super(budget);
    arena = new LongColumn(budget);
    scratch = new long[width];
    sought = scratch;
  }

  /** The array's id, or a negative number if it has none. */
  public int find(long[] words) {
    sought = words;
    return probe((int) Hashing.of(words), 0);
  }

  /** The array's id, which is new if its contents are. */
  public int intern(long[] words) {
    sought = words;
    int hash = (int) Hashing.of(words);
    int found = probe(hash, 0);
    if (found >= 0) {
      return found;
    }
    for (long word : words) {
      arena.add(word);
    }
    size++;
    enter(found, hash);
    return size - 1;
  }

  /** Copies the words with an id into the array, and returns the array. */
  public long[] read(int id, long[] words) {
    for (int i = 0; i < words.length; i++) {
      words[i] = arena.get(id * words.length + i);
    }
    return words;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  int hashOf(int id) {
    return (int) Hashing.of(read(id, scratch));
  }

  @Override
  boolean matches(int id, long unused) {
    for (int i = 0; i < sought.length; i++) {
      if (arena.get(id * sought.length + i) != sought[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  void truncate(int newSize) {
    size = newSize;
    arena.truncate(newSize * scratch.length);
  }
}
