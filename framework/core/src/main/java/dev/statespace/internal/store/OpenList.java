package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * The frontier of a best-first search: ids by lowest key, and among equal keys by highest path
 * cost.
 *
 * <p>It keeps buckets while the keys are whole and close together, and a heap from then on.
 */
public final class OpenList {
  private final Costs costs;
  private final RadixHeap heap;
  private @Nullable BucketQueue buckets;
  private int size;

  /** An empty list of ids whose path costs are in the column. */
  public OpenList(Costs costs, LongColumn pathCosts, Budget budget) {
    this.costs = costs;
    TieBreaker tieBreaker = new TieBreaker(costs, pathCosts, budget);
    heap = new RadixHeap(tieBreaker, budget);
    buckets = new BucketQueue(tieBreaker, budget);
  }

  /** The number of entries. An id that was added twice is there twice. */
  public int size() {
    return size;
  }

  /** Adds an id. */
  public void push(long key, int id) {
    BucketQueue queue = buckets;
    if (queue == null) {
      pushOnHeap(key, id);
    } else {
      long whole = costs.isWhole() ? key : (long) costs.decode(key);
      boolean isWhole = costs.isWhole() || costs.decode(key) == (double) whole;
      if (!isWhole || !queue.offer(whole, id)) {
        moveToHeap(queue);
        pushOnHeap(key, id);
      }
    }
    size++;
  }

  /** The lowest key. The list must not be empty. */
  public long lowestKey() {
    if (buckets == null) {
      return heap.lowestKey();
    }
    return costs.isWhole() ? buckets.lowestKey() : costs.encode((double) buckets.lowestKey());
  }

  /** The id that {@link #pop} would give. */
  public int peek() {
    return buckets == null ? heap.peek() : buckets.peek();
  }

  /** Removes an id with the lowest key. */
  public int pop() {
    size--;
    return buckets == null ? heap.pop() : buckets.pop();
  }

  private void pushOnHeap(long key, int id) {
    heap.push(costs.withoutNoise(key), id);
  }

  private void moveToHeap(BucketQueue queue) {
    for (int i = 0; i < size; i++) {
      pushOnHeap(costs.encode((double) queue.lowestKey()), queue.pop());
    }
    queue.discard();
    buckets = null;
  }
}
