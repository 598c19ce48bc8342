package dev.statespace.benchmarks.peers;

import es.usc.citius.hipster.algorithm.AStar;
import es.usc.citius.hipster.algorithm.BreadthFirstSearch;
import es.usc.citius.hipster.model.impl.UnweightedNode;
import es.usc.citius.hipster.model.impl.WeightedNode;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hipster, with node expanders of our own in place of its transitions and factories. */
public final class HipsterPeer implements Peer {
  @Override
  public Found bfs(PeerRules rules, Runnable atGoal) {
    var search =
        new BreadthFirstSearch<Void, Key, UnweightedNode<Void, Key>>(
                UnweightedNode.newNodeWithoutAction(null, rules.start()),
                node ->
                    rules.successors(
                        node.state(), next -> UnweightedNode.newNodeWithoutAction(node, next)))
            .iterator();
    search.setQueue(new ArrayDeque<>(search.getQueue()));
    Key goal = new Key(rules.goal());
    while (!search.getVisited().containsKey(goal)) {
      search.next();
    }
    atGoal.run();
    var last = search.getVisited().get(goal);
    return new Found(Objects.requireNonNull(last).path().size() - 1, search.getVisited().size());
  }

  @Override
  public Found astar(PeerRules rules, Runnable atGoal) {
    var search =
        new AStar<Void, Key, Double, WeightedNode<Void, Key, Double>>(
                node(rules, null, rules.start()),
                parent -> rules.successors(parent.state(), next -> node(rules, parent, next)))
            .iterator();
    var last = search.next();
    while (!rules.isGoal(last.state())) {
      last = search.next();
    }
    atGoal.run();
    return new Found(
        last.path().size() - 1, (long) search.getOpen().size() + search.getClosed().size());
  }

  /** A* reads only the score, so the cost and the estimate get no boxes of their own. */
  private static WeightedNode<Void, Key, Double> node(
      PeerRules rules, @Nullable WeightedNode<Void, Key, Double> parent, Key state) {
    double score = (parent == null ? 0 : parent.pathSize()) + rules.estimate(state);
    return new WeightedNode<>(parent, state, null, null, null, score);
  }
}
