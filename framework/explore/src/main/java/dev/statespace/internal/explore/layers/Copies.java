package dev.statespace.internal.explore.layers;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.space.Faults;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideProblem;
import java.util.Arrays;
import java.util.Optional;

/** Turns a problem's states into rows of words, and rows into copies. Any thread may use it. */
public final class Copies<S extends State> {
  final Problem<S> problem;

  /** Whether the states are words already, so that a copy is as good as its original. */
  final boolean areWords;

  private final ThreadLocal<StoredStates> stored;

  Copies(Problem<S> problem) {
    this.problem = problem;
    areWords = problem instanceof PackedProblem || problem instanceof WideProblem;
    stored = ThreadLocal.withInitial(() -> new StoredStates(problem.start()));
  }

  /** The words of a packed or a wide state. */
  public static long[] wordsOf(State state) {
    return state instanceof Packed packed ? new long[] {packed.bits()} : ((Wide) state).words();
  }

  /** A state's row, with no padding. */
  long[] rowOf(S state) {
    try {
      return areWords ? wordsOf(state) : stored.get().pack(state);
    } catch (Unstorable why) {
      throw refusal(why.reason, Faults.at(problem, state));
    }
  }

  /** A copy that is known to have this row. */
  S copyOf(long[] row) {
    S copy = unverifiedCopyOf(row);
    if (!hasRow(copy, row)) {
      unpack(row, Constructors.Mode.STRICT);
      throw refusal("a constructor changes its arguments", Faults.at(problem, copy));
    }
    return copy;
  }

  /** A copy for a caller that will {@link #requireUnchanged} it. */
  @SuppressWarnings("unchecked") // The problem's kind fixes S.
  S unverifiedCopyOf(long[] row) {
    if (areWords) {
      return (S) (problem instanceof PackedProblem ? new Packed(row[0]) : new Wide(row));
    }
    return unpack(row, Constructors.Mode.PLAIN);
  }

  /** A copy whose lists refuse to change, unless it is flat or its constructors take no such. */
  @SuppressWarnings("unchecked") // The row is a state's.
  Optional<S> frozenCopyOf(long[] row) {
    try {
      return areWords || row[0] >= 0
          ? Optional.empty()
          : Optional.of((S) stored.get().unpack(row, Constructors.Mode.FROZEN));
    } catch (Unstorable | ArrayStoreException needsAnArrayList) {
      return Optional.empty();
    }
  }

  /** Throws unless a state still has the row that it had, or that it was made from. */
  void requireUnchanged(S state, long[] row) {
    if (!hasRow(state, row)) {
      copyOf(row); // A constructor may be to blame.
      throw Records.changed(state);
    }
  }

  static CannotRunException refusal(String why, String place) {
    return new CannotRunException(
        "a state cannot go to disk or to a cluster, because "
            + why
            + ". Change that, write a PackedProblem, or explore in memory. This was found"
            + place.stripTrailing());
  }

  /** No row begins another, so the padding needs no look. */
  private boolean hasRow(S state, long[] padded) {
    long[] row = rowOf(state);
    return row.length <= padded.length && Arrays.equals(row, 0, row.length, padded, 0, row.length);
  }

  @SuppressWarnings("unchecked") // The row is a state's.
  private S unpack(long[] row, Constructors.Mode mode) {
    try {
      return (S) stored.get().unpack(row, mode);
    } catch (Unstorable why) {
      throw refusal(why.reason, " while a state was read back");
    }
  }
}
