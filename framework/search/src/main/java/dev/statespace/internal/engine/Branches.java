package dev.statespace.internal.engine;

import dev.statespace.internal.store.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A depth-first search's stack: the states still to visit, each with its g, h and depth. */
final class Branches {
  private static final int WIDTH = 4;
  private static final int COST = 1;
  private static final int ESTIMATE = 2;
  private static final int DEPTH = 3;

  /** A longer list of successors is not worth an insertion sort's quadratic time. */
  private static final int MOST_SORTED = 64;

  private final Budget budget;
  private long[] entries = {};

  /** Empty unless states have objects. */
  private @Nullable Object[] objects = {};

  private int size;

  Branches(Budget budget) {
    this.budget = budget;
  }

  void push(long state, @Nullable Object object, double cost, double estimate, int depth) {
    int at = size * WIDTH;
    if (at == entries.length) {
      entries = budget.resize(entries, 2L * at + 8 * WIDTH);
    }
    entries[at] = state;
    entries[at + COST] = Double.doubleToRawLongBits(cost);
    entries[at + ESTIMATE] = Double.doubleToRawLongBits(estimate);
    entries[at + DEPTH] = depth;
    if (object != null) {
      objects = size < objects.length ? objects : Arrays.copyOf(objects, entries.length / WIDTH);
      objects[size] = object;
    }
    size++;
  }

  /** Makes room for so many branches. */
  void reserve(int count) {
    if (entries.length < count * WIDTH) {
      entries = budget.resize(entries, (long) count * WIDTH);
    }
  }

  int size() {
    return size;
  }

  void pop() {
    size--;
  }

  void removeBottom() {
    size--;
    System.arraycopy(entries, WIDTH, entries, 0, size * WIDTH);
    if (objects.length > 0) {
      System.arraycopy(objects, 1, objects, 0, size);
    }
  }

  long state(int index) {
    return entries[index * WIDTH];
  }

  @Nullable Object object(int index) {
    return objects.length == 0 ? null : objects[index];
  }

  double cost(int index) {
    return Double.longBitsToDouble(entries[index * WIDTH + COST]);
  }

  double estimate(int index) {
    return Double.longBitsToDouble(entries[index * WIDTH + ESTIMATE]);
  }

  int depth(int index) {
    return (int) entries[index * WIDTH + DEPTH];
  }

  /** Turns the entries from this index up around, so that the first pushed is the first popped. */
  void reverseFrom(int first) {
    for (int low = first, high = size - 1; low < high; low++, high--) {
      swap(low, high);
    }
  }

  /** Puts the lowest g + h on top, among the entries from this index up. Ties keep their order. */
  void sortFrom(int first) {
    if (size - first > MOST_SORTED) {
      return;
    }
    for (int i = first + 1; i < size; i++) {
      for (int j = i; j > first && total(j) > total(j - 1); j--) {
        swap(j, j - 1);
      }
    }
  }

  private double total(int index) {
    return cost(index) + estimate(index);
  }

  private void swap(int first, int second) {
    if (objects.length > 0) {
      Object kept = objects[first];
      objects[first] = objects[second];
      objects[second] = kept;
    }
    for (int field = 0; field < WIDTH; field++) {
      long kept = entries[first * WIDTH + field];
      entries[first * WIDTH + field] = entries[second * WIDTH + field];
      entries[second * WIDTH + field] = kept;
    }
  }
}
