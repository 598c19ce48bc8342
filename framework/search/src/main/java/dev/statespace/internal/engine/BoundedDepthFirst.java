package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.ObjectSpace;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.PathSet;
import dev.statespace.kit.Descent;
import dev.statespace.kit.Descent.Style;
import dev.statespace.packed.PackedProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a depth-first pass: it visits every state whose g + h is within the bound.
 * Its stack is an array, so a path can be any length, and the walk can pause or give work away.
 */
final class BoundedDepthFirst<S extends State> extends WalkStack implements Descent.Step {
  /** Without a table, work grows by about e to the power of the refusal rate times the depth. */
  private static final double TOLERABLE_GROWTH = 12;

  /** A shorter search would not repay the setting up of a {@link Recursion}. */
  private static final int EXPANSIONS_BEFORE_RECURSION = 256;

  final MoveBuffer<S> moves;
  final Meter meter;

  private final Space<S> space;

  private final Style style;
  private final Descent.Visitor visitor;
  private final Supplier<Specialisation> rules;
  private final @Nullable Watcher<S> watcher;
  private final @Nullable Transpositions table;
  private final @Nullable PathSet onPath;
  private final boolean sortsBranches;

  /** Plain depth-first search claims a state when it gets there, as the textbook's does. */
  private final boolean admitsOnArrival;

  /** The count of expansions at which to set up the recursion. */
  private long recursionAt = Long.MAX_VALUE;

  private @Nullable Recursion recursion;

  private int depth;

  private double cost;
  private boolean atGoal;
  private boolean offered;
  private long until;

  BoundedDepthFirst(
      Workshop<S> run,
      MoveBuffer<S> moves,
      Style style,
      Repeats repeats,
      Descent.Visitor visitor,
      Supplier<Specialisation> rules) {
    super(run.budget());
    this.visitor = visitor;
    this.rules = rules;
    this.moves = moves;
    this.style = style;
    meter = moves.meter();
    space = moves.space();

    watcher = run.watcher(space, false);

    table = repeats == Repeats.TABLE ? new Transpositions(moves, budget) : null;
    onPath = repeats == Repeats.ON_PATH ? new PathSet(budget) : null;
    sortsBranches = style == Style.BRANCH_AND_BOUND || (style == Style.DEEPENING && table != null);
    admitsOnArrival = style == Style.FIRST_GOAL;
    MoveCosts costs = moves.moveCosts();
    boolean whole = style == Style.DEEPENING ? costs.areDeclaredWhole() : costs.areDeclaredUnit();
    if (whole
        && style.deepens()
        && repeats == Repeats.IGNORED
        && watcher == null
        && space.problem() instanceof PackedProblem) {
      recursionAt = meter.expanded + EXPANSIONS_BEFORE_RECURSION;
    }
  }

  double lowestRootEstimate() {
    return moves.estimator().lowestAtRoots(false);
  }

  void begin(double passBound) {
    bound = passBound;
    lowestCut = Double.POSITIVE_INFINITY;
    if (table != null) {
      table.beginPass();
    } else {
      space.release(0);
    }
    depth = -1;
    ChildList roots = moves.listRoots();
    for (int i = 0; i < roots.size(); i++) {
      long root = roots.state(i);
      Object object = space.hasObjects() ? roots.object(i) : null;
      if (table == null || admitsOnArrival || table.admit(root, 0)) {
        push(root, object, 0, moves.estimator().of(root, object));
      }
    }
    orderBranchesFrom(0);
  }

  boolean hasBranches() {
    return branches.size() > 0;
  }

  /**
   * Walks on until the meter shows a count of expansions, or a check is due. True if it stopped at
   * a goal, which {@link #path} ends at.
   */
  boolean walk(long until) {
    this.until = until;
    offered = false;
    while (hasBranches() && !offered) {
      int top = branches.size() - 1;
      if (isStale(top)) {
        branches.pop();
        reportDiscarded(top);
        continue;
      }
      atGoal = space.isGoal(branches.state(top), branches.object(top));
      if (!atGoal && (meter.expanded >= until || meter.isDue())) {
        return false;
      }
      branches.pop();
      if (!arriveAt(
          branches.state(top), branches.object(top), branches.cost(top), branches.depth(top))) {
        reportDiscarded(top);
      } else {
        visitor.visit(this);
      }
    }
    return offered;
  }

  @Override
  public State state() {
    return space.stateOf(path[depth], pathObjects[depth]);
  }

  @Override
  public double cost() {
    return cost;
  }

  @Override
  public boolean isGoal() {
    return atGoal;
  }

  @Override
  public void offer() {
    offered = true;
  }

  /** The present state is the branch that was just popped. */
  @Override
  public void visitChildren() {
    int branch = branches.size();
    if (meter.expanded >= recursionAt) {
      recursionAt = Long.MAX_VALUE;
      recursion = Recursion.ifAffordable(this, moves, rules.get());
    }
    long previous = path[Math.max(0, depth - 1)];
    if (recursion != null && bound <= FrameStack.LARGEST_BOUND) {
      recursion.from(branch, previous, until);
      branches.reverseFrom(branch);
      return;
    }
    meter.countExpansion();
    double estimate = branches.estimate(branch);
    if (watcher != null) {
      watcher.at(path[depth], pathObjects[depth], cost, estimate, -depth).expanded();
    }
    if (table == null && watcher == null && space instanceof ObjectSpace<S> objects) {
      pushObjects(objects, estimate);
    } else {
      pushChildren(previous, estimate);
    }
    orderBranchesFrom(branch);
  }

