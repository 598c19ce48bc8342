package dev.statespace.packed;

import dev.statespace.State;
import dev.statespace.internal.Hashing;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The object view of a {@link WideProblem}'s state. */
public final class Wide implements State {
  private final long[] words;

  /** Copies the words. */
  public Wide(long... words) {
    this.words = words.clone();
  }

  /** A copy of the packed state. */
  public long[] words() {
    return words.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Wide wide && Arrays.equals(words, wide.words);
  }

  @Override
  public int hashCode() {
    return (int) Hashing.of(words);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    for (long word : words) {
      text.add("0x" + Long.toHexString(word));
    }
    return text.toString();
  }
}
