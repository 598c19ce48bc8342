package dev.statespace.internal.engine;

import dev.statespace.State;

/** Starts an algorithm. It holds none of a search's storage, so that can go before it starts. */
public interface Plan {
  /** The algorithm, ready to advance. */
  <S extends State> Algorithm<S> begin(Run<S> run);
}
