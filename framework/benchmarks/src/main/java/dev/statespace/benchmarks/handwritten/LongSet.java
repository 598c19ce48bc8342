package dev.statespace.benchmarks.handwritten;

/** An open-addressing set of numbers other than zero. */
final class LongSet {
  private long[] slots = new long[1 << 10];
  private int size;

  boolean add(long item) {
    int mask = slots.length - 1;
    int slot = (int) ((item * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (slots[slot] == item) {
        return false;
      }
    }
    slots[slot] = item;
    if (++size > slots.length / 2) {
      grow();
    }
    return true;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    size = 0;
    for (long item : old) {
      if (item != 0) {
        add(item);
      }
    }
  }
}
