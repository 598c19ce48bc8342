package dev.statespace.internal.explore.layers;

/** Merges two cursors, and yields a state that both have once. */
final class Union implements Cursor {
  private final Cursor left;
  private final Cursor right;
  private boolean leftHasState;
  private boolean rightHasState;

  /** Which side gave the current state: below zero the left, above zero the right, at zero both. */
  private int order;

  private long[] state = {};

  Union(Cursor left, Cursor right) {
    this.left = left;
    this.right = right;
  }

  @Override
  public boolean next() {
    if (order <= 0) {
      leftHasState = left.next();
    }
    if (order >= 0) {
      rightHasState = right.next();
    }
    if (leftHasState && rightHasState) {
      order = Cursor.compare(left.state(), right.state());
    } else {
      order = leftHasState ? -1 : 1;
    }
    state = order <= 0 ? left.state() : right.state();
    return leftHasState || rightHasState;
  }

  @Override
  public long[] state() {
    return state;
  }

  @Override
  public void close() {
    try (left) {
      right.close();
    }
  }
}
