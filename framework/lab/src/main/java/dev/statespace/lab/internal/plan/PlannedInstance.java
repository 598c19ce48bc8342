package dev.statespace.lab.internal.plan;

import java.util.OptionalDouble;

/**
 * One instance of an experiment.
 *
 * @param source where it is
 * @param digest the source's content when the experiment was planned
 * @param index its place in the source, from 0
 * @param name what reports call it
 * @param preferredHeuristic the puzzle's choice for it
 * @param statedCost the optimum according to the input
 * @param tolerance how far off that may be
 */
public record PlannedInstance(
    InputSource source,
    String digest,
    int index,
    String name,
    String preferredHeuristic,
    OptionalDouble statedCost,
    double tolerance) {
  /** The heuristic that a pairing uses here. */
  public String heuristic(Pairing pairing) {
    if (!pairing.informed()) {
      return "none";
    }
    return pairing.heuristic().isEmpty() ? preferredHeuristic : pairing.heuristic();
  }

  /** What a worker must know to measure a pairing here. */
  public Job job(Pairing pairing) {
    return new Job(source, digest, index, pairing.name(), pairing.strategy(), heuristic(pairing));
  }
}
