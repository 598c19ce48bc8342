package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.internal.PerClass;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.records.ValueClass;
import dev.statespace.kit.StateSizes;
import dev.statespace.packed.Packed;
import dev.statespace.packed.Wide;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes out what is inside a state, arrays too, which its own toString may hide. */
final class Snapshot {
  private static final int MAX_FIELD_LENGTH = 2000;
  private static final int MAX_DEPTH = 8;

  private static final PerClass<List<Field>> FIELDS =
      new PerClass<>() {
        @Override
        protected List<Field> compute(Class<?> type) {
          return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
              .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
              .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
              .filter(Field::trySetAccessible)
              .toList();
        }
      };

  private final StringBuilder text = new StringBuilder();

  private final boolean opensObjects;
  private int limit;

  private Snapshot(State state, boolean opensObjects) {
    this.opensObjects = opensObjects;
    appendFields(state, 0);
  }

  static String of(State state) {
    return new Snapshot(state, false).text.toString();
  }

  /** The same, with the fields of each object that the state holds, caches included. */
  static String contents(State state) {
    return new Snapshot(state, true).text.toString();
  }

  /** Whether the state's class leaves no room for a wrong equals or for a change. */
  static boolean isPureValue(State state) {
    return state instanceof Packed || state instanceof Wide || isFlat(state.getClass(), 0);
  }

  private static boolean isFlat(Class<?> type, int depth) {
    if (type.isPrimitive() || Enum.class.isAssignableFrom(type)) {
      return true;
    }
    ValueClass value = ValueClass.of(type);
    return type.isRecord()
        && value.isTransparent()
        && depth <= MAX_DEPTH
        && value.components().stream().allMatch(part -> isFlat(part.type(), depth + 1));
  }

  /** A number that changes when the state does. */
  static long fingerprint(State state) {
    if (isPureValue(state)) {
      return 0;
    }
    // A class with its own hashCode says what matters in it: its other fields may be caches.
    boolean lookInside = state instanceof Record || goesByIdentity(state);
    return Records.hash(state) + (lookInside ? of(state) : state.toString()).hashCode();
  }

  /** Roughly the memory of the parts of a state that its parent does not hold too. */
  static long bytesNotShared(State state, State parent) {
    return new StateSizes(List.of(parent), MAX_DEPTH).of(state);
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " was made accessible", e);
    }
  }

  private static boolean goesByIdentity(Object value) {
    return value.hashCode() == System.identityHashCode(value);
  }

  private void append(@Nullable Object value, int depth) {
    if (value == null) {
      text.append("null");
    } else if (depth > MAX_DEPTH || text.length() > limit) {
      text.append("...");
    } else if (value instanceof Record) {
      appendFields(value, depth);
    } else if (value.getClass().isArray()) {
      IntStream indexes = IntStream.range(0, Array.getLength(value));
      appendAll(indexes.mapToObj(i -> Array.get(value, i)).iterator(), depth);
    } else if (value instanceof Collection<?> elements) {
      appendAll(elements.iterator(), depth);
    } else if (opensObjects
        && !(value instanceof Enum)
        && !FIELDS.get(value.getClass()).isEmpty()) {
      appendFields(value, depth);
    } else if (value instanceof Enum || value instanceof CharSequence || !goesByIdentity(value)) {
      text.append(value);
    } else {
      // Probably the board or the level, which all states share.
      text.append(value instanceof Number ? value : value.getClass().getSimpleName());
    }
  }

  private void appendAll(Iterator<?> elements, int depth) {
    text.append('[');
    while (elements.hasNext() && text.length() <= limit) {
      append(elements.next(), depth + 1);
      text.append(elements.hasNext() ? ", " : "");
    }
    text.append(']');
  }

  private void appendFields(Object owner, int depth) {
    text.append(owner.getClass().getSimpleName()).append('[');
    String separator = "";
    for (Field field : FIELDS.get(owner.getClass())) {
      text.append(separator).append(field.getName()).append('=');
      limit = depth == 0 ? text.length() + MAX_FIELD_LENGTH : limit;
      append(read(field, owner), depth + 1);
      separator = ", ";
    }
    text.append(']');
  }
}
