package dev.statespace.internal.keys;

import dev.statespace.internal.Hashing;
import java.util.HashMap;
import java.util.Map;

/** Lets the {@link FirstStates} keep their numbers as handles. Any other state has its key. */
final class Renaming {
  private static final int FILTER_BITS = 16;

  /** A bit for the hash of each first state's key, so that the others need no look-up. */
  private final long[] filter = new long[(1 << FILTER_BITS) / Long.SIZE];

  private final Map<Long, Long> numbers = new HashMap<>();

  /** The bits that none of those keys has. Most later keys have one, and need no filter either. */
  private final long unusedBits;

  /** Takes distinct keys, in the order of their numbers. */
  Renaming(long[] keys) {
    long used = 0;
    for (int number = 0; number < keys.length; number++) {
      numbers.put(keys[number], (long) number);
      filter[bitOf(keys[number]) >>> 6] |= 1L << bitOf(keys[number]);
      used |= keys[number];
    }
    unusedBits = ~used;
  }

  long handleOf(long key) {
    if ((key & unusedBits) != 0) {
      return key;
    }
    int bit = bitOf(key);
    return (filter[bit >>> 6] >>> bit & 1) == 0 ? key : numbers.getOrDefault(key, key);
  }

  private static int bitOf(long key) {
    return (int) ((key * Hashing.GOLDEN_RATIO) >>> (Long.SIZE - FILTER_BITS));
  }
}
