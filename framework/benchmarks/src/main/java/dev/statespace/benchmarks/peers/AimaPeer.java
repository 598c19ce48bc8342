package dev.statespace.benchmarks.peers;

import aima.core.search.framework.Node;
import aima.core.search.framework.NodeExpander;
import aima.core.search.framework.problem.Problem;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.framework.qsearch.GraphSearchBFS;
import aima.core.search.framework.qsearch.QueueSearch;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiFunction;

/**
 * aima-core, with a node expander of our own, each node's f computed once, and without the metrics
 * that it would turn into strings at every step.
 */
public final class AimaPeer implements Peer {
  @Override
  public Found bfs(PeerRules rules, Runnable atGoal) {
    QueueSearch search =
        new GraphSearchBFS(expander(rules, AimaPeer::plain)) {
          @Override
          protected void updateMetrics(int queueSize) {}
        };
    search.setEarlyGoalTest(true);
    return run(search, new ArrayDeque<>(), rules, atGoal);
  }

  @Override
  public Found astar(PeerRules rules, Runnable atGoal) {
    QueueSearch search =
        new GraphSearch(expander(rules, (parent, next) -> new Scored(parent, next, rules))) {
          @Override
          protected void updateMetrics(int queueSize) {}
        };
    Comparator<Node> byScore =
        Comparator.comparingDouble(node -> node instanceof Scored scored ? scored.score : 0);
    return run(search, new PriorityQueue<>(byScore), rules, atGoal);
  }

  private static Found run(
      QueueSearch search, Queue<Node> frontier, PeerRules rules, Runnable atGoal) {
    Problem problem = new Problem(rules.start(), null, null, state -> rules.isGoal((Key) state));
    Node last = search.findNode(problem, frontier);
    atGoal.run();
    long expanded = search.getNodeExpander().getNumOfExpandCalls();
    return new Found(last.getPathFromRoot().size() - 1, expanded + frontier.size());
  }

  private static Node plain(Node parent, Key state) {
    return new Node(state, parent, null, parent.getPathCost() + 1);
  }

  private static NodeExpander expander(PeerRules rules, BiFunction<Node, Key, Node> child) {
    return new NodeExpander() {
      @Override
      public List<Node> expand(Node node, Problem problem) {
        counter++;
        return rules.successors((Key) node.getState(), next -> child.apply(node, next));
      }
    };
  }

  private static final class Scored extends Node {
    private final double score;

    Scored(Node parent, Key state, PeerRules rules) {
      super(state, parent, null, parent.getPathCost() + 1);
      score = getPathCost() + rules.estimate(state);
    }
  }
}
