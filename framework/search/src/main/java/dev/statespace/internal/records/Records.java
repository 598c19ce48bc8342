package dev.statespace.internal.records;

import java.util.Optional;

/**
 * What the engine can do with a state by looking inside it. An author's own equals always rules.
 */
public final class Records {
  private Records() {}

  /** Whether a class is a plain record of primitives, enums and other such records. */
  public static boolean isFlat(Class<?> type) {
    return Shape.flat(type) != null;
  }

  /** Why a state, or a part of it, has to be kept as an object: a class and what is in its way. */
  public static Optional<String> whyNotPacked(Object state, Class<?> rules) {
    Codec codec = new Codec(Dictionary.MOST_BYTES);
    return codec.write(state, Object.class)
        ? Originals.whyNeeded(state, rules)
        : Optional.of(codec.obstacle());
  }

  /** The same, whatever the rules are. */
  public static Optional<String> whyNotPacked(Object state) {
    return whyNotPacked(state, state.getClass());
  }

  /** A well-mixed hash that equal states share. */
  public static long hash(Object state) {
    return Hashers.hash(state);
  }

  /** Why two states that ought to be equal are not, or hash apart, and the remedy. */
  public static String whyUnequal(Object a, Object b) {
    return Inequality.explain(a, b);
  }
}
