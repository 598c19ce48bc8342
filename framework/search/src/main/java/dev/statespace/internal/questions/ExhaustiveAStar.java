package dev.statespace.internal.questions;

import dev.statespace.State;
import dev.statespace.internal.engine.Incumbent;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.engine.SearchRun;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * A* that goes on until every state on an optimal path has its true cost, and notes the moves that
 * may lose nothing.
 */
final class ExhaustiveAStar<S extends State> extends RecordingFrontier {
  private final SearchRun<S> search;
  private final TightMoves tightMoves;
  private final Consumer<SolutionGraph<S>> receiver;
  private final BitSet goals = new BitSet();

  /** Once there is a solution, the highest f that might tie with it. */
  private double ties = Double.POSITIVE_INFINITY;

  ExhaustiveAStar(SearchRun<S> run, Consumer<SolutionGraph<S>> receiver) {
    super(run);
    search = run;
    this.receiver = receiver;
    tightMoves = new TightMoves(tree, run.budget());
  }

  @Override
  public Status advance() {
    while (!open.isEmpty() && mightTie(open.lowestPriority(), 0)) {
      run.prove(open.lowestPriority());
      int node = open.peek();
      if (run.isGoal(tree.state(node))) {
        reachGoal(open.pop());
      } else if (run.shouldPause()) {
        return Status.PAUSED;
      } else {
        tightMoves.begin(node);
        expandAndRecord(open.pop());
      }
    }
    if (solved) {
      search.requireSoundRules();
      receiver.accept(
          new SolutionGraph<>(search.space(), (NodeTree) tree, tightMoves, cheapestGoals()));
    }
    return Status.EXHAUSTED;
  }

  @Override
  public void reached(int node, double g, double h) {
    if (mightTie(g, h)) {
      open.push(node, g + h);
    }
  }

  @Override
  protected void record(int node, int move, int child) {
    tightMoves.offer(node, child, tree.cost(node) + moves.cost(move));
  }

  private boolean mightTie(double g, double h) {
    return solved ? g + h <= ties : run.isWanted(g, h);
  }

  private void reachGoal(int node) {
    goals.set(node);
    tree.discard(node);
    if (run.isWanted(tree.cost(node), 0) && run.offer(tree.pathTo(node), tree.cost(node))) {
      solved = true;
      ties = Math.min(Incumbent.loosened(tree.cost(node)), Double.MAX_VALUE);
    }
  }

  private BitSet cheapestGoals() {
    int best = goals.nextSetBit(0);
    for (int goal = best; goal >= 0; goal = goals.nextSetBit(goal + 1)) {
      best = tree.cost(goal) < tree.cost(best) ? goal : best;
    }
    BitSet cheapest = new BitSet();
    for (int goal = goals.nextSetBit(0); goal >= 0; goal = goals.nextSetBit(goal + 1)) {
      cheapest.set(goal, !tightMoves.isCheaper(best, goal));
    }
    return cheapest;
  }
}
