package dev.statespace.internal.keys;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Numbering;
import java.util.Arrays;

/**
 * The first states of a search, numbered by their own equals and hashCode. A small search needs no
 * more, and so never pays for looking into a class.
 */
public final class FirstStates {
  /** The room. */
  public static final int MOST = Numbering.SMALL_HANDLES;

  private static final int FIRST_ROOM = 32;

  private Object[] states = new Object[FIRST_ROOM];
  private int[] hashes = new int[FIRST_ROOM];

  /** An open-addressing table of the numbers plus one. */
  private short[] slots = new short[2 * FIRST_ROOM];

  private int size;

  /** How many it holds. */
  public int size() {
    return size;
  }

  /** The first object that got a number. */
  public Object get(int number) {
    return states[number];
  }

  /** Throws if one of those objects has changed since. */
  public void requireUnchanged() {
    for (int number = 0; number < size; number++) {
      if (states[number].hashCode() != hashes[number]) {
        throw Records.changed(states[number]);
      }
    }
  }

  /** A state's number, or -1 if it is new and either may not be added or finds no room. */
  @SuppressWarnings("ReferenceEquality")
  public int numberOf(Object state, boolean adds) {
    int hash = state.hashCode();
    int slot = firstSlot(hash);
    for (; slots[slot] != 0; slot = next(slot)) {
      int number = slots[slot] - 1;
      if (hashes[number] == hash && (states[number] == state || states[number].equals(state))) {
        return number;
      }
    }
    if (!adds || size == MOST) {
      return -1;
    }
    if (size == states.length) {
      grow();
      slot = slotHolding(hash, 0);
    }
    states[size] = state;
    hashes[size] = hash;
    slots[slot] = (short) ++size;
    return size - 1;
  }

  /** Forgets the newest states, which no other has probed past. */
  void truncate(int newSize) {
    for (; size > newSize; size--) {
      slots[slotHolding(hashes[size - 1], size)] = 0;
    }
  }

  private void grow() {
    states = Arrays.copyOf(states, MOST);
    hashes = Arrays.copyOf(hashes, MOST);
    slots = new short[2 * MOST];
    for (int number = 0; number < size; number++) {
      slots[slotHolding(hashes[number], 0)] = (short) (number + 1);
    }
  }

  private int slotHolding(int hash, int entry) {
    int slot = firstSlot(hash);
    while (slots[slot] != entry) {
      slot = next(slot);
    }
    return slot;
  }

  private int firstSlot(int hash) {
    return (int) ((hash * Hashing.GOLDEN_RATIO) >>> 48) & (slots.length - 1);
  }

  private int next(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
