package dev.statespace.internal;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A value for each class, which keeps no class loader alive. A {@link ClassValue} alone would:
 * through a class of the JDK, its values would hold this library's loader for ever (JDK-8136353).
 *
 * @param <T> the type of the values
 */
public abstract class PerClass<T> {
  /** For the classes that live at least as long as this library does. */
  private final Map<Class<?>, T> lasting = new ConcurrentHashMap<>();

  private final ClassValue<T> passing =
      new ClassValue<>() {
        @Override
        protected T computeValue(Class<?> type) {
          return compute(type);
        }
      };

  /** Makes a class's value. Of two that are made at once, one is kept. */
  protected abstract T compute(Class<?> type);

  /** A class's value. */
  public final T get(Class<?> type) {
    T known = lasting.get(type);
    if (known != null) {
      return known;
    }
    if (type.isHidden() || !outlivesThisLibrary(type.getClassLoader())) {
      return passing.get(type);
    }
    T made = compute(type);
    return Objects.requireNonNullElse(lasting.putIfAbsent(type, made), made);
  }

  private static boolean outlivesThisLibrary(@Nullable ClassLoader loader) {
    ClassLoader own = PerClass.class.getClassLoader();
    while (own != loader && own != null) {
      own = own.getParent();
    }
    return own == loader;
  }
}
