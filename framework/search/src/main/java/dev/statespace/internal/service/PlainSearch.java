package dev.statespace.internal.service;

import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.State;

/** Runs a strategy with a problem's own heuristic and no limits. */
public interface PlainSearch {
  /** The engine's. */
  PlainSearch BUILT_IN = BuiltIn.load(PlainSearch.class).get(0);

  /** Solves the problem. The strategy is a {@code SearchStrategy}, which calls this. */
  <S extends State> SearchResult<S> run(Problem<S> problem, Object strategy);
}
