package dev.statespace.benchmarks;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedProblem;
import java.util.List;
import java.util.Set;

/** Wraps a problem to learn when a search meets the goal, and so holds the most. Never timed. */
final class GoalWatch {
  private GoalWatch() {}

  static <S extends State> Problem<S> objects(Problem<S> problem, Runnable atGoal) {
    return new Problem<>() {
      @Override
      public S start() {
        return problem.start();
      }

      @Override
      public boolean isGoal(S state) {
        return report(problem.isGoal(state), atGoal);
      }

      @Override
      public List<Successor<S>> successors(S state) {
        return problem.successors(state);
      }

      @Override
      public Heuristic<S> heuristic() {
        return problem.heuristic();
      }
    };
  }

  static PackedProblem packed(PackedProblem problem, Runnable atGoal) {
    return problem instanceof DenseProblem dense
        ? new WatchedDense(dense, atGoal)
        : new WatchedPacked(problem, atGoal);
  }

  private static boolean report(boolean isGoal, Runnable atGoal) {
    if (isGoal) {
      atGoal.run();
    }
    return isGoal;
  }

  private static class WatchedPacked implements PackedProblem {
    private final PackedProblem problem;
    private final Runnable atGoal;

    WatchedPacked(PackedProblem problem, Runnable atGoal) {
      this.problem = problem;
      this.atGoal = atGoal;
    }

    @Override
    public long packedStart() {
      return problem.packedStart();
    }

    @Override
    public boolean isGoal(long state) {
      return report(problem.isGoal(state), atGoal);
    }

    @Override
    public void successors(long state, Moves moves) {
      problem.successors(state, moves);
    }

    @Override
    public String action(int move) {
      return problem.action(move);
    }

    @Override
    public Set<Trait> traits() {
      return problem.traits();
    }
  }

  private static final class WatchedDense extends WatchedPacked implements DenseProblem {
    private final DenseProblem dense;

    WatchedDense(DenseProblem dense, Runnable atGoal) {
      super(dense, atGoal);
      this.dense = dense;
    }

    @Override
    public long indexSize() {
      return dense.indexSize();
    }

    @Override
    public long index(long state) {
      return dense.index(state);
    }

    @Override
    public long stateAt(long index) {
      return dense.stateAt(index);
    }
  }
}
