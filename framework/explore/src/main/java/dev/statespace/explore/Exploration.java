package dev.statespace.explore;

import dev.statespace.State;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What an {@link Explorer} found. With a {@link #cutoff()}, every layer listed is still exact, but
 * there may be more of them.
 *
 * @param layers the number of states at each depth, which is the fewest moves from a start
 * @param farthest some states of the last layer
 * @param expanded the states whose moves were followed: all of them, unless it was cut off
 * @param moves the moves out of the expanded states
 * @param goals the goals among the expanded states
 * @param deadEnds the states from which no goal can be reached, if asked for and counted in full
 * @param cutoff the limit that stopped it, if one did
 * @param footprint the time and the space that it took
 * @param <S> the type of the states
 */
public record Exploration<S extends State>(
    List<Long> layers,
    List<S> farthest,
    long expanded,
    long moves,
    long goals,
    OptionalLong deadEnds,
    Optional<Cutoff> cutoff,
    Footprint footprint) {
  /** Copies the lists. */
  public Exploration {
    layers = List.copyOf(layers);
    farthest = List.copyOf(farthest);
  }

  /** Whether everything that was asked for was counted. */
  public boolean isComplete() {
    return cutoff.isEmpty();
  }

  /** Whether the layers are the whole space, even if the count of dead ends was then cut off. */
  public boolean hasEveryLayer() {
    return isComplete() || (expanded > 0 && expanded == states());
  }

  /** The states in all the layers. */
  public long states() {
    long states = 0;
    for (long layer : layers) {
      states += layer;
    }
    return states;
  }

  /** The depth of the last layer; 0 if there is none. */
  public int radius() {
    return Math.max(0, layers.size() - 1);
  }

  /** The mean number of moves out of a state; 0 if none was expanded. */
  public double branchingFactor() {
    return expanded == 0 ? 0 : (double) moves / expanded;
  }
}
