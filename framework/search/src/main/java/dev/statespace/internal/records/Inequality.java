package dev.statespace.internal.records;

import dev.statespace.internal.records.ValueClass.Component;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the part of a state that keeps two copies of it apart. */
final class Inequality {
  private Inequality() {}

  static String explain(Object a, Object b) {
    if (agree(a, b)) {
      return "they are equal now, so a state changed after it was made: keep states immutable";
    }
    return explain(name(a.getClass()), a, b);
  }

  private static String explain(String place, @Nullable Object a, @Nullable Object b) {
    if (a instanceof List<?> first
        && b instanceof List<?> second
        && first.size() == second.size()) {
      for (int i = 0; i < first.size(); i++) {
        if (!agree(first.get(i), second.get(i))) {
          return explain(place + "[" + i + "]", first.get(i), second.get(i));
        }
      }
    }
    if (a == null || b == null || a.getClass() != b.getClass()) {
      return differ(place, a, b);
    }
    for (Component component : ValueClass.of(a.getClass()).components()) {
      Object first = component.read(a);
      Object second = component.read(b);
      if (component.byContent() ? !Objects.deepEquals(first, second) : !agree(first, second)) {
        return explain(place + "." + component.name(), first, second);
      }
    }
    return blame(place, a, b);
  }

  /** The fault is in this value's own class, not in a part of it. */
  private static String blame(String place, Object a, Object b) {
    Class<?> type = a.getClass();
    if (type.isArray()) {
      return place
          + " is an array, and arrays compare by identity: hold a List or a String instead, or"
          + " write equals and hashCode with Arrays.equals and Arrays.hashCode";
    }
    String subject =
        place.equals(name(type)) ? place : name(type) + ", the class of " + place + ",";
    if (a.equals(b)) {
      return subject
          + (inherits(type, "hashCode")
              ? " has equals but no hashCode"
              : " has a hashCode that disagrees with its equals")
          + ": compute hashCode from exactly what equals compares";
    }
    if (inherits(type, "equals", Object.class)) {
      return subject
          + " has no equals(Object), so it compares by identity: make it a record, or write equals"
          + " and hashCode";
    }
    if (type.getClassLoader() != null && a.toString().equals(b.toString())) {
      return subject
          + " has an equals that tells two copies apart: compare arrays with Arrays.equals and"
          + " objects with equals, not ==";
    }
    return differ(place, a, b);
  }

  private static String differ(String place, @Nullable Object a, @Nullable Object b) {
    return place
        + " is "
        + a
        + " once and "
        + b
        + " the next time: successors must depend on the state alone, not on a counter, a random"
        + " number or an object that changes";
  }

  private static boolean agree(@Nullable Object a, @Nullable Object b) {
    return Objects.equals(a, b) && Objects.hashCode(a) == Objects.hashCode(b);
  }

  private static boolean inherits(Class<?> type, String method, Class<?>... parameters) {
    try {
      return type.getMethod(method, parameters).getDeclaringClass() == Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has " + method, e);
    }
  }

  private static String name(Class<?> type) {
    return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
  }
}
