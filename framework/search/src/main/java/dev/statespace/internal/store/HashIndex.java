package dev.statespace.internal.store;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;

/**
 * An open-addressing index from keys to the ids 0, 1, 2 and so on. A subclass keeps the keys, in
 * the order of their ids.
 *
 * <p>A slot is four bytes: the id, and more of the key's hash in the bits that the id does not
 * need, so that a probe rarely reads a key that is not the one it wants.
 */
abstract class HashIndex {
  private static final int FIRST_CAPACITY = 32;
  private static final int LARGEST_CAPACITY = 1 << 30;
  private static final int REBUILT_TOGETHER = 256;

  final Budget budget;

  /** Only written, so that the compiler keeps the reads. */
  int prefetched;

  private int[] slots;

  HashIndex(Budget budget) {
    this.budget = budget;
    slots = budget.resize(new int[0], FIRST_CAPACITY);
  }

  /** The number of keys, which is also the next id. */
  public abstract int size();

  abstract int hashOf(int id);

  /**
   * From a slot on, the first that is free or whose key may have this hash. It changes nothing, so
   * several threads may search at once.
   */
  final int probe(int from, int hash) {
    int[] table = slots;
    int mask = table.length - 1;
    int slot = from & mask;
    while (table[slot] != 0 && ((table[slot] ^ hash) & ~mask) != 0) {
      slot = slot + 1 & mask;
    }
    return slot;
  }

  /** The id in a slot, or -1 if it is free. */
  final int idIn(int slot) {
    return (slots[slot] & slots.length - 1) - 1;
  }

  /** The id of a key of one word, or the complement of the free slot where it belongs. */
  final int probe(StateList keys, long key, int hash) {
    for (int slot = probe(hash, hash); ; slot = probe(slot + 1, hash)) {
      int id = idIn(slot);
      if (id < 0 || keys.get(id) == key) {
        return id < 0 ? ~slot : id;
      }
    }
  }

  final int firstSlot(int hash) {
    return slots[hash & slots.length - 1];
  }

  /** Enters the key that was just appended, at the complement of its free slot. */
  final void enter(int probed, int hash) {
    int size = size();
    slots[~probed] = (hash & -slots.length) | size;
    if (size > slots.length - (slots.length >> 2)) {
      outgrown();
    }
  }

  /** Removes an id from the index. It must be the newest, which no other key has probed past. */
  final void forget(int id) {
    int mask = slots.length - 1;
    int slot = hashOf(id) & mask;
    while ((slots[slot] & mask) != id + 1) {
      slot = slot + 1 & mask;
    }
    slots[slot] = 0;
  }

  /** Called when the slots are three quarters full. */
  void outgrown() {
    rebuild();
  }

  /** Enters every key in new slots, which are at least three eighths full. */
  final void rebuild() {
    long capacity = Math.max(FIRST_CAPACITY, 2 * Long.highestOneBit(size() * 4L / 3));
    if (capacity > LARGEST_CAPACITY) {
      throw new Stop(Limit.MEMORY);
    }
    // The keys rebuild the index, so the old slots can go before the new ones come.
    discardSlots();
    int[] table = budget.resize(slots, capacity);
    int mask = table.length - 1;
    int[] hashes = new int[Math.min(size(), REBUILT_TOGETHER)];
    for (int first = 0, size = size(); first < size; first += hashes.length) {
      int count = Math.min(hashes.length, size - first);
      for (int i = 0; i < count; i++) {
        hashes[i] = hashOf(first + i);
      }
      // With no branch in this loop, its cache misses overlap.
      for (int i = 0; i < count; i++) {
        prefetched += table[hashes[i] & mask];
      }
      for (int i = 0; i < count; i++) {
        int slot = hashes[i] & mask;
        while (table[slot] != 0) {
          slot = slot + 1 & mask;
        }
        table[slot] = (hashes[i] & ~mask) | (first + i + 1);
      }
    }
    slots = table;
  }

  final void discardSlots() {
    slots = budget.resize(slots, 0);
  }
}
