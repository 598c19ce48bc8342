package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.records.PlainRecord.Component;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hashes plain records and collections by what is in them. Their own hashes are sums with small
 * factors, which give the four million cells of a 2000 × 2000 grid only 64,000 values.
 */
final class Hashers {
  private static final long SEED = 0x2545F4914F6CDD1DL;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private static final ClassValue<Hasher> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Hasher computeValue(Class<?> type) {
          return choose(type);
        }
      };

  private Hashers() {}

  static long hash(Object value) {
    return Hashing.of(unmixed(value));
  }

  static long unmixed(@Nullable Object value) {
    if (value instanceof Integer number) {
      return number; // The commonest element by far, spared the look-up.
    }
    return value == null ? SEED : BY_CLASS.get(value.getClass()).hash(value);
  }

  static long combine(long hash, long next) {
    return (Long.rotateLeft(hash, 29) + next) * MULTIPLIER;
  }

  private static Hasher choose(Class<?> type) {
    PlainRecord plain = PlainRecord.of(type).orElse(null);
    if (plain != null) {
      return ofRecord(type, plain);
    }
    if (type == Long.class) {
      return value -> (Long) value;
    }
    if (Enum.class.isAssignableFrom(type)) {
      return value -> BitField.ordinal((Enum<?>) value); // The same in every run.
    }
    // Another library's collection may equal the JDK's, and must then hash alike. One that does not
    // equal a plain copy of itself has an equals of its author's.
    boolean jdk = type.getClassLoader() == null;
    if (List.class.isAssignableFrom(type)) {
      return value ->
          value instanceof List<?> list && (jdk || list.equals(new ArrayList<>(list)))
              ? ofList(list)
              : value.hashCode();
    }
    if (Set.class.isAssignableFrom(type)) {
      return value ->
          value instanceof Set<?> set && (jdk || set.equals(new HashSet<>(set)))
              ? ofSet(set)
              : value.hashCode();
    }
    if (Map.class.isAssignableFrom(type)) {
      return value ->
          value instanceof Map<?, ?> map && (jdk || map.equals(new HashMap<>(map)))
              ? ofMap(map)
              : value.hashCode();
    }
    return Object::hashCode;
  }

  private static Hasher ofRecord(Class<?> type, PlainRecord plain) {
    MethodHandle combine =
        Handles.method(Hashers.class, "combine", long.class, long.class, long.class);
    MethodHandle hash = Handles.always(type, SEED);
    for (Component component : plain.components()) {
      MethodHandle part = MethodHandles.filterReturnValue(component.getter(), asLong(component));
      hash = Handles.fanOut(type, combine, hash, part);
    }
    return (Hasher)
        Handles.specialise(
            HasherTemplate.class, hash.asType(MethodType.methodType(long.class, Object.class)));
  }

  private static MethodHandle asLong(Component component) {
    Class<?> type = component.type();
    MethodHandle handle;
    if (type == float.class || type == double.class) {
      handle = Handles.method(Double.class, "doubleToLongBits", long.class, double.class);
    } else if (type.isPrimitive()) {
      handle = MethodHandles.identity(long.class);
    } else {
      handle = Handles.method(Hashers.class, "unmixed", long.class, Object.class);
    }
    return MethodHandles.explicitCastArguments(handle, MethodType.methodType(long.class, type));
  }

  private static long ofList(List<?> list) {
    List<?> indexed = list instanceof RandomAccess ? list : new ArrayList<>(list);
    long hash = SEED;
    for (int i = 0, size = indexed.size(); i < size; i++) {
      hash = combine(hash, unmixed(indexed.get(i)));
    }
    return Hashing.of(hash);
  }

  private static long ofSet(Set<?> set) {
    long sum = 0;
    for (Object element : set) {
      sum += Hashing.of(unmixed(element) + SEED);
    }
    return sum;
  }

  private static long ofMap(Map<?, ?> map) {
    long sum = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      sum += Hashing.of(combine(combine(SEED, unmixed(entry.getKey())), unmixed(entry.getValue())));
    }
    return sum;
  }
}
