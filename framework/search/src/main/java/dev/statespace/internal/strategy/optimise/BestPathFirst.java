package dev.statespace.internal.strategy.optimise;

import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Candidate;
import dev.statespace.kit.Candidates;
import dev.statespace.kit.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * A* for costs of either sign: extend the path of lowest f until none can beat the best solution.
 * With no bound it takes the shortest first, which is the algorithm of Bellman and Ford.
 */
public final class BestPathFirst implements Algorithm {
  private final Run<?> run;
  private final Candidates paths;
  private final Queue<Candidate> open = new PriorityQueue<>(BestPathFirst::compare);
  private final List<Candidate> longer = new ArrayList<>();

  /** Opens the starts. */
  public BestPathFirst(Run<?> run) {
    this.run = run;
    paths = run.newCandidates(true);
    open.addAll(paths.starts());
  }

  @Override
  public Status advance() {
    while (!open.isEmpty() && run.isWanted(open.element().lowestTotal(), 0)) {
      run.prove(open.element().lowestTotal());
      if (run.shouldPause()) {
        return Status.PAUSED;
      }
      Candidate path = open.remove();
      if (paths.isCurrent(path)) {
        paths.extend(path, longer);
        open.addAll(longer);
        longer.clear();
      }
    }
    return Status.EXHAUSTED;
  }

  private static int compare(Candidate one, Candidate other) {
    if (one.lowestTotal() != other.lowestTotal()) {
      return one.lowestTotal() < other.lowestTotal() ? -1 : 1;
    }
    int shorterFirst = Integer.compare(one.moves(), other.moves());
    return one.lowestTotal() == Double.NEGATIVE_INFINITY ? shorterFirst : -shorterFirst;
  }
}
