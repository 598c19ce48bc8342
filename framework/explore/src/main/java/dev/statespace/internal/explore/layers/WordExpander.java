package dev.statespace.internal.explore.layers;

import java.util.function.Consumer;

/** Sends whatever follows from a state to a sink. One thread uses it, on ascending states. */
public interface WordExpander {
  /** Sends on what follows from this state. The sink must copy what it keeps. */
  void expand(long[] state, Consumer<long[]> sink);

  /** How many moves it has followed. */
  default long moves() {
    return 0;
  }

  /** How many of the states were goals. */
  default long goals() {
    return 0;
  }
}
