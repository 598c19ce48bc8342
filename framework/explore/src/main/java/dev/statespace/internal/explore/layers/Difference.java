package dev.statespace.internal.explore.layers;

/** The states of one cursor that another lacks. */
public final class Difference implements Cursor {
  private final Cursor candidates;
  private final Cursor known;
  private boolean begun;
  private boolean knownHasState;

  private Difference(Cursor candidates, Cursor known) {
    this.candidates = candidates;
    this.known = known;
  }

  /** The candidates that none of the other cursors has. */
  public static Cursor of(Cursor candidates, Cursor... known) {
    Cursor left = candidates;
    for (Cursor each : known) {
      left = new Difference(left, each);
    }
    return left;
  }

  @Override
  public boolean next() {
    if (!begun) {
      begun = true;
      knownHasState = known.next();
    }
    while (candidates.next()) {
      if (!isKnown(candidates.state())) {
        return true;
      }
    }
    return false;
  }

  private boolean isKnown(long[] candidate) {
    while (knownHasState) {
      int order = Cursor.compare(candidate, known.state());
      if (order <= 0) {
        return order == 0;
      }
      knownHasState = known.next();
    }
    return false;
  }

  @Override
  public long[] state() {
    return candidates.state();
  }

  @Override
  public void close() {
    try (candidates) {
      known.close();
    }
  }
}
