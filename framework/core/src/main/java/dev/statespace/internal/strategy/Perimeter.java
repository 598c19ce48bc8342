package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.engine.GoalCensus;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.SharedResources;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import java.util.List;

/**
 * A backward uniform-cost search from the goals, which a batch keeps and its searches grow. Every
 * state nearer to a goal than its radius is in it, with the exact distance.
 *
 * <p>Callers hold its lock.
 */
final class Perimeter<S extends State> {
  /** Where many instances are still to come, this is the most that it runs ahead of their work. */
  private static final int LARGEST_LEAD = 32;

  private final Budget budget;
  private final Problem<S> problem;
  private Space<S> space;
  private Front front;

  /** A half-expanded state leaves a hole that later searches would take for a proof. */
  private boolean damaged;

  private int served;
  private long forwardExpansions;
  private long lead = 1;

  private Perimeter(Problem<S> problem, Budget budget) {
    this.problem = problem;
    this.budget = budget;
    space = Space.of(problem, budget);
    front = seeded();
  }

  /** The batch's perimeter for the run's goals, or one that goes with the run if none can share. */
  @SuppressWarnings("unchecked") // The key holds the problem's class.
  static <S extends State> Perimeter<S> of(Run<S> run) {
    Reversible<S> problem = (Reversible<S>) run.problem();
    if (!run.mayShareGoal()) {
      return new Perimeter<>(problem, run.budget());
    }
    SharedResources shared = run.shared();
    return (Perimeter<S>)
        shared.shared(
            List.of(Perimeter.class, GoalCensus.keyOf(problem)),
            Object.class,
            () -> new Perimeter<>(problem, shared.newBudget(run.budget().limit())));
  }

  /** Starts afresh if a limit or an exception broke off its growth. Call it on taking the lock. */
  void repair() {
    if (damaged) {
      budget.releaseAll();
      space = Space.of(problem, budget);
      front = seeded();
      damaged = false;
    }
  }

  /** Notes that one more of so many instances has begun. */
  void enlist(int sharers) {
    served++;
    lead = Math.max(1, Math.min(LARGEST_LEAD, sharers / served));
  }

  void noteForwardExpansion() {
    forwardExpansions++;
  }

  /** Whether to grow: the two directions get equal work, counting the instances still to come. */
  boolean shouldGrow(long bound) {
    return front.expanded < lead * (forwardExpansions + 1)
        && radius() <= bound
        && budget.available() > budget.limit() / 2;
  }

  /** Expands one state, and gives the number generated. */
  long grow(Run<S> run) {
    long before = front.generated;
    front.watcher = run.watcher(space, front.costs, true);
    if (before == front.tree.size() && front.expanded == 0 && front.watcher != null) {
      for (int root = 0; root < front.tree.size(); root++) {
        front.watcher.rooted(front.tree.state(root), 0, 0, 0);
      }
    }
    try {
      front.expandBest();
    } catch (RuntimeException | Error thrown) {
      damaged = true;
      throw thrown;
    }
    return front.generated - before;
  }

  /** No state outside it is nearer to a goal than this. */
  long radius() {
    return front.hasOpen() ? front.lowestKey() : Costs.INFINITE;
  }

  /** The id here of a search's state, or a negative number. */
  int find(Space<S> owner, long state) {
    return front.tree.find(space.translate(owner, state));
  }

  /** The cost of the best path known from a state to a goal: exact if it is within the radius. */
  long distance(int id) {
    return front.tree.cost(id);
  }

  /** The states from a goal back to this one. */
  List<S> pathFromGoal(int id) {
    return space.statesOf(front.tree.pathTo(id));
  }

  int size() {
    return front.tree.size();
  }

  /** Counts its memory toward the peak of a search that does not own it. */
  void reportBytesTo(Budget user) {
    if (!user.equals(budget)) {
      user.notePeakWith(budget.peak());
    }
  }

  private Front seeded() {
    Front fresh = new Front(space, Heuristic.none(), true, budget);
    fresh.seed();
    return fresh;
  }
}
