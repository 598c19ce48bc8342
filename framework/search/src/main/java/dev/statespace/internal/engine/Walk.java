package dev.statespace.internal.engine;

import dev.statespace.kit.Candidate;
import org.jspecify.annotations.Nullable;

/** The kit's candidate: the object that a path leads to, and the path before its last move. */
final class Walk implements Candidate {
  /** Its size without its object, and its place in a list. */
  static final int BYTES = 56;

  final Object object;
  final @Nullable Walk parent;
  final int moves;
  final double cost;
  final double total;

  /** How far rounding may have moved the cost. Where signs differ, the sum does not tell. */
  final float error;

  boolean extended;
  boolean dominated;

  /** The last count of the live walks that met it. */
  short census;

  Walk(Object object, @Nullable Walk parent, double step, double estimate) {
    this.object = object;
    this.parent = parent;
    moves = parent == null ? 0 : parent.moves + 1;
    cost = parent == null ? 0 : parent.cost + step;
    total = cost + estimate;
    boolean exact = step == (long) step && cost == (long) cost && Math.abs(cost) < 0x1p53;
    double added = exact ? 0 : (Math.abs(cost) + Math.abs(step)) * 0x1p-52;
    error = parent == null ? 0 : parent.error + (float) added;
  }

  /** Whether it costs less than another by more than rounding. */
  boolean beats(Walk other) {
    return cost < other.cost - Math.max(error, other.error);
  }

  @Override
  public double cost() {
    return cost;
  }

  @Override
  public double lowestTotal() {
    return total;
  }

  @Override
  public int moves() {
    return moves;
  }
}
