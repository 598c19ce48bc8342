package dev.statespace.internal.questions;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.space.Playback;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.space.Spaces;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;
import java.util.BitSet;

/**
 * Settles states in order of cost, and goes on through goals. With no heuristic it is Dijkstra's
 * search of every state. With one it is A*, which still takes each goal at its true cost, since an
 * estimate of the way to the nearest goal is not too high for any other.
 */
final class CheapestFirst<S extends State> extends AStar.Frontier implements RankedPaths<S> {
  private final SearchRun<S> search;
  private final Space<S> space;
  private final boolean goalsOnly;
  private final long wanted;
  private final IntColumn settled;
  private final BitSet isSettled = new BitSet();

  /** One that lists the goals, or else every state. */
  CheapestFirst(SearchRun<S> run, boolean goalsOnly) {
    super(run, run.forward(), MoveLimitedTree.ifNeeded(run), OpenList.Ties.DEEPEST);
    search = run;
    space = run.space();
    this.goalsOnly = goalsOnly;
    wanted =
        goalsOnly && run.problem() instanceof Reversible<S> listing
            ? listing.goals().stream().map(goal -> Spaces.keyOf(listing, goal)).distinct().count()
            : Long.MAX_VALUE;
    settled = new IntColumn(run.budget());
    if (!goalsOnly) {
      ((NodeTree) tree).keepObjects();
    }
    seed();
  }

  @Override
  public Status advance() {
    while (!open.isEmpty() && settled.size() < wanted) {
      if (run.shouldPause()) {
        return Status.PAUSED;
      }
      if (settled.size() == 0) {
        run.prove(open.lowestPriority());
      }
      int node = open.pop();
      if ((!goalsOnly || run.isGoal(tree.state(node))) && isAnswer(node)) {
        settled.add(node);
        isSettled.set(node);
      }
      expand(node);
    }
    return Status.EXHAUSTED;
  }

  private boolean isAnswer(int node) {
    return !isSettled.get(node)
        && MoveLimitedTree.isCheapest(tree, node)
        && search.incumbent().allows(tree, node);
  }

  @Override
  public int size() {
    return settled.size();
  }

  @Override
  public Playback<S> path(int rank) {
    return pathTo(settled.get(rank));
  }

  S state(int rank) {
    int node = settled.get(rank);
    return space.stateOf(tree.state(node), ((NodeTree) tree).objectOf(node));
  }

  double cost(int rank) {
    return tree.cost(settled.get(rank));
  }

  /** A settled state's node, or else {@link SearchTree#NONE}. */
  int find(S state) {
    int node = tree.find(space.find(state));
    return node != SearchTree.NONE && isSettled.get(node) ? node : SearchTree.NONE;
  }

  double costTo(int node) {
    return tree.cost(node);
  }

  Playback<S> pathTo(int node) {
    return space.play(tree.pathTo(node), null);
  }

  @Override
  public Heuristic<S> heuristic() {
    return search.heuristicInUse(false);
  }
}
