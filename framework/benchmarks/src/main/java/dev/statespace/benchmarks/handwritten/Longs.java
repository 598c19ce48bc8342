package dev.statespace.benchmarks.handwritten;

import java.util.Arrays;

/** A stack of numbers. */
final class Longs {
  private long[] items = new long[64];
  private int size;

  void push(long item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  long pop() {
    return items[--size];
  }

  boolean isEmpty() {
    return size == 0;
  }
}
