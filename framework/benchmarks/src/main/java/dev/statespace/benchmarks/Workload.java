package dev.statespace.benchmarks;

import org.jspecify.annotations.Nullable;

/** One instance, in every contestant's form. */
interface Workload {
  /**
   * A contestant's search. If there is an {@code atGoal}, the search calls it while it still holds
   * its states; a hand-written one may not.
   */
  Solver solver(Contestant contestant, @Nullable Runnable atGoal);
}
