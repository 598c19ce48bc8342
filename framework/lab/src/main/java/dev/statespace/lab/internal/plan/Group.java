package dev.statespace.lab.internal.plan;

import java.util.List;

/**
 * The cells of one table: every pairing on every case, under the same settings.
 *
 * @param puzzle its label
 * @param settings the limits and the method
 * @param cases the instances
 * @param pairings the strategies with their heuristics
 * @param quick whether the pairings take turns in one worker, to save the time that each needs to
 *     start
 */
public record Group(
    String puzzle,
    Conditions settings,
    List<PlannedInstance> cases,
    List<Pairing> pairings,
    boolean quick) {
  /** The puzzle's name, without options. */
  public String puzzleName() {
    return Labels.name(puzzle);
  }
}
