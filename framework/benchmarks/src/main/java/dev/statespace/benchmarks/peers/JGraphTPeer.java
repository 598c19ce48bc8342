package dev.statespace.benchmarks.peers;

import dev.statespace.benchmarks.peers.ImplicitGraph.Edge;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.traverse.BreadthFirstIterator;

/** JGraphT, on a graph that is never built. */
public final class JGraphTPeer implements Peer {
  @Override
  public Found bfs(PeerRules rules, Runnable atGoal) {
    EarlyStop search = new EarlyStop(rules);
    while (!search.metGoal) {
      search.next();
    }
    atGoal.run();
    return new Found(search.getDepth(new Key(rules.goal())), search.stored);
  }

  @Override
  public Found astar(PeerRules rules, Runnable atGoal) {
    var search =
        new AStarShortestPath<Key, Edge>(
            new ImplicitGraph(rules), (state, goal) -> rules.estimate(state)) {
          int stored() {
            return gScoreMap.size();
          }
        };
    int moves = search.getPath(rules.start(), new Key(rules.goal())).getLength();
    atGoal.run();
    return new Found(moves, search.stored());
  }

  private static final class EarlyStop extends BreadthFirstIterator<Key, Edge> {
    private final PeerRules rules;
    private boolean metGoal;
    private long stored;

    EarlyStop(PeerRules rules) {
      super(new ImplicitGraph(rules), rules.start());
      this.rules = rules;
    }

    @Override
    protected void encounterVertex(Key vertex, Edge edge) {
      super.encounterVertex(vertex, edge);
      metGoal |= rules.isGoal(vertex);
      stored++;
    }
  }
}
