package dev.statespace.internal.pattern;

import dev.statespace.internal.Hashing;
import dev.statespace.packed.DenseProblem;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * A number that changes when an abstraction's rules do, with no help from its author. It covers the
 * name, the compiled code, the data that the code works on, and a sample of the moves, which may
 * notice what the others cannot see, such as a system property.
 */
final class RulesKey {
  private static final int SAMPLED_STATES = 1000;

  private RulesKey() {}

  /** The key, or nothing if some of the code or the data cannot be read. */
  static OptionalLong of(Abstraction abstraction) {
    CodeHash code = new CodeHash();
    try {
      code.add(abstraction.rules.getClass());
      long data = new ValueHash(code).of(List.of(abstraction.name, abstraction.settings()));
      long size = abstraction.dense().map(DenseProblem::indexSize).orElse(0L);
      return OptionalLong.of(Hashing.of(new long[] {code.value(), data, size, walk(abstraction)}));
    } catch (Unreadable unreadable) {
      return OptionalLong.empty();
    }
  }

  /** Hashes the goals and a random walk back from them, whatever order they are listed in. */
  private static long walk(Abstraction abstraction) {
    long[] goals = abstraction.goals();
    Arrays.sort(goals);
    long hash = Hashing.of(goals);
    Optional<DenseProblem> dense = abstraction.dense();
    TreeMap<Long, Long> previous = new TreeMap<>();
    for (int step = 0; step < SAMPLED_STATES && goals.length > 0; step++) {
      long state =
          previous.isEmpty() ? goals[step % goals.length] : previous.firstEntry().getValue();
      long salt = Hashing.of(hash + (dense.isPresent() ? dense.get().index(state) : 0) + step);
      previous.clear();
      abstraction.predecessors(
          state,
          (from, move, cost) ->
              previous.put(
                  Hashing.of(new long[] {salt, from, Double.doubleToLongBits(cost)}), from));
      hash = salt;
      for (long moveHash : previous.keySet()) {
        hash += moveHash;
      }
    }
    return hash;
  }
}
