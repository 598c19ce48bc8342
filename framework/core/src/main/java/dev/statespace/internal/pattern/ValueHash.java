package dev.statespace.internal.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.Hashing;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A hash of an object and all that it holds, the same in every run, which {@code hashCode} is not.
 * The classes that it meets on the way go to a {@link CodeHash}.
 */
final class ValueHash {
  private static final int MAX_DEPTH = 200;

  private final CodeHash code;
  private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>();
  private int depth;

  ValueHash(CodeHash code) {
    this.code = code;
  }

  long of(@Nullable Object value) throws Unreadable {
    if (value == null) {
      return 0;
    }
    if (isPlain(value)) {
      return CodeHash.of(value.toString().getBytes(UTF_8));
    }
    // Until its hash is done, a cycle back to this object finds the order in which it was met.
    Long hash = known.putIfAbsent(value, (long) known.size());
    if (hash == null) {
      if (++depth > MAX_DEPTH) {
        throw new Unreadable(value.getClass());
      }
      hash = Hashing.of(ofParts(value) + 1);
      depth--;
      known.put(value, hash);
    }
    return hash;
  }

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof BitSet
        || (value instanceof Number && isFromJdk(value.getClass()));
  }

  private static boolean isFromJdk(Class<?> type) {
    return type.getClassLoader() == null;
  }

  private long ofParts(Object value) throws Unreadable {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return ofArray(value);
    }
    code.add(type);
    if (value instanceof Enum<?> constant) {
      return of(constant.name());
    }
    return isFromJdk(type) ? ofContainer(value) : ofFields(value);
  }

  private long ofContainer(Object value) throws Unreadable {
    if (value instanceof Set<?> set) {
      long sum = 0;
      for (Object element : set) {
        sum += of(element);
      }
      return sum;
    }
    if (value instanceof Map<?, ?> map) {
      long sum = 0;
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        sum += Hashing.of(new long[] {of(entry.getKey()), of(entry.getValue())});
      }
      return sum;
    }
    if (value instanceof Collection<?> collection) {
      return ofArray(collection.toArray());
    }
    if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    }
    throw new Unreadable(value.getClass());
  }

  private long ofArray(Object array) throws Unreadable {
    if (array instanceof byte[] bytes) {
      return CodeHash.of(bytes);
    }
    int length = Array.getLength(array);
    long hash = length;
    for (int i = 0; i < length; i++) {
      hash = Hashing.of(hash + of(Array.get(array, i)));
    }
    return hash;
  }

  private long ofFields(Object value) throws Unreadable {
    long hash = value.getClass().isHidden() ? 0 : of(value.getClass().getName());
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          hash = Hashing.of(hash + of(read(field, value)));
        }
      }
    }
    return hash;
  }

  private static @Nullable Object read(Field field, Object owner) throws Unreadable {
    try {
      field.trySetAccessible();
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new Unreadable(owner.getClass(), e);
    }
  }
}
