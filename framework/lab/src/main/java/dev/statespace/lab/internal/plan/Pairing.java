package dev.statespace.lab.internal.plan;

import dev.statespace.Promise;

/**
 * A strategy with a heuristic: one row of a table.
 *
 * @param strategy its label
 * @param heuristic its label; empty for the puzzle's choice, and if the strategy uses none
 * @param oneOfSeveral whether the strategy has other heuristics in the same table
 * @param informed whether the strategy uses a heuristic
 * @param promise what the strategy guarantees
 * @param costFactor the factor of a bounded promise
 * @param obstacle why it cannot run on this puzzle at all; empty if it may
 */
public record Pairing(
    String strategy,
    String heuristic,
    boolean oneOfSeveral,
    boolean informed,
    Promise promise,
    double costFactor,
    String obstacle) {
  /** What reports call it. */
  public String name() {
    return heuristic.isEmpty() ? strategy : strategy + " + " + heuristic;
  }
}
