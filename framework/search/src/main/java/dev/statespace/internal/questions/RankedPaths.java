package dev.statespace.internal.questions;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.space.Playback;
import dev.statespace.kit.Algorithm;

/** An algorithm that finds solutions, the cheapest first. */
interface RankedPaths<S extends State> extends Algorithm {
  /** How many it has found. */
  int size();

  Playback<S> path(int rank);

  /** What the order rests on. */
  Heuristic<S> heuristic();
}
