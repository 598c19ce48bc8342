package dev.statespace.benchmarks.handwritten;

/**
 * A*'s queue under unit costs and a consistent estimate, where a move raises f by 0, 1 or 2. The
 * newest state comes out first, which favours the deepest.
 */
final class Buckets {
  private final Longs[] ring = {new Longs(), new Longs(), new Longs(), new Longs()};
  private int lowest;

  Buckets(int f, long start) {
    lowest = f;
    push(f, start);
  }

  void push(int f, long state) {
    ring[f & 3].push(state);
  }

  long pop() {
    for (int tried = 0; ring[lowest & 3].isEmpty(); tried++) {
      if (tried == ring.length) {
        throw new IllegalStateException("the goal cannot be reached");
      }
      lowest++;
    }
    return ring[lowest & 3].pop();
  }

  /** The f of the state last popped. */
  int f() {
    return lowest;
  }
}
