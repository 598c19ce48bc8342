package dev.statespace.internal;

/** Hashes in which every bit of the input affects every bit of the output. */
public final class Hashing {
  /** A product with this has well-mixed high bits. */
  public static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  /** A one-to-one mix of a number's bits. */
  public static long of(long value) {
    long mixed = (value ^ value >>> 32) * GOLDEN_RATIO;
    mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    return mixed ^ mixed >>> 32;
  }

  /** A hash of several words. */
  public static long of(long[] words) {
    long hash = 0;
    for (long word : words) {
      hash = of(hash + word) + GOLDEN_RATIO;
    }
    return hash;
  }
}
