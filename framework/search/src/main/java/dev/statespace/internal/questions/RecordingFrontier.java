package dev.statespace.internal.questions;

import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;

/** A frontier that hears of every move, not only of those that give a state a cheaper path. */
public abstract class RecordingFrontier extends AStar.Frontier {
  /** An empty frontier. */
  protected RecordingFrontier(Run<?> run) {
    super(run, run.forward(), true, OpenList.Ties.DEEPEST);
  }

  /** Hears of one of the moves that {@link #moves} holds, after it has been relaxed. */
  protected abstract void record(int node, int move, int child);

  /** Expands a node, and records each of its moves. */
  protected final void expandAndRecord(int node) {
    int count = tree.expand(node);
    double cost = tree.cost(node);
    for (int move = 0; move < count; move++) {
      double g = cost + moves.cost(move);
      int child = tree.relax(moves.state(move), g, node);
      if (child != SearchTree.NONE) {
        reached(child, g, moves.estimateAfter(move));
      }
      record(node, move, child != SearchTree.NONE ? child : tree.find(moves.state(move)));
    }
  }
}
