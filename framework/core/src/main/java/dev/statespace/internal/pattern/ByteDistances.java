package dev.statespace.internal.pattern;

import dev.statespace.packed.DenseProblem;

/** A table of one unsigned byte for each index of a dense problem. */
final class ByteDistances implements Distances {
  static final int UNREACHED = 255;

  final byte[] bytes;
  private final DenseProblem numbering;

  ByteDistances(DenseProblem numbering, byte[] bytes) {
    this.numbering = numbering;
    this.bytes = bytes;
  }

  @Override
  public double of(long state) {
    int distance = Byte.toUnsignedInt(bytes[(int) numbering.index(state)]);
    return distance == UNREACHED ? Double.POSITIVE_INFINITY : distance;
  }
}
