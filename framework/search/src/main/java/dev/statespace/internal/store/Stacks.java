package dev.statespace.internal.store;

import java.util.Arrays;

/** Numbered stacks of ids, which are used again. A stack has its size at 0 and its ids from 1. */
final class Stacks {
  /** The number of a stack that is empty and has no room. */
  static final int NONE = 0;

  private static final int[] NO_ROOM = {0};
  private static final int FIRST_LENGTH = 8;

  /** A longer one took long enough to fill, and may be far more than its next user needs. */
  private static final int LONGEST_KEPT = 1 << 16;

  /** A stack's place in the two lists, and its array's header. */
  private static final int BYTES_EACH = 24;

  private final Budget budget;
  private int[][] stacks = {NO_ROOM};
  private int[] spare = {};
  private int spares;
  private int count = 1;

  Stacks(Budget budget) {
    this.budget = budget;
  }

  int[] get(int number) {
    return stacks[number];
  }

  /** Whether {@link #open} needs no memory. */
  boolean hasSpare() {
    return spares > 0;
  }

  /** The number of an empty stack. */
  int open() {
    if (spares > 0) {
      return spare[--spares];
    }
    if (count == stacks.length) {
      budget.charge(3L * count * BYTES_EACH);
      stacks = Arrays.copyOf(stacks, 4 * count);
      spare = new int[stacks.length];
    }
    stacks[count] = NO_ROOM;
    return count++;
  }

  /** Pushes an id, unless the stack would have to grow. */
  boolean offer(int number, int id) {
    int[] stack = stacks[number];
    int size = stack[0] + 1;
    if (size >= stack.length) {
      return false;
    }
    stack[0] = size;
    stack[size] = id;
    return true;
  }

  void push(int number, int id) {
    while (!offer(number, id)) {
      int length = stacks[number].length;
      stacks[number] =
          budget.resize(
              length == 1 ? new int[0] : stacks[number],
              Math.max(FIRST_LENGTH, length + length / 2L));
    }
  }

  void reverse(int number) {
    int[] stack = stacks[number];
    for (int low = 1, high = stack[0]; low < high; low++, high--) {
      int id = stack[low];
      stack[low] = stack[high];
      stack[high] = id;
    }
  }

  /** Empties a stack, whose number may then be given out again. */
  void close(int number) {
    if (stacks[number].length > LONGEST_KEPT) {
      budget.charge((long) -stacks[number].length * Integer.BYTES);
      stacks[number] = NO_ROOM;
    }
    stacks[number][0] = 0;
    spare[spares++] = number;
  }
}
