package dev.statespace.internal.records;

/** A helper that stands apart from the rules that call it. */
final class Gates {
  private Gates() {}

  static boolean areSame(OriginalsTest.Gate first, OriginalsTest.Gate second) {
    return first == second;
  }
}
