package dev.statespace.jgrapht;

import org.jgrapht.graph.DefaultWeightedEdge;

/** An edge of a {@link StateGraph}. Two moves with one name are still different edges. */
public final class Move extends DefaultWeightedEdge {
  private static final long serialVersionUID = 1L;

  private final String action;

  Move(String action) {
    this.action = action;
  }

  /** The move's name, as a solution lists it. */
  public String action() {
    return action;
  }

  /** The move's cost, which is the edge's weight. */
  public double cost() {
    return getWeight();
  }

  @Override
  public String toString() {
    return action;
  }
}
