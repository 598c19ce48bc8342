package dev.statespace.benchmarks.peers;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jgrapht.graph.DirectedPseudograph;

/** An empty graph that answers the few questions that a search asks from a problem's rules. */
final class ImplicitGraph extends DirectedPseudograph<Key, ImplicitGraph.Edge> {
  record Edge(Key source, Key target) {}

  private final PeerRules rules;

  ImplicitGraph(PeerRules rules) {
    super(null, null, false);
    this.rules = rules;
  }

  @Override
  public boolean containsVertex(Key vertex) {
    return true;
  }

  /** A view of a list, for the edges are distinct without being hashed. */
  @Override
  public Set<Edge> outgoingEdgesOf(Key vertex) {
    List<Edge> edges = rules.successors(vertex, next -> new Edge(vertex, next));
    return new AbstractSet<>() {
      @Override
      public Iterator<Edge> iterator() {
        return edges.iterator();
      }

      @Override
      public int size() {
        return edges.size();
      }
    };
  }

  @Override
  public Key getEdgeSource(Edge edge) {
    return edge.source();
  }

  @Override
  public Key getEdgeTarget(Edge edge) {
    return edge.target();
  }

  @Override
  public double getEdgeWeight(Edge edge) {
    return 1;
  }
}
