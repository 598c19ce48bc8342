package dev.statespace.internal.store;

import dev.statespace.kit.OpenList;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Nodes by lowest priority, and among equal ones by highest cost. A node whose link is negative is
 * closed, and is passed over.
 *
 * <p>It keeps buckets while the priorities are whole and close together, and a heap from then on.
 * The heap's keys are the priorities' bits, which are in the same order.
 */
public final class NodeQueue implements OpenList {
  /** Rounding moves a key by at most this many last places. */
  private static final int NOISE = 256;

  /** Above this, those places could be worth a difference that somebody meant. */
  private static final double LARGEST_NOISY = 0x1p23;

  private static final int UNKNOWN = -1;

  private final Nodes nodes;
  private final Budget budget;
  private final TieBreaker tieBreaker;
  private final BucketQueue buckets;
  private final boolean mergesNearTies;
  private @Nullable RadixHeap heap;
  private boolean rounded;
  private int size;

  /** The node at the front, as last seen. It is still open if no link has changed since. */
  private int first = UNKNOWN;

  private long firstAsOf;

  /**
   * An empty queue.
   *
   * @param mergesNearTies whether priorities that differ in their last places alone count as equal,
   *     as sums of g + h should for the order of ties to have any effect
   */
  public NodeQueue(Nodes nodes, boolean mergesNearTies, Budget budget) {
    this.nodes = nodes;
    this.mergesNearTies = mergesNearTies;
    this.budget = budget;
    tieBreaker = new TieBreaker(nodes, budget);
    buckets = new BucketQueue(tieBreaker, budget);
  }

  @Override
  public void push(int node, double priority) {
    first = UNKNOWN;
    RadixHeap keyed = heap;
    if (keyed == null) {
      int whole = (int) priority;
      if (whole == priority && buckets.offer(whole, node)) {
        size++;
        return;
      }
      keyed = moveToHeap();
    }
    keyed.push(keyOf(priority), node);
    size++;
  }

  @Override
  public boolean isEmpty() {
    return first() < 0;
  }

  @Override
  public double lowestPriority() {
    peek();
    if (heap == null) {
      return buckets.lowestKey();
    }
    return Double.longBitsToDouble(Math.max(0, heap.lowestKey() - (rounded ? NOISE : 0)));
  }

  @Override
  public int peek() {
    int node = first();
    if (node < 0) {
      throw new NoSuchElementException("the open list is empty");
    }
    return node;
  }

  @Override
  public int pop() {
    int node = peek();
    drop();
    return node;
  }

  @Override
  public int size() {
    return size;
  }

  private int first() {
    return first != UNKNOWN && firstAsOf == nodes.linkChanges ? first : findFirst();
  }

  private int findFirst() {
    for (; size > 0; drop()) {
      int node = heap == null ? buckets.peek() : heap.peek();
      if (nodes.link(node) >= 0) {
        first = node;
        firstAsOf = nodes.linkChanges;
        return node;
      }
    }
    return UNKNOWN;
  }

  private void drop() {
    size--;
    first = UNKNOWN;
    if (heap == null) {
      buckets.drop();
    } else {
      heap.drop();
    }
  }

  private long keyOf(double priority) {
    long key = MinHeap.keyOf(priority);
    if (!mergesNearTies || priority >= LARGEST_NOISY) {
      return key;
    }
    long nearest = (key + NOISE) & (-2L * NOISE);
    rounded |= nearest > key;
    return nearest;
  }

  private RadixHeap moveToHeap() {
    RadixHeap keyed = new RadixHeap(tieBreaker, budget);
    for (int i = 0; i < size; i++) {
      int node = buckets.peek();
      keyed.push(keyOf(buckets.lowestKey()), node);
      buckets.drop();
    }
    buckets.discard();
    heap = keyed;
    return keyed;
  }

  /**
   * Shows the nodes that come next, roughly in order and closed ones too, while more are wanted.
   */
  public void showUpcoming(IntPredicate wantsMore) {
    if (heap == null) {
      buckets.showUpcoming(wantsMore);
    } else {
      heap.showUpcoming(wantsMore);
    }
  }
}
