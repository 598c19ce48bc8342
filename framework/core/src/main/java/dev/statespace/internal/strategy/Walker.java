package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Watcher;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import dev.statespace.internal.store.PathSet;
import dev.statespace.packed.PackedProblem;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a depth-first pass: it visits every state whose g + h is within the bound.
 * Its stack is an array, so a path can be any length, and the walk can pause or give work away.
 */
final class Walker<S extends State> extends Expander {
  /** Without a table, work grows by about e to the power of the refusal rate times the depth. */
  private static final double TOLERABLE_GROWTH = 12;

  long bound;

  /** The lowest g + h that was over the bound. */
  long lowestCut;

  private final @Nullable Dive dive;
  private final Space<S> states;
  private final Budget budget;
  private final Estimator estimator;
  private final Branches branches;
  private final @Nullable Transpositions table;
  private final @Nullable PathSet onPath;
  private final boolean sortsBranches;

  /** Plain depth-first search claims a state when it gets there, as the textbook's does. */
  private final boolean admitsOnArrival;

  private final boolean ignoresCosts;
  private final boolean deepens;
  private long[] path = {};

  /** By depth: how many states the space held before any branch at that depth was visited. */
  private int[] marks = {};

  private int depth;
  private int deepest;
  private long previous;
  private long cost;
  private long estimate;

  Walker(Run<S> run, Descent descent, @Nullable StepCosts stepCosts) {
    this(run, run.newSpace(), descent, stepCosts);
  }

  private Walker(Run<S> run, Space<S> space, Descent descent, @Nullable StepCosts stepCosts) {
    super(space, false, stepCosts);
    states = space;
    budget = run.budget();
    watcher = run.watcher(space, costs, false);
    Heuristic<S> heuristic = descent.usesHeuristic() ? run.heuristic() : Heuristic.none();
    estimator = new Estimator(space, heuristic, costs);
    branches = new Branches(budget);
    Descent.Repeats repeats = descent.repeats();
    table = repeats == Descent.Repeats.TABLE ? new Transpositions(space, costs, budget) : null;
    onPath = repeats == Descent.Repeats.ON_PATH ? new PathSet(budget) : null;
    sortsBranches = descent.usesHeuristic() && (table != null || !descent.deepens());
    admitsOnArrival = descent.style() == Descent.Style.DFS;
    ignoresCosts = admitsOnArrival && !run.isBounded();
    deepens = descent.deepens();
    boolean plain = repeats == Descent.Repeats.IGNORED && deepens && watcher == null;
    boolean whole = stepCosts == null ? costs.isWhole() : stepCosts.isDeclared();
    dive =
        plain && whole && space.problem() instanceof PackedProblem packed
            ? new Dive(this, branches, packed, estimator)
            : null;
  }

  long lowestRootEstimate() {
    long lowest = Costs.INFINITE;
    for (long root : space.roots(false)) {
      lowest = Math.min(lowest, estimator.of(root));
    }
    return lowest;
  }

  void beginPass(long passBound) {
    bound = passBound;
    lowestCut = Costs.INFINITE;
    if (table != null) {
      table.beginPass();
    } else {
      space.release(0);
    }
    if (watcher != null && deepens) {
      watcher.restarted(bound);
    }
    depth = -1;
    for (long root : space.roots(false)) {
      generated++;
      if (table == null || admitsOnArrival || table.admit(root, 0)) {
        push(root, 0, estimator.of(root));
      }
    }
    orderBranchesFrom(0);
  }

  boolean hasBranches() {
    return branches.size() > 0;
  }

  /**
   * Expands at most this many states. True if it stopped at a goal, which {@link #path} ends at.
   */
  boolean walk(int expansions) {
    for (long last = expanded + expansions; hasBranches(); ) {
      int top = branches.size() - 1;
      long state = branches.state(top);
      if (isStale(top)) {
        discard(top);
        branches.pop();
        continue;
      }
      boolean isGoal = space.isGoal(state);
      if (!isGoal && expanded == last) {
        return false;
      }
      branches.pop();
      if (!arriveAt(state, branches.cost(top), branches.estimate(top), branches.depth(top))) {
        discard(top);
      } else if (isGoal) {
        return true;
      } else if (dive != null && costs.isExact(bound)) {
        dive.from(top, previous, (int) (last - expanded));
        branches.reverseFrom(top);
      } else {
        if (watcher != null) {
          watcher.expanded(state, cost, estimate, -depth);
        }
        expand(state);
        orderBranchesFrom(top);
      }
    }
    return false;
  }

  /** Puts a state that a dive went through on the path. */
  void passed(int atDepth, long state) {
    makeRoomFor(atDepth + 1);
    path[atDepth] = state;
    deepest = Math.max(deepest, atDepth);
  }