  /** Most children are over the bound, and making a handle costs more than making the child. */
  private void pushObjects(ObjectSpace<S> objects, double estimate) {
    Object parent = Objects.requireNonNull(pathObjects[depth]);
    Object previous = Objects.requireNonNull(pathObjects[Math.max(0, depth - 1)]);
    ChildList children = moves.begin(path[depth], parent, estimate);
    objects.listObjects(path[depth], parent, children);
    for (int move = 0; move < children.size(); move++) {
      Object child = Objects.requireNonNull(children.object(move));
      if (!objects.areSame(child, previous)) {
        meter.generated++;
        double reached = costAfter(move);
        double remaining = moves.estimateAfter(move);
        long handle =
            isWithin(reached, remaining)
                ? space.handleOf(space.stateOf(Space.ABSENT, child))
                : Space.ABSENT;
        push(handle, child, reached, remaining);
      }
    }
  }

  private double costAfter(int move) {
    return cost + (style == Style.COUNTING_MOVES ? 1 : moves.cost(move));
  }

  private boolean isWithin(double reached, double remaining) {
    return reached + remaining <= bound && remaining < Double.POSITIVE_INFINITY;
  }

  private void pushChildren(long previous, double estimate) {
    ChildList children = moves.list(path[depth], pathObjects[depth], estimate);
    for (int move = 0; move < children.size(); move++) {
      long child = children.state(move);
      double reached = costAfter(move);
      if (child == previous) {
        meter.generated--;
      } else if (table == null || admitsOnArrival || table.admit(child, reached)) {
        push(child, children.object(move), reached, moves.estimateAfter(move));
      }
    }
  }

  private void push(long state, @Nullable Object object, double reached, double remaining) {
    boolean within = isWithin(reached, remaining);
    if (within) {
      branches.push(state, object, reached, remaining, depth + 1);
    } else {
      noteCut(reached, remaining);
    }
    if (watcher != null) {
      Watcher<S>.Event event = watcher.at(state, object, reached, remaining, -(depth + 1));
      if (depth < 0) {
        event.rooted();
      } else {
        event.reachedFrom(path[depth], pathObjects[depth]);
      }
      // A state over the bound is reported too, since the bound is what a viewer wants to see.
      if (!within) {
        event.discarded();
      }
    }
  }

  private void reportDiscarded(int branch) {
    if (watcher != null) {
      watcher
          .at(
              branches.state(branch),
              branches.object(branch),
              branches.cost(branch),
              branches.estimate(branch),
              -branches.depth(branch))
          .discarded();
    }
  }

  private void orderBranchesFrom(int first) {
    branches.reverseFrom(first);
    if (sortsBranches) {
      branches.sortFrom(first);
    }
    makeRoomFor(depth + 1);
    marks[depth + 1] = space.mark();
  }

  /** Whether a better solution or a cheaper path has come since a branch was pushed. */
  private boolean isStale(int branch) {
    double reached = branches.cost(branch);
    return reached + branches.estimate(branch) > bound
        || (table != null && !admitsOnArrival && table.isOutdone(branches.state(branch), reached));
  }

  /** Makes a state the end of the path, unless it is a repeat. */
  private boolean arriveAt(long state, @Nullable Object object, double reached, int newDepth) {
    if (onPath != null && !onPath.stepTo(newDepth, state)) {
      return false;
    }
    if (table == null) {
      space.release(marks[newDepth]);
    } else if (admitsOnArrival
        && !table.admit(state, bound == Double.POSITIVE_INFINITY ? 0 : reached)) {
      return false;
    }
    depth = newDepth;
    deepest = Math.max(deepest, depth);
    path[depth] = state;
    pathObjects[depth] = object;
    cost = reached;
    return true;
  }

  /** The states from a root to where it stands. */
  List<S> path() {
    return space.hasObjects()
        ? statesOnPath(depth + 1)
        : space.pathOf(Arrays.copyOf(path, depth + 1));
  }

  private List<S> statesOnPath(int count) {
    List<S> states = new ArrayList<>(count + 1);
    for (int i = 0; i < count; i++) {
      states.add(space.stateOf(path[i], pathObjects[i]));
    }
    return states;
  }

  /** The depth of the next branch. */
  int nextDepth() {
    return branches.depth(branches.size() - 1);
  }

  /** A hash of the next branch's state, the same whatever handle that has at present. */
  long nextFingerprint() {
    return space.hash(branches.state(branches.size() - 1), branches.object(branches.size() - 1));
  }

  /** Gives away the branch nearest to the root, which is likely the largest; null if it has one. */
  @Nullable Subtree<S> donate() {
    if (branches.size() < 2) {
      return null;
    }
    List<S> states = statesOnPath(branches.depth(0));
    states.add(space.stateOf(branches.state(0), branches.object(0)));
    Subtree<S> branch = new Subtree<>(states, branches.cost(0), branches.estimate(0), bound);
    branches.removeBottom();
    return branch;
  }

  /** Takes up a branch that another thread gave away. */
  void adopt(Subtree<S> branch) {
    space.release(0);
    int last = branch.path().size() - 1;
    makeRoomFor(last);
    for (int i = 0; i <= last; i++) {
      path[i] = space.handleOf(branch.path().get(i));
      pathObjects[i] = space.objectOf(branch.path().get(i));
      if (onPath != null && i < last) {
        onPath.stepTo(i, path[i]);
      }
    }
    depth = last;
    marks[last] = space.mark();
    branches.push(path[last], pathObjects[last], branch.cost(), branch.estimate(), last);
  }

  long stored() {
    return table != null ? table.size() : deepest + 1L;
  }

  /** Whether the table has saved so little that the search could end without it. */
  boolean couldDoWithoutTable() {
    return table != null && table.refusalRate() * deepest <= TOLERABLE_GROWTH;
  }
}
