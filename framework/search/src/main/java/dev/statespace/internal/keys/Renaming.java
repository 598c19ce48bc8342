package dev.statespace.internal.keys;

import dev.statespace.internal.Hashing;
import java.util.HashMap;
import java.util.Map;

/**
 * A permutation of the keys that lets the {@link FirstStates} keep their numbers as handles. Any
 * key that is itself such a number takes the place of one of theirs, and all others stay as they
 * are.
 */
final class Renaming {
  private static final int FILTER_BITS = 16;

  /** A bit for the hash of each key that moves, so that the others need no look-up. */
  private final long[] filter = new long[(1 << FILTER_BITS) / Long.SIZE];

  private final Map<Long, Long> handles = new HashMap<>();

  /** Takes distinct keys, in the order of their numbers. */
  Renaming(long[] keys) {
    for (int number = 0; number < keys.length; number++) {
      move(keys[number], number);
    }
    long displaced = 0;
    for (long key : keys) {
      if (key < 0 || key >= keys.length) {
        while (handles.containsKey(displaced)) {
          displaced++;
        }
        move(displaced, key);
      }
    }
  }

  long handleOf(long key) {
    int bit = bitOf(key);
    return (filter[bit >>> 6] >>> bit & 1) == 0 ? key : handles.getOrDefault(key, key);
  }

  private void move(long key, long handle) {
    handles.put(key, handle);
    filter[bitOf(key) >>> 6] |= 1L << bitOf(key);
  }

  private static int bitOf(long key) {
    return (int) ((key * Hashing.GOLDEN_RATIO) >>> (Long.SIZE - FILTER_BITS));
  }
}
