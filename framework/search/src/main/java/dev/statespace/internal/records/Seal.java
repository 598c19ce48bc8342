package dev.statespace.internal.records;

import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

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
      if ((part instanceof Collection<?> || part instanceof Map<?, ?>)
          && !Parts.isChangedByReading(part)) {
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
        throw Records.changedBack(state);
      }
    }
    watch();
  }

  private void watch() {
    iterators.clear();
    collections.forEach(collection -> iterators.add(collection.iterator()));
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
}
