package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each distinct value an id. A value is a row of words of any length, or an object. */
public final class ValueRegistry extends Registry {
  /** More objects of one hash than this go to a {@link HashMap}, which can sort them. */
  private static final int MOST_COLLISIONS = 8;

  private static final int MAP_ENTRY_BYTES = 80;

  private final IntColumn hashes;
  private final LongColumn arena;

  /** By id, as far as the last object; null for a row. */
  private final ObjectColumn objects;

  private final Map<Object, Integer> colliding = new HashMap<>();

  /** Where each id's words end. It is left out while all have {@link #commonLength}. */
  private @Nullable IntColumn ends;

  private int commonLength;
  private @Nullable Object soughtObject;
  private long[] soughtWords = {};
  private int soughtLength;
  private int collisions;

  /** An empty registry. */
  public ValueRegistry(Budget budget) {
    super(budget);
    hashes = new IntColumn(budget);
    arena = new LongColumn(budget);
    objects = new ObjectColumn(budget);
  }

  /** The id of an array's first words, of which there is at least one. It is new if they are. */
  public int intern(long[] words, int length) {
    long hash = 0;
    for (int i = 0; i < length; i++) {
      hash = Hashing.of(hash + words[i] + 1);
    }
    soughtWords = words;
    soughtLength = length;
    int found = probe((int) hash, 0);
    return found >= 0 ? found : append(found, (int) hash);
  }

  /** The object's id, which is new if the object is. The hash must be well mixed. */
  public int intern(Object object, int hash) {
    soughtObject = object;
    soughtLength = 0;
    collisions = 0;
    int found = probe(hash, hash);
    if (found >= 0) {
      return found;
    }
    int filedUnder = hash;
    if (collisions >= MOST_COLLISIONS) {
      Integer known = colliding.putIfAbsent(object, size());
      if (known != null) {
        return known;
      }
      budget.charge(MAP_ENTRY_BYTES);
      soughtObject = null;
      filedUnder = (int) Hashing.of(size());
      found = probe(filedUnder, filedUnder);
    }
    while (objects.size() < size()) {
      objects.add(null);
    }
    objects.add(object);
    return append(found, filedUnder);
  }

  /** The object with an id, or null if the id is a row's. */
  public @Nullable Object object(int id) {
    return id < objects.size() ? objects.get(id) : null;
  }

  /** The number of words in a row. */
  public int length(int id) {
    return start(id + 1) - start(id);
  }

  /** One word of a row. */
  public long word(int id, int position) {
    return arena.get(start(id) + position);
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
    if (soughtLength == 0) {
      Object known = object(id);
      if (soughtObject != null && known != null && known.equals(soughtObject)) {
        return true;
      }
      collisions += hashes.get(id) == hash ? 1 : 0;
      return false;
    }
    if (length(id) != soughtLength) {
      return false;
    }
    for (int i = 0, start = start(id); i < soughtLength; i++) {
      if (arena.get(start + i) != soughtWords[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  void truncate(int size) {
    for (int id = size; id < objects.size() && !colliding.isEmpty(); id++) {
      budget.charge(colliding.remove(objects.get(id)) == null ? 0 : -MAP_ENTRY_BYTES);
    }
    objects.truncate(Math.min(size, objects.size()));
    arena.truncate(start(size));
    hashes.truncate(size);
    if (ends != null) {
      ends.truncate(size);
    }
  }

  private int start(int id) {
    return ends == null || id == 0 ? id * commonLength : ends.get(id - 1);
  }

  private int append(int slot, int hash) {
    int id = size();
    if (id == 0) {
      commonLength = soughtLength;
    } else if (ends == null && soughtLength != commonLength) {
      IntColumn listed = new IntColumn(budget);
      for (int i = 1; i <= id; i++) {
        listed.add(i * commonLength);
      }
      ends = listed;
    }
    for (int i = 0; i < soughtLength; i++) {
      arena.add(soughtWords[i]);
    }
    if (ends != null) {
      ends.add(arena.size());
    }
    hashes.add(hash);
    enter(slot, hash);
    return id;
  }
}
