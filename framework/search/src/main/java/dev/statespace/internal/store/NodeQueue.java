package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;
import dev.statespace.kit.OpenList;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;

/**
 * Nodes by lowest priority, and among equal ones by highest cost. A node whose link is negative is
 * closed, and is passed over.
 *
 * <p>Most searches have far fewer priorities than nodes, so nodes of equal priority share a stack,
 * which is one entry of a heap. A small cache finds a priority's stack. A miss only makes a second
 * entry with that key, and the newest comes first.
 *
 * <p>A priority's nodes are sorted by path cost once, when the search first reaches it. What is
 * pushed after that descends from the top, and so keeps them in order.
 *
 * <p>The two rare paths, {@link #pushSlowly} and {@link #advance}, are each one long method. The
 * JIT copies any shorter one into every caller, and a search's loop then takes ten times as long to
 * compile.
 */
public final class NodeQueue implements OpenList {
  /** Rounding moves a key by at most this many last places. */
  private static final int NOISE = 256;

  /** Above this, those places could be worth a difference that somebody meant. */
  private static final long LARGEST_NOISY = MinHeap.keyOf(0x1p23);

  /** Below this, a few last places are all that a number has. */
  private static final long SMALLEST_NOISY = MinHeap.keyOf(Double.MIN_NORMAL);

  private static final int FIRST_CACHE = 16;
  private static final int LARGEST_CACHE = 1 << 12;
  private static final int UNKNOWN = -1;

  private final Nodes nodes;
  private final Budget budget;
  private final TieBreaker tieBreaker;
  private final Stacks stacks;
  private final long noise;
  private final long noiseMask;

  /** All but the front. An entry is one node, or the complement of a stack's number. */
  private final RadixHeap heap;

  private int entriesMade;

  /** Pairs of a key and its newest stack, if it has one. */
  private long[] cache = new long[2 * FIRST_CACHE];

  /** The entry that comes first: a stack, or else at most one node. */
  private int frontStack = Stacks.NONE;

  private int frontNode = UNKNOWN;
  private long frontKey;
  private long highestSortedKey = -1;

  /** Negative once a key has been rounded up. */
  private long rounding;

  private int size;

  /** Whether the last priority that the search reached had several nodes. */
  private boolean tiesAreCommon;

