package dev.statespace.pattern;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.LimitException;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.pattern.Abstraction;
import dev.statespace.internal.pattern.GoalDistances;
import dev.statespace.internal.pattern.Tables;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedReversible;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;

/**
 * The exact cost to the goal from every state of an <em>abstraction</em>: a simpler problem, such
 * as the same puzzle with some pieces taken away or made alike (Culberson and Schaeffer, 1998).
 *
 * <pre>{@code
 * var eightDiscs = PatternDatabase.of("hanoi-8", new Hanoi(8), batch);
 * var smallest = eightDiscs.packedHeuristic(state -> state & 0xFFFF);
 * }</pre>
 *
 * <p>Each real state has a <em>pattern</em>, which is a state of the abstraction. A goal's pattern
 * must be a goal, and a real move must either keep the pattern or be a move of the abstraction that
 * costs no more. The table is then an admissible and consistent heuristic.
 *
 * <p>The table is built by a search backward from the abstraction's goals. It is immutable and safe
 * to use from several threads. One from {@code of} lasts as long as the batch, which shares it
 * among abstractions of one name and class whose {@link Reversible#goalKey()} is equal. One from
 * {@code stored} is also kept in the batch's {@linkplain Batch#cache() cache}, for later runs.
 *
 * <p>A table that would pass {@link Batch#maxMemory()} is refused with a {@link LimitException},
 * which a search reports as its limit on memory.
 */
public final class PatternDatabase {
  private final GoalDistances distances;

  private PatternDatabase(GoalDistances distances) {
    this.distances = distances;
  }

  /**
   * The table of a packed abstraction, whose patterns are its packed states. A {@link DenseProblem}
   * with whole distances below 255 takes one byte a state, and is built on all the batch's threads
   * if it declares {@link Trait#THREAD_SAFE}.
   *
   * @param name what progress lines call it
   * @throws LimitException if this thread is interrupted; its flag stays set
   * @throws ProblemException if the abstraction gives an illegal cost or index
   */
  public static PatternDatabase of(String name, PackedReversible abstraction, Batch batch) {
    return new PatternDatabase(Tables.inBatch(Abstraction.of(name, abstraction), batch));
  }

  /**
   * The table of an abstraction whose states are objects. Its patterns are their numbers.
   *
   * @param name what progress lines call it
   * @param number a different number for each state
   * @throws LimitException if this thread is interrupted; its flag stays set
   * @throws ProblemException if the abstraction gives an illegal cost, or two states share a number
   */
  public static <A extends State> PatternDatabase of(
      String name, Reversible<A> abstraction, ToLongFunction<A> number, Batch batch) {
    return new PatternDatabase(Tables.inBatch(Abstraction.of(name, abstraction, number), batch));
  }

  /**
   * As {@link #of(String, PackedReversible, Batch)}, but built once for all runs.
   *
   * @param identity with the name, all that tells this table from another: every argument of the
   *     abstraction, and a version that you raise when you change its rules or its index. A table
   *     stored under the same words is trusted.
   */
  public static PatternDatabase stored(
      String name, String identity, PackedReversible abstraction, Batch batch) {
    return new PatternDatabase(Tables.stored(Abstraction.of(name, abstraction), identity, batch));
  }

  /**
   * As {@link #of(String, Reversible, ToLongFunction, Batch)}, but built once for all runs.
   *
   * @param identity as for {@link #stored(String, String, PackedReversible, Batch)}
   * @param number a different number for each state, the same in every run
   */
  public static <A extends State> PatternDatabase stored(
      String name,
      String identity,
      Reversible<A> abstraction,
      ToLongFunction<A> number,
      Batch batch) {
    return new PatternDatabase(
        Tables.stored(Abstraction.of(name, abstraction, number), identity, batch));
  }

  /** The cost from a pattern to the abstraction's nearest goal; infinite if it reaches none. */
  public double distance(long pattern) {
    return distances.of(pattern);
  }

  /** The table as a heuristic, given the pattern of each real state. */
  public <S extends State> Heuristic<S> heuristic(ToLongFunction<S> patternOf) {
    return Heuristic.consistent(state -> distance(patternOf.applyAsLong(state)));
  }

  /** The table as a heuristic for a packed problem, given the pattern of each real state. */
  public PackedHeuristic packedHeuristic(LongUnaryOperator patternOf) {
    return PackedHeuristic.consistent(state -> distance(patternOf.applyAsLong(state)));
  }
}
