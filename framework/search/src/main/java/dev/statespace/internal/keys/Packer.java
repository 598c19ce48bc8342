package dev.statespace.internal.keys;

/** Turns the values of one {@link Layout} into numbers. */
interface Packer {
  /** What {@link #pack} gives for another class, or a component that is out of range. */
  long NO_FIT = -1;

  /** A number, zero or more, that equal states share and no others do; or {@link #NO_FIT}. */
  long pack(Object state, FieldCodes codes);
}
