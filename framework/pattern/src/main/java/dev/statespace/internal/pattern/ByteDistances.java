package dev.statespace.internal.pattern;

import dev.statespace.packed.DenseProblem;
import java.nio.ByteBuffer;

/** A table of one unsigned byte for each index of a dense problem, on the heap or in a file. */
record ByteDistances(DenseProblem numbering, ByteBuffer entries) implements GoalDistances {
  static final int UNREACHED = 255;

  @Override
  public double of(long state) {
    int distance = Byte.toUnsignedInt(entries.get((int) numbering.index(state)));
    return distance == UNREACHED ? Double.POSITIVE_INFINITY : distance;
  }

  @Override
  public long bytes() {
    return entries.capacity();
  }
}
