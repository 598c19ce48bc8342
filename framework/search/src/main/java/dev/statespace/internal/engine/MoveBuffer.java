package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Space;
import dev.statespace.kit.Expander;
import dev.statespace.kit.SearchTree;
import dev.statespace.packed.Moves;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The kit's expander: it takes the moves that a problem adds and holds them for the strategy.
 *
 * @param <S> the type of the states
 */
public final class MoveBuffer<S extends State> implements Expander, Moves {
  private static final int FIRST_ROOM = 16;

  private final Space<S> space;
  private final boolean backward;
  private final Estimator estimator;
  private final boolean incremental;
  private final Meter meter;
  private final MoveCosts moveCosts;
  private final @Nullable SearchRun<S> run;

  private long[] states = new long[FIRST_ROOM];
  private double[] costs = new double[FIRST_ROOM];
  private int[] moves = new int[FIRST_ROOM];
  private int size;
  private long parent;

  /** Not a number until it is needed. */
  private double parentEstimate;

  /** Below this, a state is the closest so far. Only a search with a tree keeps one. */
  private double lowestEstimate;

  /** One that belongs to no run, and makes no trees. */
  public MoveBuffer(Space<S> space, Heuristic<S> heuristic, boolean backward, Meter meter) {
    this(space, heuristic, backward, meter, new MoveCosts(space.problem().traits()), null);
  }

  MoveBuffer(
      Space<S> space,
      Heuristic<S> heuristic,
      boolean backward,
      Meter meter,
      MoveCosts moveCosts,
      @Nullable SearchRun<S> run) {
    this.space = space;
    this.backward = backward;
    this.meter = meter;
    this.moveCosts = moveCosts;
    this.run = run;
    estimator = new Estimator(space, heuristic, moveCosts.areDeclaredWhole());
    incremental = !backward && estimator.incremental() != null;
  }

  @Override
  public long[] roots() {
    long[] roots = space.roots(backward);
    meter.generated += roots.length;
    return roots;
  }

  @Override
  public double estimate(long state) {
    return estimator.of(state);
  }

  @Override
  public int expand(long state) {
    meter.countExpansion();
    list(state, Double.NaN);
    if (run != null) {
      run.reportExpansion(state, this, size);
    }
    return size;
  }

  /** Lists the moves of a state that the caller has counted, and whose estimate it may know. */
  public int list(long state, double estimate) {
    size = 0;
    parent = state;
    parentEstimate = estimate;
    if (backward) {
      space.predecessors(state, this);
    } else {
      space.successors(state, this);
    }
    meter.generated += size;
    return size;
  }

  @Override
  public void add(long state, int move, double cost) {
    moveCosts.check(cost);
    int at = size;
    if (at >= states.length) {
      grow();
    }
    states[at] = state;
    costs[at] = cost;
    moves[at] = move;
    size = at + 1;
  }

  @Override
  public long state(int move) {
    return states[move];
  }

  @Override
  public double cost(int move) {
    return costs[move];
  }

  @Override
  public double estimateAfter(int move) {
    long state = states[move];
    try {
      if (incremental && Double.isNaN(parentEstimate)) {
        parentEstimate = estimator.of(parent);
      }
      double estimate =
          incremental
              ? estimator.after((int) parentEstimate, parent, moves[move], state)
              : estimator.of(state);
      if (estimate < lowestEstimate) {
        noteClosest(state, estimate);
      }
      return estimate;
    } catch (BadEstimate bad) {
      throw space.explain(parent, backward, bad);
    }
  }

  @Override
  public SearchTree newTree(boolean reopens) {
    if (!backward && !estimator.isZero()) {
      lowestEstimate = Double.POSITIVE_INFINITY;
      for (long root : space.roots(false)) {
        double estimate = estimator.of(root);
        if (estimate < lowestEstimate) {
          noteClosest(root, estimate);
        }
      }
    }
    return Objects.requireNonNull(run).newTree(this, reopens);
  }

  private void noteClosest(long state, double estimate) {
    lowestEstimate = estimate;
    Objects.requireNonNull(run).noteClosest(state, estimate);
  }

  /** The space of its handles. */
  public Space<S> space() {
    return space;
  }

  /** Its heuristic. */
  public Estimator estimator() {
    return estimator;
  }

  /** What it counts its work on. */
  public Meter meter() {
    return meter;
  }

  /** What checks its costs. */
  public MoveCosts moveCosts() {
    return moveCosts;
  }

  boolean isBackward() {
    return backward;
  }

  long[] states() {
    return states;
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * size);
    costs = Arrays.copyOf(costs, 2 * size);
    moves = Arrays.copyOf(moves, 2 * size);
  }
}
