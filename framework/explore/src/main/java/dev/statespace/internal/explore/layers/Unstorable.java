package dev.statespace.internal.explore.layers;

/** A state cannot be written, or cannot be made again. */
final class Unstorable extends RuntimeException {
  /** Completes "because". */
  final String reason;

  Unstorable(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  Unstorable(Class<?> type, String why) {
    this(type.getTypeName() + " " + why);
  }
}
