package dev.statespace.internal.explore.layers;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.Stop;
import java.util.List;

/**
 * A way of keeping the layers of a breadth-first search, which a census drives. A method that meets
 * a limit throws {@link Stop}, and {@link #deepest} still works after that.
 *
 * @param <S> the type of the states
 */
public interface LayerStore<S extends State> extends AutoCloseable {
  /** The layers that an earlier run finished, down to a depth. Called once, before all else. */
  default List<Layer> resume(int maxDepth) {
    return List.of();
  }

  /** Stores the starts as the first layer, and counts them. Called if nothing was resumed. */
  long begin();

  /** Expands the deepest layer. The new states, if there are any, become the deepest. */
  Layer advance();

  /** Some states of the deepest layer: the lowest, if they are packed, so that all ways agree. */
  List<S> deepest(int most);

  /** Counts the states that can reach a goal. Called last, when the space is exhausted. */
  long countSolvable();

  /** The most that its structures have held in this process. */
  default long peakBytes() {
    return 0;
  }

  /** The most that its files have held. */
  default long peakDiskBytes() {
    return 0;
  }

  @Override
  default void close() {}

  /**
   * Whether every reachable state can reach every other. Then a new state can only repeat one of
   * the last two layers, and either all states are dead ends or none is.
   */
  static boolean isUndirectedAndConnected(Problem<?> problem) {
    return problem.traits().contains(Trait.TWO_WAY) && problem.starts().size() == 1;
  }

  /** How many of the allowed threads a layer of this size can keep busy. */
  static int threadsWorth(long states, int threads) {
    // Starting a thread costs about as much as expanding a few thousand states.
    return (int) Math.max(1, Math.min(threads, states >> 14));
  }
}
