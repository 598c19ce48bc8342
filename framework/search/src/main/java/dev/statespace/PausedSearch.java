package dev.statespace;

import java.util.Optional;

/**
 * A search that runs a little at a time, as a game's frame loop needs, and ends with the same
 * result as a single run on one thread. Only time spent in {@link #advance} counts toward a
 * timeout. One that is no longer wanted can simply be dropped.
 *
 * @param <S> the type of the states
 */
public interface PausedSearch<S extends State> {
  /** Expands at most this many more states, and gives the result once there is one. */
  Optional<SearchResult<S>> advance(long expansions);

  /** The work so far. */
  Statistics statistics();
}
