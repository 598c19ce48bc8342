package dev.statespace.internal.store;

/** The states of a table, by id. */
public interface StateList {
  /** The number of states. */
  int size();

  /** The state with an id. */
  long get(int id);

  /** Appends a state. */
  void add(long state);
}
