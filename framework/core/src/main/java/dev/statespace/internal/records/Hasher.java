package dev.statespace.internal.records;

/** Hashes the values of one class. */
interface Hasher {
  long hash(Object value);
}
