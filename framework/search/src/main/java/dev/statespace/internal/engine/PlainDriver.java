package dev.statespace.internal.engine;

import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.internal.service.PlainSearch;

/** What {@link SearchStrategy#solve} runs. */
public final class PlainDriver implements PlainSearch {
  @Override
  public <S extends State> SearchResult<S> run(Problem<S> problem, Object strategy) {
    Settings<S> settings = new Settings<>(problem);
    settings.strategy = (SearchStrategy) strategy;
    return new Driver<>(Questions.forOneSolution(settings)).toEnd();
  }
}
