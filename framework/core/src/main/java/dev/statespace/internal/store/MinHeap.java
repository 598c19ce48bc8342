package dev.statespace.internal.store;

/** A binary heap of pairs of longs, ordered by key and then by value. */
final class MinHeap {
  private final Budget budget;

  /** Keys at even places, each followed by its value; the root is at 2. */
  private long[] pairs = {};

  private int end = 2;

  MinHeap(Budget budget) {
    this.budget = budget;
  }

  boolean isEmpty() {
    return end == 2;
  }

  long lowestKey() {
    return pairs[2];
  }

  long lowestValue() {
    return pairs[3];
  }

  void push(long key, long value) {
    if (end >= pairs.length) {
      pairs = budget.resize(pairs, 2L * end + 28);
    }
    siftUp(end, key, value);
    end += 2;
  }

  /** Sinks the hole to a leaf and lifts the last pair from there, which halves the comparisons. */
  long pop() {
    long[] heap = pairs;
    long lowest = heap[3];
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
    return lowest;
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
}
