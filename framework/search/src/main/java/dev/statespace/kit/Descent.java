package dev.statespace.kit;

import dev.statespace.State;

/**
 * A depth-first walk, in passes, through the states whose g + h is within a bound. It keeps the
 * stack, so a path may be of any length and a pass can pause, and it shares a pass among threads.
 */
public interface Descent {
  /** Starts a pass at the starts. */
  void begin(double bound);

  /** Goes on with the pass. False if it had to pause. */
  boolean finish();

  /** Whether a solution has ended the search: any will do, or it is as good as the proven bound. */
  boolean hasSettled();

  /** The pass's bound, which is no higher than what is wanted. */
  double bound();

  /** The lowest g + h that was over the bound; infinite if none was. */
  double lowestCut();

  /** The states expanded in this pass. */
  long expanded();

  /** Decides what becomes of each state. It may be called from several threads. */
  @FunctionalInterface
  interface Visitor {
    /** Calls at most one of {@link Step#offer} and {@link Step#visitChildren}, as its last act. */
    void visit(Step step);
  }

  /** A state within the bound, at the end of the present path. */
  interface Step {
    /** The state. */
    State state();

    /** g: what the path costs, or its number of moves. */
    double cost();

    /** Whether the state is a goal. */
    boolean isGoal();

    /** Offers the path as a solution. The pass then looks only for better ones. */
    void offer();

    /** Has the visitor visit each child whose g + h is within the bound, now or in its turn. */
    void visitChildren();
  }

  /** Whether to keep a transposition table. */
  enum Table {
    /** Unless the problem declares few transpositions, and for as long as it pays. */
    AUTO,
    ON,
    OFF
  }

  /** What a pass bounds, and what it does at a goal. */
  enum Style {
    /** It ends at the first goal. */
    FIRST_GOAL,
    /** It is one of a series with a rising bound on moves. */
    COUNTING_MOVES,
    /** It is one of a series with a rising bound on g + h. */
    DEEPENING,
    /** It is the only one, and each goal lowers its bound on g + h. */
    BRANCH_AND_BOUND;

    /** Whether its passes are a series. */
    public boolean deepens() {
      return this == COUNTING_MOVES || this == DEEPENING;
    }
  }
}
