package dev.statespace.internal.store;

/** Says whether handles can index a flat array, and how. */
public interface Numbering {
  /** The size of handles that are scattered, and have to be hashed. */
  long SPARSE = -1;

  /** The size of handles that count up from 0 as states are met, with no known end. */
  long GROWING = 0;

  /** One more than the largest index, or {@link #SPARSE} or {@link #GROWING}. */
  long indexSize();

  /** A handle's place in a flat array. */
  long index(long handle);

  /** The error for a handle whose index is not below {@link #indexSize()}. */
  RuntimeException outOfRange(long handle);
}
