package dev.statespace.internal.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks what a value's equals compares. */
final class Parts {
  private static final int MOST = 64;

  private Parts() {}

  /** A value and the parts that are nearest to it, breadth first and up to a limit. */
  static List<Object> nearest(Object value) {
    List<Object> parts = new ArrayList<>(List.of(value));
    for (int next = 0; next < parts.size(); next++) {
      Iterator<?> inner = of(parts.get(next)).iterator();
      while (inner.hasNext() && parts.size() < MOST) {
        Optional.ofNullable(inner.next()).ifPresent(parts::add);
      }
    }
    return parts;
  }

  /**
   * A collection itself, a map's values, an array's elements, or the components of anything else.
   */
  static Collection<?> of(Object value) {
    if (value instanceof Collection<?> collection) {
      return collection;
    } else if (value instanceof Map<?, ?> map) {
      return map.values();
    } else if (value instanceof Object[] array) {
      return Arrays.asList(array);
    }
    List<@Nullable Object> parts = new ArrayList<>();
    for (ValueClass.Component component : ValueClass.of(value.getClass()).components()) {
      if (component.byContent() || !component.type().isArray()) {
        parts.add(component.read(value));
      }
    }
    return parts;
  }

  /** Whether it is a map in order of access, as a copy of it shows. */
  @SuppressWarnings({"ReferenceEquality", "ReturnValueIgnored"})
  static boolean isChangedByReading(Object part) {
    if (!(part instanceof LinkedHashMap<?, ?> map) || map.size() < 2) {
      return false;
    }
    Map<?, ?> copy = (Map<?, ?>) map.clone();
    Object first = copy.keySet().iterator().next();
    copy.get(first);
    return copy.keySet().iterator().next() != first;
  }
}
