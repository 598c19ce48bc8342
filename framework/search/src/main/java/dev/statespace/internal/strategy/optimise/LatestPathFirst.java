package dev.statespace.internal.strategy.optimise;

import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Candidate;
import dev.statespace.kit.Candidates;
import dev.statespace.kit.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Depth-first branch and bound for costs of either sign. It keeps no table, and hashes nothing. */
public final class LatestPathFirst implements Algorithm {
  private static final int PATH_BYTES = 160;

  private final Run<?> run;
  private final Candidates paths;
  private final List<Candidate> stack;
  private int mostHeld;
  private int deepest;

  /** Stacks the starts. */
  public LatestPathFirst(Run<?> run) {
    this.run = run;
    paths = run.newCandidates(false);
    stack = new ArrayList<>(paths.starts());
  }

  @Override
  public Status advance() {
    // Storing into a list that has grown old costs a collector far more than a copy does.
    List<Candidate> open = new ArrayList<>(stack);
    while (!open.isEmpty() && !run.shouldPause()) {
      Candidate path = open.remove(open.size() - 1);
      if (paths.isCurrent(path)) {
        int first = open.size();
        // With a bound, trying the best child first is worth more than diving.
        if (path.lowestTotal() == Double.NEGATIVE_INFINITY) {
          paths.dive(path, open);
        } else {
          paths.extend(path, open);
          putBestLast(open, first);
        }
        deepest = Math.max(deepest, path.moves());
      }
    }
    stack.clear();
    stack.addAll(open);
    report();
    return stack.isEmpty() ? Status.EXHAUSTED : Status.PAUSED;
  }

  private static void putBestLast(List<Candidate> open, int first) {
    for (int next = first + 1; next < open.size(); next++) {
      for (int at = next;
          at > first && open.get(at - 1).lowestTotal() < open.get(at).lowestTotal();
          at--) {
        Collections.swap(open, at - 1, at);
      }
    }
  }

  private void report() {
    double lowest = Double.POSITIVE_INFINITY;
    for (Candidate path : stack) {
      lowest = Math.min(lowest, path.lowestTotal());
    }
    run.prove(lowest);
    int held = Math.max(mostHeld, stack.size() + deepest);
    run.charge((long) (held - mostHeld) * PATH_BYTES);
    mostHeld = held;
    run.stored(held);
  }

  /** Whether it has yet to see a cycle. */
  boolean isLayered() {
    return paths.isLayered();
  }
}
