package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;

/** The states on a depth-first search's current path, to find a cycle in constant time. */
public final class PathSet extends Registry {
  private final LongColumn states;

  /** An empty path. */
  public PathSet(Budget budget) {
    super(budget);
    states = new LongColumn(budget);
  }

  /** Cuts the path back to {@code depth} states and appends one, unless it is already on it. */
  public boolean stepTo(int depth, long state) {
    release(depth);
    int hash = (int) Hashing.of(state);
    int found = probe(states, state, hash);
    if (found >= 0) {
      return false;
    }
    states.add(state);
    enter(found, hash);
    return true;
  }

  @Override
  public int size() {
    return states.size();
  }

  @Override
  int hashOf(int id) {
    return (int) Hashing.of(states.get(id));
  }

  @Override
  void truncate(int size) {
    states.truncate(size);
  }
}
