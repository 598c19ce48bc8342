package dev.statespace.internal.explore.layers;

/** The states of one cursor that another lacks. */
final class Difference implements Cursor {
  private final Cursor candidates;
  private final Cursor known;
  private boolean begun;
  private boolean knownHasState;

  Difference(Cursor candidates, Cursor known) {
    this.candidates = candidates;
    this.known = known;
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
