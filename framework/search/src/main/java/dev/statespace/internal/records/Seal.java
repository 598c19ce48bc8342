package dev.statespace.internal.records;

import dev.statespace.ProblemException;
import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows whether a state has been changed. A collection's iterator also shows an element that was
 * added and then removed.
 */
public final class Seal {

  private final Object state;
  private final int hash;
  private final List<Iterator<?>> iterators = new ArrayList<>();
  private final List<Collection<?>> collections = new ArrayList<>();

  /** Seals a state as it is now. */
  public Seal(Object state) {
    this.state = state;
    hash = state.hashCode();
    for (Object part : Parts.nearest(state)) {
      if (part instanceof Collection<?> || part instanceof Map<?, ?>) {
        collections.add(Parts.of(part));
      }
    }
    watch();
  }

  /** Throws if the state is not as it was, or has been otherwise in the meantime. */
  public void requireUnbroken() {
    if (state.hashCode() != hash) {
      throw Records.changed(state);
    }
    for (Iterator<?> iterator : iterators) {
      if (hasNoticed(iterator)) {
        throw new ProblemException(
            "a move changed the state "
                + state
                + ", and then changed it back"
                + "\nA move must copy every array or collection that it changes, the inner ones too.");
      }
    }
    watch();
  }

  private void watch() {
    iterators.clear();
    collections.forEach(collection -> iterators.add(collection.iterator()));
  }

  /** Whether two states are nothing but one and the same list or array, which can be changed. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean shareTheirOnlyList(Object state, Object other) {
    Object only = onlyPartOf(state);
    boolean changeable =
        only instanceof ArrayList<?>
            || only instanceof LinkedList<?>
            || only.getClass() == Arrays.asList().getClass()
            || (only.getClass().isArray()
                && !ValueClass.of(state.getClass()).components().isEmpty());
    return changeable && only == onlyPartOf(other);
  }

  private static Object onlyPartOf(Object state) {
    List<Component> components = ValueClass.of(state.getClass()).components();
    return components.size() == 1
        ? Objects.requireNonNullElse(components.get(0).read(state), state)
        : state;
  }

  private static boolean hasNoticed(Iterator<?> iterator) {
    try {
      iterator.next();
      return false;
    } catch (NoSuchElementException empty) {
      return false;
    } catch (ConcurrentModificationException noticed) {
      return true;
    }
  }

  /**
   * A hash of what a state holds, for one whose own hashCode goes by identity and so shows none.
   */
  public static int contentsOf(Object state) {
    List<@Nullable Object> contents = new ArrayList<>();
    contents.add(state instanceof CharSequence text ? text.toString() : state);
    for (Field field : state.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        try {
          contents.add(field.get(state));
        } catch (IllegalAccessException e) {
          throw new LinkageError("a field that was made accessible is not", e);
        }
      }
    }
    return Arrays.deepHashCode(contents.toArray());
  }
}
