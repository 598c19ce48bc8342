package dev.statespace.benchmarks.peers;

/** A packed state in a box. A small one is its own hash, which keeps neighbours near in a map. */
record Key(long bits) {
  @Override
  public boolean equals(Object other) {
    return other instanceof Key key && key.bits == bits;
  }

  @Override
  public int hashCode() {
    return (int) bits + (int) (bits >>> 32) * 0x9E3779B9;
  }
}
