package dev.statespace.internal.store;

/** Gives ids to states that do not fit in a word, and takes the newest ids back. */
public abstract class Registry extends HashIndex {
  Registry(Budget budget) {
    super(budget);
  }

  /** Forgets every state whose id is {@code size} or more. */
  public final void release(int size) {
    for (int id = size() - 1; id >= size; id--) {
      forget(id);
    }
    truncate(size);
  }

  abstract void truncate(int size);
}
