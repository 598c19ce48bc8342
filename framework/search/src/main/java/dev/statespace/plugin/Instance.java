package dev.statespace.plugin;

import dev.statespace.Problem;
import java.util.OptionalDouble;

/**
 * One problem, with what its input said about it.
 *
 * @param problem the rules and the start
 * @param title its name in the input; empty if it has none
 * @param statedCost the optimal cost that the input gives, for {@code compare} to check
 * @param tolerance how far from the true cost the stated one may be
 */
public record Instance(
    Problem<?> problem, String title, OptionalDouble statedCost, double tolerance) {
  /** A problem about which the input says nothing more. */
  public static Instance of(Problem<?> problem) {
    return new Instance(problem, "", OptionalDouble.empty(), 0);
  }

  /** The same, with a title. */
  public Instance titled(String title) {
    return new Instance(problem, title, statedCost, tolerance);
  }

  /** The same, with the answer that the input states. Infinity states that there is no solution. */
  public Instance stating(double cost, double tolerance) {
    return new Instance(problem, title, OptionalDouble.of(cost), tolerance);
  }
}
