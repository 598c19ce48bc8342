package dev.statespace.internal.records;

import org.jspecify.annotations.Nullable;

/** Turns the values of one {@link Layout} into numbers and back. A stored one needs no interner. */
interface Packer {
  /** What {@link #pack} gives for another class, or a component that is out of range. */
  long NO_FIT = -1;

  /** A number, zero or more, that equal states share and no others do; or {@link #NO_FIT}. */
  long pack(Object state, @Nullable Interner interner);

  /** A state equal to the one that was packed. */
  Object unpack(long bits, @Nullable Interner interner);
}
