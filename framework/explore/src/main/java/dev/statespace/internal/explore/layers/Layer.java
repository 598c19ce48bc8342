package dev.statespace.internal.explore.layers;

import java.io.Serializable;

/**
 * One step of the layered search: a new layer, and what expanding the one before it showed.
 *
 * @param states the states in the new layer; none when the space is exhausted
 * @param moves the moves out of the layer before
 * @param goals the goals in the layer before
 */
public record Layer(long states, long moves, long goals) implements Serializable {
  /** The step that found nothing. */
  public static final Layer NOTHING = new Layer(0, 0, 0);

  /** Two parts of one step, together. */
  public Layer plus(Layer other) {
    return new Layer(states + other.states, moves + other.moves, goals + other.goals);
  }
}
