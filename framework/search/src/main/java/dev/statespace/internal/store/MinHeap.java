package dev.statespace.internal.store;

import java.util.function.IntPredicate;

/** A binary heap of ids, ordered by key and then by rank. */
final class MinHeap {
  private final Budget budget;

  /** Keys at even places, each followed by its rank and id; the root is at 2. */
  private long[] pairs = {};

  private int end = 2;

  MinHeap(Budget budget) {
    this.budget = budget;
  }

  /**
   * A key in the order of the priorities. Adding zero turns -0.0, whose bits are negative, to 0.
   */
  static long keyOf(double priority) {
    if (!(priority >= 0)) {
      throw new IllegalArgumentException("a priority must be zero or more, but is " + priority);
    }
    return Double.doubleToRawLongBits(priority + 0.0);
  }

  int size() {
    return end / 2 - 1;
  }

  long lowestKey() {
    return pairs[2];
  }

  int peek() {
    return (int) pairs[3];
  }

  void push(long key, int rank, int id) {
    if (end >= pairs.length) {
      pairs = budget.resize(pairs, 2L * end + 28);
    }
    siftUp(end, key, (long) rank << Integer.SIZE | Integer.toUnsignedLong(id));
    end += 2;
  }

  /** Sinks the hole to a leaf and lifts the last pair from there, which halves the comparisons. */
  int pop() {
    int id = peek();
    long[] heap = pairs;
    int last = end -= 2;
    int hole = 2;
    for (int child = 4; child < last && child > 0; child = 2 * hole) {
      // Which child is lower is a coin toss, so it is computed and not branched on.
      long keys = heap[child + 2] - heap[child];
      long order = keys != 0 ? keys : (heap[child + 3] >> 1) - (heap[child + 1] >> 1);
      child += (int) (order >>> 63) << 1;
      heap[hole] = heap[child];
      heap[hole + 1] = heap[child + 1];
      hole = child;
    }
    if (hole != last) {
      siftUp(hole, heap[last], heap[last + 1]);
    }
    return id;
  }

  private void siftUp(int hole, long key, long value) {
    long[] heap = pairs;
    while (hole > 2) {
      int parent = hole >> 2 << 1;
      if (heap[parent] < key || (heap[parent] == key && heap[parent + 1] <= value)) {
        break;
      }
      heap[hole] = heap[parent];
      heap[hole + 1] = heap[parent + 1];
      hole = parent;
    }
    heap[hole] = key;
    heap[hole + 1] = value;
  }

  /** Shows the ids from the first on, while more are wanted, and says whether they still are. */
  boolean showInOrder(IntPredicate wantsMore) {
    MinHeap places = new MinHeap(new Budget(Long.MAX_VALUE));
    for (int place = size() > 0 ? 2 : 0; place > 0; place = places.size() > 0 ? places.pop() : 0) {
      if (!wantsMore.test((int) pairs[place + 1])) {
        return false;
      }
      for (long child = 2L * place; child <= 2L * place + 2 && child < end; child += 2) {
        places.push(
            pairs[(int) child], (int) (pairs[(int) child + 1] >> Integer.SIZE), (int) child);
      }
    }
    return true;
  }
}
