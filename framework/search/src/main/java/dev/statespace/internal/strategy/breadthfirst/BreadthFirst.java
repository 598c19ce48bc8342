package dev.statespace.internal.strategy.breadthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.internal.engine.MoveCount;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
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
    return new LayerByLayer<>(SearchRun.of(run), name(), false);
  }

  /**
   * The loop, from the starts alone or from the goals as well. With two sides it expands a whole
   * layer of whichever is narrower. No state is on both sides before that layer, so every meeting
   * within it is on a shortest path.
   */
  static final class LayerByLayer<S extends State> implements Algorithm {
    private final SearchRun<S> run;
    private final MoveCount<S> moves;
    private final Layers forward;
    private final @Nullable Layers backward;
    private Layers side;

    /** The layers that have been expanded in full, on both sides together. */
    private int depth;

    LayerByLayer(SearchRun<S> run, String name, boolean bidirectional) {
      this.run = run;
      moves = new MoveCount<>(run, name);
      forward = new Layers(run, false);
      backward = bidirectional ? new Layers(run, true) : null;
      if (backward != null) {
        backward.faceToward(forward);
        forward.faceToward(backward);
        backward.seed();
      }
      forward.seed();
      side = forward;
    }

    @Override
    public Status advance() {
      try {
        while (!side.hasArrived()) {
          if (side.isBetweenLayers() && !beginLayer()) {
            return moves.exhausted();
          }
          if (run.shouldPause()) {
            return Status.PAUSED;
          }
          if (side.expandSome()) {
            depth++;
            run.count("layers", 1);
          }
        }
        long[] path = path(side.meeting());
        moves.offer(run.space().pathOf(path), path.length - 1);
        return moves.exhausted();
      } finally {
        run.stored((long) forward.size() + (backward == null ? 0 : backward.size()));
      }
    }

    /** False if no solution can lie in the next layer or beyond. */
    private boolean beginLayer() {
      side = backward != null && backward.width() < forward.width() ? backward : forward;
      // Where costs are not declared, the next move might cost nothing.
      int paidFor = run.moveCosts().areDeclaredUnit() ? depth + 1 : depth;
      if (side.width() == 0 || !moves.isWanted(paidFor, 0)) {
        return false;
      }
      moves.prove(depth + 1);
      return true;
    }

    private long[] path(long meeting) {
      long[] head = forward.pathTo(meeting);
      return backward == null ? head : SearchTree.join(head, backward.pathTo(meeting));
    }
  }
}
