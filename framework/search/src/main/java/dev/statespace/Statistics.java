package dev.statespace;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The work that a search has done.
 *
 * @param strategy the strategy that ran; under {@code auto}, the one chosen
 * @param reason why {@code auto} chose it; otherwise empty
 * @param expanded states whose successors were listed
 * @param generated starts and successors, seen before or not; a depth-first search does not count
 *     the move back to the state that it just left
 * @param stored the most states held at once
 * @param peakBytes the most bytes in the search's own structures
 * @param time the search's wall time, without {@code setup}
 * @param setup the wall time spent building or loading shared tables, or waiting for them
 * @param counters what the strategy counted for itself, by name, such as "reexpanded"
 * @param bytesEstimated whether {@code peakBytes} includes a guess from the number of states held
 */
public record Statistics(
    String strategy,
    String reason,
    long expanded,
    long generated,
    long stored,
    long peakBytes,
    Duration time,
    Duration setup,
    Map<String, Long> counters,
    boolean bytesEstimated) {
  /** Copies the counters, in the order of their names. */
  public Statistics {
    counters = counters.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(counters));
  }
}
