package dev.statespace.internal.records;

import dev.statespace.ProblemException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the engine can tell of a state by looking inside it. An author's own equals always rules.
 */
public final class Records {
  private static final String COPY =
      "\nA move must copy every array or collection that it changes, the inner ones too.";

  private Records() {}

  /**
   * Why a state, or one of its first parts, has no key but itself: a class and what is in its way.
   */
  public static Optional<String> whyNotPacked(Object state) {
    for (Object part : Parts.nearest(state)) {
      ValueClass known = ValueClass.of(ValueClass.classOf(part));
      if (known.kindOf(part) == ValueClass.Kind.OPAQUE
          && !(part instanceof String || part.getClass().isArray())) {
        return Optional.of(part.getClass().getTypeName() + " " + known.obstacle());
      }
    }
    return Optional.empty();
  }

  /** A well-mixed hash that equal states share. */
  public static long hash(Object state) {
    return Hashers.hash(state);
  }

  /** The same, or empty if the value has so many parts that hashing it might never end. */
  public static OptionalLong hashIfSmall(Object value) {
    return Hashers.hashIfSmall(value);
  }

  /** Why two states that ought to be equal are not, or hash apart, and the remedy. */
  public static String whyUnequal(Object a, Object b) {
    return Inequality.explain(a, b);
  }

  /** The error for a state that is no longer what it was when the search met it. */
  public static ProblemException changed(Object state) {
    return new ProblemException("a stored state has changed, and is now " + state + COPY);
  }

  /** The error for a state that a move changes for a while. */
  public static ProblemException changedBack(Object state) {
    return new ProblemException(
        "a move changed the state " + state + ", and then changed it back" + COPY);
  }

  /**
   * The error for one object that the rules change, and that so may stand for each child in turn.
   */
  public static ProblemException reused(Object state) {
    return new ProblemException(
        "several moves give one object, and the rules change it: "
            + state
            + "\nEach move must make a new state, or leave the one that it gives as it is.");
  }

  /** The error for two states that are equal, but that their hashes keep apart. */
  public static ProblemException hashedApart(Object a, Object b) {
    return new ProblemException("two equal states have different hashes\n" + whyUnequal(a, b));
  }

  /** Throws that error if it applies to any two of a few states. */
  public static void requireAgreeingHashes(List<Object> states) {
    int[] hashes = new int[states.size()];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = states.get(i).hashCode();
      for (int j = 0; j < i; j++) {
        if (hashes[i] != hashes[j] && states.get(i).equals(states.get(j))) {
          throw hashedApart(states.get(i), states.get(j));
        }
      }
    }
  }
}
