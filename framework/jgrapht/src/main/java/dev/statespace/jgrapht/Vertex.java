package dev.statespace.jgrapht;

import dev.statespace.State;

/**
 * A graph's vertex as a state.
 *
 * @param value the graph's own object
 * @param <V> the type of the vertices
 */
public record Vertex<V>(V value) implements State {
  @Override
  public String toString() {
    return String.valueOf(value);
  }
}