  void noteCut(long total) {
    lowestCut = Math.min(lowestCut, total);
  }

  private void discard(int index) {
    if (watcher != null) {
      watcher.discarded(
          branches.state(index),
          branches.cost(index),
          branches.estimate(index),
          -branches.depth(index));
    }
  }

  @Override
  void accept(long state, int move, long moveCost) {
    if (state == previous) {
      return;
    }
    generated++;
    long reached = costs.add(cost, moveCost);
    if (table == null || admitsOnArrival || table.admit(state, reached)) {
      push(state, reached, estimator.after(estimate, path[depth], move, state));
    }
  }

  private void push(long state, long reached, long remaining) {
    long total = costs.add(reached, remaining);
    if (total > bound) {
      noteCut(total);
    } else {
      branches.push(state, reached, remaining, depth + 1);
    }
    if (watcher != null) {
      report(watcher, state, reached, remaining);
    }
  }

  /** A state over the bound is reported too, since the bound is what a viewer wants to see. */
  private void report(Watcher to, long state, long reached, long remaining) {
    if (depth < 0) {
      to.rooted(state, reached, remaining, 0);
    } else {
      to.reached(state, path[depth], reached, remaining, -(depth + 1));
    }
    if (costs.add(reached, remaining) > bound) {
      to.discarded(state, reached, remaining, -(depth + 1));
    }
  }

  private void orderBranchesFrom(int first) {
    branches.reverseFrom(first);
    if (sortsBranches) {
      branches.sortFrom(first, costs);
    }
    makeRoomFor(depth + 1);
    marks[depth + 1] = space.mark();
  }

  /** Whether a better solution or a cheaper path has come since a branch was pushed. */
  private boolean isStale(int index) {
    long reached = branches.cost(index);
    return costs.add(reached, branches.estimate(index)) > bound
        || (table != null && !admitsOnArrival && table.isOutdone(branches.state(index), reached));
  }

  /** Makes a state the end of the path, unless it is a repeat. */
  private boolean arriveAt(long state, long reached, long remaining, int newDepth) {
    if (onPath != null && !onPath.stepTo(newDepth, state)) {
      return false;
    }
    if (table == null) {
      space.release(marks[newDepth]);
    } else if (admitsOnArrival && !table.admit(state, ignoresCosts ? 0 : reached)) {
      return false;
    }
    depth = newDepth;
    deepest = Math.max(deepest, depth);
    path[depth] = state;
    previous = path[Math.max(0, depth - 1)];
    cost = reached;
    estimate = remaining;
    return true;
  }

  private void makeRoomFor(int newDepth) {
    if (newDepth >= path.length) {
      path = budget.resize(path, 2L * newDepth + 16);
      marks = budget.resize(marks, path.length);
    }
  }

  /** The states from a root to where it stands. */
  List<S> path() {
    return states.statesOf(Arrays.copyOf(path, depth + 1));
  }

  long goalCost() {
    return cost;
  }

  /** The depth of the next branch. */
  int nextDepth() {
    return branches.depth(branches.size() - 1);
  }

  /** A hash of the next branch's state, the same whatever handle that has at present. */
  long nextFingerprint() {
    long state = branches.state(branches.size() - 1);
    return space.isPortable(state) ? state : space.hash(state);
  }

  /** Gives away the branch nearest to the root, which is likely the largest; null if it has one. */
  Team.@Nullable Branch<S> donate() {
    if (branches.size() < 2) {
      return null;
    }
    long[] handles = Arrays.copyOf(path, branches.depth(0) + 1);
    handles[handles.length - 1] = branches.state(0);
    Team.Branch<S> branch =
        new Team.Branch<>(states.statesOf(handles), branches.cost(0), branches.estimate(0), bound);
    branches.removeBottom();
    return branch;
  }

  /** Takes up a branch that another walker gave away. */
  void adopt(Team.Branch<S> branch) {
    space.release(0);
    int last = branch.path().size() - 1;
    makeRoomFor(last);
    for (int i = 0; i <= last; i++) {
      path[i] = states.handleOf(branch.path().get(i));
      if (onPath != null && i < last) {
        onPath.stepTo(i, path[i]);
      }
    }
    depth = last;
    marks[last] = space.mark();
    branches.push(path[last], branch.cost(), branch.estimate(), last);
  }

  long stored() {
    return table != null ? table.size() : deepest + 1L;
  }

  /** Whether the table has saved so little that the search could end without it. */
  boolean couldDoWithoutTable() {
    return table != null && table.refusalRate() * deepest <= TOLERABLE_GROWTH;
  }
}
