package dev.statespace.plugin;

import dev.statespace.Batch;
import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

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

  /**
   * What guides the backward side of a search that this heuristic guides forward. Its estimates are
   * of the cost from the start, it is given this one's options, and reports use its name. Unless
   * overridden it is {@code default}: the problem's own {@link Reversible#heuristicToStart()}.
   */
  default HeuristicFactory toStart() {
    return of(
        puzzle(),
        "default",
        "The problem's own estimate of the cost from the start",
        Reversible.class,
        (problem, batch) -> problem.heuristicToStart());
  }

  /** A heuristic without options, for problems of the given class. */
  static <P> HeuristicFactory of(
      String puzzle,
      String name,
      String summary,
      Class<P> problemType,
      BiFunction<P, Batch, Heuristic<?>> create) {
    return simple(puzzle, name, summary, problemType, create, null);
  }

  /** The same, with the like estimate of the cost from the start, for {@link #toStart()}. */
  static <P> HeuristicFactory of(
      String puzzle,
      String name,
      String summary,
      Class<P> problemType,
      BiFunction<P, Batch, Heuristic<?>> create,
      BiFunction<P, Batch, Heuristic<?>> createToStart) {
    HeuristicFactory backward = of(puzzle, name, summary, problemType, createToStart);
    return simple(puzzle, name, summary, problemType, create, backward);
  }

  private static <P> HeuristicFactory simple(
      String puzzle,
      String name,
      String summary,
      Class<P> problemType,
      BiFunction<P, Batch, Heuristic<?>> create,
      @Nullable HeuristicFactory backward) {
    record Simple<T>(
        String puzzle,
        String name,
        String summary,
        Class<T> problemType,
        BiFunction<T, Batch, Heuristic<?>> function,
        @Nullable HeuristicFactory backward)
        implements HeuristicFactory, Delegating {
      @Override
      public Heuristic<?> create(Problem<?> problem, Options options, Batch batch) {
        if (!problemType.isInstance(problem)) {
          throw new CannotRunException("the heuristic " + name + " does not fit this instance");
        }
        return function.apply(problemType.cast(problem), batch);
      }

      @Override
      public HeuristicFactory toStart() {
        return backward != null ? backward : HeuristicFactory.super.toStart();
      }
    }
    return new Simple<>(puzzle, name, summary, problemType, create, backward);
  }
}
