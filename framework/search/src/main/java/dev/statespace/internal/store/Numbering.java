package dev.statespace.internal.store;

/** Says whether handles can index a flat array, and how. */
public interface Numbering {
  /** The size of handles for which no dense index is declared. */
  long SPARSE = -1;

  /** The handles below this may be mere numbers, which do not resemble the others. */
  int SMALL_HANDLES = 256;

  /** One more than the largest index, or {@link #SPARSE}. */
  long indexSize();

  /** A handle's place in a flat array. */
  long index(long handle);

  /** The error for a handle whose index is not below {@link #indexSize()}. */
  RuntimeException outOfRange(long handle);
}
