package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.support.Ticker;
import org.jspecify.annotations.Nullable;

/** Counts one thread's work, and stops it with {@link Stop} at a limit or an interrupt. */
public final class Meter implements Runnable {
  /** This many expansions each check for themselves, so that a small search needs no ticker. */
  private static final int CHECKS_BEFORE_TICKER = 64;

  /** The states expanded. */
  public long expanded;

  /** The roots and successors generated. */
  public long generated;

  /** The roots among those. */
  public long roots;

  /** The count of expansions at which to pause. */
  public long pauseAt = Long.MAX_VALUE;

  private final long maxExpansions;
  private final @Nullable Clock clock;
  private long checkAt;
  private int checks;
  private volatile boolean due;
  private volatile long allowed;

  /** A meter that only an interrupt stops. */
  public Meter() {
    this(Long.MAX_VALUE, null);
  }

  Meter(long maxExpansions, @Nullable Clock clock) {
    this.maxExpansions = maxExpansions;
    this.clock = clock;
  }

  /** Counts an expansion that is about to be made, unless a limit forbids it. */
  public void countExpansion() {
    if (expanded >= checkAt || due) {
      checkBeforeExpanding();
    }
    expanded++;
  }

  /**
   * How many expansions, up to a number, a loop may make and count for itself. It must stop sooner
   * if a check {@link #isDue}.
   */
  public int allow(int most) {
    if (expanded >= checkAt || due) {
      checkBeforeExpanding();
    }
    return (int) Math.min(most, Math.min(checkAt, pauseAt) - expanded);
  }

  /** Lets a loop count its own expansions up to a total, while it {@link #allowsAnother}. */
  public void allowUntil(long total) {
    allowed = allow((int) (total - expanded)) + expanded;
  }

  /** Whether such a loop may go on. It is one comparison, because a tick lowers the total. */
  public boolean allowsAnother() {
    return expanded < allowed;
  }

  /** Ends such a loop. */
  public void allowNoMore() {
    allowed = 0;
  }

  /** The expansions until the limit on them. */
  public long expansionsLeft() {
    return maxExpansions - expanded;
  }

  /** Whether to pause before the next expansion. */
  public boolean shouldPause() {
    return expanded >= pauseAt;
  }

  /** Whether it is time for a {@link #check}. */
  public boolean isDue() {
    return due;
  }

  /** Stops at an interrupt, the timeout or a full heap. */
  public void check() {
    boolean ticked = due;
    if (ticked) {
      due = false;
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new Stop(Limit.INTERRUPTED);
    }
    if (clock != null) {
      clock.check(ticked);
    }
  }

  /** The ticker's call. */
  @Override
  public void run() {
    due = true;
    allowed = 0;
  }

  /** Leaves the ticker. Call it whenever the thread stops searching. */
  public void rest() {
    if (checks >= CHECKS_BEFORE_TICKER) {
      Ticker.remove(this);
    }
    checks = 0;
    checkAt = 0;
  }

  private void checkBeforeExpanding() {
    check();
    if (expanded >= maxExpansions) {
      throw new Stop(Limit.EXPANSIONS);
    }
    if (checks < CHECKS_BEFORE_TICKER && ++checks == CHECKS_BEFORE_TICKER) {
      Ticker.add(this);
    }
    checkAt = checks < CHECKS_BEFORE_TICKER ? expanded + 1 : maxExpansions;
  }

  /** What makes it pause before the next expansion, even within a loop that counts its own. */
  public Runnable pauser() {
    return new Runnable() {
      @Override
      public void run() {
        pauseAt = 0;
        due = true;
      }
    };
  }
}
