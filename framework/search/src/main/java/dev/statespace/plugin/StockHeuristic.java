package dev.statespace.plugin;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;

/** The heuristics that a puzzle has without listing them: its problems' own, and none. */
record StockHeuristic(String puzzle, boolean own) implements HeuristicFactory {
  @Override
  public String name() {
    return own ? "default" : "none";
  }

  @Override
  public String summary() {
    return own ? "The problem's own estimate" : "Always zero";
  }

  @Override
  public Heuristic<?> create(Problem<?> problem, Options options, Batch batch) {
    return own ? problem.heuristic() : Heuristic.none();
  }

  @Override
  public HeuristicFactory toStart() {
    return own ? HeuristicFactory.super.toStart() : this;
  }
}
