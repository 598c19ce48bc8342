package dev.statespace.cli.solve;

import dev.statespace.OptimalSolutions;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * An instance's optimal solutions, and how much of them to print.
 *
 * @param task the instance
 * @param all the solutions
 * @param wanted whether to count them, and how many to list
 */
record Enumeration(Task task, OptimalSolutions<?> all, Wanted wanted) {
  SearchResult<?> result() {
    return all.result();
  }

  /** A {@link BigInteger}, or the words "infinitely many"; nothing if a limit left it unknown. */
  Optional<Object> count() {
    if (result() instanceof SearchResult.LimitReached<?>
        || (result() instanceof SearchResult.NoneWithinBound<?> none
            && task.mayHaveDearerSolution(none))) {
      return Optional.empty();
    }
    Optional<BigInteger> count = all.count();
    return Optional.of(count.isPresent() ? count.get() : "infinitely many");
  }

  /** Whether {@link #list} has anything to give. */
  boolean hasList() {
    return wanted.listed() > 0 && result() instanceof SearchResult.Solved<?>;
  }

  /** Hands over each solution, numbered from 1, as it is found. An interrupt ends the list. */
  void list(ObjLongConsumer<Solution<?>> receiver) {
    Iterator<? extends Solution<?>> solutions = all.stream().limit(wanted.listed()).iterator();
    long number = 0;
    while (!Thread.currentThread().isInterrupted() && solutions.hasNext()) {
      receiver.accept(solutions.next(), ++number);
    }
  }
}
