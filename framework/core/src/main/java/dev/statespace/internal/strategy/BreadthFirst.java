package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Algorithm;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import dev.statespace.internal.space.Space;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search, from the starts alone or from the goals as well. It finds the fewest moves.
 *
 * <p>With two sides it expands a whole layer of whichever is narrower. No state is on both sides
 * before that layer, so every meeting within it is on a shortest path.
 */
final class BreadthFirst<S extends State> implements Algorithm<S> {
  private final Run<S> run;
  private final Space<S> space;
  private final StepCosts stepCosts;
  private final Layers forward;
  private final @Nullable Layers backward;
  private Layers side;

  /** The layers that have been expanded in full, on both sides together. */
  private long depth;

  BreadthFirst(Run<S> run, boolean bidirectional) {
    this.run = run;
    space = run.newSpace();
    stepCosts = new StepCosts(run, bidirectional ? "bibfs" : "bfs");
    forward = new Layers(run, space, false, stepCosts);
    backward = bidirectional ? new Layers(run, space, true, stepCosts) : null;
    if (backward != null) {
      backward.faceToward(forward);
      forward.faceToward(backward);
      backward.seed();
    }
    forward.seed();
    side = forward;
  }

  @Override
  public Status advance(int expansions) {
    long last = expanded() + expansions;
    while (true) {
      if (side.mayStopMidLayer() || (side.hasMet() && side.isBetweenLayers())) {
        return finish();
      }
      if (side.isBetweenLayers()) {
        side = backward != null && backward.width() < forward.width() ? backward : forward;
        if (side.width() == 0) {
          return Status.EXHAUSTED;
        }
        if (depth + (stepCosts.isDeclared() ? 1 : 0) > stepCosts.maxMoves()) {
          return Status.OUT_OF_BOUND;
        }
      }
      if (expanded() == last) {
        return Status.RUNNING;
      }
      side.expandSome((int) (last - expanded()));
      if (side.isBetweenLayers()) {
        depth++;
      }
    }
  }

  private Status finish() {
    long meeting = side.meeting();
    long[] path = forward.pathTo(meeting);
    if (backward != null) {
      path = Paths.join(path, backward.pathTo(meeting));
    }
    int moves = path.length - 1;
    if (moves > stepCosts.maxMoves()) {
      return Status.OUT_OF_BOUND;
    }
    run.findings().offer(space.statesOf(path), moves);
    return stepCosts.areEqual() ? Status.OPTIMAL : Status.FOUND;
  }

  @Override
  public long expanded() {
    return forward.expanded + (backward == null ? 0 : backward.expanded);
  }

  @Override
  public long generated() {
    return forward.generated + (backward == null ? 0 : backward.generated);
  }

  @Override
  public long stored() {
    return (long) forward.size() + (backward == null ? 0 : backward.size());
  }

  @Override
  public double lowerBound() {
    return stepCosts.leastCostOf(depth);
  }
}
