package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.engine.Run;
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
  private final int instances;
  private Space<S> space;
  private Front front;
  private int served;
  private long forwardExpansions;
  private long lead = 1;

  private Perimeter(Run<S> run) {
    problem = run.problem();
    budget = run.shared().newBudget(run.budget().limit());
    instances = run.shared().instances();
    space = Space.of(problem, budget);
    front = seeded();
  }

  /** The batch's perimeter for the run's goals. */
  @SuppressWarnings("unchecked") // The key holds the problem's class.
  static <S extends State> Perimeter<S> of(Run<S> run) {
    Reversible<S> problem = (Reversible<S>) run.problem();
    List<Object> key = List.of(Perimeter.class, problem.getClass(), problem.goalKey());
    Object perimeter = run.shared().shared(key, Object.class, () -> new Perimeter<>(run));
    return (Perimeter<S>) perimeter;
  }

  /** Notes that one more instance has begun. */
  void enlist() {
    served++;
    lead = Math.max(1, Math.min(LARGEST_LEAD, instances / served));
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
      // A half-expanded state would leave a hole that later searches take for a proof.
      budget.releaseAll();
      space = Space.of(problem, budget);
      front = seeded();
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

  long bytes() {
    return budget.peak();
  }

  private Front seeded() {
    Front fresh = new Front(space, Heuristic.none(), true, budget);
    fresh.seed();
    return fresh;
  }
}
