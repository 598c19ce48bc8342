package dev.statespace.packed;

import dev.statespace.State;
import dev.statespace.internal.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * The object view of a {@link PackedProblem}'s state.
 *
 * @param bits the packed state
 */
public record Packed(long bits) implements State {
  // Written out because linking a record's own methods takes longer than a small search does.

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Packed packed && packed.bits == bits;
  }

  @Override
  public int hashCode() {
    return (int) Hashing.of(bits);
  }
}
