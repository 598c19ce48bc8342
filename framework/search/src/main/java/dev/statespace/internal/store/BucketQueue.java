package dev.statespace.internal.store;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A queue with one stack of ids for each whole key.
 *
 * <p>A stack is sorted by path cost once, when the search first reaches its key. What is pushed
 * after that descends from its top, and so keeps it in order.
 */
final class BucketQueue {
  private static final int FREE_SPAN = 512;
  private static final int SPAN_AN_ENTRY = 4;
  private static final int LARGEST_SPAN = 1 << 28;
  private static final int[] NONE = {0};

  private final TieBreaker tieBreaker;
  private final Budget budget;

  /** Each stack has its size at 0 and its ids from 1. */
  private int[][] stacks = {};

  private int[] spare = NONE;
  private long firstKey;
  private long highestSortedKey = -1;
  private long offered;

  /** No stack before this one holds an id. */
  private int cursor;

  BucketQueue(TieBreaker tieBreaker, Budget budget) {
    this.tieBreaker = tieBreaker;
    this.budget = budget;
  }

  /** Adds an id, unless its key is so far from the others that buckets would be mostly empty. */
  boolean offer(int key, int id) {
    if ((key < firstKey || key - firstKey >= stacks.length) && !cover(key)) {
      return false;
    }
    offered++;
    int place = (int) (key - firstKey);
    int[] stack = stacks[place];
    int size = stack[0] + 1;
    if (size == stack.length) {
      stack = enlarged(stack);
      stacks[place] = stack;
    }
    stack[0] = size;
    stack[size] = id;
    if (place < cursor) {
      cursor = place;
    }
    return true;
  }

  int peek() {
    int[] stack = stacks[cursor];
    if (stack[0] == 0) {
      stack = advance();
    }
    return stack[stack[0]];
  }

  /** The key of the id that {@link #peek} has just given. */
  int lowestKey() {
    return (int) firstKey + cursor;
  }

  /** Removes the id that {@link #peek} has just given. */
  void drop() {
    stacks[cursor][0]--;
  }

  /** Gives its memory back. */
  void discard() {
    for (int[] stack : stacks) {
      free(stack);
    }
    free(spare);
    budget.charge((long) -stacks.length * Integer.BYTES);
    stacks = new int[0][];
  }

  private int[] advance() {
    while (stacks[cursor][0] == 0) {
      if (stacks[cursor].length > 1) {
        free(spare);
        spare = stacks[cursor];
        stacks[cursor] = NONE;
      }
      cursor++;
    }
    if (firstKey + cursor > highestSortedKey) {
      highestSortedKey = firstKey + cursor;
      stacks[cursor] = tieBreaker.sorted(stacks[cursor]);
    }
    return stacks[cursor];
  }

  private int[] enlarged(int[] stack) {
    if (stack.length > 1) {
      return budget.resize(stack, stack.length + stack.length / 2L);
    }
    int[] reused = spare;
    spare = NONE;
    return reused.length > 1 ? reused : budget.resize(new int[0], 8);
  }

  private void free(int[] stack) {
    if (stack.length > 1) {
      budget.charge((long) -stack.length * Integer.BYTES);
    }
  }

  private boolean cover(long key) {
    if (key < 0) {
      return false;
    }
    if (stacks.length == 0) {
      firstKey = key;
    }
    long span = Math.max(key + 1, firstKey + stacks.length) - Math.min(key, firstKey);
    if (span > Math.min(LARGEST_SPAN, FREE_SPAN + SPAN_AN_ENTRY * offered)) {
      return false;
    }
    int length = (int) (span + span / 2 + 8);
    int shift = key < firstKey ? length - stacks.length : 0;
    budget.charge((long) (length - stacks.length) * Integer.BYTES);
    int[][] wider = new int[length][];
    Arrays.fill(wider, NONE);
    System.arraycopy(stacks, 0, wider, shift, stacks.length);
    stacks = wider;
    firstKey -= shift;
    cursor += shift;
    return true;
  }

  void showUpcoming(IntPredicate wantsMore) {
    int place = cursor;
    while (place < stacks.length && showStack(stacks[place], wantsMore)) {
      place++;
    }
  }

  /** Shows a stack from its top, and says whether more are wanted. */
  static boolean showStack(int[] stack, IntPredicate wantsMore) {
    int top = stack[0];
    while (top > 0 && wantsMore.test(stack[top])) {
      top--;
    }
    return top == 0;
  }
}
