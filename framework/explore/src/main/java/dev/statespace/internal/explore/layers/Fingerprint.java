package dev.statespace.internal.explore.layers;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.Hashing;
import java.util.Random;

/**
 * A hash that tells one problem from another across processes. It covers the picture of the start,
 * which shows the board, and the moves along a fixed random walk, which show the rules and the
 * packing. A change to the rules that the walk never meets goes unnoticed.
 */
public final class Fingerprint {
  private static final int STEPS = 2000;

  private final Random random = new Random(0);
  private long hash;
  private long[] position = {};
  private int choices;

  private Fingerprint() {}

  /** The fingerprint of a problem together with what its caller says about it. */
  public static <S extends State> long of(WordRules<S> rules, String identity) {
    Problem<S> problem = rules.problem();
    Fingerprint print = new Fingerprint();
    print.add(of(identity));
    print.add(of(problem.draw(problem.start())));
    print.add(problem.traits().contains(Trait.TWO_WAY) ? 1 : 0);
    rules.starts().drainTo(start -> print.add(Hashing.of(start)));
    print.walk(rules.successors(), rules.pack(problem.start()));
    return print.hash;
  }

  /** The fingerprint of a text. */
  public static long of(String text) {
    Fingerprint print = new Fingerprint();
    text.chars().forEach(print::add);
    return print.hash;
  }

  private void walk(Expander successors, long[] start) {
    for (int step = 0; step < STEPS; step++) {
      long[] from = choices == 0 ? start : position;
      choices = 0;
      successors.expand(from, this::consider);
      add(successors.goals());
    }
  }

  /** Takes each successor as the next position with equal chance. */
  private void consider(long[] successor) {
    add(Hashing.of(successor));
    if (random.nextInt(++choices) == 0) {
      position = successor.clone();
    }
  }

  private void add(long value) {
    hash = Hashing.of(hash + value) + 1;
  }
}
