package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct object an id.
 *
 * @param <T> the type of the objects
 */
public final class ObjectRegistry<T> extends Registry {
  private final ObjectColumn<T> objects;
  private final IntColumn hashes;
  private @Nullable T sought;

  /** An empty registry. */
  public ObjectRegistry(Budget budget) {
    super(budget);
    objects = new ObjectColumn<>(budget);
    hashes = new IntColumn(budget);
  }

  /** The object's id, or a negative number if it has none. The hash must be well mixed. */
  public int find(T object, int hash) {
    sought = object;
    return probe(hash, hash);
  }

  /** Starts to fetch the slot of a hash, so that several cache misses can overlap. */
  public void prefetch(int hash) {
    prefetched += firstSlot(hash);
  }

  /** The object's id, which is new if the object is. */
  public int intern(T object, int hash) {
    int found = find(object, hash);
    if (found >= 0) {
      return found;
    }
    objects.add(object);
    hashes.add(hash);
    enter(found, hash);
    return size() - 1;
  }

  /** The object with an id. */
  public T get(int id) {
    return objects.get(id);
  }

  @Override
  public int size() {
    return hashes.size();
  }

  @Override
  int hashOf(int id) {
    return hashes.get(id);
  }

  @Override
  boolean matches(int id, long hash) {
    // The slot has compared part of the hash already, and the rest is one more cache miss away.
    return objects.get(id).equals(sought);
  }

  @Override
  void truncate(int size) {
    objects.truncate(size);
    hashes.truncate(size);
  }
}
