package dev.statespace.internal.strategy.breadthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Objective;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.kit.SeenStates;
import dev.statespace.plugin.Options;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search (Moore, 1959): expand every state that is d moves from a start before any
 * that is d + 1, and test each state when it is first seen. It finds the fewest moves.
 */
public final class BreadthFirst implements KitStrategy {
  @Override
  public String name() {
    return "bfs";
  }

  @Override
  public String summary() {
    return "Breadth-first search";
  }

  @Override
  public Promise promise() {
    return Promise.FEWEST_STEPS;
  }

  @Override
  public boolean usesHeuristic() {
    return false;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    if (run.problem().dominance().isPresent() && run.has(Trait.UNIT_COSTS)) {
      // The same order, on a tree, which drops dominated states.
      return new AStar.Frontier(run, run.forward(), true, OpenList.Ties.OLDEST).seed();
    }
    return new LayerByLayer<>(run, null);
  }

  /**
   * The loop, from the starts alone or from the goals as well. With two sides it expands a whole
   * layer of whichever is narrower. No state is on both sides before that layer, so every meeting
   * within it is on a shortest path.
   */
  static final class LayerByLayer<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Objective<S> moves;
    private final boolean unitCosts;
    private final SeenStates forward;
    private final @Nullable SeenStates backward;

    /** The side whose layer is being expanded, and where that layer ends. */
    private SeenStates queue;

    private int layerEnd;

    /** The layers that have been begun, on both sides together, and how many have been counted. */
    private int depth;

    private int counted;

    /** Undeclared costs that look equal are only known to be once a whole layer has been seen. */
    private boolean mustFinishLayer;

    private boolean arrived;
    private long meeting;

    LayerByLayer(Run<S> run, @Nullable SeenStates backward) {
      this.run = run;
      this.backward = backward;
      moves = run.countingMoves();
      unitCosts = run.has(Trait.UNIT_COSTS);
      forward = run.forward().newSeenStates();
      queue = forward;
      test(0);
    }

    @Override
    public Status advance() {
      try {
        while (!arrived || (mustFinishLayer && queue.head() < layerEnd)) {
          if (queue.head() == layerEnd && !beginLayer()) {
            return moves.exhausted();
          }
          if (run.shouldPause()) {
            return Status.PAUSED;
          }
          int firstNew = queue.size();
          queue.expandSome();
          test(firstNew);
        }
        long[] head = forward.pathTo(meeting);
        long[] path = backward == null ? head : SearchTree.join(head, backward.pathTo(meeting));
        moves.offer(run.pathOf(path), path.length - 1);
        return moves.exhausted();
      } finally {
        run.stored((long) forward.size() + (backward == null ? 0 : backward.size()));
        run.count("layers", depth - counted);
        counted = depth;
      }
    }

    /** Looks for a goal, or a state of the other side, among the states from a position on. */
    private void test(int first) {
      SeenStates other = queue == forward ? backward : forward;
      for (int at = first, end = queue.size(); at < end && !arrived; at++) {
        if (other == null ? queue.isGoal(at) : other.contains(queue.state(at))) {
          arrived = true;
          meeting = queue.state(at);
        }
      }
    }

    /** False if no solution can lie in the next layer or beyond. */
    private boolean beginLayer() {
      queue = backward != null && width(backward) < width(forward) ? backward : forward;
      layerEnd = queue.size();
      mustFinishLayer = !unitCosts && !run.costsDiffer();
      // Where costs are not declared, the next move might cost nothing.
      if (width(queue) == 0 || !moves.isWanted(unitCosts ? depth + 1 : depth, 0)) {
        return false;
      }
      moves.prove(++depth);
      return true;
    }

    private static int width(SeenStates side) {
      return side.size() - side.head();
    }
  }
}
