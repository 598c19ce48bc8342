package dev.statespace.internal.strategy;

import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Run;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a heuristic pays on a dense problem with unit costs, where a breadth-first step is
 * several times cheaper than a best-first one. Each search gets about the same time, and the one
 * that has gone deeper goes on. A heuristic may only begin well, so the rest of the guided search's
 * work is forecast from time to time.
 */
final class Probe {
  private static final long FEWEST_EXPANSIONS = 1 << 15;
  private static final long INDEXES_AN_EXPANSION = 1 << 10;
  private static final int CHEAPER_BY = 8;

  private final Run<?> run;
  private final long indexes;
  private final int guidedSides;
  private final long guidedEnd;
  private final long blindEnd;
  private final long layersBefore;
  private long forecastAt;
  private double guidedDepth;
  private @Nullable Algorithm rival;

  Probe(Run<?> run, long indexes, int guidedSides) {
    this.run = run;
    this.indexes = indexes;
    this.guidedSides = guidedSides;
    long share = Math.max(FEWEST_EXPANSIONS, indexes / INDEXES_AN_EXPANSION);
    guidedEnd = expanded() + share;
    blindEnd = guidedEnd + CHEAPER_BY * share;
    forecastAt = blindEnd + share;
    layersBefore = layers();
  }

  /** Advances the guided search or its rival, whichever has the turn. */
  Algorithm.Status advance(Algorithm guided) {
    long expanded = expanded();
    if (expanded < guidedEnd || expanded >= blindEnd) {
      run.pauseAfter((expanded < guidedEnd ? guidedEnd : forecastAt) - expanded);
      rival = null;
      return guided.advance();
    }
    if (rival == null) {
      guidedDepth = guidedDepth();
      rival = run.portfolio().begin("bfs");
    }
    run.pauseAfter(blindEnd - expanded);
    return rival.advance();
  }

  boolean favoursRival(Algorithm.Status status) {
    return rival != null
        && (status != Algorithm.Status.PAUSED
            || (expanded() >= blindEnd && layers() - layersBefore >= guidedDepth));
  }

  Algorithm rival() {
    return Objects.requireNonNull(rival);
  }

  /** Whether the rest of the guided search is now forecast to cost more than the whole space. */
  boolean forecastsLoss() {
    long expanded = expanded();
    if (expanded < forecastAt) {
      return false;
    }
    long spent = expanded - (blindEnd - guidedEnd);
    forecastAt = expanded + spent / 4;
    // As on a plane, the work is taken to grow with the square of the depth. One deep dive
    // proves little, so the search is never taken to be more than halfway.
    double growth = Math.max(2, run.lowerBound() / (guidedSides * guidedDepth()));
    return CHEAPER_BY * spent * (growth * growth - 1) > indexes && !run.isSolved();
  }

  /** f less h: about the cost of the path to the state that seems nearest to a goal. */
  private double guidedDepth() {
    return run.lowerBound() - run.portfolio().closestEstimate();
  }

  private long layers() {
    return run.portfolio().statistics().counters().getOrDefault("layers", 0L);
  }

  private long expanded() {
    return run.portfolio().statistics().expanded();
  }
}
