package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.Space;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the moves that a problem adds in one direction, and holds them for the strategy.
 *
 * @param <S> the type of the states
 */
public class MoveBuffer<S extends State> implements HeldObjects.Lender {
  private final Space<S> space;
  private final boolean backward;
  private final Estimator estimator;
  private final boolean incremental;
  private final Meter meter;
  private final MoveCosts moveCosts;
  private final ChildList children;
  private final @Nullable Workshop<S> run;

  /** Null where states have no objects, or no strategy sees its handles. */
  final @Nullable HeldObjects held;

  private final Map<Long, Object> rootObjects = new HashMap<>();

  /** The listed moves that the strategy has seen, and whose objects nothing else holds. */
  private final BitSet leftovers = new BitSet();

  private int lastAsked;
  private long parent;
  private @Nullable Object parentObject;
  private double parentCost;

  /** Not a number until it is needed. */
  private double parentEstimate;

  /** Below this, a state is the closest so far. Only a search with a tree keeps one. */
  private double lowestEstimate;

  /** One that belongs to no run, and makes no trees. */
  public MoveBuffer(Space<S> space, Heuristic<S> heuristic, boolean backward, Meter meter) {
    this(space, heuristic, backward, meter, new MoveCosts(space.problem().traits()), null);
  }

  /** One for the run's own thread. */
  MoveBuffer(Workshop<S> run, boolean backward) {
    this(run.space(), run.heuristicInUse(backward), backward, run.meter(), run.moveCosts(), run);
  }

  private MoveBuffer(
      Space<S> space,
      Heuristic<S> heuristic,
      boolean backward,
      Meter meter,
      MoveCosts moveCosts,
      @Nullable Workshop<S> run) {
    this.space = space;
    this.backward = backward;
    this.meter = meter;
    this.moveCosts = moveCosts;
    this.run = run;
    held = run == null ? null : run.held();
    children = new ChildList(moveCosts);
    estimator = new Estimator(space, heuristic, moveCosts.areDeclaredWhole());
    incremental = !backward && estimator.incremental() != null;
    if (held != null) {
      held.add(this);
    }
  }

  public long[] roots() {
    ChildList roots = listRoots();
    for (int root = 0; held != null && root < roots.size(); root++) {
      Object object = Objects.requireNonNull(roots.object(root));
      rootObjects.putIfAbsent(roots.state(root), object);
      held.keep(roots.state(root), object, 0);
    }
    return Arrays.copyOf(roots.states(), roots.size());
  }

  /** The roots with their objects, counted. */
  public ChildList listRoots() {
    ChildList roots = space.roots(backward);
    meter.generated += roots.size();
    meter.roots += roots.size();
    return roots;
  }

  public double estimate(long state) {
    return estimator.isZero() ? 0 : estimator.of(state, objectOf(state));
  }

  public int expand(long state) {
    meter.countExpansion();
    Object object = held == null ? null : held.toExpand(state, backward);
    list(state, object, Double.NaN);
    if (held != null) {
      lend(held.costOf(state));
      keepLeftovers();
      held.handOut(state, object);
    }
    if (run != null) {
      run.reportExpansion(state, object, children, backward);
    }
    return children.size();
  }

  /** Lists the moves of a state that the caller has counted, and whose estimate it may know. */
  public ChildList list(long state, @Nullable Object object, double estimate) {
    space.list(state, object, backward, begin(state, object, estimate));
    meter.generated += children.size();
    return children;
  }

  /** Empties the list, for a caller that fills it with some of a state's moves and counts them. */
  ChildList begin(long state, @Nullable Object object, double estimate) {
    if (held != null) {
      keepLeftovers();
    }
    if (object != null) {
      parentObject = object;
    }
    children.clear();
    parent = state;
    parentEstimate = estimate;
    return children;
  }

  /** Makes a packed state the parent, for a caller that lists its moves elsewhere. */
  void beginPacked(long state) {
    parent = state;
    parentEstimate = Double.NaN;
  }

  /** Notes that the strategy sees the listed moves, and what the path to their parent costs. */
  void lend(double costOfParent) {
    leftovers.set(0, children.size());
    parentCost = costOfParent;
  }

  @Override
  public void keepLeftovers() {
    if (held != null && !leftovers.isEmpty()) {
      for (int move = leftovers.nextSetBit(0); move >= 0; move = leftovers.nextSetBit(move + 1)) {
        Object object = Objects.requireNonNull(children.object(move));
        held.keep(children.state(move), object, parentCost + children.cost(move));
      }
      leftovers.clear();
    }
  }

  /**
   * The object that a listed move from one state to another made, or null if none is listed. Of
   * several, it is the one that makes the path cost so much.
   */
  @Nullable Object take(long from, double fromCost, long to, double cost) {
    int found = lastAsked < children.size() && children.state(lastAsked) == to ? lastAsked : -1;
    for (int move = 0; move < children.size(); move++) {
      if (found >= 0 && fromCost + children.cost(found) == cost) {
        break;
      }
      if (children.state(move) == to && (found < 0 || fromCost + children.cost(move) == cost)) {
        found = move;
      }
    }
    if (found < 0 || from != parent) {
      return null;
    }
    leftovers.clear(found);
    return children.object(found);
  }

  /** The object for a handle that is to be a tree's root. */
  @Nullable Object rootObject(long state) {
    Object root = rootObjects.get(state);
    return root != null ? root : objectOf(state);
  }

  private @Nullable Object objectOf(long state) {
    return held == null ? null : held.of(state, backward);
  }

  public long state(int move) {
    long state = children.state(move);
    if (held != null) {
      lastAsked = move;
      held.handOutListed(state, children.object(move));
    }
    return state;
  }

  public double cost(int move) {
    return children.cost(move);
  }

  public double estimateAfter(int move) {
    return estimateAfter(children.move(move), children.state(move), children.object(move));
  }

  /** The estimate of the state that a move with a number leads to from the present parent. */
  double estimateAfter(int move, long state, @Nullable Object object) {
    try {
      if (incremental && Double.isNaN(parentEstimate)) {
        parentEstimate = estimator.of(parent, null);
      }
      double estimate =
          incremental
              ? estimator.after((int) parentEstimate, parent, move, state)
              : estimator.of(state, object);
      return noted(state, object, estimate);
    } catch (BadEstimate bad) {
      throw space.explain(parent, parentObject, backward, bad);
    }
  }

  /** Gives a state's estimate back, having noted whether it is the lowest so far. */
  double noted(long state, @Nullable Object object, double estimate) {
    if (estimate < lowestEstimate) {
      noteClosest(state, object, estimate);
    }
    return estimate;
  }

  /** From now on it notes the state of the lowest estimate. */
  void watchForClosest() {
    if (!backward && !estimator.isZero()) {
      lowestEstimate = Double.POSITIVE_INFINITY;
      ChildList roots = space.roots(false);
      for (int root = 0; root < roots.size(); root++) {
        double estimate = estimator.of(roots.state(root), roots.object(root));
        if (estimate < lowestEstimate) {
          noteClosest(roots.state(root), roots.object(root), estimate);
        }
      }
    }
  }

  private void noteClosest(long state, @Nullable Object object, double estimate) {
    lowestEstimate = estimate;
    Objects.requireNonNull(run).tally().noteClosest(space.stateOf(state, object), estimate);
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
}
