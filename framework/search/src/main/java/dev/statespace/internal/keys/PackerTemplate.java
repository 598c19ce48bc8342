package dev.statespace.internal.keys;

import dev.statespace.internal.support.ClassCopies;
import dev.statespace.internal.support.Workers;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/** {@linkplain ClassCopies Copied} for each layout, since the JIT inlines only constant handles. */
final class PackerTemplate implements Packer {
  private static final MethodHandle PACK =
      Objects.requireNonNull(ClassCopies.dataOf(MethodHandles.lookup(), MethodHandle.class));

  @Override
  public long pack(Object state, FieldCodes codes) {
    try {
      return (long) PACK.invokeExact(state, codes);
    } catch (Throwable thrown) {
      throw Workers.rethrow(thrown);
    }
  }
}
