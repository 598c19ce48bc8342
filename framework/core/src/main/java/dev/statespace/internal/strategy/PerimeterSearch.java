package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import dev.statespace.internal.store.Costs;
import java.util.ArrayList;
import java.util.List;

/**
 * Perimeter search (Dillenburg and Nelson, 1994): A* toward a {@link Perimeter} around the goals. A
 * state inside it needs no expansion, and a state outside is at least its radius from a goal.
 */
final class PerimeterSearch<S extends State> extends OneFront<S> {
  private final Perimeter<S> perimeter;
  private final Front front;
  private long grown;
  private long generatedInGrowing;
  private long perimeterSize;
  private long provenKey;
  private boolean solved;

  PerimeterSearch(Run<S> run) {
    super(run);
    front =
        new Front(run, space, run.heuristic(), false) {
          @Override
          void onReached(int id, long state, long cost) {
            meet(id);
          }
        };
    perimeter = Perimeter.of(run);
    synchronized (perimeter) {
      perimeter.repair();
      perimeter.enlist(run.sharersOfGoal());
      front.seed();
    }
  }

  @Override
  public Status advance(int expansions) {
    synchronized (perimeter) {
      try {
        perimeter.repair();
        return search(expanded() + expansions);
      } finally {
        perimeterSize = perimeter.size();
        perimeter.reportBytesTo(run.budget());
      }
    }
  }

  private Status search(long lastExpansion) {
    while (front.hasOpen()) {
      if (front.lowestKey() > front.bound) {
        return solved ? Status.OPTIMAL : Status.OUT_OF_BOUND;
      }
      provenKey = Math.max(provenKey, front.lowestKey());
      if (isSettled(front.best())) {
        front.discardBest();
      } else if (expanded() == lastExpansion) {
        return Status.RUNNING;
      } else if (perimeter.shouldGrow(front.bound)) {
        grown++;
        generatedInGrowing += perimeter.grow(run);
      } else {
        perimeter.noteForwardExpansion();
        front.expandBest();
      }
    }
    return solved ? Status.OPTIMAL : front.failure();
  }

  /** Whether the perimeter already tells the best that can come of a state. */
  private boolean isSettled(int id) {
    long radius = perimeter.radius();
    long distance = meet(id);
    long least = Math.max(front.lowestKey(), front.costs.add(front.tree.cost(id), radius));
    if (distance > radius && least <= front.bound) {
      return false;
    }
    front.cutByBound |= Math.min(distance, radius) != Costs.INFINITE;
    return true;
  }

  /** Offers the path through a state if the perimeter has it, and gives its distance there. */
  private long meet(int id) {
    int inside = perimeter.find(space, front.tree.state(id));
    if (inside < 0) {
      return Costs.INFINITE;
    }
    long cost = front.costs.add(front.tree.cost(id), perimeter.distance(inside));
    if (cost <= front.bound) {
      List<S> path = new ArrayList<>(space.statesOf(front.tree.pathTo(id)));
      List<S> rest = perimeter.pathFromGoal(inside);
      for (int i = rest.size() - 2; i >= 0; i--) {
        path.add(rest.get(i));
      }
      run.findings().offer(path, front.costs.decode(cost));
      front.bound = front.costs.justBelow(cost);
      solved = true;
    }
    return perimeter.distance(inside);
  }

  @Override
  Front front() {
    return front;
  }

  @Override
  public long expanded() {
    return front.expanded + grown;
  }

  @Override
  public long generated() {
    return front.generated + generatedInGrowing;
  }

  @Override
  public long stored() {
    return front.tree.size() + perimeterSize;
  }

  @Override
  public double lowerBound() {
    return front.costs.decode(provenKey);
  }
}
