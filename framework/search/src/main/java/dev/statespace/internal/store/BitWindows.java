package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * A dense index for handles that were given none: the bits in which the handles seen so far differ,
 * pushed together. A grid's {@code (row, column)} differs in some twenty bits of its sixty-four.
 */
final class BitWindows implements Numbering {
  private static final int WINDOWS = 4;

  /**
   * A run of fewer bits, such as a heading, goes lowest: one place's states then share a cache
   * line.
   */
  private static final int WIDE = 5;

  private final long sample;
  private final long varying;

  // Not arrays, so that index() is a few instructions with no loop.
  private final int shift0;
  private final int shift1;
  private final int shift2;
  private final int shift3;
  private final long mask0;
  private final long mask1;
  private final long mask2;
  private final long mask3;

  /** Numbers the handles that differ from a sample in no other bits than these. */
  BitWindows(long sample, long differences) {
    this.sample = sample;
    varying = inFewRuns(differences);
    long first = nextRun(varying);
    long second = nextRun(varying ^ first);
    long third = nextRun(varying ^ first ^ second);
    long fourth = varying ^ first ^ second ^ third;
    shift0 = shiftOf(first, 0);
    shift1 = shiftOf(second, first);
    shift2 = shiftOf(third, first | second);
    shift3 = shiftOf(fourth, first | second | third);
    mask0 = Long.rotateRight(first, shift0);
    mask1 = Long.rotateRight(second, shift1);
    mask2 = Long.rotateRight(third, shift2);
    mask3 = Long.rotateRight(fourth, shift3);
  }

  /** The bits in which its handles may differ. */
  long varying() {
    return varying;
  }

  @Override
  public long indexSize() {
    return SMALL_HANDLES + (1L << Math.min(Long.bitCount(varying), Long.SIZE - 2));
  }

  /** For a handle that differs in another bit, a number beyond every array. */
  @Override
  public long index(long handle) {
    if (isSmall(handle)) {
      return handle;
    }
    if (((handle ^ sample) & ~varying) != 0) {
      return Long.MAX_VALUE;
    }
    return SMALL_HANDLES + gathered(handle);
  }

  private long gathered(long handle) {
    return (Long.rotateRight(handle, shift0) & mask0)
        | (Long.rotateRight(handle, shift1) & mask1)
        | (Long.rotateRight(handle, shift2) & mask2)
        | (Long.rotateRight(handle, shift3) & mask3);
  }

  /** Such a handle is its own index, and says nothing of the windows. */
  static boolean isSmall(long handle) {
    return handle >= 0 && handle < SMALL_HANDLES;
  }

  /** The windows for one more handle, if the present indexes would all stay as they are. */
  @Nullable BitWindows extendedTo(long handle) {
    BitWindows wider = new BitWindows(sample, varying | (handle ^ sample));
    boolean same = wider.gathered(sample & ~varying) == 0;
    for (long rest = varying; rest != 0; rest &= rest - 1) {
      same &= wider.gathered(Long.lowestOneBit(rest)) == gathered(Long.lowestOneBit(rest));
    }
    return same ? wider : null;
  }

  @Override
  public RuntimeException outOfRange(long handle) {
    return new IllegalStateException("the handle " + handle + " lies outside its windows");
  }

  /** How far right a run of bits turns to lie just above the runs that come before it. */
  private static int shiftOf(long run, long before) {
    return Long.numberOfTrailingZeros(run) - Long.bitCount(before);
  }

  /** The narrowest run, or the lowest if all are wide. */
  private static long nextRun(long bits) {
    long narrowest = lowestRun(bits);
    for (long rest = bits; rest != 0; rest ^= lowestRun(rest)) {
      if (Long.bitCount(lowestRun(rest)) < Math.min(WIDE, Long.bitCount(narrowest))) {
        narrowest = lowestRun(rest);
      }
    }
    return narrowest;
  }

  private static long lowestRun(long bits) {
    return bits & ~(bits + Long.lowestOneBit(bits));
  }

  /** Widens every run upward until the narrowest gaps have closed. */
  private static long inFewRuns(long bits) {
    long wider = bits;
    while (Long.bitCount(wider & ~(wider << 1)) > WINDOWS) {
      wider |= wider << 1;
    }
    return wider;
  }
}
