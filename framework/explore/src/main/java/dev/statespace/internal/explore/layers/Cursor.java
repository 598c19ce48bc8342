package dev.statespace.internal.explore.layers;

import java.util.function.Consumer;

/** Distinct packed states in ascending order, read once. */
public interface Cursor extends AutoCloseable {
  /** Moves to the next state. After it has returned false, it is not called again. */
  boolean next();

  /** The state that {@link #next} moved to. It is lent until the next move, and only to read. */
  long[] state();

  @Override
  default void close() {}

  /** Hands over every remaining state, and closes. */
  default void drainTo(Consumer<long[]> sink) {
    try {
      while (next()) {
        sink.accept(state());
      }
    } finally {
      close();
    }
  }

  /** The order of states: word by word, unsigned, over as many words as the first one has. */
  static int compare(long[] first, long[] second) {
    for (int word = 0; word < first.length; word++) {
      if (first[word] != second[word]) {
        return Long.compareUnsigned(first[word], second[word]);
      }
    }
    return 0;
  }
}
