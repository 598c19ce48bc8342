package dev.statespace.internal.pattern;

/** Something that the rules depend on cannot be looked into, so their table must not be stored. */
final class Unreadable extends Exception {
  Unreadable(Class<?> type) {
    super(type.getName());
  }

  Unreadable(Class<?> type, Exception cause) {
    super(type.getName(), cause);
  }
}
