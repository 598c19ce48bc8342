package dev.statespace.internal.engine;

import dev.statespace.State;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One search in progress. It works in slices, and the limits are checked between them, so its loop
 * knows nothing of clocks, interrupts or pausing.
 *
 * @param <S> the type of the states
 */
public interface Algorithm<S extends State> {
  /** Expands at most this many states. With none allowed, it may still be able to finish. */
  Status advance(int expansions);

  /** The states expanded so far by the thread that advances it. */
  long expanded();

  /** The roots and successors generated so far by the thread that advances it. */
  long generated();

  /** The most states that it has held. */
  long stored();

  /** What it has proven so far: no solution, other than one it offered, costs less. */
  double lowerBound();

  /** The state with the lowest estimate so far. */
  default Optional<S> closest() {
    return Optional.empty();
  }

  /** What can go on from here, after {@link Status#HAND_OVER} or when memory is full. */
  default @Nullable Plan successor() {
    return null;
  }
}
