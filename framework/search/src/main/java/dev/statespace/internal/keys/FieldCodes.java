package dev.statespace.internal.keys;

import org.jspecify.annotations.Nullable;

/** Codes for what a field of bits cannot hold as itself. */
interface FieldCodes {
  /** The code of a field's value, which may be too large for the field. */
  long codeOf(int field, @Nullable Object value);

  /** The id of a number that is too large for its field. */
  int idOf(int field, long value);
}
