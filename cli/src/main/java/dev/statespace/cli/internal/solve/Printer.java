package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.SearchResult;
import java.math.BigInteger;
import java.util.Optional;

/** One of the formats of {@code solve}. */
interface Printer {
  /** Prints how an instance's search ended. */
  void result(Task task, SearchResult<?> result);

  /** Prints the number of an instance's optimal solutions, or lists them. */
  void optimalSolutions(Task task, Enumeration solutions);

  /** Prints an instance's best solutions, or its best way to each goal. */
  void ranking(Task task, RankedSolutions ranking);

  /** Prints a solution, or how the search ended and how near it came. */
  void closest(Task task, Closest<?> closest);

  /** Prints the number of an instance's paths, unless a limit left it unknown. */
  void pathCount(Task task, Optional<BigInteger> count);
}
