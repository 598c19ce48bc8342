package dev.statespace.kit;

/** A number for each node, or for any other index from 0 up. It grows as it is written. */
public interface Column {
  /** The number at an index; 0 if none was set. */
  long get(int index);

  /** Replaces the number at an index. */
  void set(int index, long value);
}
