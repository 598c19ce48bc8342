package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.records.ValueClass.Component;
import java.util.ArrayList;
import java.util.Arrays;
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

  private interface Hasher {
    long hash(Object value);
  }

  private Hashers() {}

  static long hash(Object value) {
    return Hashing.of(unmixed(value));
  }

  /**
   * Whether a value is a list that compares as lists do. Another library's collection may equal the
   * JDK's; one that does not equal a plain copy of itself has an equals of its author's.
   */
  static boolean isPlainList(Object value) {
    return value instanceof List<?> list
        && (list.getClass().getClassLoader() == null || list.equals(new ArrayList<>(list)));
  }

  private static long unmixed(@Nullable Object value) {
    if (value instanceof Integer number) {
      return number; // The commonest element by far, spared the look-up.
    }
    return value == null ? SEED : BY_CLASS.get(value.getClass()).hash(value);
  }

  private static long combine(long hash, long next) {
    return (Long.rotateLeft(hash, 29) + next) * MULTIPLIER;
  }

  private static Hasher choose(Class<?> type) {
    List<Component> components = ValueClass.of(type).components();
    if (!components.isEmpty()) {
      return value -> ofComponents(components, value);
    }
    if (type == String.class) {
      return value -> ofText((String) value);
    }
    if (type == Long.class) {
      return value -> (Long) value;
    }
    if (Enum.class.isAssignableFrom(type)) {
      return value -> BitField.ordinal(0, (Enum<?>) value); // The same in every run.
    }
    boolean jdk = type.getClassLoader() == null;
    if (List.class.isAssignableFrom(type)) {
      return value -> isPlainList(value) ? ofList((List<?>) value) : value.hashCode();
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

  private static long ofComponents(List<Component> components, Object owner) {
    long hash = SEED;
    for (Component component : components) {
      Object value = component.read(owner);
      boolean deep = component.byContent();
      hash = combine(hash, deep ? Arrays.deepHashCode(new Object[] {value}) : unmixed(value));
    }
    return hash;
  }

  private static long ofText(String text) {
    long hash = SEED;
    for (int i = 0; i < text.length(); i++) {
      hash = combine(hash, text.charAt(i));
    }
    return hash;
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
