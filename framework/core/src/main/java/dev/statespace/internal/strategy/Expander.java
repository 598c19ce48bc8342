package dev.statespace.internal.strategy;

import dev.statespace.Trait;
import dev.statespace.internal.engine.Watcher;
import dev.statespace.internal.space.BadCost;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Costs;
import dev.statespace.packed.Moves;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Expands states in one direction, checks each move's cost and passes the move to a subclass. */
abstract class Expander implements Moves {
  final Space<?> space;
  final Costs costs;
  final boolean backward;
  @Nullable Watcher watcher;
  long expanded;
  long generated;

  private final @Nullable StepCosts stepCosts;
  private final boolean unitCosts;
  private final boolean wholeCosts;
  private final boolean realCosts;

  /** Most moves cost what the last one did, so a cost is checked and converted when it changes. */
  private double lastCost = Double.NaN;

  private long lastEncoded;

  /** With {@code stepCosts}, every move counts as 1 and its true cost is only noted there. */
  Expander(Space<?> space, boolean backward, @Nullable StepCosts stepCosts) {
    Set<Trait> traits = space.problem().traits();
    this.space = space;
    this.backward = backward;
    this.stepCosts = stepCosts;
    costs = stepCosts == null ? Costs.of(traits) : Costs.WHOLE;
    unitCosts = traits.contains(Trait.UNIT_COSTS);
    wholeCosts = traits.contains(Trait.WHOLE_COSTS);
    realCosts = !costs.isWhole();
  }

  abstract void accept(long state, int move, long cost);

  final void expand(long state) {
    expanded++;
    if (backward) {
      space.predecessors(state, this);
    } else {
      space.successors(state, this);
    }
  }

  @Override
  public final void add(long state, int move) {
    accept(state, move, unitCosts ? 1 : encode(1));
  }

  @Override
  public final void add(long state, int move, double cost) {
    accept(state, move, encode(cost));
  }

  /** A move's cost, checked and in the search's own arithmetic. */
  final long encode(double cost) {
    if (realCosts && cost > 0 && cost < Double.POSITIVE_INFINITY) {
      return Double.doubleToRawLongBits(cost);
    }
    if (cost != lastCost) {
      learn(cost);
    }
    return lastEncoded;
  }

  private void learn(double cost) {
    if (!(cost >= 0 && cost < Double.POSITIVE_INFINITY)
        || (unitCosts && cost != 1)
        || (wholeCosts && cost != Math.rint(cost))) {
      throw new BadCost();
    }
    if (stepCosts != null) {
      stepCosts.note(cost);
    }
    lastCost = cost;
    lastEncoded = stepCosts == null ? costs.encode(cost) : 1;
  }
}
