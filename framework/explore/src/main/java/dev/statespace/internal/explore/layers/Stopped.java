package dev.statespace.internal.explore.layers;

import dev.statespace.explore.Cutoff;

/** Unwinds an exploration that has met a limit. */
public final class Stopped extends RuntimeException {
  private final Cutoff cutoff;

  /** The message completes "stopped because". */
  public Stopped(Cutoff.Reason reason, String message) {
    super(message, null, false, false);
    this.cutoff = new Cutoff(reason, message);
  }

  /** The limit, as the result reports it. */
  public Cutoff cutoff() {
    return cutoff;
  }
}
