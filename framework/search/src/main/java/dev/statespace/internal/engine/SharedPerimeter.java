package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.batch.GoalCensus;
import dev.statespace.internal.batch.SharedResources;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.space.Spaces;
import dev.statespace.internal.store.Budget;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Perimeter;
import dev.statespace.kit.SearchTree;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * What a batch keeps of a {@link Perimeter}. Searches read it side by side, and grow it one at a
 * time.
 */
final class SharedPerimeter<S extends State> {
  /** Where many instances are still to come, this is the most that it runs ahead of their work. */
  private static final int LARGEST_LEAD = 4;

  final ReadWriteLock lock = new ReentrantReadWriteLock();

  private final Budget budget;
  private final Problem<S> problem;
  private final AtomicInteger served = new AtomicInteger();
  private final AtomicLong forwardExpansions = new AtomicLong();
  private volatile Ball<S> ball;

  private SharedPerimeter(Problem<S> problem, Budget budget) {
    this.problem = problem;
    this.budget = budget;
    ball = new Ball<>(problem, budget);
  }

  /** The batch's perimeter for the run's goals, or one that goes with the run if none can share. */
  @SuppressWarnings("unchecked") // The key holds the problem's class.
  static <S extends State> SharedPerimeter<S> of(Workshop<S> run) {
    Reversible<S> problem = (Reversible<S>) run.problem();
    SharedResources batch = run.goalShare().batch();
    if (batch == null) {
      return new SharedPerimeter<>(problem, run.budget());
    }
    return (SharedPerimeter<S>)
        batch.shared(
            List.of(SharedPerimeter.class, GoalCensus.keyOf(problem)),
            Object.class,
            () -> new SharedPerimeter<>(problem, batch.newBudget(run.budget().limit())));
  }

  /**
   * Notes that one more instance has begun, and gives the lead that the others justify. Threads
   * share the forward work but not the growing, so each one more makes growing a worse bargain.
   */
  double enlist(GoalCensus.Share share) {
    int threads = share.batch() == null ? 1 : share.batch().threads();
    int lead = Math.min(LARGEST_LEAD, share.sharers() / served.incrementAndGet());
    return Math.max(1.0, lead) / (2 * threads - 1);
  }

  /** Notes forward expansions that are about to be made. */
  void expect(int expansions) {
    forwardExpansions.addAndGet(expansions);
  }

  /** Whether to grow: the two directions get equal work, counting the instances still to come. */
  boolean shouldGrow(double lead, double ceiling) {
    Ball<S> now = ball;
    return now.damaged
        || (now.meter.expanded < lead * forwardExpansions.get()
            && now.radius <= ceiling
            && !now.complete
            && budget.available() > budget.limit() / 2);
  }

  /** Expands one state for a run, which holds the write lock. */
  void grow(Workshop<S> run) {
    if (ball.damaged) {
      budget.releaseAll();
      ball = new Ball<>(problem, budget);
    } else {
      run.meter().countExpansion();
      ball.grow(run);
    }
  }

  /** What it holds, for a run that has a lock. */
  Ball<S> ball() {
    return ball;
  }

  /** Counts its memory toward the peak of a search that does not own it. */
  void reportBytesTo(Budget user) {
    if (!user.equals(budget)) {
      user.notePeakWith(budget.peak());
    }
  }

  /** The states around the goals. */
  static final class Ball<S extends State> {
    final Space<S> space;
    final NodeTree tree;
    private final Meter meter = new Meter();
    private final MoveBuffer<S> moves;
    private final OpenList open;

    /** No state outside it is nearer to a goal than this. */
    double radius;

    /** Whether it holds every state that can reach a goal. */
    boolean complete;

    /** A half-expanded state leaves a hole that later searches would take for a proof. */
    boolean damaged;

    Ball(Problem<S> problem, Budget budget) {
      space = Spaces.of(problem, budget);
      moves = new MoveBuffer<>(space, Heuristic.none(), true, meter);
      tree = new NodeTree(moves, true, budget);
      open = tree.newOpenList(OpenList.Ties.DEEPEST);
      ChildList goals = moves.listRoots();
      for (int goal = 0; goal < goals.size(); goal++) {
        int node = tree.relax(goals.state(goal), goals.object(goal), 0, SearchTree.NONE);
        if (node != SearchTree.NONE) {
          open.push(node, 0);
        }
      }
      complete = open.isEmpty();
      radius = complete ? Double.POSITIVE_INFINITY : 0;
    }

    private void grow(Workshop<S> run) {
      Watcher<S> watcher = run.watcher(space, true);
      for (int root = 0; watcher != null && meter.expanded == 0 && root < tree.size(); root++) {
        at(watcher, root).rooted();
      }
      damaged = true;
      int node = open.pop();
      Object object = tree.objectOf(node);
      if (watcher != null) {
        at(watcher, node).expanded();
      }
      meter.expanded++;
      long generated = meter.generated;
      tree.expandCounted(
          node,
          (child, g, h) -> {
            open.push(child, g);
            if (watcher != null) {
              at(watcher, child).reachedFrom(tree.state(node), object);
            }
          });
      run.meter().generated += meter.generated - generated;
      complete = open.isEmpty();
      radius = complete ? Double.POSITIVE_INFINITY : open.lowestPriority();
      damaged = false;
    }

    private Watcher<S>.Event at(Watcher<S> watcher, int node) {
      return watcher.at(tree.state(node), tree.objectOf(node), tree.cost(node), 0, tree.cost(node));
    }
  }
}
