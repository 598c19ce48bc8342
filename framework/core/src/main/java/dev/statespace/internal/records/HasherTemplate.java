package dev.statespace.internal.records;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Copied for each record class by {@link Handles#specialise}; never used as it is. */
final class HasherTemplate implements Hasher {
  private static final MethodHandle HASH = Handles.given(MethodHandles.lookup(), 0);

  @Override
  public long hash(Object value) {
    try {
      return (long) HASH.invokeExact(value);
    } catch (Throwable thrown) {
      throw Handles.unchecked(thrown);
    }
  }
}
