package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.packed.PackedProblem;
import dev.statespace.plugin.Options;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.Lock;

/**
 * Perimeter search (Dillenburg and Nelson, 1994): A* toward a {@link Perimeter} around the goals. A
 * state inside it needs no expansion, and a state outside is at least its radius from a goal.
 */
public final class PerimeterSearch implements KitStrategy {
  @Override
  public String name() {
    return "perimeter";
  }

  @Override
  public String summary() {
    return "One backward search, shared by the instances that have one goal";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.PREDECESSORS);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Approach<>(SearchRun.of(run));
  }

  /** Takes turns at growing the perimeter and at searching toward it. */
  private static final class Approach<S extends State> extends AStar.Frontier {
    /** Turns grow to this many expansions, so that the lock is seldom taken. */
    private static final int LONGEST_TURN = 256;

    private final SearchRun<S> search;
    private final Perimeter<S> perimeter;
    private final double lead;
    private Perimeter.Ball<S> ball;
    private boolean seeded;
    private int turn;
    private int leftInTurn;

    Approach(SearchRun<S> run) {
      super(run, run.forward(), true, OpenList.Ties.DEEPEST);
      search = run;
      perimeter = Perimeter.of(run);
      lead = perimeter.enlist(run.goalShare());
      ball = perimeter.ball();
    }

    @Override
    public Status advance() {
      while (true) {
        if (!growPerimeter()) {
          return Status.PAUSED;
        }
        // Looking up a state that is no mere number uses the perimeter's own scratch space.
        Lock lock = search.problem() instanceof PackedProblem ? perimeter.lock.readLock() : write();
        lock.lock();
        try {
          ball = perimeter.ball();
          if (!ball.damaged && approach()) {
            return Status.EXHAUSTED;
          }
        } finally {
          search.stored(ball.tree.size());
          lock.unlock();
          perimeter.reportBytesTo(search.budget());
        }
        if (leftInTurn == 0) {
          turn = Math.min(LONGEST_TURN, 2 * turn + 1);
          leftInTurn = turn;
          perimeter.expect(turn);
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        }
      }
    }

    private Lock write() {
      return perimeter.lock.writeLock();
    }

    /** False if it had to pause. The first test is a hint, read without the lock. */
    private boolean growPerimeter() {
      double ceiling = search.incumbent().ceiling();
      if ((turn == 0 || leftInTurn < turn || !perimeter.shouldGrow(lead, ceiling))
          && !perimeter.ball().damaged) {
        return true;
      }
      write().lock();
      try {
        while (perimeter.shouldGrow(lead, ceiling)) {
          if (run.shouldPause()) {
            return false;
          }
          perimeter.grow(search);
        }
        return true;
      } finally {
        write().unlock();
      }
    }

    /** A* for one turn. True if nothing wanted is left. */
    private boolean approach() {
      if (!seeded) {
        seeded = true;
        seed();
      }
      while (!open.isEmpty() && run.isWanted(open.lowestPriority(), 0)) {
        run.prove(open.lowestPriority());
        if (isSettled(open.peek())) {
          tree.discard(open.pop());
        } else if (leftInTurn == 0 || run.shouldPause()) {
          return false;
        } else {
          leftInTurn--;
          expand(open.pop());
        }
      }
      return true;
    }

    /** Whether the perimeter already tells the best that can come of a node. */
    private boolean isSettled(int node) {
      int inside = meet(node);
      if (inside != SearchTree.NONE && ball.tree.cost(inside) <= ball.radius) {
        return true;
      }
      double least = Math.max(open.lowestPriority(), tree.cost(node) + ball.radius);
      return ball.complete || !run.isWanted(least, 0);
    }

    @Override
    public void reached(int node, double g, double h) {
      meet(node);
      super.reached(node, g, h);
    }

    /** Offers the path through a node if the perimeter has its state, and gives its node there. */
    private int meet(int node) {
      Object object = ((NodeTree) tree).objectOf(node);
      int inside = ball.tree.find(ball.space.translate(search.space(), tree.state(node), object));
      if (inside != SearchTree.NONE && run.isWanted(tree.cost(node) + ball.tree.cost(inside), 0)) {
        long[] tail = SearchTree.join(new long[1], ball.tree.pathTo(inside));
        List<S> path =
            search
                .space()
                .pathOf(tree.pathTo(node), ball.space, Arrays.copyOfRange(tail, 1, tail.length));
        search.incumbent().offer(path, tree.cost(node) + ball.tree.cost(inside));
      }
      return inside;
    }
  }
}
