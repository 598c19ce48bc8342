package dev.statespace.internal.keys;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The codes of the last few parts that took long to read, by identity: many states share one map of
 * the world. A part that is met twice moves to the front, where new ones do not push it out.
 */
final class CostlyParts {
  static final long NONE = Long.MIN_VALUE;

  private static final int ROOM = 16;

  private final @Nullable Object[] parts = new Object[ROOM];

  /** Where each part lay, since a code means nothing elsewhere. */
  private final int[] places = new int[ROOM];

  private final long[] codes = new long[ROOM];
  private int size;
  private int promoted;
  private int added;

  @SuppressWarnings("ReferenceEquality")
  long codeOf(@Nullable Object part, int place) {
    for (int slot = 0; slot < size; slot++) {
      if (parts[slot] == part && places[slot] == place && part != null) {
        if (slot >= ROOM / 2) {
          promoted = (promoted + 1) % (ROOM / 2);
          set(promoted, part, place, codes[slot]);
        }
        return codes[slot];
      }
    }
    return NONE;
  }

  void add(Object part, int place, long code) {
    added = (added + 1) % (ROOM / 2);
    set(ROOM / 2 + added, part, place, code);
    size = ROOM;
  }

  void clear() {
    if (size > 0) {
      Arrays.fill(parts, null);
      size = 0;
    }
  }

  private void set(int slot, Object part, int place, long code) {
    parts[slot] = part;
    places[slot] = place;
    codes[slot] = code;
  }
}
