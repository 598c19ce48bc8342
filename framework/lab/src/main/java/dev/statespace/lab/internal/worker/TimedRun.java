package dev.statespace.lab.internal.worker;

import dev.statespace.Search;
import dev.statespace.SearchResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One search, with what its result does not say.
 *
 * @param result how it ended
 * @param processorNanos the processor's time, without building the heuristic
 * @param collectingNanos the time spent collecting garbage
 * @param improvements each better solution that it reported on the way
 */
record TimedRun(
    SearchResult<?> result,
    long processorNanos,
    long collectingNanos,
    List<Improvement> improvements) {
  /**
   * A solution's cost, the bound that was proven by then, and when it came, counted from before any
   * setup.
   */
  record Improvement(long nanos, double cost, double bound) {}

  static TimedRun of(Search<?> search, int threads, WatchedHeuristic guidance) {
    List<Improvement> improvements = Collections.synchronizedList(new ArrayList<>());
    long[] start = new long[1];
    Search<?> watched =
        search.onImprovement(
            (solution, bound) ->
                improvements.add(
                    new Improvement(System.nanoTime() - start[0], solution.cost(), bound)));
    long before = ProcessorTime.ofSearch(threads) - guidance.buildingNanos();
    long collected = ProcessorTime.ofCollectors();
    start[0] = System.nanoTime();
    SearchResult<?> result = watched.run();
    long after = ProcessorTime.ofSearch(threads) - guidance.buildingNanos();
    return new TimedRun(
        result,
        Math.max(0, after - before),
        ProcessorTime.ofCollectors() - collected,
        improvements);
  }
}