  /** The first node, as last seen. It is still open if no link has changed since. */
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
    this.budget = budget;
    noise = mergesNearTies ? NOISE : 0;
    noiseMask = mergesNearTies ? 2 * NOISE - 1 : 0;
    tieBreaker = new TieBreaker(nodes);
    stacks = new Stacks(budget);
    heap = new RadixHeap(budget);
  }

  @Override
  public void push(int node, double priority) {
    long key = keyOf(priority);
    // The next pop need not wait for this key if the processor guesses the branch.
    if (key != frontKey || !stacks.offer(frontStack, node)) {
      int slot = slotOf(key);
      if (cache[slot] != key || !stacks.offer((int) cache[slot + 1], node)) {
        pushSlowly(node, key, slot);
      }
    }
    size++;
    first = UNKNOWN;
  }

  private void pushSlowly(int node, long key, int slot) {
    boolean seen = cache[slot] == key;
    if (seen && cache[slot + 1] != Stacks.NONE) {
      stacks.push((int) cache[slot + 1], node);
      return;
    }
    if (key <= frontKey) {
      if (frontNode != UNKNOWN) {
        heap.push(frontKey, --entriesMade, frontNode);
        frontNode = UNKNOWN;
      } else if (frontStack != Stacks.NONE) {
        heap.push(frontKey, --entriesMade, ~frontStack);
        frontStack = Stacks.NONE;
      }
    }
    // Where priorities seldom tie, a stack for each would waste memory.
    int stack = seen || (tiesAreCommon && stacks.hasSpare()) ? stacks.open() : Stacks.NONE;
    if (stack == Stacks.NONE) {
      heap.push(key, --entriesMade, node);
    } else {
      stacks.push(stack, node);
      heap.push(key, --entriesMade, ~stack);
    }
    cache[slot] = key;
    cache[slot + 1] = stack;
    if (8L * heap.size() > cache.length && cache.length < 2 * LARGEST_CACHE) {
      budget.charge(3L * cache.length * Long.BYTES);
      cache = new long[4 * cache.length];
    }
  }

  @Override
  public boolean isEmpty() {
    return first() == UNKNOWN;
  }

  @Override
  public double lowestPriority() {
    peek();
    return Double.longBitsToDouble(rounding < 0 ? Math.max(0, frontKey - NOISE) : frontKey);
  }

  @Override
  public int peek() {
    int node = first();
    if (node == UNKNOWN) {
      throw new NoSuchElementException("the open list is empty");
    }
    return node;
  }

  @Override
  public int pop() {
    int node = peek();
    drop();
    first = UNKNOWN;
    return node;
  }

  @Override
  public int size() {
    return size;
  }

  private int first() {
    if (first != UNKNOWN && firstAsOf == nodes.linkChanges) {
      return first;
    }
    for (; size > 0; drop()) {
      int node = top();
      if (nodes.link(node) >= 0) {
        first = node;
        firstAsOf = nodes.linkChanges;
        return node;
      }
    }
    return UNKNOWN;
  }

  private int top() {
    int[] stack = stacks.get(frontStack);
    return stack[0] > 0 ? stack[stack[0]] : frontNode != UNKNOWN ? frontNode : advance();
  }

  private void drop() {
    size--;
    if (frontStack != Stacks.NONE) {
      stacks.get(frontStack)[0]--;
    } else {
      frontNode = UNKNOWN;
    }
  }

  /** Brings the next entry that holds a node to the front, and gives its top. */
  private int advance() {
    do {
      close(frontStack);
      frontKey = heap.lowestKey();
      int entry = heap.pop();
      if (frontKey > highestSortedKey) {
        highestSortedKey = frontKey;
        if (heap.hasTie(frontKey)) {
          // All the entries that have this key become one stack, with the newest on top.
          int all = stacks.open();
          while (true) {
            if (entry >= 0) {
              stacks.push(all, entry);
            } else {
              int[] poured = stacks.get(~entry);
              for (int top = poured[0]; top > 0; top--) {
                stacks.push(all, poured[top]);
              }
              close(~entry);
            }
            if (!heap.hasTie(frontKey)) {
              break;
            }
            entry = heap.pop();
          }
          entry = ~all;
          stacks.reverse(all);
          cache[slotOf(frontKey)] = frontKey;
          cache[slotOf(frontKey) + 1] = all;
        }
        tiesAreCommon = entry < 0 && stacks.get(~entry)[0] > 2;
        if (entry < 0 && stacks.get(~entry)[0] > 1) {
          tieBreaker.sort(stacks.get(~entry));
        }
      }
      if (entry >= 0) {
        frontStack = Stacks.NONE;
        frontNode = entry;
        return entry;
      }
      frontStack = ~entry;
    } while (stacks.get(frontStack)[0] == 0);
    int[] stack = stacks.get(frontStack);
    return stack[stack[0]];
  }

  /** Lets go of a stack that has the front's key. */
  private void close(int stack) {
    if (stack != Stacks.NONE) {
      stacks.close(stack);
      int slot = slotOf(frontKey);
      cache[slot + 1] = cache[slot + 1] == stack ? Stacks.NONE : cache[slot + 1];
    }
  }

  private int slotOf(long key) {
    return (int) ((key * Hashing.GOLDEN_RATIO) >>> 51) & (cache.length - 2);
  }

  private long keyOf(double priority) {
    long key = Double.doubleToRawLongBits(priority);
    if (key < SMALLEST_NOISY || key >= LARGEST_NOISY) {
      return MinHeap.keyOf(priority);
    }
    long nearest = (key + noise) & ~noiseMask;
    rounding |= key - nearest;
    return nearest;
  }

  /**
   * Shows the nodes that come next, roughly in order and closed ones too, while more are wanted.
   */
  public void showUpcoming(IntPredicate wantsMore) {
    if (show(frontNode != UNKNOWN ? frontNode : ~frontStack, wantsMore)) {
      heap.showUpcoming(entry -> show(entry, wantsMore));
    }
  }

  private boolean show(int entry, IntPredicate wantsMore) {
    if (entry >= 0) {
      return wantsMore.test(entry);
    }
    int[] stack = stacks.get(~entry);
    int top = stack[0];
    while (top > 0 && wantsMore.test(stack[top])) {
      top--;
    }
    return top == 0;
  }

  /** The first open node, if it is known to tie with the last one popped; otherwise negative. */
  public int peekTie() {
    int[] stack = stacks.get(frontStack);
    for (; stack[0] > 0; stack[0]--, size--) {
      int node = stack[stack[0]];
      if (nodes.link(node) >= 0) {
        return node;
      }
    }
    return UNKNOWN;
  }

  /** Removes the node that {@link #peekTie} has just given. */
  public void dropTie() {
    size--;
    stacks.get(frontStack)[0]--;
  }
}
