package dev.statespace.internal.records;

/** Turns the records of one class into numbers and back. */
public interface Packer {
  /** What {@link #pack} gives for another class, a null, or a component that is out of range. */
  long NO_FIT = -1;

  /** A number, zero or more, that equal states share and no others do; or {@link #NO_FIT}. */
  long pack(Object state);

  /** A state equal to the one that was packed. */
  Object unpack(long bits);
}
