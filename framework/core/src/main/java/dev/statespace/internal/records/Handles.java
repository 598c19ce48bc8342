package dev.statespace.internal.records;

import java.io.IOException;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/** Puts method handles together, and makes them as fast as compiled code. */
final class Handles {
  private Handles() {}

  /** A static method of this package. */
  static MethodHandle method(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .findStatic(owner, name, MethodType.methodType(result, parameters));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner.getName() + "." + name, e);
    }
  }

  /** {@code x -> target(parts[0](x), parts[1](x), ...)}, where x has the given type. */
  static MethodHandle fanOut(Class<?> type, MethodHandle target, MethodHandle... parts) {
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(target, 0, parts),
        MethodType.methodType(target.type().returnType(), type),
        new int[parts.length]);
  }

  /** {@code x -> value}, where x has the given type. */
  static MethodHandle always(Class<?> type, long value) {
    return MethodHandles.dropArguments(MethodHandles.constant(long.class, value), 0, type);
  }

  /**
   * An instance of a fresh copy of a template class, which finds these handles with {@link #given}.
   * The JIT inlines a handle only from a static final field, and so each record needs its own
   * class.
   */
  static Object specialise(Class<?> template, MethodHandle... handles) {
    try {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(ClassFile.bytes(template), List.of(handles), true)
          .lookupClass()
          .getDeclaredConstructor()
          .newInstance();
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot copy " + template.getName(), e);
    }
  }

  /** One of the handles that a template's copy was made with. */
  static MethodHandle given(MethodHandles.Lookup copy, int index) {
    try {
      return MethodHandles.classDataAt(copy, ConstantDescs.DEFAULT_NAME, MethodHandle.class, index);
    } catch (IllegalAccessException e) {
      throw new LinkageError("not the copy's own lookup", e);
    }
  }

  /** What a handle threw, for the caller to throw on. */
  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }
}
