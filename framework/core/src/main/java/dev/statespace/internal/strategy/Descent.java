package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.engine.Algorithm;
import dev.statespace.internal.engine.Plan;
import dev.statespace.internal.engine.Run;

/**
 * One of the depth-first strategies, with its way of handling states that it meets again.
 *
 * @param style which strategy it is
 * @param repeats what it does about repeated states now
 * @param adapts whether it may change that as it learns about the problem
 */
record Descent(Style style, Repeats repeats, boolean adapts) implements Plan {
  /** What is bounded, and what happens at a goal. */
  enum Style {
    /** One pass, to the first goal. */
    DFS,
    /** Passes with a rising bound on moves. */
    IDDFS,
    /** Passes with a rising bound on g + h. */
    IDASTAR,
    /** One pass, in which each goal lowers the bound on g + h. */
    DFBNB
  }

  /** What is done about a state that was met before. */
  enum Repeats {
    /** Nothing, beyond never undoing the last move. */
    IGNORED,
    /** It is skipped if it is on the current path. */
    ON_PATH,
    /** It is skipped unless this is the cheapest path to it. */
    TABLE
  }

  /** The user's choice of a transposition table. */
  enum Table {
    AUTO,
    ON,
    OFF
  }

  /** The plan for a problem: no table if it declares few transpositions, unless the user says. */
  static Descent of(Run<?> run, Style style, Table table) {
    boolean few = run.has(Trait.FEW_TRANSPOSITIONS);
    Repeats repeats =
        switch (table) {
          case ON -> Repeats.TABLE;
          case OFF -> few ? Repeats.IGNORED : Repeats.ON_PATH;
          case AUTO -> few ? Repeats.IGNORED : Repeats.TABLE;
        };
    return new Descent(style, repeats, table == Table.AUTO);
  }

  boolean deepens() {
    return style == Style.IDDFS || style == Style.IDASTAR;
  }

  boolean usesHeuristic() {
    return style == Style.IDASTAR || style == Style.DFBNB;
  }

  /** The plan once ignoring repeats has proved costly, or endless. */
  Descent wary() {
    return new Descent(style, adapts ? Repeats.TABLE : Repeats.ON_PATH, adapts);
  }

  /** The plan once the table has filled memory. */
  Descent withoutTable() {
    return new Descent(style, Repeats.ON_PATH, false);
  }

  @Override
  public <S extends State> Algorithm<S> begin(Run<S> run) {
    return new DepthFirst<>(run, this);
  }
}
