package dev.statespace.plugin;

import dev.statespace.Batch;
import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A named heuristic that is one function of the problem. */
record SimpleHeuristicFactory<P>(
    String puzzle,
    String name,
    String summary,
    Class<P> problemType,
    BiFunction<P, Batch, Heuristic<?>> function,
    @Nullable HeuristicFactory backward)
    implements HeuristicFactory {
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
