package dev.statespace.internal.explore.layers;

import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes values from their fields, with the constructor that takes just those. Nothing says that it
 * stores them unchanged, so a caller must look. It belongs to one thread.
 */
final class Constructors {
  /** How a copy is made. */
  enum Mode {
    PLAIN,
    /** Slowly, naming a constructor that changes its arguments. */
    STRICT,
    /** With lists that refuse to change. */
    FROZEN
  }

  Mode mode = Mode.PLAIN;

  private final Map<Class<?>, Constructor<?>> known = new HashMap<>();

  List<?> makeList(@Nullable Object[] elements) {
    List<?> list = new ArrayList<>(Arrays.asList(elements));
    return mode == Mode.FROZEN ? Collections.unmodifiableList(list) : list;
  }

  Object make(Class<?> type, @Nullable Object[] fields) {
    if (mode != Mode.STRICT) {
      return call(type, fields);
    }
    String given = Arrays.deepToString(fields);
    Object made = call(type, fields);
    Object[] kept = ValueClass.of(type).components().stream().map(c -> c.read(made)).toArray();
    if (!given.equals(Arrays.deepToString(kept))) {
      throw new Unstorable(type, "has a constructor that changes its arguments");
    }
    return made;
  }

  private Object call(Class<?> type, @Nullable Object[] fields) {
    try {
      return known.computeIfAbsent(type, Constructors::find).newInstance(fields);
    } catch (InvocationTargetException thrown) {
      if (thrown.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      throw new Unstorable(type, "has a constructor that refuses its fields: " + thrown.getCause());
    } catch (ReflectiveOperationException | IllegalArgumentException closed) {
      throw new Unstorable(type, "has a constructor that cannot be called: " + closed.getMessage());
    }
  }

  private static Constructor<?> find(Class<?> type) {
    Class<?>[] fields =
        ValueClass.of(type).components().stream().map(Component::type).toArray(Class<?>[]::new);
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(fields);
      constructor.trySetAccessible();
      return constructor;
    } catch (NoSuchMethodException none) {
      throw new Unstorable(type, "has no constructor that takes its fields in their order");
    }
  }
}
