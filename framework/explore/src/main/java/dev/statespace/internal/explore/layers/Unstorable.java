package dev.statespace.internal.explore.layers;

/** A state cannot be written, or cannot be made again. The message completes "because". */
final class Unstorable extends RuntimeException {
  Unstorable(String why) {
    super(why, null, false, false);
  }

  Unstorable(Class<?> type, String why) {
    this(type.getTypeName() + " " + why);
  }
}
