package dev.statespace.internal.records;

import dev.statespace.internal.support.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@linkplain ClassCopies Copied} for each record class, since the JIT inlines only constant
 * handles.
 */
final class PackerTemplate implements Packer {
  private static final MethodHandle[] BOTH =
      Objects.requireNonNull(ClassCopies.dataOf(MethodHandles.lookup(), MethodHandle[].class));
  private static final MethodHandle PACK = BOTH[0];
  private static final MethodHandle UNPACK = BOTH[1];

  @Override
  public long pack(Object state, @Nullable Interner interner) {
    try {
      return (long) PACK.invokeExact(state, interner);
    } catch (Throwable thrown) {
      throw Handles.unchecked(thrown);
    }
  }

  @Override
  public Object unpack(long bits, @Nullable Interner interner) {
    try {
      return (Object) UNPACK.invokeExact(bits, interner);
    } catch (Throwable thrown) {
      throw Handles.unchecked(thrown);
    }
  }
}
