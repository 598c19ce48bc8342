package dev.statespace.internal.keys;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Puts method handles together. */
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

  /** A method of an object, by its name alone. */
  static MethodHandle bound(Object receiver, String name) {
    for (Method method : receiver.getClass().getDeclaredMethods()) {
      if (method.getName().equals(name)) {
        MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        try {
          return MethodHandles.lookup().bind(receiver, name, type);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(method.toString(), e);
        }
      }
    }
    throw new LinkageError(name);
  }

  /** {@code (x, y) -> target(parts[0](x, y), parts[1](x, y), ...)}, of the given type. */
  static MethodHandle fanOut(MethodType type, MethodHandle target, MethodHandle... parts) {
    MethodHandle all = target;
    int[] order = new int[2 * parts.length];
    for (int i = parts.length - 1; i >= 0; i--) {
      all = MethodHandles.collectArguments(all, i, parts[i]);
      order[2 * i + 1] = 1;
    }
    return MethodHandles.permuteArguments(all, type, order);
  }

  /** {@code (x, y) -> value}, of the given type. */
  static MethodHandle always(MethodType type, @Nullable Object value) {
    MethodHandle constant = MethodHandles.constant(type.returnType(), value);
    return MethodHandles.dropArguments(constant, 0, type.parameterList());
  }
}
