package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.kit.Expander;
import dev.statespace.kit.SeenStates;

/**
 * The kit's expander.
 *
 * @param <S> the type of the states
 */
public final class KitExpander<S extends State> extends MoveBuffer<S> implements Expander {
  private final Workshop<S> run;

  KitExpander(Workshop<S> run, boolean backward) {
    super(run, backward);
    this.run = run;
  }

  @Override
  public double lowestEstimate() {
    return estimator().lowestAtRoots(isBackward());
  }

  @Override
  public SeenStates newSeenStates() {
    return new LayeredQueue(run, isBackward());
  }

  @Override
  public NodeTree newTree(boolean reopens) {
    if (run.usesDominance()) {
      return adopt(new DominanceTree<>(this, run.audit.rules, run.budget()));
    }
    NodeTree tree = adopt(new NodeTree(this, reopens, run.budget()));
    tree.takeShortCuts(run);
    return tree;
  }

  /** Makes an empty tree on this expander a part of the run. */
  public <T extends NodeTree> T adopt(T tree) {
    watchForClosest();
    tree.watchWith(run.watcher(space(), isBackward()));
    run.tally().add(tree);
    if (held != null) {
      held.add(tree);
    }
    if (run.isWatched()) {
      tree.keepObjects();
    }
    return tree;
  }
}
