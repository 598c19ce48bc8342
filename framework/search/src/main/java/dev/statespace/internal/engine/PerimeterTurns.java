package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Perimeter;
import dev.statespace.kit.SearchTree;
import dev.statespace.packed.PackedProblem;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.Lock;

/**
 * One run's use of a {@link SharedPerimeter}: it takes turns at growing it and at searching toward
 * it.
 */
final class PerimeterTurns<S extends State> implements Perimeter {
  /** Turns grow to this many expansions, so that the lock is seldom taken. */
  private static final int LONGEST_TURN = 256;

  private final Workshop<S> run;
  private final Meter meter;
  private final SharedPerimeter<S> shared;
  private final double lead;
  private SharedPerimeter.Ball<S> ball;
  private int turn;
  private long leftInTurn;

  PerimeterTurns(Workshop<S> run) {
    this.run = run;
    meter = run.meter();
    shared = SharedPerimeter.of(run);
    lead = shared.enlist(run.goalShare());
    ball = shared.ball();
  }

  @Override
  public Algorithm takingTurnsWith(Algorithm forward) {
    return new Algorithm() {
      @Override
      public Status advance() {
        while (grow()) {
          Status status = takeTurn(forward);
          if (status != Status.PAUSED || (leftInTurn > 0 && meter.shouldPause())) {
            return status;
          }
          if (leftInTurn == 0) {
            turn = Math.min(LONGEST_TURN, 2 * turn + 1);
            leftInTurn = turn;
            shared.expect(turn);
          }
        }
        return Status.PAUSED;
      }
    };
  }

  private Algorithm.Status takeTurn(Algorithm forward) {
    // Looking up a state that is no mere number uses the perimeter's own scratch space.
    Lock lock =
        run.problem() instanceof PackedProblem ? shared.lock.readLock() : shared.lock.writeLock();
    long pauseAt = meter.pauseAt;
    long before = meter.expanded;
    lock.lock();
    try {
      ball = shared.ball();
      meter.pauseAt = Math.min(pauseAt, before + leftInTurn);
      return ball.damaged ? Algorithm.Status.PAUSED : forward.advance();
    } finally {
      meter.pauseAt = pauseAt;
      leftInTurn -= meter.expanded - before;
      run.stored(ball.tree.size());
      lock.unlock();
      shared.reportBytesTo(run.budget());
    }
  }

  /** False if it had to pause. The first test is a hint, read without the lock. */
  private boolean grow() {
    double ceiling = run.incumbent().ceiling();
    if ((turn == 0 || leftInTurn < turn || !shared.shouldGrow(lead, ceiling))
        && !shared.ball().damaged) {
      return true;
    }
    shared.lock.writeLock().lock();
    try {
      while (shared.shouldGrow(lead, ceiling)) {
        if (meter.shouldPause()) {
          return false;
        }
        shared.grow(run);
      }
      return true;
    } finally {
      shared.lock.writeLock().unlock();
    }
  }

  @Override
  public double radius() {
    return ball.radius;
  }

  @Override
  public double meet(SearchTree tree, int node) {
    Object object = ((NodeTree) tree).objectOf(node);
    int inside = ball.tree.find(ball.space.translate(run.space(), tree.state(node), object));
    if (inside == SearchTree.NONE) {
      return Double.POSITIVE_INFINITY;
    }
    double rest = ball.tree.cost(inside);
    if (run.incumbent().isWanted(tree.cost(node) + rest, 0)) {
      long[] tail = SearchTree.join(new long[1], ball.tree.pathTo(inside));
      List<S> path =
          run.space()
              .pathOf(tree.pathTo(node), ball.space, Arrays.copyOfRange(tail, 1, tail.length));
      run.incumbent().offer(path, tree.cost(node) + rest);
    }
    return rest;
  }
}
