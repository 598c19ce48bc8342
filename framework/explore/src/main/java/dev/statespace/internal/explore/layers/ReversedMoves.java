package dev.statespace.internal.explore.layers;

import java.util.function.Consumer;

/**
 * Predecessors for any problem, from a list of all its moves. A move is a pair of states, the
 * target and then the source, so in sorted order the moves into one state lie together.
 */
public final class ReversedMoves implements WordExpander {
  private final Cursor pairs;
  private final long[] source;
  private boolean hasPair;

  /** Looks predecessors up in the sorted output of {@link #pairs}, in one pass over it. */
  public ReversedMoves(int width, Cursor pairs) {
    this.pairs = pairs;
    this.source = new long[width];
    this.hasPair = pairs.next();
  }

  /** Turns each move of a state into a pair, which is twice as wide as a state. */
  public static WordExpander pairs(WordRules<?> rules) {
    int width = rules.width();
    long[] pair = new long[2 * width];
    WordExpander successors = rules.successors();
    return (state, sink) -> {
      System.arraycopy(state, 0, pair, width, width);
      successors.expand(
          state,
          target -> {
            System.arraycopy(target, 0, pair, 0, width);
            sink.accept(pair);
          });
    };
  }

  @Override
  public void expand(long[] state, Consumer<long[]> sink) {
    for (; hasPair; hasPair = pairs.next()) {
      int order = Cursor.compare(state, pairs.state());
      if (order < 0) {
        return;
      }
      if (order == 0) {
        System.arraycopy(pairs.state(), source.length, source, 0, source.length);
        sink.accept(source);
      }
    }
  }
}
