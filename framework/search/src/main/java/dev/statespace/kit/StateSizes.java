package dev.statespace.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the bytes that holding a state keeps on the heap, as a JVM with compressed references
 * lays them out. The parts that it shares with a start, such as the walls of a board, are free.
 */
public final class StateSizes {
  private static final int HEADER = 12;
  private static final int REFERENCE = 4;
  private static final int HASH_ENTRY = 40;
  private static final int FEW_PARTS = 4;

  /** A class's own bytes, and those of its references that can be read. */
  private record Layout(long bytes, List<Field> references) {}

  private final Map<Class<?>, Layout> layouts = new HashMap<>();

  private final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>());

  private final int levels;

  /**
   * An estimator for one thread.
   *
   * @param starts the states whose parts are free
   * @param levels anything this many references from a state is taken to be shared, as a linked
   *     history is
   */
  public StateSizes(List<?> starts, int levels) {
    this.levels = levels;
    starts.forEach(start -> bytes(start, levels, shared::add));
  }

  /** The bytes of a state, and of its parts that no start has. */
  public long of(Object state) {
    Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>(FEW_PARTS));
    return bytes(state, levels, part -> !shared.contains(part) && counted.add(part));
  }

  /** The bytes of an array. */
  public static long ofArray(long length, int width) {
    return aligned(HEADER + Integer.BYTES + length * width);
  }

  private long bytes(@Nullable Object value, int levels, Predicate<Object> counts) {
    if (value == null || value instanceof Enum<?> || levels == 0 || !counts.test(value)) {
      return 0;
    }
    long bytes = ownBytes(value);
    for (Object part : partsOf(value)) {
      bytes += bytes(part, levels - 1, counts);
    }
    return bytes;
  }

  /** With what the JDK's classes keep out of sight. */
  private long ownBytes(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return ofArray(Array.getLength(value), widthOf(type.getComponentType()));
    }
    long bytes = layouts.computeIfAbsent(type, StateSizes::layoutOf).bytes();
    if (value instanceof String text) {
      return bytes + ofArray(text.length(), 1);
    } else if (value instanceof BitSet bits) {
      return bytes + ofArray(bits.size() / Long.SIZE, Long.BYTES);
    } else if (value instanceof Collection<?> all) {
      return bytes + ofArray(all.size(), all instanceof List ? REFERENCE : HASH_ENTRY);
    }
    return value instanceof Map<?, ?> map ? bytes + ofArray(map.size(), HASH_ENTRY) : bytes;
  }

  private Collection<?> partsOf(Object value) {
    if (value instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (value instanceof Collection<?> all) {
      return all;
    } else if (value instanceof Map<?, ?> map) {
      return Stream.concat(map.keySet().stream(), map.values().stream()).toList();
    }
    List<@Nullable Object> parts = new ArrayList<>();
    for (Field field :
        layouts.computeIfAbsent(value.getClass(), StateSizes::layoutOf).references()) {
      try {
        parts.add(field.get(value));
      } catch (IllegalAccessException e) {
        throw new LinkageError("a field that was made accessible is not", e);
      }
    }
    return parts;
  }

  private static int widthOf(Class<?> type) {
    if (type == long.class || type == double.class) {
      return Long.BYTES;
    } else if (type == byte.class || type == boolean.class) {
      return Byte.BYTES;
    }
    return type == char.class || type == short.class ? Short.BYTES : REFERENCE;
  }

  private static long aligned(long bytes) {
    return (bytes + 7) & -8;
  }

  private static Layout layoutOf(Class<?> type) {
    long bytes = HEADER;
    List<Field> references = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          bytes += widthOf(field.getType());
          if (!field.getType().isPrimitive() && field.trySetAccessible()) {
            references.add(field);
          }
        }
      }
    }
    return new Layout(aligned(bytes), references);
  }
}
