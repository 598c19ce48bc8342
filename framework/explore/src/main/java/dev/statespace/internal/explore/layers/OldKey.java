package dev.statespace.internal.explore.layers;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.Hashing;
import java.util.Random;

/** The key of a work folder of version 1 or 2, whose walk depends on the order of the moves. */
public final class OldKey {
  private final Random random = new Random(0);
  private long hash;
  private long[] position = {};
  private int choices;

  private OldKey() {}

  /** The key of a problem together with what its caller says about it. */
  public static long of(WordRules<?> rules, String identity) {
    for (int width = 1; ; ) {
      try {
        return new OldKey().walk(rules.withWidth(width), identity);
      } catch (WordRules.TooWide state) {
        width = state.width();
      }
    }
  }

  private <S extends State> long walk(WordRules<S> rules, String identity) {
    Problem<S> problem = rules.problem();
    add(Fingerprint.of(identity));
    add(Fingerprint.of(problem.draw(problem.start())));
    add(problem.traits().contains(Trait.TWO_WAY) ? 1 : 0);
    rules.starts().drainTo(start -> add(Hashing.of(start)));
    WordExpander successors = rules.successors();
    long[] start = rules.pack(problem.start());
    for (int step = 0; step < Fingerprint.STEPS; step++) {
      long[] from = choices == 0 ? start : position;
      choices = 0;
      successors.expand(from, this::consider);
      add(successors.goals());
    }
    return hash;
  }

  /** Takes each successor as the next position with equal chance. */
  private void consider(long[] successor) {
    add(Hashing.of(successor));
    if (random.nextInt(++choices) == 0) {
      position = successor.clone();
    }
  }

  private void add(long value) {
    hash = Fingerprint.mix(hash, value);
  }
}
