package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Gives each distinct value an id. A value is a row of words of any length, or an object. */
public final class ValueRegistry extends Registry {
  /** More objects of one hash than this go to a {@link HashMap}, which can sort them. */
  private static final int MOST_COLLISIONS = 8;

  private static final int MAP_ENTRY_BYTES = 80;
  private static final long[] NO_WORDS = {};

  private final IntColumn hashes;
  private final LongColumn arena;

  /** By id, as far as the last object; null for a row. */
  private final ObjectColumn objects;

  private final Map<Object, Integer> colliding = new HashMap<>();

  /** Where each id's words end. It is left out while all have {@link #commonLength}. */
  private @Nullable IntColumn ends;

  private int commonLength;

  /** An empty registry. */
  public ValueRegistry(Budget budget) {
    super(budget);
    hashes = new IntColumn(budget);
    arena = new LongColumn(budget);
    objects = new ObjectColumn(budget);
  }

  /**
   * The id of an array's first words, of which there is at least one. If they are new they are
   * given the next id, or with {@code adds} false they get -1 and nothing is changed.
   */
  public int idOf(long[] words, int length, boolean adds) {
    int hash = hashOf(words, length);
    int slot = probe(hash, hash);
    for (; idIn(slot) >= 0; slot = probe(slot + 1, hash)) {
      if (holds(idIn(slot), words, length)) {
        return idIn(slot);
      }
    }
    return adds ? append(slot, hash, words, length) : -1;
  }

  /** The same for an object, whose hash must be well mixed. */
  @SuppressWarnings("ReferenceEquality")
  public int idOf(Object object, int hash, boolean adds) {
    int collisions = 0;
    int slot = probe(hash, hash);
    for (; idIn(slot) >= 0; slot = probe(slot + 1, hash)) {
      int id = idIn(slot);
      Object known = id < objects.size() ? objects.get(id) : null;
      if (known == object || (known != null && known.equals(object))) {
        return id;
      }
      collisions += hashes.get(id) == hash ? 1 : 0;
    }
    Integer known = collisions < MOST_COLLISIONS ? null : colliding.get(object);
    if (known != null || !adds) {
      return known != null ? known : -1;
    }
    int filedUnder = hash;
    if (collisions >= MOST_COLLISIONS) {
      budget.charge(MAP_ENTRY_BYTES);
      colliding.put(object, size());
      filedUnder = (int) Hashing.of(size());
      slot = probe(filedUnder, filedUnder);
      while (idIn(slot) >= 0) {
        slot = probe(slot + 1, filedUnder);
      }
    }
    objects.set(size(), object);
    return append(slot, filedUnder, NO_WORDS, 0);
  }

  /** Fills an array with the first words of a row, and returns it. */
  public long[] read(int id, long[] words) {
    for (int i = 0, start = start(id); i < words.length; i++) {
      words[i] = arena.get(start + i);
    }
    return words;
  }

  @Override
  public int size() {
    return hashes.size();
  }

  @Override
  int hashOf(int id) {
    return hashes.get(id);
  }

  private static int hashOf(long[] words, int length) {
    long hash = 0;
    for (int i = 0; i < length; i++) {
      hash = Hashing.of(hash + words[i] + 1);
    }
    return (int) hash;
  }

  private boolean holds(int id, long[] words, int length) {
    int start = start(id);
    if (start(id + 1) - start != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (arena.get(start + i) != words[i]) {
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
    objects.dropFrom(size);
    arena.truncate(start(size));
    hashes.truncate(size);
    if (ends != null) {
      ends.truncate(size);
    }
  }

  private int start(int id) {
    return ends == null || id == 0 ? id * commonLength : ends.get(id - 1);
  }

  private int append(int slot, int hash, long[] words, int length) {
    int id = size();
    if (id == 0) {
      commonLength = length;
    } else if (ends == null && length != commonLength) {
      IntColumn listed = new IntColumn(budget);
      for (int i = 1; i <= id; i++) {
        listed.add(i * commonLength);
      }
      ends = listed;
    }
    for (int i = 0; i < length; i++) {
      arena.add(words[i]);
    }
    if (ends != null) {
      ends.add(arena.size());
    }
    hashes.add(hash);
    enter(~slot, hash);
    return id;
  }

  /** An object that no longer has the id that it was given, if there is one. */
  public @Nullable Object findChanged(ToIntFunction<Object> hash) {
    for (int id = 0; id < objects.size(); id++) {
      Object kept = objects.get(id);
      if (kept != null && idOf(kept, hash.applyAsInt(kept), false) != id) {
        return kept;
      }
    }
    return null;
  }
}
