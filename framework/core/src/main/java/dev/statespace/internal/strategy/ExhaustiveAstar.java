package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * A* that goes on until every state on an optimal path has its true cost. It then expands the
 * closed states once more, to collect the moves that lose nothing.
 */
final class ExhaustiveAstar<S extends State> extends OneFront<S> {
  private final Front front;
  private final TightMoves tightMoves;
  private final Consumer<SolutionGraph<S>> receiver;
  private final BitSet goals = new BitSet();
  private long provenKey;

  ExhaustiveAstar(Run<S> run, Consumer<SolutionGraph<S>> receiver) {
    super(run);
    this.receiver = receiver;
    front = new Front(run, space, run.heuristic(), false);
    tightMoves = new TightMoves(space, front.tree, run.budget());
    front.seed();
  }

  @Override
  public Status advance(int expansions) {
    long last = expanded() + expansions;
    while (front.hasOpen() && front.lowestKey() <= front.bound) {
      provenKey = Math.max(provenKey, front.lowestKey());
      if (space.isGoal(front.tree.state(front.best()))) {
        reachGoal(front.closeBest());
      } else if (expanded() == last) {
        return Status.RUNNING;
      } else {
        front.expandBest();
      }
    }
    if (goals.isEmpty()) {
      return front.hasOpen() ? Status.OUT_OF_BOUND : front.failure();
    }
    for (int id = tightMoves.states(); id < front.tree.size(); id++) {
      boolean leadsOn = front.tree.isClosed(id) && !goals.get(id);
      if (leadsOn && expanded() == last) {
        return Status.RUNNING;
      }
      tightMoves.collect(id, leadsOn);
    }
    receiver.accept(new SolutionGraph<>(space, front.tree, tightMoves, goals));
    return Status.OPTIMAL;
  }

  private void reachGoal(int id) {
    if (goals.isEmpty()) {
      offer(id);
      double cost = front.costs.decode(front.tree.cost(id));
      front.bound = Math.min(front.bound, front.costs.encodeBound(cost));
    }
    goals.set(id);
  }

  @Override
  Front front() {
    return front;
  }

  @Override
  public long expanded() {
    return front.expanded + tightMoves.expanded;
  }

  @Override
  public long generated() {
    return front.generated + tightMoves.generated;
  }

  @Override
  public double lowerBound() {
    return front.costs.decode(provenKey);
  }
}
