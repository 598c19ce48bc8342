package dev.statespace.internal.records;

import dev.statespace.internal.records.ValueClass.Component;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for signs that a program could tell a state from one made of equal parts, and so needs its
 * own objects back. It goes by the start, since equal states must all be stored in the same way.
 */
final class Originals {
  private static final int MAX_NESTING = 8;

  private static final ClassValue<Nest> NESTS =
      new ClassValue<>() {
        @Override
        protected Nest computeValue(Class<?> host) {
          return Nest.of(host);
        }
      };

  private final Set<Class<?>> parts = new LinkedHashSet<>();
  private @Nullable Class<?> loose;

  private Originals() {}

  /** Why the states like a start must stay the objects that they are, under a class's rules. */
  static Optional<String> whyNeeded(Object start, Class<?> rules) {
    Originals found = new Originals();
    found.visit(start, 0, false);
    if (found.loose != null) {
      return Optional.of(found.loose.getTypeName() + " may hold more than its equals compares");
    }
    Set<Class<?>> authors = new HashSet<>(found.parts);
    authors.add(rules);
    authors.add(start.getClass());
    for (Class<?> host : hostsAround(authors)) {
      for (Class<?> compared : NESTS.get(host).compared()) {
        for (Class<?> part : found.parts) {
          if (compared.isAssignableFrom(part)) {
            return Optional.of(part.getTypeName() + " is compared with == in " + host.getName());
          }
        }
      }
    }
    return Optional.empty();
  }

  /** States can share a part only if they have another in which to differ. */
  private void visit(@Nullable Object value, int nesting, boolean shared) {
    if (value == null || nesting > MAX_NESTING) {
      return;
    }
    Class<?> type = Codec.classOf(value);
    note(type);
    if (shared && isLoose(value)) {
      loose = type;
    }
    List<Component> components = ValueClass.of(type).components();
    for (Component component : components) {
      for (Class<?> declared : component.mentions()) {
        note(declared);
      }
      if (!component.type().isPrimitive()) {
        visit(component.read(value), nesting + 1, shared || components.size() > 1);
      }
    }
    for (Object element : elements(value)) {
      visit(element, nesting + 1, shared);
    }
  }

  /** Only what would be copied matters, and an enum or a small box never is. */
  private void note(Class<?> type) {
    if (type == String.class
        || List.class.isAssignableFrom(type)
        || ValueClass.of(type).isTransparent()) {
      parts.add(type);
    }
  }

  private static Collection<?> elements(Object value) {
    if (value instanceof Object[] array) {
      return Arrays.asList(array);
    }
    if (value instanceof Map<?, ?> map) {
      return map.values();
    }
    return value instanceof Collection<?> collection ? collection : List.of();
  }

  /** Whether an equal value from another state might differ, in its order or in an extra field. */
  private static boolean isLoose(Object value) {
    Class<?> type = value.getClass();
    if (type.getClassLoader() == null || value instanceof Collection || value instanceof Map) {
      return value instanceof LinkedHashSet
          || value instanceof LinkedHashMap
          || (value instanceof SortedSet<?> set && set.comparator() != null)
          || (value instanceof SortedMap<?, ?> map && map.comparator() != null);
    }
    ValueClass known = ValueClass.of(type);
    if (known.isTransparent() || !known.components().isEmpty()) {
      return false;
    }
    try {
      return type.getMethod("equals", Object.class).getDeclaringClass().getClassLoader() != null;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("equals", e);
    }
  }

  private static Set<Class<?>> hostsAround(Set<Class<?>> authors) {
    Set<Class<?>> hosts = new HashSet<>();
    for (Class<?> author : authors) {
      if (author.getClassLoader() != null) {
        hosts.add(author.getNestHost());
        hosts.addAll(NESTS.get(author.getNestHost()).neighbours());
      }
    }
    return hosts;
  }
}
