package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * What decides whether one path makes another needless: its group, its cost and its resources.
 *
 * @param <T> what stands for the path
 */
public class Label<T> {
  /** Its size, with its share of a table. */
  public static final int BYTES = 72;

  public final T path;
  public final int hash;
  public final double cost;
  final Object group;
  final double resource;

  /** The resources after the first, if there are any. */
  final double @Nullable [] others;

  @Nullable Label<T> next;

  /** Whether it is in its group's chain. */
  boolean chained;

  public Label(
      T path, Object group, int hash, double cost, double resource, double @Nullable [] others) {
    this.path = path;
    this.group = group;
    this.hash = hash;
    this.cost = cost;
    this.resource = resource;
    this.others = others;
  }

  /** Whether it dominates another of its group, even if it costs a little more. */
  final boolean covers(Label<T> other, double slack) {
    if (cost > other.cost + slack || resource < other.resource) {
      return false;
    }
    for (int i = 0; others != null && other.others != null && i < others.length; i++) {
      if (others[i] < other.others[i]) {
        return false;
      }
    }
    return true;
  }
}
