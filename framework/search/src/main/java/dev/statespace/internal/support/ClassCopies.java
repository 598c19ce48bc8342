package dev.statespace.internal.support;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/**
 * Makes hidden copies of a class, each with data of its own in a static final field. The JIT treats
 * that data as a constant, and profiles each copy apart, so it compiles a generic loop as if it had
 * been written for one problem.
 *
 * <p>A template has one constructor, no nested classes or lambdas, and no field or parameter of its
 * own type.
 */
public final class ClassCopies {
  private ClassCopies() {}

  /** The constructor of a new copy. The lookup is of a class in the template's package. */
  public static Constructor<?> copy(
      MethodHandles.Lookup neighbour, Class<?> template, Object data) {
    try (InputStream bytes = template.getResourceAsStream(template.getSimpleName() + ".class")) {
      Class<?> copy =
          neighbour.defineHiddenClassWithClassData(bytes.readAllBytes(), data, true).lookupClass();
      Constructor<?> constructor = copy.getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return constructor;
    } catch (IOException | IllegalAccessException e) {
      throw new LinkageError("cannot copy " + template.getName(), e);
    }
  }

  /** An instance of a copy. */
  public static Object create(Constructor<?> copy, Object... arguments) {
    try {
      return copy.newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw Workers.rethrow(e.getTargetException());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + copy, e);
    }
  }

  /** The data of the class that made this lookup; null in the template itself. */
  public static <T> @Nullable T dataOf(MethodHandles.Lookup own, Class<T> type) {
    try {
      return MethodHandles.classData(own, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new LinkageError("not the class's own lookup", e);
    }
  }
}
