package dev.statespace.internal.explore.layers;

import java.util.List;

/** Merges two cursors, and yields a state that both have once. */
public final class Union implements Cursor {
  private final Cursor left;
  private final Cursor right;
  private boolean leftHasState;
  private boolean rightHasState;

  /** Which side gave the current state: below zero the left, above zero the right, at zero both. */
  private int order;

  private long[] state = {};

  private Union(Cursor left, Cursor right) {
    this.left = left;
    this.right = right;
  }

  /** The states that any of the cursors has, each once. */
  public static Cursor of(List<? extends Cursor> cursors) {
    int half = cursors.size() / 2;
    return switch (cursors.size()) {
      case 0 -> new Sorter(1, 1, full -> {}).drain();
      case 1 -> cursors.get(0);
      default -> new Union(of(cursors.subList(0, half)), of(cursors.subList(half, cursors.size())));
    };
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
