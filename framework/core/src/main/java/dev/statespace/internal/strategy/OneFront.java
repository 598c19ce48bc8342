package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Algorithm;
import dev.statespace.internal.engine.Plan;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.space.Space;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the algorithms built around one forward {@link Front} have in common. */
abstract class OneFront<S extends State> implements Algorithm<S> {
  final Run<S> run;
  final Space<S> space;

  private @Nullable Plan whenMemoryIsFull;

  OneFront(Run<S> run) {
    this.run = run;
    space = run.newSpace();
  }

  abstract Front front();

  /** Names what goes on from the proven bound if this fills memory. */
  final Algorithm<S> thenIfFull(Plan plan) {
    whenMemoryIsFull = plan;
    return this;
  }

  @Override
  public final @Nullable Plan successor() {
    return whenMemoryIsFull;
  }

  /** Offers the path to a state in the tree as the best solution. */
  final void offer(int goal) {
    SearchTree tree = front().tree;
    run.findings().offer(space.statesOf(tree.pathTo(goal)), front().costs.decode(tree.cost(goal)));
  }

  @Override
  public long expanded() {
    return front().expanded;
  }

  @Override
  public long generated() {
    return front().generated;
  }

  @Override
  public long stored() {
    return front().tree.size();
  }

  @Override
  public final Optional<S> closest() {
    return front().closest(space);
  }
}
