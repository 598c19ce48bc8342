package dev.statespace.plugin;

import dev.statespace.Batch;
import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import java.util.function.BiFunction;

/**
 * A named heuristic for one puzzle's problems. A puzzle lists its own; a plugin adds one to another
 * puzzle by naming the class in {@code META-INF/services/dev.statespace.plugin.HeuristicFactory}.
 */
public interface HeuristicFactory extends Named {
  /** The name of the puzzle that it is for. */
  String puzzle();

  /**
   * The heuristic for one of that puzzle's problems, over the same type of state. Tables that many
   * problems can use belong in the batch.
   *
   * @throws CannotRunException if it does not fit this problem
   */
  Heuristic<?> create(Problem<?> problem, Options options, Batch batch);

  /** A heuristic without options, for problems of the given class. */
  static <P> HeuristicFactory of(
      String puzzle,
      String name,
      String summary,
      Class<P> problemType,
      BiFunction<P, Batch, Heuristic<?>> create) {
    return new SimpleHeuristicFactory<>(puzzle, name, summary, problemType, create);
  }
}
