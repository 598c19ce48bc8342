package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.strategy.optimise.BestPathFirst;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/**
 * A* (Hart, Nilsson and Raphael, 1968): expand the open state with the lowest f = g + h, until that
 * state is a goal. A closed state opens again when a cheaper path reaches it, so a heuristic that
 * never overestimates need not be consistent.
 *
 * <p>Its loop serves the whole best-first family, whose members change the priority or the end.
 */
public final class AStar implements KitStrategy {
  static final Option<OpenList.Ties> TIES =
      Option.choice("ties", "Which state of equal priority goes first", OpenList.Ties.class)
          .withDefault(OpenList.Ties.DEEPEST);

  @Override
  public String name() {
    return "astar";
  }

  @Override
  public String summary() {
    return "A*: best-first on the cost so far plus the estimate";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TIES);
  }

  @Override
  public boolean canMaximize() {
    return true;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    if (run.has(Trait.REWARDS)) {
      return new BestPathFirst(run);
    }
    return new Frontier(run, run.forward(), true, options.get(TIES)).seed();
  }

  /** The states reached in one direction, and the open ones among them in order of priority. */
  public static class Frontier implements Algorithm, SearchTree.Reached {
    protected final Run<?> run;
    protected final Expander moves;
    protected final SearchTree tree;
    protected final OpenList open;

    /** Whether one of its solutions has been taken. */
    protected boolean solved;

    /** An empty frontier. */
    public Frontier(Run<?> run, Expander moves, boolean reopens, OpenList.Ties ties) {
      this(run, moves, moves.newTree(reopens), ties);
    }

    /** An empty frontier on an empty tree of the caller's. */
    public Frontier(Run<?> run, Expander moves, SearchTree tree, OpenList.Ties ties) {
      this.run = run;
      this.moves = moves;
      this.tree = tree;
      open = tree.newOpenList(ties);
    }

    /** Opens the roots. */
    public final Frontier seed() {
      for (long root : moves.roots()) {
        int node = tree.relax(root, 0, SearchTree.NONE);
        if (node != SearchTree.NONE) {
          reached(node, 0, moves.estimate(root));
        }
      }
      return this;
    }

    @Override
    public Status advance() {
      // Once a goal is taken, only a state whose f is lower by a rounding error is still wanted.
      while (!open.isEmpty()) {
        double f = open.lowestPriority();
        if (!run.isWanted(f, 0)) {
          break;
        }
        run.prove(f);
        int node = open.peek();
        if (run.isGoal(tree.state(node))) {
          solved |= run.offer(tree.pathTo(node), tree.cost(node));
          open.pop();
        } else if (solved && !isWanted(node)) {
          open.pop();
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        } else if (solved) {
          expand(open.pop());
        } else {
          tree.expandTies(open, this);
        }
      }
      return Status.EXHAUSTED;
    }

    /** Closes a node, and opens each child to which it gives the cheapest path so far. */
    protected final void expand(int node) {
      tree.expand(node, this);
    }

    /** Queues a node that has a new path, unless it cannot lead to a wanted solution. */
    @Override
    public void reached(int node, double g, double h) {
      if (run.isWanted(g, h)) {
        open.push(node, g + h);
      }
    }

    /** Whether a node that was queued earlier could still lead to a better solution. */
    protected final boolean isWanted(int node) {
      return run.isWanted(tree.cost(node), moves.estimate(tree.state(node)));
    }
  }
}
