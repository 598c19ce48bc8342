package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * A dense index for handles that were given none: the bits in which the handles seen so far differ,
 * pushed together. A grid's {@code (row, column)} differs in some twenty bits of its sixty-four.
 */
final class BitWindows implements Numbering {
  private static final int WINDOWS = 4;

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
    long first = lowestRun(varying);
    long second = lowestRun(varying ^ first);
    long third = lowestRun(varying ^ first ^ second);
    long fourth = varying ^ first ^ second ^ third;
    shift0 = shiftOf(first);
    shift1 = shiftOf(second);
    shift2 = shiftOf(third);
    shift3 = shiftOf(fourth);
    mask0 = first >>> shift0;
    mask1 = second >>> shift1;
    mask2 = third >>> shift2;
    mask3 = fourth >>> shift3;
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
    return SMALL_HANDLES
        + ((handle >>> shift0 & mask0)
            | (handle >>> shift1 & mask1)
            | (handle >>> shift2 & mask2)
            | (handle >>> shift3 & mask3));
  }

  /** Such a handle is its own index, and says nothing of the windows. */
  static boolean isSmall(long handle) {
    return handle >= 0 && handle < SMALL_HANDLES;
  }

  /** The windows for one more handle, if the present indexes would all stay as they are. */
  @Nullable BitWindows extendedTo(long handle) {
    BitWindows wider = new BitWindows(sample, varying | (handle ^ sample));
    long added = wider.varying ^ varying;
    boolean above =
        Long.numberOfTrailingZeros(added) + Long.numberOfLeadingZeros(varying) >= Long.SIZE;
    return above && (added & sample) == 0 ? wider : null;
  }

  @Override
  public RuntimeException outOfRange(long handle) {
    return new IllegalStateException("the handle " + handle + " lies outside its windows");
  }

  /** How far down a run of bits moves to lie beside those below it. */
  private int shiftOf(long run) {
    return run == 0 ? 0 : Long.bitCount(~varying & (Long.lowestOneBit(run) - 1));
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
