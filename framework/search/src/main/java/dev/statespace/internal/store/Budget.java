package dev.statespace.internal.store;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Accounts for the bytes in one search's structures, against a limit that it may share with others.
 * Going over throws {@link Stop}. It is safe to use from several threads.
 */
public final class Budget {
  /** The rest of the heap is for the author's objects and for the collector to work in. */
  private static final double SHARE_OF_HEAP = 0.7;

  private static final long LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final long limit;
  private final AtomicLong sharedBytes;
  private final @Nullable Budget whole;
  private long heldBytes;
  private long peakBytes;
  private boolean suspended;

  /** A budget that no other search shares. */
  public Budget(long limit) {
    this(limit, new AtomicLong());
  }

  /** A budget whose limit covers everything that is counted in {@code sharedBytes}. */
  public Budget(long limit, AtomicLong sharedBytes) {
    this.limit = Math.min(limit, (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP));
    this.sharedBytes = sharedBytes;
    whole = null;
  }

  private Budget(Budget whole) {
    limit = whole.limit;
    sharedBytes = whole.sharedBytes;
    this.whole = whole;
  }

  /** An account within this one, for a structure that may be freed alone. */
  public Budget part() {
    return new Budget(this);
  }

  /** Takes bytes from the budget, or gives them back if the number is negative. */
  public synchronized void charge(long bytes) {
    if (whole != null) {
      whole.charge(bytes);
    } else if (sharedBytes.addAndGet(bytes) > limit && bytes > 0) {
      sharedBytes.addAndGet(-bytes);
      throw new Stop(Limit.MEMORY);
    }
    heldBytes += bytes;
    peakBytes = Math.max(peakBytes, heldBytes);
  }

  /** Gives back everything that is held. */
  public synchronized void releaseAll() {
    if (suspended) {
      resume();
    }
    charge(-heldBytes);
  }

  /**
   * Leaves what it holds out of the shared count, while its search is paused and may be dropped.
   */
  public synchronized void suspend() {
    sharedBytes.addAndGet(-heldBytes);
    suspended = true;
  }

  /** Undoes {@link #suspend}. */
  public synchronized void resume() {
    sharedBytes.addAndGet(heldBytes);
    suspended = false;
  }

  /** The most bytes that may be held, by this search and those beside it. */
  public long limit() {
    return limit;
  }

  /** The bytes that can still be taken. */
  public long available() {
    return limit - sharedBytes.get();
  }

  /** Counts toward the peak the bytes of a shared structure that another budget holds. */
  public synchronized void notePeakWith(long sharedStructureBytes) {
    peakBytes = Math.max(peakBytes, heldBytes + sharedStructureBytes);
  }

  /** The most bytes held at once. */
  public synchronized long peak() {
    return peakBytes;
  }

  /** A copy of the array with another length, charged in its place. */
  public int[] resize(int[] array, long length) {
    chargeResize(array.length, length, Integer.BYTES);
    return Arrays.copyOf(array, (int) length);
  }

  /** A copy of the array with another length, charged in its place. */
  public long[] resize(long[] array, long length) {
    chargeResize(array.length, length, Long.BYTES);
    return Arrays.copyOf(array, (int) length);
  }

  private void chargeResize(int oldLength, long length, int bytesEach) {
    if (length > LONGEST_ARRAY) {
      throw new Stop(Limit.MEMORY);
    }
    charge((length - oldLength) * bytesEach);
  }
}
